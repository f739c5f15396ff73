import { buildTree } from "../src/model/tree.js";

/** A tree of source files, each with the paths that it imports. */
export function treeOf(files: Record<string, string[]>) {
  const entries = [["project", 0, "directory"]];
  const ids = new Map([["", 0]]);
  const add = (path, ...rest) => {
    const dir = path.replace(/\/?[^/]*$/, "");
    const parent = ids.get(dir) ?? add(dir, "directory");
    ids.set(path, entries.length);
    return entries.push([path.split("/").at(-1), parent, ...rest]) - 1;
  };
  for (const path of Object.keys(files))
    add(path, ...(path.endsWith(".json") ? ["manifest", 500] : ["code", 500, "go"]));
  const links = Object.entries(files).map(([path, imports]) => [
    ids.get(path),
    { imports: imports.map((to) => ids.get(to)) },
  ]);
  return buildTree({ entries, unmapped: [], links: Object.fromEntries(links) });
}
