import { rmSync } from "node:fs";
import { join } from "node:path";
import { makeRepo, readText, writeFiles } from "@project-map/test-support";
import { expect, test } from "vitest";
import { context, init, patch } from "../src/index.js";
import { expectFresh, makeMapped, mappedDirs } from "./support/fresh.js";
import { hasPrograms, runPrograms } from "./support/programs.js";

const embedding = (patterns: string) => `package x\n\nimport "embed"\n\n//go:embed ${patterns}\nvar Files embed.FS\n`;
const MODULE = { "go.mod": "module x\ngo 1.21\n" };

/** By pattern, the directories that keep their pair. */
const KEPT = {
  sql: ["sql", "sql/old"],
  "sql/*.sql": ["sql", "sql/old"],
  "sql/[^.]*": ["sql", "sql/old"],
  "sql/*": [],
  "all:sql": [],
  'x.go "sql/*"': [],
  "`s?l/*`": [],
  "sql/**/*": ["sql"],
  "all:sql/old": ["sql"],
};

const PATTERNS = Object.fromEntries([
  ...Object.keys(KEPT).flatMap((pattern, at) => [
    [`p${at}/x.go`, embedding(pattern)],
    [`p${at}/sql/001.sql`, "select 1;\n"],
    [`p${at}/sql/old/000.sql`, "select 0;\n"],
  ]),
  ["own/x.go", embedding("*")],
  ["help/x.go", embedding("topics/*.md")],
  ["help/topics/start.md", "# Start\n"],
  ...Object.entries(MODULE),
]);

test("only directories whose pair would be embedded get none", async () => {
  const cwd = makeRepo(PATTERNS);
  const { warnings, skipped } = await init({ cwd });
  const kept = Object.values(KEPT).flatMap((dirs, at) => [`p${at}`, ...dirs.map((dir) => `p${at}/${dir}`)]);
  expect(mappedDirs(cwd)).toEqual([".", "help", ...kept].sort());
  expect(warnings).toEqual([]);
  expect(skipped).toMatchObject([{ reason: "embedded" }]);
});

test.runIf(hasPrograms)("Go embeds the same files after init", async () => {
  const cwd = makeRepo(PATTERNS);
  const list = () => runPrograms(cwd, "go list -f '{{.EmbedFiles}}' ./...");
  const before = await list();
  await init({ cwd });
  expect(await list()).toBe(before);
});

test("an embedded directory is still named and searched", async () => {
  const files = { "x.go": embedding("all:web"), "web/cart.js": "export function addToBasket() {}\n" };
  const cwd = await makeMapped({ ...MODULE, ...files });
  expect(readText(cwd, ".pi-map.index.md")).toContain("cart.js");
  expect((await context({ cwd, request: "addToBasket" })).files[0]?.path).toBe("web/cart.js");
});

test("a patch of one file follows a directive as it comes and goes", async () => {
  const cwd = await makeMapped({ ...MODULE, "db/x.go": "package x\n", "db/sql/a/1.sql": "" });
  const steps: [string, string | undefined, string[]][] = [
    ["db/x.go", embedding("sql/*/*"), [".", "db", "db/sql"]],
    ["db/sql/b/2.sql", "", [".", "db", "db/sql"]],
    ["db/x.go", embedding("*"), ["."]],
    ["db/x.go", "package x\n", [".", "db", "db/sql", "db/sql/a", "db/sql/b"]],
    ["db/y.go", embedding("all:sql"), [".", "db"]],
    ["db/y.go", undefined, [".", "db", "db/sql", "db/sql/a", "db/sql/b"]],
  ];
  for (const [path, text, dirs] of steps) {
    if (text === undefined) rmSync(join(cwd, path));
    else writeFiles(cwd, { [path]: text });
    await patch({ cwd, files: [path] });
    expect(mappedDirs(cwd), text).toEqual(dirs);
    await expectFresh(cwd, text);
  }
});
