// Which declarations an edit touched.

import { findEnclosing, fullNameOf, isDefinition, isType } from "@project-map/code-graph";
import type { FileFacts, SymbolFact } from "@project-map/core-model";
import { Lines } from "@project-map/core-model";
import { kindOf } from "@project-map/source-facts";
import { codeOf, type Graph } from "../graph.js";
import { ALL_LINES, type LineRange, type OldText } from "../links/link.js";
import { type Hunk, listHunks } from "./list-hunks.js";

export interface ChangedFile {
  readonly path: string;
  /** The file as it was, read as the graph reads it. Without this, all of the file counts as changed. */
  readonly before?: { readonly text: string; facts(): Promise<FileFacts> } | undefined;
}

export interface Change {
  readonly path: string;
  /** Whoever imports the file is affected, whatever they take from it. */
  readonly isWhole: boolean;
  readonly touched: readonly SymbolFact[];
  readonly removed: readonly SymbolFact[];
  /** The lines that are new or, where code only went, the one that follows them. All, if that is not known. */
  readonly ranges: readonly LineRange[];
  readonly old?: OldText | undefined;
  /** Empty if the whole file counts as changed. */
  readonly hunks: readonly Hunk[];
  /** The lines that were added or removed. */
  readonly text: string;
}

function indentOf(line: string): number {
  return line.trim() === "" ? Number.POSITIVE_INFINITY : line.length - line.trimStart().length;
}

async function readChange(graph: Graph, { path, before }: ChangedFile): Promise<Change> {
  const { symbols: all } = await graph.facts(path);
  const symbols = all.filter(({ kind }) => kind !== "reexport");
  const lines = new Lines(graph.text(path).text);
  const hunks = before && graph.has(path) ? listHunks(before.text, lines.text) : undefined;
  const findRemoved = async (): Promise<SymbolFact[]> => {
    const kept = new Set(all.map(fullNameOf));
    return ((await before?.facts())?.symbols ?? []).filter((symbol) => !kept.has(fullNameOf(symbol)));
  };
  if (!hunks) {
    // A member is reached through its type, unless that is declared elsewhere.
    const types = new Set(symbols.map(({ name }) => name));
    const touched = symbols.filter((symbol) => isDefinition(symbol) && !types.has(symbol.owner ?? ""));
    return {
      path,
      isWhole: true,
      touched,
      removed: await findRemoved(),
      ranges: [ALL_LINES],
      old: before && { text: before.text, removed: [] },
      hunks: [],
      text: "",
    };
  }

  const { isCode, isImport } = await codeOf(graph).readLines(path);
  // Whoever reads a field or calls a store's function may never name the declaration around it.
  const inner = (await codeOf(graph).symbolsOf(path)).filter(({ term }) => term !== undefined);
  const touched = new Set<SymbolFact>();
  let isWhole = symbols.length === 0;
  let mayHaveRemoved = false;
  for (const { line, added, removed } of hunks) {
    for (let at = line; at < line + added.length; at++) {
      await graph.pause();
      const [outer] = findEnclosing(symbols, at);
      if (outer && (isCode(at) || !isType(outer))) touched.add(outer);
      else if (!outer && isCode(at) && !isImport(at)) isWhole = true;
      const [nested] = outer && outer.kind !== "method" ? findEnclosing(inner, at) : [];
      if (nested && isCode(at)) touched.add(nested);
    }
    if (removed.length === 0) continue;
    const around = findEnclosing(symbols, line).find((symbol) => symbol.line < line);
    if (around && added.length === 0) touched.add(around);
    // The old text is parsed only if what went from it was not all within a function's body.
    const depth = around && !isType(around) ? indentOf(lines.slice(around.line)) : Number.MAX_SAFE_INTEGER;
    mayHaveRemoved ||= removed.some((text) => indentOf(text) <= depth);
  }
  const removed = mayHaveRemoved ? await findRemoved() : [];
  const text = hunks.flatMap((hunk) => [...hunk.removed, ...hunk.added]).join("\n");
  // Something went from between the declarations, and it was none of them.
  isWhole ||= touched.size + removed.length === 0 && hunks.some((hunk) => hunk.removed.some((old) => /^\w/.test(old)));
  const edited = hunks.filter(({ added }) => added.length > 0 || symbols.length > 0);
  const ranges = edited.map(({ line, added }) => ({ start: line, end: line + Math.max(0, added.length - 1) }));
  const old = before && { text: before.text, removed: hunks.flatMap((hunk) => hunk.removed) };
  return {
    path,
    isWhole,
    touched: [...touched],
    removed,
    ranges: hunks.length > 0 && kindOf(path) !== "markup" ? ranges : [ALL_LINES],
    old,
    hunks,
    text,
  };
}

export async function readChanges(graph: Graph, files: readonly ChangedFile[]): Promise<Change[]> {
  const changes: Change[] = [];
  for (const file of files) changes.push(await readChange(graph, file));
  return changes;
}
