import { catalogOf, kindOf } from "@project-map/source-facts";
import { count } from "../fit-text.js";
import type { Graph } from "../graph.js";

const UNSEARCHED = new Set(["too-large", "minified", "unreadable"]);

/** How many source files and catalogs may hold a use, but cannot be searched for one. */
export async function countUnsearchedSource(graph: Graph): Promise<number> {
  const { rows } = await graph.corpus();
  return rows.filter(
    ([path, , , , , reading]) =>
      UNSEARCHED.has(reading) && ((kindOf(path) === "source" && graph.isMapped(path)) || catalogOf(path) !== undefined),
  ).length;
}

export function describeUnsearched(files: number): string {
  return `Not searched: ${count(files, "minified, unreadable or very large source file")}.`;
}
