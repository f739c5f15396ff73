// Generated files are not parsed for the maps, so a name that only they declare is looked for when it is asked about.
import { CodeGraph, type Declaration, findWord } from "@project-map/code-graph";
import type { FileFacts } from "@project-map/core-model";
import { familyOf } from "@project-map/source-facts";
import type { Graph } from "../graph.js";
import { findMentioning } from "../search/find-name.js";

/**
 * A resolver that also knows the generated files which hold the name, or undefined if there are none. A language in which
 * the name is `declared` by hand is left out: its generated files, which may be many, only use that declaration.
 */
export async function withGeneratedCode(
  graph: Graph,
  name: string,
  declared: readonly Declaration[],
): Promise<CodeGraph | undefined> {
  const corpus = await graph.corpus();
  // A changelog counts as generated too, and is of no family.
  const settled = new Set([undefined, ...declared.map(({ path }) => familyOf(path))]);
  const generated = new Set(corpus.rows.flatMap(([path, , standing]) => (standing === "generated" ? [path] : [])));
  const parsed = new Map<string, FileFacts>();
  for (const path of findMentioning(corpus, name)) {
    if (!generated.has(path) || settled.has(familyOf(path))) continue;
    if (findWord(graph.text(path).text, name).length === 0) continue;
    if ((await graph.facts(path)).unparsed === "generated") parsed.set(path, await graph.generatedFacts(path));
  }
  if (parsed.size === 0) return undefined;
  const facts = async (path: string): Promise<FileFacts> => parsed.get(path) ?? graph.facts(path);
  return new CodeGraph({ ...graph, facts }, [...parsed.keys()].filter(graph.isMapped));
}
