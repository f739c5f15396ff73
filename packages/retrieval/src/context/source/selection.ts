import { fullNameOf } from "@project-map/code-graph";
import type { SymbolFact } from "@project-map/core-model";
import type { LeftOutReason } from "../../quoting.js";
import { isRoutine, type Passage, type Range } from "../ranking/passages.js";
import type { ReadFile } from "../ranking/read-file.js";
import type { ContextFile, Excerpt, LeftOutLines } from "../types.js";

/** The bytes of an excerpt's heading and fences. Two excerpts with a smaller gap between them are merged. */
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

interface Run {
  readonly start: number;
  end: number;
  readonly reason: LeftOutReason | undefined;
}

/** Splits a range into runs that are quoted or left out. Blank lines between two left-out runs join the first. */
function splitByReason({ check, lines }: ReadFile, { start, end }: Range): Run[] {
  const runs: Run[] = [];
  for (let line = start; line <= end; line++) {
    const reason = check(line);
    const [gap, shown] = [runs.at(-2), runs.at(-1)];
    if (reason && gap && shown && !shown.reason && lines.slice(shown.start, shown.end).trim() === "") {
      gap.end = shown.end;
      runs.pop();
    }
    const last = runs.at(-1);
    if (last && last.reason === reason) last.end = line;
    else runs.push({ start: line, end: line, reason });
  }
  return runs;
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

  /** The chosen lines as excerpts, which stop at each line that cannot be quoted. */
  sourceOf(file: ReadFile): Pick<ContextFile, "excerpts" | "leftOut"> {
    const [excerpts, leftOut]: [Excerpt[], LeftOutLines[]] = [[], []];
    for (const range of this.#ranges.get(file) ?? []) {
      const runs = splitByReason(file, range);
      for (const { start, end, reason } of runs) {
        const text = file.lines.slice(start, end);
        if (reason) leftOut.push({ start, end, reason });
        else if (runs.length === 1 || text.trim() !== "") {
          const symbol = file.passages.find((passage) => passage.end >= start)?.symbol;
          const around = symbol && (symbol.line < start ? fullNameOf(symbol) : symbol.owner);
          excerpts.push({ start, end, text, ...(around && { in: around }) });
        }
      }
    }
    return { excerpts, ...(leftOut.length > 0 && { leftOut }) };
  }
}
