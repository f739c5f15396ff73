import { estimateTokens } from "@project-map/core-model";

/** About 10 kB of code. */
export const DEFAULT_TEXT_BUDGET = 4000;
/** Kept for the line that says what was cut. */
export const CUT_NOTE_TOKENS = 70;
/** How that line ends. */
export const CUT_REMEDY = "--json or a larger --budget has all";

export function costOf(lines: readonly string[]): number {
  return lines.reduce((sum, line) => sum + estimateTokens(line) + 1, 0);
}

/** The longest start of the items whose lines cost no more than the tokens. */
export function takeWithin<Item>(items: readonly Item[], tokens: number, linesOf: (item: Item) => string[]): Item[] {
  return takeWhile(items, tokens, (item) => costOf(linesOf(item)));
}

export function takeLines(lines: readonly string[], tokens: number): string[] {
  return takeWithin(lines, tokens, (line) => [line]);
}

/** Unlike `costOf`, it reads no further than the tokens reach. */
export function fitsWithin(lines: readonly string[], tokens: number): boolean {
  return takeLines(lines, tokens).length === lines.length;
}

/** The longest start of a list whose items fit the room. */
export function takeWhile<T>(items: readonly T[], room: number, sizeOf: (item: T, at: number) => number): T[] {
  let left = room;
  const end = items.findIndex((item, at) => {
    left -= sizeOf(item, at);
    return left < 0;
  });
  return items.slice(0, end < 0 ? undefined : end);
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}
