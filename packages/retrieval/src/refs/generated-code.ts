// Generated files are not parsed for the maps, so a name that only they declare is looked for when it is asked about.
import { CodeGraph, type Declaration, findWord } from "@project-map/code-graph";
import { familyOf } from "@project-map/source-facts";
import type { Graph } from "../graph.js";

/**
 * A resolver that also knows the generated files which hold the name, or undefined if there are none. A language in which
 * the name is `declared` by hand is left out: its generated files, which may be many, only use that declaration.
 */
export async function withGeneratedCode(
  graph: Graph,
  name: string,
  declared: readonly Declaration[],
): Promise<CodeGraph | undefined> {
  // A changelog counts as generated too, and is of no family.
  const settled = new Set([undefined, ...declared.map(({ path }) => familyOf(path))]);
  const holders = (await graph.holding(name)).filter(
    (path) =>
      graph.isGenerated(path) && !settled.has(familyOf(path)) && findWord(graph.text(path).text, name).length > 0,
  );
  return holders.length > 0 ? new CodeGraph(graph, holders) : undefined;
}
