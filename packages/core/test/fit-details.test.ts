import { expect, test } from "vitest";
import { fitDetails, toPageJson } from "../src/view/fit-details.js";

const many = (count, detail) => Array.from({ length: count }, (_, id) => [id, detail]);
const RANKED = {
  links: many(10, { imports: [1, 2] }),
  routes: [],
  ties: [],
  keys: [],
  unlinked: 0,
  unlistedKeys: 0,
  outlines: many(1000, { doc: "<日本語>".repeat(10) }),
  pairs: many(100, { index: "x".repeat(1000) }),
};

test("details that fit are all kept", () => {
  const { leftOut, outlines, pairs } = fitDetails(RANKED, 400_000);
  expect([leftOut, Object.keys(outlines).length, Object.keys(pairs).length]).toEqual([[], 1000, 100]);
});

test("details that do not fit fill the room with the first of each kind, and the rest are counted", () => {
  const { leftOut, ...details } = fitDetails(RANKED, 50_000);
  const bytes = Buffer.byteLength(toPageJson(details));
  expect(bytes).toBeGreaterThan(49_000);
  expect(bytes).toBeLessThan(50_100);
  const [outlines, pairs] = [Object.keys(details.outlines), Object.keys(details.pairs)];
  expect(Object.keys(details.links)).toHaveLength(10);
  expect(pairs).toEqual(Array.from({ length: 24 }, (_, id) => String(id)));
  expect(leftOut).toEqual([
    "the index and map of 76 of 100 directories, the deepest",
    `the outlines of ${1000 - outlines.length} of 1,000 files, the least imported`,
  ]);
});
