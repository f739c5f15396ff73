import fc from "fast-check";
import { expect, test } from "vitest";
import { layOutLayers } from "../src/layout/layers.js";
import { layOutTiles } from "../src/layout/tiles.js";
import { findAreas } from "../src/model/areas.js";
import { weighBy } from "../src/model/weights.js";
import { treeOf } from "./trees.js";

const overlap = (a, b) =>
  a.x < b.x + b.width - 0.01 && b.x < a.x + a.width - 0.01 && a.y < b.y + b.height && b.y < a.y + a.height;

test("any imports give boxes that fit the width, and arrows that point up only within a cycle", () => {
  const edges = fc.array(fc.tuple(fc.nat(15), fc.nat(15)), { maxLength: 50, size: "max" });
  const property = fc.property(edges, fc.integer({ min: 320, max: 1200 }), (pairs, width) => {
    const pathOf = (at) => `d${at}/a.go`;
    const files = Array.from({ length: 16 }, (_, at) => [
      pathOf(at),
      pairs.flatMap(([from, to]) => (from === at ? pathOf(to) : [])),
    ]);
    const graph = findAreas(treeOf(Object.fromEntries(files)).root);
    const { boxes, arrows, cycles, apart, ...size } = layOutLayers(graph, { width, height: 600 }, () => 140);
    expect(boxes.length + apart.length).toBe(16);
    expect(size.width * size.scale).toBeLessThanOrEqual(width);
    expect(boxes.filter((box) => !(box.x > -0.01 && box.x + box.width < size.width + 0.01))).toEqual([]);
    expect(boxes.some((box) => boxes.some((other) => other !== box && overlap(box, other)))).toBe(false);
    const topOf = (area) => boxes.find((box) => box.area === area).y;
    for (const { from, to } of graph.dependencies) {
      if (topOf(from) >= topOf(to))
        expect(cycles.some((cycle) => cycle.includes(from) && cycle.includes(to))).toBe(true);
    }
    for (const { from, to, isUpward } of arrows) expect(topOf(from) > topOf(to)).toBe(isUpward);
  });
  fc.assert(property, { seed: 16, numRuns: 60 });
});

test("50,000 files get no more tiles than the screen can show, and each lies in one", () => {
  const paths = Array.from({ length: 50_000 }, (_, at) => `a${at % 7}/b${at % (at % 3 ? 50 : 900)}/f${at}.go`);
  const tree = treeOf(Object.fromEntries(paths.map((path) => [path, []])));
  const tiles = layOutTiles(tree.root, { width: 880, height: 630 }, weighBy(tree, "code"));
  expect(tiles.length).toBeLessThan(4300);
  const shown = tiles.filter(({ shape }) => shape !== "frame").flatMap(({ members }) => members);
  expect(shown.reduce((sum, { files }) => sum + files, 0)).toBe(50_000);
});
