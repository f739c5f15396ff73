import { expect, test } from "vitest";
import { findAreas } from "../src/model/areas.js";
import { readArtifact } from "../src/model/artifact-links.js";
import { findNeighbours, findPackageImporters } from "../src/model/neighbours.js";
import { treeOf } from "./trees.js";

const dependenciesOf = (tree) =>
  findAreas(tree.root)
    .dependencies.map(({ from, to }) => `${from.node.path} > ${to.node.path}`)
    .sort();

test("packages are areas, also below a directory with a manifest that they share", () => {
  const tree = treeOf({
    "app/main.go": ["packages/ui/src/a.go"],
    "packages/base.json": [],
    "packages/ui/package.json": [],
    "packages/ui/src/a.go": ["packages/math/src/b.go"],
    "packages/math/package.json": [],
    "packages/math/src/b.go": [],
  });
  expect(dependenciesOf(tree)).toEqual(["app > packages/ui", "packages/ui > packages/math"]);
});

test("an import of a directory counts for its area, and for its files only as their package's", () => {
  const tree = treeOf({ "cmd/main.go": ["store"], "store/a.go": [], "store/b.go": [], "web/c.go": ["store"] });
  expect(dependenciesOf(tree)).toEqual(["cmd > store", "web > store"]);
  expect(findNeighbours(tree.byPath.get("store/a.go")).usedBy.nodes).toEqual([]);
  expect(findPackageImporters(tree.byPath.get("store/a.go")).map(({ path }) => path)).toEqual([
    "cmd/main.go",
    "web/c.go",
  ]);
});

test("an index keeps its text, and links the names in braces, below nested lines and in quotes", () => {
  const paths = [
    "src/auth/a.go",
    "src/auth/b.go",
    "src/auth/oauth/flow.go",
    "src/auth/x/x.go",
    "src/my file.go",
    "docs/d.go",
  ];
  const tree = treeOf(Object.fromEntries(paths.map((path) => [path, []])));
  const children = "auth/: See the docs. {a,b,gone}.go {x,y}/$dir.go | map: src/auth/.pi-map.md";
  const text = `# src (index)\n## children\n- ${children}\n  - oauth/ flow.go\n## files\n- "my file.go"\n`;
  const lines = readArtifact(tree, tree.byPath.get("src"), text).flatMap(({ lines }) => lines);
  expect(lines[0].spans.map(({ text }) => text).join("")).toBe(children);
  expect(
    lines.flatMap(({ spans }) => spans.flatMap(({ node, tab = "" }) => (node ? `${node.path} ${tab}`.trim() : []))),
  ).toEqual([
    "src/auth",
    "src/auth/a.go",
    "src/auth/b.go",
    "src/auth/x/x.go",
    "src/auth map",
    "src/auth/oauth",
    "src/auth/oauth/flow.go",
    "src/my file.go",
  ]);
});
