import type { SymbolFact } from "@project-map/core-model";
import { loadUseRules, type UseRules } from "@project-map/source-facts";
import type { Graph } from "../graph.js";
import { Lines } from "../lines.js";
import { maskText } from "./mask.js";

export interface CodeFile {
  readonly path: string;
  readonly lines: Lines;
  /** The text without its comments and strings, at the same offsets. */
  readonly code: string;
  /** Undefined for what is not in a parsed language. */
  readonly rules: UseRules | undefined;
}

const IN_NAME = /[\p{L}\p{N}_]/u;
const RUN_BITS = 6;
const indexes = new WeakMap<readonly SymbolFact[], SymbolFact[][]>();

export async function openCode(graph: Graph, path: string): Promise<CodeFile> {
  const { text } = graph.text(path);
  const rules = await loadUseRules(path, graph.isMapped(path) ? await graph.facts(path) : undefined);
  let code: string | undefined;
  // Many of the files that the index offers turn out not to hold the name.
  return {
    path,
    lines: new Lines(text),
    rules,
    get code() {
      code ??= rules ? maskText(text, rules) : text;
      return code;
    },
  };
}

/** The offsets of a name as a whole word, between two offsets. */
export function findWord(text: string, name: string, from = 0, to = text.length): number[] {
  const part = text.slice(from, to);
  const offsets: number[] = [];
  for (let at = part.indexOf(name); at >= 0 && name !== ""; at = part.indexOf(name, at + name.length)) {
    const [before = "", after = ""] = [text[from + at - 1], text[from + at + name.length]];
    if (!IN_NAME.test(before) && !IN_NAME.test(after)) offsets.push(from + at);
  }
  return offsets;
}

/** A file's declarations by the runs of lines that they reach into, innermost first. */
function indexByLines(symbols: readonly SymbolFact[]): SymbolFact[][] {
  const sizeOf = (symbol: SymbolFact): number => symbol.end - symbol.line;
  const runs: SymbolFact[][] = [];
  const declared = symbols.filter(({ kind }) => kind !== "reexport");
  for (const symbol of declared.sort((a, b) => sizeOf(a) - sizeOf(b) || Number(!a.owner) - Number(!b.owner))) {
    for (let run = (symbol.start ?? symbol.line) >> RUN_BITS; run <= symbol.end >> RUN_BITS; run++) {
      runs[run] ??= [];
      runs[run]?.push(symbol);
    }
  }
  return runs;
}

/** The declarations that a line lies in, innermost first. */
export function findEnclosing(symbols: readonly SymbolFact[], line: number): SymbolFact[] {
  if (!indexes.has(symbols)) indexes.set(symbols, indexByLines(symbols));
  const near = indexes.get(symbols)?.[line >> RUN_BITS] ?? [];
  return near.filter((symbol) => (symbol.start ?? symbol.line) <= line && line <= symbol.end);
}

export function fullNameOf({ owner, name }: SymbolFact): string {
  return owner ? `${owner}.${name}` : name;
}
