import { spawnSync } from "node:child_process";
import { truncateSync } from "node:fs";
import { makeTree } from "@project-map/test-support";
import { expect, test } from "vitest";
import { toolFactsOf } from "../src/host/tool-call.js";
import { tools } from "../src/index.js";

const FILES = {
  "a.ts": "const a = 1;\n\nconst b = 2;\nconst c = 3;\nconst d = 4;\n",
  "b.ts": "const e = 5;",
  "c.ts": "",
};

test.each([
  ["cat a.ts", ["a.ts"]],
  ["cat -n a.ts", ["a.ts"]],
  ["sed -n 3,5p a.ts", ["a.ts"]],
  ["cat b.ts a.ts c.ts", ["b.ts", "a.ts", "c.ts"]],
  ["head -c 1 a.ts", []],
  ["head -c 1000 a.ts", ["a.ts"]],
  ["cat a.ts | head -1", []],
  ["sed -n 90,99p a.ts", []],
  ["grep -rn const .", ["search"]],
  ["grep -rn absent . | head", []],
  ["grep -c absent a.ts b.ts; true", []],
  ["grep absent a.ts || echo none", []],
])("%s shows %j", (command, expected) => {
  const root = makeTree(FILES);
  const output = spawnSync("bash", ["-c", command], { cwd: root, encoding: "utf8" }).stdout;
  const facts = toolFactsOf({ root, cwd: root, read: () => undefined }, { id: "1", kind: "shell", command, output });
  expect(facts.map(({ kind, path }) => path ?? kind)).toEqual(expected);
});

test("an answer of context is a read of the files whose source it shows", async () => {
  const source = "export function sumPrices() {}\n";
  const root = makeTree({ "src/a b.ts": source, "src/c.ts": source, "src/other.ts": "", "app.yml": "sumPrices: 1\n" });
  const tool = tools.find(({ name }) => name === "project_map_context");
  const cwd = `${root}/src`;
  const { text } = await tool.run({ request: "sumPrices app.yml" }, { cwd: root });
  expect(text).toContain("app.yml");
  const facts = toolFactsOf({ root, cwd, read: () => undefined }, { id: "1", kind: "maps", output: text });
  expect(facts.map(({ path }) => path).sort()).toEqual(["src/a b.ts", "src/c.ts"]);
});

function readsOf(root: string, call: object) {
  return toolFactsOf({ root, cwd: root, read: () => undefined }, { id: "1", ...call }).map(({ path }) => path);
}

test.each([
  [
    "an excerpt after a line that is left out",
    ["line 1 left out: may hold a password", "line 2", "```", "b", "```"],
    ["a.ts"],
  ],
  [
    "excerpts around such lines",
    ["line 1", "```", "a", "```", "lines 2-3 left out: may hold a key", "line 4", "```", "c", "```"],
    ["a.ts"],
  ],
  ["only lines that are left out", ["lines 1-5 left out: may hold a password"], []],
  ["source that quotes an answer", ["lines 1-5", "````", "3. c.ts", "line 1", "```", "c", "```", "````"], ["a.ts"]],
])("an answer with %s", (_, lines, expected) => {
  const output = ["1. a.ts | 5 lines", ...lines, "", "2. b.ts | 1 line", "line 1", "```", "const e = 5;", "```"];
  expect(readsOf(makeTree(FILES), { kind: "maps", output: output.join("\n") })).toEqual([...expected, "b.ts"]);
});

test("a file too large to load is read by a few of its lines, and not by a glance", () => {
  const root = makeTree({ "dev.log": "started\n".repeat(100_000) });
  // The rest is a hole, which takes no room on the disk.
  truncateSync(`${root}/dev.log`, 2 ** 32);
  const after = (output: string) => readsOf(root, { kind: "shell", command: "tail dev.log", output });
  expect([after("one\ntwo\nthree\n"), after("o")]).toEqual([["dev.log"], []]);
});

test("a file that a command names many times, in any spelling, is one read", () => {
  const root = makeTree({ ...FILES, "sub/d.ts": "" });
  const command = `${"cd sub;cat ../b.ts;cd ..;".repeat(300)}cat ./b.ts ${root}/b.ts`;
  expect(readsOf(root, { kind: "shell", command, output: FILES["b.ts"] })).toEqual(["b.ts"]);
});

test.each(["read", "edit"])("a %s of a path that no file can have is passed over", (kind) => {
  expect(readsOf(makeTree(FILES), { kind, path: "a/".repeat(100_000) })).toEqual([]);
});

test("a file that exists counts at any depth", () => {
  const path = `${"a/".repeat(150)}b.ts`;
  expect(readsOf(makeTree({ [path]: "" }), { kind: "edit", path })).toEqual([path]);
});

test("a real answer of context is a read of a file around a line that it leaves out", async () => {
  const source = `export function connect() {\n  const password = "${["hunter2", "Xq9!zLw4"].join("")}";\n  return password;\n}\n`;
  const root = makeTree({ "db.ts": source });
  const tool = tools.find(({ name }) => name === "project_map_context");
  const { text } = await tool.run({ request: "connect" }, { cwd: root });
  expect(text).toContain("\nline 2 left out: ");
  expect(readsOf(root, { kind: "maps", output: text })).toEqual(["db.ts"]);
});
