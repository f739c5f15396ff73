import type { FileFacts, SymbolFact, SymbolKind } from "@project-map/core-model";
import { Lines } from "@project-map/core-model";
import { loadUseRules } from "@project-map/source-facts";
import type { Reading } from "../file-text.js";
import { codeOf, type Graph } from "../graph.js";

export interface OutlineSymbol {
  readonly name: string;
  readonly kind: SymbolKind;
  /** The type that a member belongs to. */
  readonly owner?: string;
  readonly exported: boolean;
  /** Its first line, with the doc comment and decorators. All lines are 1-based, and `end` is included. */
  readonly start: number;
  /** The line of its name. */
  readonly line: number;
  readonly end: number;
  readonly signature: string;
}

export interface OutlineFile {
  readonly path: string;
  /** Absent if the file was not read. */
  readonly lines?: number;
  /** In the file's order. */
  readonly symbols: readonly OutlineSymbol[];
  /** Why the list is empty or incomplete. */
  readonly note?: string;
}

export const UNREAD: Readonly<Record<Exclude<Reading, "text"> | NonNullable<FileFacts["unparsed"]>, string>> = {
  keys: "config or data, of which only key names are read; `context` lists them",
  secret: "not read, because such files hold secrets",
  lock: "a lock file, which has no declarations",
  binary: "not text",
  minified: "minified, and not parsed",
  generated: "generated, and not parsed",
  "too-large": "too large to parse",
  unreadable: "cannot be read; check its permissions",
  symlink: "a symbolic link, which is not followed",
};

export function describeSymbol({
  name,
  kind,
  owner,
  exported,
  line,
  start = line,
  end,
  signature,
}: SymbolFact): OutlineSymbol {
  return { name, kind, ...(owner && { owner }), exported, start, line, end, signature };
}

export async function outlineFile(graph: Graph, path: string): Promise<OutlineFile> {
  const { reading, text } = graph.text(path);
  if (reading !== "text") return { path, symbols: [], note: UNREAD[reading] };
  const facts = await codeOf(graph).codebase.facts(path);
  const symbols = await codeOf(graph).symbolsOf(path);
  const isParsed = facts.symbols.length > 0 || (await loadUseRules(path, facts)) !== undefined;
  const note = facts.unparsed ? UNREAD[facts.unparsed] : isParsed ? facts.problem : "not in a language that is parsed";
  return { path, lines: new Lines(text).count, symbols: symbols.map(describeSymbol), ...(note && { note }) };
}
