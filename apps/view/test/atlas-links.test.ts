import { expect, test } from "vitest";
import { readArtifact } from "../src/model/artifact-links.js";
import { treeOf } from "./trees.js";

test("an index links the names in nested braces, and those whose directory has their name", () => {
  const paths = ["a.ts", "db/b.ts", "db/c.ts", "ui/tag/tag.component.ts", "x/y/y.component.ts", "p/one.go", "q/one.go"];
  const tree = treeOf(Object.fromEntries(paths.map((path) => [`src/${path}`, []])));
  const line = "src/ {a,db/{b,c},ui/*/tag.component}.ts {gone,x/y}/$dir.component.ts {p,q}/{one,two}.go …";
  const [{ spans }] = readArtifact(tree, tree.root, `# . (index)\n## children\n- ${line}\n`)[0].lines;
  expect(spans.map(({ text }) => text).join("")).toBe(line);
  expect(spans.flatMap(({ node }) => node?.path ?? [])).toEqual(["src", ...paths.map((path) => `src/${path}`)]);
});
