// @own-process: the first test needs a process that has loaded no grammar.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { copyGrammars, readGrammar } from "../scripts/copy-grammars.js";
import { extractFacts } from "../src/index.js";
import { outline, read } from "./samples.js";

const SLOW = 60_000;

test("fails when a grammar cannot be loaded, and tries again for the next file", async () => {
  const file = { path: "a.go", text: "package a\nfunc A() {}" };
  await expect(extractFacts(file, () => Promise.reject(new Error("No such file")))).rejects.toThrow("No such file");
  await expect(extractFacts(file, async () => new Uint8Array(8))).rejects.toThrow();
  expect(await outline(file.path, file.text)).toBe("2 +function A | A()");
});

test(
  "cuts off a runaway parse, keeps the start of the file, and spares the next",
  async () => {
    // Every comment that never closes is scanned to the end of the file.
    const text = `package a\nimport "fmt"\nfunc Early() {}\n${"/* x\n".repeat(6000)}`;
    const facts = await outline("a.go", text);
    expect(facts).toBe(
      'problem: "too hard to parse; only a part was read"\nimport fmt {* as fmt}\n3 +function Early | Early()',
    );
    expect(await outline("b.go", "package a\nfunc Next() {}")).toBe("2 +function Next | Next()");
    expect(await outline("a.go", text)).toBe(facts);
  },
  SLOW,
);

test(
  "survives a scanner that traps, any number of times",
  async () => {
    const text = `x = <<${"A".repeat(300)}\n${`<<${"B".repeat(200)}\n`.repeat(9)}`;
    for (let round = 0; round < 60; round++) {
      expect(await outline("a.rb", text)).toBe('problem: "the parser failed; only a part was read"');
    }
    expect(await outline("b.rb", "def next_one; end")).toBe("1 +function next_one | next_one");
  },
  SLOW,
);

test(
  "gets its memory back after a file has used all of it",
  async () => {
    expect((await read("A.java", "a < b <\n".repeat(10_000))).problem).toBe("the parser failed; only a part was read");
    expect(await outline("A.cs", "class A {}")).toBe("provides dotnet-global:A\n1 +class A | class A");
    expect(await outline("B.java", "public class B {}")).toBe("1 +class B | class B");
  },
  SLOW,
);

test(
  "reads Swift the same whatever was parsed before",
  async () => {
    const text = `func run() {\n${"  guard #available(macOS 11, *) else { return }\n".repeat(300)}}`;
    for (const [path, before] of [
      ["a.py", "x = [1, 2]"],
      ["a.swift", 'let x = ##"open'],
      ["a.rb", "x = <<A\nb\nA"],
    ] as const) {
      await read(path, before);
      expect(await outline("b.swift", text)).toBe("1-302 +function run | run()");
    }
  },
  SLOW,
);

test(
  "keeps every declaration of a long file",
  async () => {
    const functions = Array.from({ length: 14_000 }, (_, index) => `func f${index}() {}\n`);
    const { symbols, problem } = await read("a.go", `package a\n${functions.join("")}`);
    expect([symbols.length, symbols.at(-1)?.end, problem]).toEqual([14_000, 14_001, undefined]);
  },
  SLOW,
);

test("says when types nest too deeply to be read", async () => {
  const { symbols, problem } = await read("A.java", `${"class A {\n".repeat(100)}${"}".repeat(100)}`);
  expect([symbols.length, problem]).toEqual([64, "nested too deeply; only a part was read"]);
});

test("recovers the declarations that a syntax error swallows", async () => {
  const text = "pub fn broken() {\n    if x {\n\n/// Comes later.\npub struct Later;\n\npub fn last() {}";
  expect(await outline("a.rs", text)).toBe(
    [
      "1 +function broken | broken()",
      "4,5 +class Later | struct Later | Comes later",
      "7 +function last | last()",
    ].join("\n"),
  );
});

test.each([
  ["a.cs", "public void Go(Cart? c) { c?.Name = 1; }", "public void operator +=(int a) { }", "public void Last() {}"],
  ["a.kt", "fun Go(x: Any) = when (x) { is Int if x > 0 -> 1; else -> 2 }", "val size = count()", "fun Last() {}"],
  ["a.java", "public void Go() { if (a) { }", "private int size = count();", "public void Last() {}"],
])("recovers the methods that a syntax error swallows in %s", async (path, ...members) => {
  const { symbols } = await read(path, ["public class Cart {", ...members.map((each) => `  ${each}`), "}"].join("\n"));
  expect(symbols.map(({ line, owner, name, exported }) => [line, owner, name, exported])).toEqual([
    [1, undefined, "Cart", true],
    [2, "Cart", "Go", true],
    [4, "Cart", "Last", true],
  ]);
});

test("reports a syntax error only where a declaration is lost", async () => {
  expect(await outline("a.py", "def fine():\n    x = = 1")).toBe("1-2 +function fine | fine()");
  expect(await outline("a.py", "def fine(): ...\nclass Half(")).toBe(
    'problem: "syntax error in the declaration at line 2"\n1 +function fine | fine()',
  );
});

test(
  "no mixture of syntax makes an extractor throw",
  async () => {
    const pieces =
      'class ,def ,fn ,func ,fun ,struct ,enum ,import ,use ,pub ,template ,#if A\n,#else\n,#endif\n,<?php ,a,B,::,.,!,(,),{,},<,>,=,;,:,",\n, ';
    const texts = fc.array(fc.constantFrom(...pieces.split(",")), { maxLength: 40, size: "max" });
    const extensions = fc.constantFrom(..."py go rs java kt cs c hpp rb php swift sh dart".split(" "));
    const property = fc.asyncProperty(extensions, texts, async (extension, parts) => {
      const { problem = "syntax error" } = await read(`a.${extension}`, parts.join(""));
      expect(problem).toMatch(/^syntax error/);
    });
    await fc.assert(property, { seed: 1, numRuns: 400 });
  },
  SLOW,
);

test("ships each folder's grammars compressed, with their notices, and nothing else", async () => {
  const dir = mkdtempSync(join(tmpdir(), "grammars-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  writeFileSync(join(dir, "tree-sitter-go.wasm"), "from an earlier build");
  copyGrammars(dir);
  const shipped = readdirSync(dir).filter((name) => name.includes(".wasm"));
  const noticed = readFileSync(join(dir, "NOTICES.txt"), "utf8").match(/[\w-]+\.wasm/g);
  expect(noticed?.map((name) => `${name}.br`).sort()).toEqual(shipped.sort());
  const unpacked = brotliDecompressSync(readFileSync(join(dir, "tree-sitter-go.wasm.br")));
  expect(unpacked.equals(await readGrammar("tree-sitter-go.wasm"))).toBe(true);
});
