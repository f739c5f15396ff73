import { spawnSync } from "node:child_process";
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
