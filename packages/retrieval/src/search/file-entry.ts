import { dirOf, type FileFacts, type FoldReason, nameOf } from "@project-map/core-model";
import { isFrontFile } from "@project-map/source-facts";
import type { FileText, Reading } from "../file-text.js";
import { FIELD, PostingsBuilder } from "./postings.js";
import { encodeSegment, type Postings } from "./segment.js";
import { type Standing, standingOf } from "./standing.js";
import { BREAK, declarationOf, listTerms, pairOf } from "./terms.js";

export interface IndexedFile extends FileText {
  readonly path: string;
  /** Changes whenever the content or the fold may have. */
  readonly stamp: string;
  readonly facts: FileFacts;
  /** Why its directory gets no pair, if it gets none. */
  readonly fold?: FoldReason | undefined;
}

/** What ranking needs of every file. */
export type FileRow = readonly [
  path: string,
  stamp: string,
  standing: Standing,
  words: number,
  symbols: number,
  reading: Reading,
];

export interface IndexEntry {
  readonly row: FileRow;
  readonly postings: Postings;
}

/** A flag of 0 counts uses instead. Returns the number of words. */
function addTerms(postings: PostingsBuilder, terms: Uint32Array, field: number): number {
  let words = 0;
  let previous = BREAK;
  for (let at = 0; at < terms.length; at++) {
    const term = terms[at] as number;
    if (term !== BREAK) {
      words++;
      if (field === 0) postings.use(term);
      else postings.flag(term, field);
      if (previous !== BREAK && field === 0) postings.use(pairOf(previous, term));
      else if (previous !== BREAK) postings.flag(pairOf(previous, term), field);
    }
    previous = term;
  }
  return words;
}

export function indexFile({ path, stamp, facts, fold, text, sources, reading }: IndexedFile): IndexEntry {
  const names = facts.symbols.filter(({ kind }) => kind !== "reexport").map(({ name }) => name);
  const title = [nameOf(path).replace(/(?<=.)\.\w+$/, ""), isFrontFile(path) ? nameOf(dirOf(path)) : ""];
  // A route may be put together from a prefix or from the file's path, and so is not in the text as it is.
  const routes = facts.routing?.routes?.map((route) => route.path) ?? [];
  const body = listTerms(`${sources ?? text}\n${routes.join("\n")}`);
  const fields = [
    { field: FIELD.path, lines: [path.replace(/(?<=[^/])\.\w+$/, "")] },
    { field: FIELD.name, lines: title },
    { field: FIELD.symbol, lines: names },
  ].map(({ field, lines }) => ({ field, terms: listTerms(lines.join("\n")) }));

  const postings = new PostingsBuilder(
    names.length + 2 * fields.reduce((sum, { terms }) => sum + terms.length, body.length),
  );
  for (const { field, terms } of fields) addTerms(postings, terms, field);
  for (const name of names) postings.flag(declarationOf(name), FIELD.symbol);
  const words = addTerms(postings, body, 0);
  return {
    row: [path, stamp, standingOf(path, facts, fold), words, names.length, reading],
    postings: postings.finish(),
  };
}

export function encodeFiles(entries: readonly IndexEntry[]): Uint8Array {
  return encodeSegment(
    entries.map(({ row }) => row),
    entries.map(({ postings }) => postings),
  );
}
