import { ancestorsOf, joinPath } from "@project-map/core-model";
import type { Graph } from "../../graph.js";

/**
 * The file of a dotted module name, sought from each directory above a file. Unlike the maps' resolver, it sees into
 * directories without a pair, where fixtures often lie.
 */
export function findPythonModule(graph: Graph, from: string, name: string): string | undefined {
  const dots = name.search(/[^.]|$/);
  const below = name.slice(dots).replaceAll(".", "/");
  const above = ancestorsOf(from);
  // A directory that is a package is not on the import path.
  const roots = above.filter((dir, at) => at === above.length - 1 || !graph.has(joinPath(dir, "__init__.py")));
  const dirs = dots > 0 ? above.slice(dots - 1, dots) : roots.flatMap((dir) => [dir, joinPath(dir, "src")]);
  const files = below ? [`${below}.py`, `${below}/__init__.py`] : ["__init__.py"];
  return dirs.flatMap((dir) => files.map((file) => joinPath(dir, file))).find((path) => graph.has(path));
}
