import { compareText } from "../paths.js";

/** How often each name was met, the most frequent first. */
export type Counts = readonly (readonly [name: string, count: number])[];

/** 0, 1, 2, 3 for 0, 1 to 3, 4 to 15, 16 to 63: coarse, so that most edits change no rank. */
export function magnitude(count: number): number {
  return count < 1 ? 0 : 1 + ((31 - Math.clz32(count)) >> 1);
}

/** Adds up the counts of equal names. */
export function addUp(counts: Counts): Counts {
  const totals = new Map<string, number>();
  for (const [name, count] of counts) totals.set(name, (totals.get(name) ?? 0) + count);
  return [...totals].sort((a, b) => b[1] - a[1] || compareText(a[0], b[0]));
}

export function tally(names: readonly string[]): Counts {
  return addUp(names.map((name) => [name, 1]));
}

export function totalOf(counts: Counts): number {
  return counts.reduce((sum, [, count]) => sum + count, 0);
}

/** The most frequent first, by powers of two only, so that one more occurrence seldom reorders a line. */
export function rankCoarsely(counts: Counts): string[] {
  return addUp(counts.map(([name, count]) => [name, 32 - Math.clz32(count)])).map(([name]) => name);
}
