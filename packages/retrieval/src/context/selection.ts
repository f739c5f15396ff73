import type { SymbolFact } from "@project-map/core-model";
import { fullNameOf } from "../uses/code-file.js";
import { isRoutine, type Passage, type Range } from "./passages.js";
import type { ReadFile } from "./read-file.js";
import type { Excerpt } from "./types.js";

/** What an excerpt's heading and fences take. A smaller gap between two excerpts is cheaper to show. */
const EXCERPT_OVERHEAD = 40;
const MAX_SIGNATURE_LINES = 5;
const MAX_SIGNATURE_SIZE = 400;

/** The lines that declare a routine, up to where its parameters end. */
function signatureOf({ lines }: ReadFile, { line }: SymbolFact): Range {
  for (let end = line; end < line + MAX_SIGNATURE_LINES && lines.sizeOf(line, end) <= MAX_SIGNATURE_SIZE; end++) {
    const text = lines.slice(line, end);
    if (text.split("(").length <= text.split(")").length) return { start: line, end };
  }
  return { start: line, end: line };
}

function mergeRanges({ lines }: ReadFile, ranges: readonly Range[]): Range[] {
  const merged: Range[] = [];
  for (const range of ranges.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && (range.start <= last.end + 1 || lines.sizeOf(last.end + 1, range.start - 1) <= EXCERPT_OVERHEAD)) {
      merged[merged.length - 1] = { start: last.start, end: Math.max(last.end, range.end) };
    } else merged.push(range);
  }
  return merged;
}

function bytesOf({ lines }: ReadFile, ranges: readonly Range[]): number {
  return ranges.reduce((sum, { start, end }) => sum + EXCERPT_OVERHEAD + Buffer.byteLength(lines.slice(start, end)), 0);
}

/** The lines chosen so far from each file. No line is in it twice. */
export class Selection {
  readonly #ranges = new Map<ReadFile, readonly Range[]>();
  /** In bytes, headings included. */
  spent = 0;

  /** Adds a passage, under the signature of the routine that it is a part of, unless that takes `spent` past `limit`. */
  add(file: ReadFile, passage: Passage, limit: number): boolean {
    const { symbol, start, end } = passage;
    if (file.reading !== "text" || end < start || file.lines.sizeOf(start, end) > limit) return false;
    const before = this.#ranges.get(file) ?? [];
    const signature = symbol && isRoutine(symbol) && symbol.line < start ? [signatureOf(file, symbol)] : [];
    const after = mergeRanges(file, [...before, ...signature, { start, end }]);
    const spent = this.spent + bytesOf(file, after) - bytesOf(file, before);
    if (spent > limit && spent > this.spent) return false;
    this.#ranges.set(file, after);
    this.spent = spent;
    return true;
  }

  get files(): ReadFile[] {
    return [...this.#ranges.keys()];
  }

  shows(path: string, line: number): boolean {
    const file = this.files.find((own) => own.path === path);
    return file !== undefined && (this.#ranges.get(file) ?? []).some(({ start, end }) => start <= line && line <= end);
  }

  excerptsOf(file: ReadFile): Excerpt[] {
    return (this.#ranges.get(file) ?? []).map(({ start, end }) => {
      const symbol = file.passages.find((passage) => passage.end >= start)?.symbol;
      const around = symbol && (symbol.line < start ? fullNameOf(symbol) : symbol.owner);
      return { start, end, text: file.lines.slice(start, end), ...(around && { in: around }) };
    });
  }
}
