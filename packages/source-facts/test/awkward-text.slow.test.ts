// Each text is so long that a reader which goes through it again from every opening would not finish.
import { describe, expect, test } from "vitest";
import { extractFacts } from "../src/index.js";
import { loadGrammar, read } from "./samples.js";

const LENGTH = 3_000_000;

const fill = (unit: string, length = LENGTH) => unit.repeat(length / unit.length);
const namesIn = async (path: string, text: string) => (await read(path, text)).symbols.map(({ name }) => name);

describe("a schema keeps what it declares before", () => {
  const HEADS = {
    "a.sql": "create table cart (id int);\n",
    "a.proto": "message cart { int32 id = 1; }\n",
    "a.prisma": "model cart {\n  id Int\n}\n",
  };
  test.each([
    ["a.sql", "create table ["],
    ["a.sql", "create definer="],
    ["a.sql", "/* "],
    ["a.sql", "("],
    ["a.proto", "/* "],
    ["a.proto", '\\"'],
    ["a.proto", "\\'"],
    ["a.prisma", '\\"'],
  ] as const)("%s goes on with %j and never closes it", async (path, unit) => {
    expect(await namesIn(path, HEADS[path] + fill(unit))).toEqual(["cart"]);
  });
});

test("a table whose brackets never close keeps its columns", async () => {
  const { symbols } = await read("a.sql", `create table cart (id int, total numeric${fill("(")}`);
  expect(symbols).toMatchObject([{ name: "cart", signature: "table cart(id, total)" }]);
});

test("messages that never close are read 64 deep, with a warning", async () => {
  const { symbols, problem } = await read("a.proto", fill("message M {\n") + fill(" "));
  expect(symbols.map(({ line }) => line)).toEqual(Array.from({ length: 64 }, (_, at) => at + 1));
  expect(problem).toBe("nested too deeply; only a part was read");
});

test("of the declarations on one line, only the first has the comment above it", async () => {
  const { symbols } = await read(
    "a.sql",
    "select 1;\n-- Holds a cart.\ncreate table a (x int); create table b (x int);",
  );
  expect(symbols.map(({ name, doc, start }) => [name, doc, start])).toEqual([
    ["a", "Holds a cart", 2],
    ["b", undefined, undefined],
  ]);
});

test.each([
  ["mix.exs", "def project do\n  [app: :shop]\nend\n", "\n", { name: "shop" }],
  ["shop.gemspec", 'Gem::Specification.new do |s|\n  s.name = "shop"\n', "\n", { name: "shop" }],
  ["setup.py", 'setup(name="shop",', "\n", { name: "shop" }],
  ["Package.swift", 'let package = Package(name: "shop")', "\n", { name: "shop" }],
  ["Makefile", "build:\n\ttrue\n", "define a\n", { scripts: ["build"] }],
  ["CMakeLists.txt", "project(shop)\n", "\n", { name: "shop" }],
])("the manifest %s is read before a long tail", async (path, head, unit, manifest) => {
  expect(await read(path, head + fill(unit))).toMatchObject({ manifest });
});

test.each([
  ["a.h", "int total(void);\n", "\n"],
  ["a.sh", "total() { :; }\n", " "],
  ["a.kt", "fun total() {}\n", " "],
  ["a.ps1", "function total {}\n", " "],
  ["a.rb", "def total; end\n", "\n"],
  ["a.lua", "function total() end\nlocal x = require", " "],
])("%s is read before a long run of blanks", async (path, head, unit) => {
  expect(await namesIn(path, head + fill(unit, 1_000_000))).toContain("total");
});

test("a doc comment of any length gives its first sentence", async () => {
  const { symbols } = await read("a.go", `package a\n\n// Total adds up. ${fill("<a ", 1_000_000)}\nfunc Total() {}\n`);
  expect(symbols).toMatchObject([{ name: "Total", doc: "Total adds up" }]);
});

test("thousands of imports of one module are merged", async () => {
  const names = Array.from({ length: 40_000 }, (_, at) => `f${at}`);
  const { imports } = await read("a.py", names.map((name) => `from shop import ${name}\n`).join(""));
  expect(imports).toHaveLength(1);
  expect(imports[0]?.bindings?.slice(0, 2)).toEqual([{ name: "f0" }, { name: "f1" }]);
});

test("conditionals that are nested thousands deep keep their declarations", async () => {
  const text = `int total(void);\n${"#if A\n".repeat(20_000)}${"#endif\n".repeat(20_000)}`;
  expect(await namesIn("a.h", text)).toEqual(["total"]);
});

test("a parse that is abandoned ends at once, and leaves the next one alone", async () => {
  const text = `def total; end\n${"a: ".repeat(10_000)}\n`;
  let looks = 0;
  await extractFacts({ path: "a.rb", text, isAbandoned: () => ++looks > 10 }, loadGrammar);
  expect(looks).toBeGreaterThan(10);
  expect(looks).toBeLessThan(30);
  expect(await namesIn("b.rb", "def pay; end\n")).toEqual(["pay"]);
});
