import type { SymbolFact } from "@project-map/core-model";
import { describe, expect, test } from "vitest";
import { findImpact, findReferences, type Graph } from "../src/index.js";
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
      const past = { paths: new Set<string>(), open: async () => graph };
      expect(await findImpact(graph, [{ path: "a.ts" }], past)).toMatchObject({ whole: ["a.ts"], affected: [] });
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
