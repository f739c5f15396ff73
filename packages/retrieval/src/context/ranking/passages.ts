// Cuts a file into the pieces that are scored and shown: whole declarations, and blocks of whatever is longer.
import type { Lines, SymbolFact } from "@project-map/core-model";

/** 1-based, with both ends included. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

export interface Passage extends Range {
  /** The innermost declaration that it is, or is a part of. */
  readonly symbol?: SymbolFact;
}

/** A shorter declaration, such as a field or a constant, shares a passage with the lines around it. */
const MIN_LINES = 3;
/**
 * In characters. A function up to this size stays one passage, and so does a type or table with no declarations inside.
 */
export const WHOLE_SIZE = 1600;
const BLOCK_SIZE = 700;
/** A longer comment above a declaration is a passage of its own. */
const MAX_LEAD_LINES = 8;
/** Captures a line's indentation, and whether the line is blank or closes a block. */
const NEXT_LINE = /^(\s*)(?:([)\]}]|end\b|else\b|<\/|$)|)/;

export function rangeOf({ line, start = line, end = line }: SymbolFact): Range {
  return { start: line - start > MAX_LEAD_LINES ? line : start, end };
}

export function isRoutine(symbol: SymbolFact | undefined): boolean {
  return symbol?.kind === "function" || symbol?.kind === "method";
}

const isBlank = (lines: Lines, line: number): boolean => lines.sizeOf(line) < 40 && lines.slice(line).trim() === "";

/**
 * Where to cut a long run: near `BLOCK_SIZE`, before the least indented line that closes nothing, and preferably after
 * a blank line.
 */
function findBlockEnd(lines: Lines, start: number, end: number): number {
  let best = { line: start, cost: Number.POSITIVE_INFINITY };
  for (let line = start; line < end && lines.sizeOf(start, line) <= 1.5 * BLOCK_SIZE; line++) {
    const size = lines.sizeOf(start, line);
    let cost = 1000 - size / BLOCK_SIZE;
    if (size >= BLOCK_SIZE / 2) {
      const [, { length: indent } = "", closes] = NEXT_LINE.exec(lines.slice(line + 1)) ?? [];
      cost = (closes !== undefined ? 100 : indent) - (isBlank(lines, line) ? 6 : 0) + Math.abs(size / BLOCK_SIZE - 1);
    }
    if (cost < best.cost) best = { line, cost };
  }
  return best.line;
}

function cutRun(lines: Lines, run: Passage, passages: Passage[]): void {
  let { start, end } = run;
  while (end >= start && isBlank(lines, end)) end--;
  const own = run.symbol && rangeOf(run.symbol);
  const isWhole =
    (isRoutine(run.symbol) || (own?.start === start && own.end === end)) && lines.sizeOf(start, end) <= WHOLE_SIZE;
  while (start <= end) {
    if (isBlank(lines, start)) start++;
    else {
      const last = isWhole || lines.sizeOf(start, end) <= 1.5 * BLOCK_SIZE ? end : findBlockEnd(lines, start, end);
      passages.push({ start, end: last > start && isBlank(lines, last) ? last - 1 : last, symbol: run.symbol });
      start = last + 1;
    }
  }
}

/** In order, and without overlap. */
export function cutPassages(lines: Lines, symbols: readonly SymbolFact[]): Passage[] {
  const ranges = symbols
    .map((symbol) => ({ symbol, ...rangeOf(symbol) }))
    .filter(({ symbol, start, end }) => end - start + 1 >= MIN_LINES || (isRoutine(symbol) && end > start))
    .sort((a, b) => b.end - b.start - (a.end - a.start));
  const innermost = new Int32Array(lines.count + 2).fill(-1);
  ranges.forEach(({ start, end }, at) => {
    innermost.fill(at, start, end + 1);
  });
  const passages: Passage[] = [];
  for (let start = 1, line = 1; line <= lines.count; line++) {
    if (line < lines.count && innermost[line + 1] === innermost[start]) continue;
    cutRun(lines, { start, end: line, symbol: ranges[innermost[start] as number]?.symbol }, passages);
    start = line + 1;
  }
  return passages;
}
