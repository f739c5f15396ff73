import { type FileFacts, indexPathOf, mapPathOf, NO_FACTS, type SymbolFact } from "@project-map/core-model";
import { expect, test } from "vitest";
import { type FileChange, type PatchInput, planPatch, reasonOf } from "../src/index.js";

const pairs = (...dirs: string[]) => dirs.flatMap((dir) => [indexPathOf(dir), mapPathOf(dir)]).sort();
const edited = (path: string, ...ties: string[]): FileChange => ({ path, kind: "edited", ties });
const added = (path: string): FileChange => ({ path, kind: "added", ties: [] });
const plan = (input: Partial<PatchInput>) =>
  planPatch({ changes: [], moved: [], outdated: [], missing: [], deferred: [], nearestMapped: (dir) => dir, ...input });
const SMALL_SET = [indexPathOf("."), indexPathOf("src"), ...pairs("src/a")];

function facts(...symbols: Partial<SymbolFact>[]): FileFacts {
  const base = { name: "f", kind: "function", exported: true, signature: "f()", line: 1 } as const;
  return { ...NO_FACTS, symbols: symbols.map((symbol) => ({ ...base, ...symbol })) };
}

test.each([
  ["a new export", facts({}, { name: "g" }, { name: "h" }), "export change"],
  ["a new signature", facts({ signature: "f(a)" }, { name: "g" }), "export change"],
  ["an export made private", facts({ exported: false }, { name: "g" }), "export change"],
  ["a private symbol", facts({}, { name: "g" }, { name: "h", exported: false }), undefined],
  ["another order, line and doc", facts({ name: "g" }, { line: 9, doc: "New" }), undefined],
])("the reason for %s", (_, after, reason) => {
  expect(reasonOf({ ...edited("a.ts"), before: facts({}, { name: "g" }), after })).toBe(reason);
});

test("no change is a small patch of nothing", () => {
  expect(plan({})).toEqual({ patchMode: "small", reasons: [], refresh: [], leftStale: [] });
});

test("a small patch refreshes the pair and the ancestors' indexes", () => {
  expect(plan({ changes: [edited("src/a/x.ts")], moved: [indexPathOf("src"), mapPathOf("src/a")] })).toEqual({
    patchMode: "small",
    reasons: [],
    refresh: SMALL_SET,
    leftStale: [],
  });
});

test.each([
  ["three in a directory", [edited("a/1"), edited("a/2"), edited("a/3")], []],
  ["four in a directory", [edited("a/1"), edited("a/2"), edited("a/3"), edited("a/4")], ["cross-area change"]],
  ["two apart", [edited("a/1"), edited("b/1")], ["cross-area change"]],
  ["a chain of imports", [edited("a/1"), edited("c/1", "b/1"), edited("b/1", "a/1")], []],
  ["an imported directory", [edited("a/1", "b"), edited("b/1")], []],
  ["a tie to an unchanged file", [edited("a/1", "c/1"), edited("b/1", "c/1")], ["cross-area change"]],
])("edits to %s", (_, changes, reasons) => {
  expect(plan({ changes })).toMatchObject({ reasons, patchMode: reasons.length > 0 ? "structural" : "small" });
});

test("a difference beyond a small patch's reach is a routing impact, and refreshes that pair too", () => {
  const moved = [mapPathOf("lib/b")];
  expect(plan({ changes: [edited("src/a/x.ts")], moved, outdated: moved })).toMatchObject({
    reasons: ["routing impact"],
    refresh: pairs(".", "lib/b", "src", "src/a"),
  });
});

test("a pair that was only damaged is mended in place", () => {
  expect(plan({ outdated: [mapPathOf("lib/b")] })).toMatchObject({ patchMode: "small", refresh: pairs("lib/b") });
});

test("the main reason comes first, and deferred reasons count", () => {
  const input = {
    changes: [added("a/1"), edited("b/1")],
    moved: [mapPathOf(".")],
    deferred: ["export change"],
  } as const;
  expect(plan(input).reasons).toEqual([
    "export change",
    "directory-shape change",
    "routing impact",
    "cross-area change",
  ]);
});

test("a deleted file counts for the nearest directory that is left", () => {
  const changes = [{ ...added("src/gone/x.ts"), kind: "deleted" } as const];
  expect(plan({ changes, nearestMapped: () => "src" }).refresh).toEqual(pairs(".", "src"));
});

test("a forced structural refreshes the chain", () => {
  expect(plan({ changes: [edited("src/a/x.ts")], override: "structural" }).refresh).toEqual(pairs(".", "src", "src/a"));
});

test("a forced small names the pairs that it leaves stale, but writes a pair that is missing", () => {
  const input = { changes: [added("src/a/x.ts")], outdated: [mapPathOf("lib")], override: "small" } as const;
  expect(plan(input)).toEqual({
    patchMode: "small",
    reasons: ["directory-shape change"],
    refresh: SMALL_SET,
    leftStale: [".", "lib", "src"],
  });
  expect(plan({ ...input, missing: pairs("src") })).toMatchObject({
    refresh: [indexPathOf("."), ...pairs("src", "src/a")],
    leftStale: [".", "lib"],
  });
});
