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

test("a map's main areas link from the directory that their heading names", () => {
  const tree = treeOf({ "db/seed.ts": [], "src/db/pool.ts": [], "src/api/routes.ts": [] });
  const text = "# .\n## arch\n- main areas in src/, largest first:\n  - api/ | uses: db\n- migrations: db/\n";
  const paths = readArtifact(tree, tree.root, text)[0].lines.map(({ spans }) =>
    spans.flatMap(({ node }) => node?.path ?? []),
  );
  expect(paths).toEqual([["src"], ["src/api", "src/db"], ["db"]]);
});
