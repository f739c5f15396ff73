import type { SymbolFact } from "@project-map/core-model";
import { loadUseRules, type UseRules } from "@project-map/source-facts";
import type { Graph } from "../graph.js";
import { Lines } from "../lines.js";
import { maskText } from "./mask.js";
import { WordFinder } from "./word-finder.js";

export interface CodeFile {
  readonly path: string;
  readonly lines: Lines;
  readonly words: WordFinder;
  /** The text without its comments and strings, at the same offsets. */
  readonly code: string;
  /** Undefined for what is not in a parsed language. */
  readonly rules: UseRules | undefined;
}

export async function openCode(graph: Graph, path: string): Promise<CodeFile> {
  const { text } = graph.text(path);
  const rules = await loadUseRules(path, graph.isMapped(path) ? await graph.facts(path) : undefined);
  let code: string | undefined;
  // Many of the files that the index offers turn out not to hold the name.
  return {
    path,
    lines: new Lines(text),
    words: new WordFinder(text),
    rules,
    get code() {
      code ??= rules ? maskText(text, rules) : text;
      return code;
    },
  };
}

export function fullNameOf({ owner, name }: SymbolFact): string {
  return owner ? `${owner}.${name}` : name;
}
