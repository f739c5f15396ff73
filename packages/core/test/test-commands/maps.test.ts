import { rmSync } from "node:fs";
import { join } from "node:path";
import { type Files, makeRepo, readArtifacts, writeFiles } from "@project-map/test-support";
import { expect, it } from "vitest";
import { init, patch } from "../../src/index.js";
import { commandInMap, mapCommandFor, packageJson } from "./ask.js";

const DJANGO = { "manage.py": "from django.core.management import execute_from_command_line" };
const RAILS = { Gemfile: 'gem "rails"', "config.ru": "", "bin/setup.rb": "" };
const RSPEC = { ...RAILS, Gemfile: 'gem "rails"\ngem "rspec-rails"' };
const GO = { "go.mod": "module shop\n", "main.go": "package main\n" };

it.each<[string | undefined, Files]>([
  ["python manage.py test", DJANGO],
  ["python -m pytest", { ...DJANGO, "pytest.ini": "" }],
  ["poetry run python -m pytest", { ...DJANGO, "tox.ini": "[pytest]\n", "poetry.lock": "" }],
  [undefined, { "manage.py": "from flask_script import Manager" }],
  ["bin/rails test", { ...RAILS, "test/a_test.rb": "", ...packageJson({ test: "jest" }) }],
  ["bin/rails test", { ...RSPEC, "test/a_test.rb": "" }],
  ["bundle exec rspec", { ...RSPEC, "spec/a_spec.rb": "" }],
  [undefined, RAILS],
  ["./mvnw test", { mvnw: "", "pom.xml": "<project/>" }],
  ["./gradlew test", { gradlew: "", "settings.gradle.kts": "" }],
  ["./gradlew allTests", { gradlew: "", "build.gradle.kts": 'plugins { kotlin("multiplatform") }' }],
  [undefined, { "build.gradle": "" }],
  ["dotnet test Shop.sln", { "Shop.sln": 'Project("{A}") = "T", "tests\\Shop.Tests\\Shop.Tests.csproj"' }],
  ['dotnet test "My Shop.slnx"', { "My Shop.slnx": '<Project Path="UnitTests/UnitTests.csproj" />' }],
  [undefined, { "Shop.sln": 'Project("{A}") = "Contest", "Contest\\Contest.csproj"' }],
  ["make test", { ...GO, Makefile: "test:\n\tgo test -race ./...\n" }],
  ["make test", { ...DJANGO, GNUmakefile: "test:\n\t./manage.py test --parallel\n" }],
  ["just test", { ...GO, justfile: "test *args:\n  go test {{args}} ./...\n" }],
  ["go test ./...", { ...GO, justfile: "test name:\n  go test -run {{name}} ./...\n" }],
  ["task test", { ...GO, "Taskfile.yml": "tasks:\n  test:\n    cmds:\n      - go test ./...\n" }],
  ["mage test", { ...GO, "magefile.go": "package main\n\nfunc Test() error { return nil }\n" }],
  ["mage test:all", { ...GO, "magefile.go": "package main\n\ntype Test mg.Namespace\n\nfunc (Test) All() {}\n" }],
])("the root's command is %s for %j", async (command, files) => {
  expect(await mapCommandFor(files)).toBe(command);
});

const WEB = { "web/package.json": '{"scripts":{"test":"TZ=UTC vitest"}}', "pnpm-lock.yaml": "" };

it.each<[string | undefined, string, Files]>([
  ["cd web && pnpm test", "web", WEB],
  ["cd web && TZ=UTC pnpm exec vitest run src", "web/src", { ...WEB, "web/src/a.test.ts": "" }],
  [undefined, "web/src", { ...WEB, "web/src/a.ts": "" }],
  [undefined, "web/py", { ...WEB, "web/py/test_a.py": "" }],
  [undefined, "web/$(x)", { ...WEB, "web/$(x)/a.test.ts": "" }],
  ["go test -tags e2e ./db/...", "db", { ...GO, "db/db_test.go": "//go:build e2e\n\npackage db\n" }],
  [undefined, "db", { ...GO, "db/db_linux_test.go": "package db\n" }],
  ["mix test test", "test", { "mix.exs": "", "test/a_test.exs": "" }],
])("the command is %s in %s", async (command, dir, files) => {
  expect(await mapCommandFor(files, dir)).toBe(command);
});

it("a patch follows a config and a lock file above the tests, as init does", async () => {
  const cwd = makeRepo({ ...packageJson({ test: "jest" }), "src/cart/a.test.js": "\n" });
  await init({ cwd });
  const commandAfter = async (path: string, text?: string): Promise<string | undefined> => {
    if (text === undefined) rmSync(join(cwd, path));
    else writeFiles(cwd, { [path]: text });
    await patch({ cwd, files: [path] });
    const patched = readArtifacts(cwd);
    rmSync(join(cwd, ".pi-project-map"), { recursive: true });
    await init({ cwd });
    expect(readArtifacts(cwd)).toEqual(patched);
    return commandInMap(cwd, "src/cart");
  };
  expect(await commandAfter("jest.config.json", '{"roots":["lib"]}')).toBeUndefined();
  expect(await commandAfter("jest.config.json", '{"roots":["src"]}')).toBe("npx jest src/cart");
  expect(await commandAfter("yarn.lock", "\n")).toBe("yarn jest src/cart");
  expect(await commandAfter("yarn.lock")).toBe("npx jest src/cart");
});
