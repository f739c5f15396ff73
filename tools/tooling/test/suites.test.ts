import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { makeTree, readText } from "@project-map/test-support";
import { expect, test } from "vitest";

const WORKSPACE = fileURLToPath(new URL("../../..", import.meta.url));
const VITEST = fileURLToPath(new URL("../node_modules/vitest/vitest.mjs", import.meta.url));
const SUITES = fileURLToPath(new URL("../vitest.suites.js", import.meta.url));
const { scripts: SCRIPTS } = JSON.parse(readText(WORKSPACE, "tools/tooling/package.json"));

/** The lines `[project] path` for the files that a script of a package would run. */
function listRunBy(script: string, cwd: string): string[] {
  const [, , ...flags] = SCRIPTS[script].split(" ");
  const output = execFileSync(process.execPath, [VITEST, "list", "--filesOnly", ...flags], { cwd, encoding: "utf8" });
  return output.trim().split(/\r?\n/).sort();
}

test("each test file is in one suite, and one that needs fresh modules has its own process", () => {
  const cwd = makeTree({
    "vitest.config.mjs": `import { withSuites } from ${JSON.stringify(SUITES)};\nexport default withSuites();`,
    "src/go/test/a.test.ts": "",
    "src/go/test/b.slow.test.ts": "",
    "test/deep/c.slow.test.ts": "",
    "test/slow.test.ts": "",
    "test/mocked.test.ts": 'vi.mock("node:fs");',
    "test/marked.slow.test.ts": "// @own-process: it counts what is loaded.",
  });
  expect(listRunBy("test", cwd)).toEqual([
    "[quick-apart] test/mocked.test.ts",
    "[quick] src/go/test/a.test.ts",
    "[quick] test/slow.test.ts",
  ]);
  expect(listRunBy("test:slow", cwd)).toEqual([
    "[slow-apart] test/marked.slow.test.ts",
    "[slow] src/go/test/b.slow.test.ts",
    "[slow] test/deep/c.slow.test.ts",
  ]);
});

test("every package that has one suite has both", () => {
  const dirs = ["apps", "packages", "tools"].flatMap((group) =>
    readdirSync(join(WORKSPACE, group)).map((name) => `${group}/${name}`),
  );
  const tested = dirs
    .filter((dir) => existsSync(join(WORKSPACE, dir, "package.json")))
    .map((dir) => ({ dir, scripts: JSON.parse(readText(WORKSPACE, `${dir}/package.json`)).scripts ?? {} }))
    .filter(({ scripts }) => scripts.test || scripts["test:slow"]);
  expect(tested.map(({ dir }) => dir)).toContain("packages/core");
  for (const { dir, scripts } of tested) {
    expect(scripts, dir).toMatchObject({ test: SCRIPTS.test, "test:slow": SCRIPTS["test:slow"] });
    expect(readText(WORKSPACE, `${dir}/vitest.config.js`), dir).toContain("withSuites(");
  }
});
