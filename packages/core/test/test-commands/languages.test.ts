import type { Files } from "@project-map/test-support";
import { describe, expect, it } from "vitest";
import { commandsFor } from "./ask.js";

type Case = [command: string, test: string, files: Files];

function check(language: string, cases: readonly Case[]): void {
  describe(language, () => {
    it.each(cases)("gives %s for %s", async (command, test, files) => {
      expect(await commandsFor(files, test)).toEqual([command]);
    });
  });
}

const PY = "shop/test_cart.py";
const MANAGE = { "manage.py": "from django.core.management import execute_from_command_line\n" };
const FUNCTIONS = { [PY]: "def test_total():\n    pass\n" };
const CASES = { [PY]: "import unittest\nclass Cart(unittest.TestCase):\n    def test_total(self): pass\n" };
const NOT_SLOW = { "pytest.ini": "[pytest]\naddopts =\n  -q\n  -m 'not slow'\n" };

check("Python", [
  ["(cd api && python -m pytest test_a.py)", "api/test_a.py", { "api/pyproject.toml": "[tool.pytest.ini_options]\n" }],
  [`uv run python -m pytest ${PY}`, PY, { ...FUNCTIONS, "pyproject.toml": "", "uv.lock": "" }],
  [`python -m pytest ${PY}`, PY, { ...FUNCTIONS, ...NOT_SLOW }],
  [`python -m pytest -m "" ${PY}`, PY, { [PY]: "@pytest.mark.slow\ndef test_total():\n    pass\n", ...NOT_SLOW }],
  [`python -m pytest --no-cov ${PY}`, PY, { "setup.cfg": "[tool:pytest]\naddopts = --cov --cov-fail-under=90\n" }],
  ["none: pytest's addopts deselect it", PY, { "pytest.toml": '[pytest]\naddopts = ["--deselect", "shop"]\n' }],
  [`APP=test python -m pytest ${PY}`, PY, { ...FUNCTIONS, Makefile: "test:\n\tAPP=test pytest\n" }],
  [`python -m unittest ${PY}`, PY, CASES],
  ["python manage.py test shop.test_cart", PY, { ...MANAGE, ...CASES, "tox.ini": "[flake8]\n" }],
  [`python -m pytest ${PY}`, PY, { ...MANAGE, ...CASES, "tox.ini": "[pytest]\n" }],
  [`python -m pytest ${PY}`, PY, { ...MANAGE, ...FUNCTIONS, "shop/conftest.py": "" }],
  ["python -m pytest src/tests.py", "src/tests.py", { "src/manage.py": "", "pyproject.toml": "[tool.pytest]\n" }],
  ["none: Django's runner does not collect its tests, and pytest is not set up", PY, { ...MANAGE, ...FUNCTIONS }],
]);

const GO = "db/db_test.go";
const goFiles = (header: string): Files => ({ "go.mod": "module shop\n", [GO]: `${header}\n\npackage db\n` });
const LEFT_OUT = "none: its build constraint leaves it out on this machine";

check("Go", [
  ["go test ./db", GO, goFiles("//go:build !plan9 && !short")],
  ["go test -tags e2e,pg ./db", GO, goFiles("//go:build e2e && (pg || mysql) && go1.20")],
  ["go test -tags e2e ./db", GO, goFiles("// +build e2e")],
  [
    "CGO_ENABLED=1 go test -tags fts5 ./db",
    GO,
    { ...goFiles(""), Makefile: "TAGS := fts5\ntest: unit\nunit:\n\t@CGO_ENABLED=1 go test -tags $(TAGS) ./...\n" },
  ],
  ["(cd db && go test .)", GO, { ...goFiles(""), "db/go.mod": "module db\n" }],
  [LEFT_OUT, GO, goFiles("//go:build ignore")],
  [LEFT_OUT, "db/db_plan9_test.go", goFiles("")],
]);

const crate = (rest = ""): Files => ({ "Cargo.toml": `[package]\nname = "shop"\n${rest}` });
const FEATURES = '[features]\ndefault = ["std"]\nstd = []\ndb = []\nnightly = []\n';

check("Rust", [
  ["cargo test --test cart", "tests/cart.rs", crate(FEATURES)],
  ["cargo test --test all", "tests/all/cart.rs", { ...crate(), "tests/all/main.rs": "mod cart;\n" }],
  ["cargo test --bin shop", "src/tests.rs", { ...crate(), "src/lib.rs": "\n", "src/main.rs": "mod tests;\n" }],
  [
    "cargo test --features db --test it",
    "tests/t.rs",
    crate(`${FEATURES}[[test]]\nname = "it"\npath = "tests/t.rs"\nrequired-features = ["db"]\n`),
  ],
  [
    "cargo test --features db --test t",
    "tests/t.rs",
    { ...crate(FEATURES), "tests/t.rs": '#![cfg(all(feature = "std", feature = "db"))]\n' },
  ],
  [
    "cargo test --features db --lib",
    "src/db/tests.rs",
    {
      ...crate(FEATURES),
      "src/lib.rs": '#[cfg(feature = "db")]\npub mod db;\n',
      "src/db.rs": "#[cfg(test)]\nmod tests;\n",
    },
  ],
  ["cargo test -p shop --test t", "tests/t.rs", crate('[workspace]\ndefault-members = ["cli"]\n')],
  ["none: no target of its Cargo.toml is known to compile it", "tests/t.rs", crate("autotests = false\n")],
  [
    "none: its cfg leaves it out on this machine, or needs a nightly toolchain",
    "tests/t.rs",
    { ...crate(FEATURES), "tests/t.rs": '#![cfg(feature = "nightly")]\n' },
  ],
]);

const JAVA = "src/test/java/CartTest.java";
const pom = (body: string): Files => ({ "pom.xml": `<project>${body}</project>` });
const FAILSAFE = "<build><plugins><plugin><artifactId>maven-failsafe-plugin</artifactId></plugin></plugins></build>";
const TAGGED = '@Tag("slow")\nclass CartTest { @Test void adds() {} }\n';

check("Maven", [
  ["mvn test -Dtest=CartTest", JAVA, pom("")],
  [
    "./mvnw test -Dtest=CartTest -pl libs/api -am -Dsurefire.failIfNoSpecifiedTests=false",
    `libs/api/${JAVA}`,
    { ...pom("<modules><module>libs/api</module></modules>"), mvnw: "", "libs/api/pom.xml": "<project/>" },
  ],
  [
    "(cd api && mvn test -Dtest=CartTest)",
    `api/${JAVA}`,
    { ...pom("<modules><module>web</module></modules>"), "api/pom.xml": "<project/>" },
  ],
  [
    "mvn verify -Dit.test=CartIT -Dtest=none -P it -Dsurefire.failIfNoSpecifiedTests=false -DfailIfNoTests=false",
    "src/test/java/CartIT.java",
    pom(`<profiles><profile><id>it</id>${FAILSAFE}</profile></profiles>`),
  ],
  ["none: its pom.xml skips the tests", JAVA, pom("<properties><skipTests>true</skipTests></properties>")],
  [
    "none: its pom.xml excludes the tag slow",
    JAVA,
    { ...pom("<properties><excludedGroups>slow</excludedGroups></properties>"), [JAVA]: TAGGED },
  ],
]);

const gradle = (build: string, settings = 'include("api")'): Files => ({
  gradlew: "",
  "settings.gradle.kts": settings,
  "api/build.gradle.kts": build,
});
const inSet = (set: string): string => `api/src/${set}/kotlin/CartTest.kt`;
const ANDROID = 'plugins { id("com.android.library") }\n';

check("Gradle", [
  ["./gradlew :api:test --tests CartTest", inSet("test"), gradle("")],
  [
    "./gradlew :api:test --tests TaxTest",
    inSet("test"),
    { ...gradle(""), [inSet("test")]: "class TaxTest {\n  @Test fun adds() {}\n}\nclass Helper\n" },
  ],
  [
    "./gradlew :core:test --tests CartTest",
    inSet("test"),
    gradle("", 'include(":core")\nproject(":core").projectDir = file("api")'),
  ],
  ["./gradlew -p api test --tests CartTest", inSet("test"), gradle("", "modules.forEach { include(it) }")],
  ["./gradlew :api:testDebugUnitTest --tests CartTest", inSet("test"), gradle(ANDROID)],
  ["./gradlew :api:test", inSet("test"), gradle(`${ANDROID}android { productFlavors { create("free") } }`)],
  ["./gradlew :api:connectedAndroidTest", inSet("androidTest"), gradle(ANDROID)],
  [
    "./gradlew :api:jvmTest --tests CartTest",
    inSet("commonTest"),
    gradle('plugins { kotlin("multiplatform") }\nkotlin { jvm() }'),
  ],
  [
    "./gradlew :api:integrationTest --tests CartTest",
    inSet("integrationTest"),
    gradle('tasks.register<Test>("integrationTest") {}'),
  ],
  ["none: no Gradle task is known to run the source set integrationTest", inSet("integrationTest"), gradle("")],
  ["none: Gradle's settings include no project in its folder", inSet("test"), gradle("", 'include("web")')],
  ["none: Gradle's test task excludes it", inSet("test"), gradle('tasks.test {\n  exclude("**/Cart*")\n}')],
]);

const RAILS = { Gemfile: 'gem "rails"\ngem "rspec-rails"\n', "bin/rails": "" };

check("Ruby", [
  ["bin/rails test test/cart_test.rb", "test/cart_test.rb", RAILS],
  ["bundle exec rspec spec/cart_spec.rb", "spec/cart_spec.rb", RAILS],
  ["bundle exec ruby -Ilib -Itest test/cart_test.rb", "test/cart_test.rb", { Gemfile: 'gem "rspec"\n' }],
  [
    "none: RSpec's configuration excludes the tag slow",
    "spec/a_spec.rb",
    {
      ...RAILS,
      "spec/spec_helper.rb": "config.filter_run_excluding slow: true\n",
      "spec/a_spec.rb": "describe Cart, :slow do\nend\n",
    },
  ],
]);

const PHP = "tests/CartTest.php";
const composer = (tools: object, test?: string): Files => ({
  "composer.json": JSON.stringify({ "require-dev": tools, scripts: { test } }),
});

check("PHP", [
  [`vendor/bin/pest ${PHP}`, PHP, composer({ "pestphp/pest": "^3" })],
  [`APP=test vendor/bin/phpunit -c ci/unit.xml ${PHP}`, PHP, composer({}, "APP=test phpunit -c ci/unit.xml")],
  [
    `vendor/bin/phpunit --exclude-group none ${PHP}`,
    PHP,
    {
      ...composer({}),
      "phpunit.dist.xml": "<phpunit><groups><exclude><group>slow</group></exclude></groups></phpunit>",
      [PHP]: "<?php\n#[Group('slow')]\nclass CartTest extends TestCase { function testAdds() {} }\n",
    },
  ],
]);

it.each([
  ["^9.6 || ^11", ["vendor/bin/phpunit tests/ATest.php", "vendor/bin/phpunit tests/BTest.php"]],
  ["^11.5", ["vendor/bin/phpunit tests/ATest.php tests/BTest.php"]],
])("PHPUnit %s gets several files only if it takes them", async (version, commands) => {
  expect(await commandsFor(composer({ "phpunit/phpunit": version }), "tests/ATest.php", "tests/BTest.php")).toEqual(
    commands,
  );
});

const XUNIT = { "A.Tests/A.Tests.csproj": '<Project><PackageReference Include="xunit" /></Project>' };
const CSHARP = {
  "A.Tests/CartTests.cs": "class Totals { [Fact] void Adds() {} }\nclass Taxes { [Fact] void Adds() {} }\n",
};

check("others", [
  ['(cd A.Tests && dotnet test --filter "Totals|Taxes")', "A.Tests/CartTests.cs", { ...XUNIT, ...CSHARP }],
  [
    "(cd A.Tests && dotnet test)",
    "A.Tests/CartTests.cs",
    { ...XUNIT, ...CSHARP, "global.json": '{"test":{"runner":"Microsoft.Testing.Platform"}}' },
  ],
  [
    'swift test --filter "adds"',
    "Tests/A/CartTests.swift",
    { "Package.swift": '.testTarget(name: "A")', "Tests/A/CartTests.swift": "@Test func adds() {}\n" },
  ],
  ["flutter test test/a_test.dart", "test/a_test.dart", { "pubspec.yaml": "dev_dependencies:\n  flutter_test:\n" }],
  [
    "mix test --include db test/a_test.exs",
    "test/a_test.exs",
    {
      "mix.exs": "",
      "test/test_helper.exs": "ExUnit.start(exclude: [:db, :slow])",
      "test/a_test.exs": "@moduletag :db\n",
    },
  ],
  ["sbt test", "src/test/scala/CartSpec.scala", { "build.sbt": "" }],
]);

const UNKNOWN = "none: no manifest, config or test target is known to run it";

check("a command for all tests", [
  ["just check", "a.test.ts", { ".pi-project-map.json": '{"testCommand":"just check"}' }],
  ["make test", "tests/test_cart.c", { Makefile: "test: cart\n\t./test_cart\n" }],
  [UNKNOWN, "a.test.ts", { ".pi-project-map.json": '{"testCommand":"go test ./..."}' }],
  [UNKNOWN, "a.test.ts", { "go.mod": "module shop\n", Makefile: "test:\n\tgo test ./...\n" }],
  [UNKNOWN, "tests/test_cart.c", { "package.json": '{"scripts":{"test":"jest"}}', justfile: "test:\n  cargo test\n" }],
]);
