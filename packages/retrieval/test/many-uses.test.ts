import type { SymbolFact } from "@project-map/core-model";
import { loadUseRules } from "@project-map/source-facts";
import { describe, expect, test } from "vitest";
import { findImpact, findReferences, type Graph } from "../src/index.js";
import { maskText } from "../src/uses/mask.js";
import { findWord, WordFinder } from "../src/uses/word-finder.js";
import { graphOf } from "./graph.js";

type Line = [text: string, symbol?: Partial<SymbolFact>];

const times = (count: number, make: (at: number) => Line[]) =>
  Array.from({ length: count }, (_, at) => make(at)).flat();

/** Each has `count` certain uses of `total`. */
const SHAPES: Record<string, (count: number) => Line[]> = {
  callers: (count) => [
    ["function total() {}", { name: "total" }],
    ...times(count, (at) => [[`function f${at}() { total(); }`, { name: `f${at}` }]]),
  ],
  "typed parameters": (count) => [
    ["class Cart {", { name: "Cart", kind: "class", end: 2 }],
    ["  total() {} }", { name: "total", kind: "method", owner: "Cart" }],
    ...times(count, (at) => [[`function f${at}(cart: Cart) { cart.total(); }`, { name: `f${at}` }]]),
  ],
  namesakes: (count) =>
    times(count, (at) => [
      [`class C${at} {`, { name: `C${at}`, kind: "class", end: 3 * at + 3 }],
      ["  total() {", { name: "total", kind: "method", owner: `C${at}`, end: 3 * at + 3 }],
      ["    this.total(); } }"],
    ]),
};

/** A graph of one file, which counts how often a field of one of its symbols is read. */
function countedGraph(lines: readonly Line[]): { graph: Graph; steps: () => number } {
  let steps = 0;
  const counting: ProxyHandler<SymbolFact> = { get: (symbol, key) => ++steps && Reflect.get(symbol, key) };
  const usual = { name: "", kind: "function", exported: true, signature: "" } as const;
  const symbols = lines.flatMap(([, symbol], at) =>
    symbol ? [new Proxy({ ...usual, line: at + 1, end: at + 1, ...symbol }, counting)] : [],
  );
  const graph = graphOf({ "a.ts": lines.map(([text]) => text).join("\n") }, { facts: { "a.ts": { symbols } } });
  return { graph, steps: () => steps };
}

describe.each(Object.entries(SHAPES))("a file of %s", (_, shape) => {
  test("takes refs four times the steps for four times the uses", async () => {
    const stepsFor = async (count: number) => {
      const { graph, steps } = countedGraph(shape(count));
      const { uses } = await findReferences(graph, "total");
      expect(uses.filter(({ certain }) => certain)).toHaveLength(count);
      return steps();
    };
    expect((await stepsFor(1000)) / (await stepsFor(250))).toBeLessThan(5);
  });

  test("takes impact no more than that", async () => {
    const stepsFor = async (count: number) => {
      const { graph, steps } = countedGraph(shape(count));
      expect(await findImpact(graph, [{ path: "a.ts" }], undefined)).toMatchObject({ whole: ["a.ts"], affected: [] });
      return steps();
    };
    expect((await stepsFor(4000)) / (await stepsFor(1000))).toBeLessThan(5);
  });

  test("lets refs be stopped between two uses", async () => {
    const { graph } = countedGraph(shape(200));
    let pauses = 0;
    const pause = async () => {
      if (++pauses === 100) throw new Error("Stopped");
    };
    await expect(findReferences({ ...graph, pause }, "total")).rejects.toThrow("Stopped");
    expect(pauses).toBe(100);
  });
});

describe("masking", () => {
  const mask = async (path: string, text: string) => maskText(text, await loadUseRules(path));

  test("takes a comment that never closes for code", async () => {
    expect(await mask("a.go", 'a /* b "c" d')).toBe('a /* b """ d');
  });

  // Searching for the end of each opening would not finish.
  test.each([
    ["a.go", "/* "],
    ["a.ts", '\\"'],
    ["a.sql", "/* "],
    ["a.proto", "/* "],
    ["a.lua", "--[[ "],
    ["a.hs", "{- "],
    ["a.ml", "(* "],
    ["a.jl", "#= "],
    ["a.ps1", "<# "],
    ["a.rs", 'r#" '],
  ])("keeps the code of %s before a million openings %j", async (path, opening) => {
    const text = `total\n${opening.repeat(1_000_000)}`;
    const code = await mask(path, text);
    expect([code.slice(0, 6), code.length]).toEqual(["total\n", text.length]);
  });
});

test("a word is found at the same offsets before and after the text's words are listed", () => {
  const text = "$cart = cart + carts + aws_vpc.main + aws_vpc.mainly + é_cart; a <=> b; $cart";
  const finder = new WordFinder(text);
  for (let at = 0; at < 100; at++) finder.find(`absent${at}`);
  const names = ["cart", "$cart", "aws_vpc.main", "é_cart", "<=>", "art"];
  expect(names.map((name) => finder.find(name))).toEqual([[1, 8, 73], [0, 72], [23], [55], [65], []]);
  expect(names.map((name) => finder.find(name))).toEqual(names.map((name) => findWord(text, name)));
});
