import { findEnclosing, fullNameOf, isType } from "@project-map/code-graph";
import type { SymbolFact } from "@project-map/core-model";
import type { LeftOutReason } from "../../quoting.js";
import { isRoutine, type Passage, type Range } from "../ranking/passages.js";
import type { ReadFile } from "../ranking/read-file.js";
import type { ContextFile, Excerpt, LeftOutLines } from "../types.js";
import { subtract } from "./folds.js";

/** The size of an excerpt's heading and fences. */
const EXCERPT_OVERHEAD = 40;
/** Two parts of one declaration with a smaller gap between them are merged. */
const MAX_GAP = 120;
const MAX_TAIL = 100;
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

/** Joins the ranges that touch, or whose gap `isSlight`. */
function mergeRanges(ranges: readonly Range[], isSlight: (gap: Range) => boolean = () => false): Range[] {
  const merged: Range[] = [];
  for (const { start, end } of ranges.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && (start <= last.end + 1 || isSlight({ start: last.end + 1, end: start - 1 }))) {
      merged[merged.length - 1] = { start: last.start, end: Math.max(last.end, end) };
    } else merged.push({ start, end });
  }
  return merged;
}

/** Blank lines and closing brackets, or a few lines within one function. */
function isSlightGap({ lines, facts }: ReadFile, { start, end }: Range): boolean {
  if (lines.sizeOf(start, end) > MAX_GAP) return false;
  const isInside = findEnclosing(facts.symbols, start).some(
    (symbol) => isRoutine(symbol) && symbol.line < start && end < symbol.end,
  );
  return isInside || facts.symbols.length === 0 || !/\w/.test(lines.slice(start, end));
}

function sizeOf({ path, lines }: ReadFile, ranges: readonly Range[]): number {
  const heading = ranges.length > 0 ? path.length : 0;
  return ranges.reduce((sum, { start, end }) => sum + EXCERPT_OVERHEAD + lines.sizeOf(start, end), heading);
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

interface Chosen {
  readonly ranges: readonly Range[];
  readonly folded: readonly Range[];
  /** The declarations that the ranges were chosen from. */
  readonly symbols: readonly SymbolFact[];
}

const NOTHING: Chosen = { ranges: [], folded: [], symbols: [] };

/** The declarations around a line, innermost first: the routines, and whatever else a range was chosen from. */
function findAround(file: ReadFile, { symbols }: Chosen, line: number): SymbolFact[] {
  const chosen = symbols.filter((symbol) => (symbol.start ?? symbol.line) <= line && line <= symbol.end);
  const all = new Set([...chosen, ...findEnclosing(file.facts.symbols, line).filter(isRoutine)]);
  return [...all].sort((a, b) => a.end - a.line - (b.end - b.line));
}

/** The declaration that an excerpt lies in and does not show the start of, or else the type whose members it shows. */
function nameAround(file: ReadFile, chosen: Chosen, { start, end }: Range): string | undefined {
  const around = [...findAround(file, chosen, start), ...findEnclosing(file.facts.symbols, start)];
  const [first] = around;
  if (!first) return undefined;
  if (first.end >= end) return first.line < start ? fullNameOf(first) : first.owner;
  const owners = findEnclosing(file.facts.symbols, end).flatMap(({ name, owner }) => [name, owner]);
  const shared = first.owner ?? (first.line < start ? first.name : undefined);
  return owners.includes(shared) ? shared : undefined;
}

/** The lines chosen so far from each file. No line is in it twice. */
export class Selection {
  #chosen = new Map<ReadFile, Chosen>();
  /** In characters, headings included. */
  spent = 0;

  /**
   * Adds passages, each under the signature of the routine that it is a part of. It adds none if that would take `spent`
   * past `limit`. `folded` is the data that lies between them.
   */
  add(file: ReadFile, passages: readonly Passage[], limit: number, folded: readonly Range[] = []): boolean {
    if (file.reading !== "text" || passages.length === 0) return false;
    const before = this.#chosen.get(file) ?? NOTHING;
    const signatures = passages.flatMap(({ symbol, start }) =>
      symbol && isRoutine(symbol) && symbol.line < start ? [signatureOf(file, symbol)] : [],
    );
    // The last few lines of a function take less room than a note that it goes on.
    const ends = passages.flatMap(({ symbol, end }) =>
      symbol && end < symbol.end && file.lines.sizeOf(end + 1, symbol.end) <= MAX_TAIL
        ? [{ start: end, end: symbol.end }]
        : [],
    );
    const ranges = mergeRanges([...before.ranges, ...signatures, ...passages, ...ends], (gap) =>
      isSlightGap(file, gap),
    );
    const spent = this.spent + sizeOf(file, ranges) - sizeOf(file, before.ranges);
    if (spent > limit && spent > this.spent) return false;
    const symbols = [...new Set([...before.symbols, ...passages.flatMap(({ symbol }) => symbol ?? [])])];
    this.#chosen.set(file, { ranges, folded: [...before.folded, ...folded], symbols });
    this.spent = spent;
    return true;
  }

  /** A copy to try additions on. */
  fork(): Selection {
    const copy = new Selection();
    copy.#chosen = new Map(this.#chosen);
    copy.spent = this.spent;
    return copy;
  }

  /** In the order in which they were first added to. */
  get files(): ReadFile[] {
    return [...this.#chosen.keys()];
  }

  rangesOf(file: ReadFile): readonly Range[] {
    return this.#chosen.get(file)?.ranges ?? [];
  }

  /** Whether every line from `start` to `end` is chosen or folded. */
  covers(file: ReadFile, range: Range): boolean {
    const { ranges, folded } = this.#chosen.get(file) ?? NOTHING;
    return (
      subtract(
        [range],
        [...ranges, ...folded].sort((a, b) => a.start - b.start),
      ).length === 0
    );
  }

  /** Whether a line is quoted. The test holds for the selection as it is now. */
  snapshot(): (path: string, line: number) => boolean {
    const byPath = new Map(this.files.map((file) => [file.path, { file, ranges: this.rangesOf(file) }]));
    return (path, line) => {
      const { file, ranges = [] } = byPath.get(path) ?? {};
      return ranges.some(({ start, end }) => start <= line && line <= end) && file?.check(line) === undefined;
    };
  }

  /** The chosen lines as excerpts, which stop at each line that cannot be quoted. */
  sourceOf(file: ReadFile): Pick<ContextFile, "excerpts" | "leftOut" | "folded"> {
    const chosen = this.#chosen.get(file) ?? NOTHING;
    const folded = subtract(mergeRanges(chosen.folded), chosen.ranges);
    const [excerpts, leftOut]: [Excerpt[], LeftOutLines[]] = [[], []];
    for (const [at, range] of chosen.ranges.entries()) {
      const runs = splitByReason(file, range);
      const next = Math.min(
        chosen.ranges[at + 1]?.start ?? Number.POSITIVE_INFINITY,
        folded.find(({ start }) => start > range.end)?.start ?? Number.POSITIVE_INFINITY,
      );
      const unfinished = findAround(file, chosen, range.end).find(
        (symbol) => !isType(symbol) && range.end < symbol.end && symbol.end < next,
      );
      for (const { start, end, reason } of runs) {
        const text = file.lines.slice(start, end);
        if (reason) leftOut.push({ start, end, reason });
        else if (runs.length === 1 || text.trim() !== "") {
          const around = nameAround(file, chosen, { start, end });
          const stopsIn = unfinished && end === range.end && { name: fullNameOf(unfinished), end: unfinished.end };
          excerpts.push({ start, end, text, ...(around && { in: around }), ...(stopsIn && { stopsIn }) });
        }
      }
    }
    return { excerpts, ...(leftOut.length > 0 && { leftOut }), ...(folded.length > 0 && { folded }) };
  }
}
