import { byteLength, type FileGroup, type Workflow } from "@project-map/core-model";
import { inline, inlineProse, quotePath } from "./text.js";

/** One line of a list, from its shortest form to its fullest. */
export type Forms = readonly [string, ...string[]];

export function bytesOf(lines: readonly string[]): number {
  return lines.reduce((sum, line) => sum + byteLength(line) + 1, 0);
}

/** "300+", so that one more file seldom changes the line. */
export function roughly(count: number): string {
  const unit = 10 ** (String(count).length - 1);
  return `${Math.floor(count / unit) * unit}+`;
}

/** Says how many a cut left out. */
function more(count: number): string {
  if (count < 3) return `${count} more`;
  return count < 10 ? "a few more" : `${roughly(count)} more`;
}

/** Up to `limit` paths, and how many were left out or, in a line that should seldom change, just a `mark`. */
export function listPaths(paths: readonly string[], limit: number, mark?: string): string {
  const left = paths.length - limit;
  return paths.slice(0, limit).map(quotePath).join(", ") + (left > 0 ? ` ${mark ?? `and ${more(left)}`}` : "");
}

export function listNames(names: readonly string[], limit: number): string {
  return inlineProse(names.slice(0, limit).join(", ")) + (names.length > limit ? " …" : "");
}

export function groupForms({ label, names, isNamedElsewhere }: FileGroup, limit: number): Forms {
  const line = (count: number): string => `- (${inline(label)}) ${listPaths(names, count)}`;
  return isNamedElsewhere ? [line(1)] : [line(1), line(Math.ceil(limit / 2)), line(limit)];
}

export function workflowLine({ task, read, symbols = [], test }: Workflow): string {
  const line = `- ${inlineProse(task)} -> read: ${read.map(quotePath).join(", ")}`;
  return [line, symbols.length > 0 && `symbols: ${inline(symbols.join(", "))}`, test && `test: ${quotePath(test)}`]
    .filter(Boolean)
    .join(" | ");
}

const CUT_NOTE_BYTES = 24;
/** A line takes its next form when lines this many times further down take their present one. */
const DETAIL_FALLOFF = 3;
/** The first few lines count as about equally important. */
const RANK_OFFSET = 4;

/**
 * Fits a ranked list into a budget. As many lines as possible get their shortest form, and what is left goes to fuller
 * forms, the most to the best lines. Lines that do not fit at all are counted.
 */
export function fit(list: readonly Forms[], budget: number): string[] {
  const lines: string[] = [];
  let left = budget - CUT_NOTE_BYTES;
  // Where names alone would overflow, half of the budget is kept for describing the best of them.
  const reserve = bytesOf(list.map(([shortest]) => shortest)) > left ? left / 2 : 0;
  for (const [shortest] of list) {
    if (bytesOf([shortest]) > left - reserve) break;
    left -= bytesOf([shortest]);
    lines.push(shortest);
  }
  const steps = list
    .slice(0, lines.length)
    .flatMap(([, ...fuller], at) =>
      fuller.map((line, level) => ({ at, line, turn: (at + RANK_OFFSET) * DETAIL_FALLOFF ** level })),
    );
  for (const { at, line } of steps.sort((a, b) => a.turn - b.turn)) {
    left -= byteLength(line) - byteLength(lines[at] ?? "");
    if (left < 0) break;
    lines[at] = line;
  }
  return lines.length < list.length ? [...lines, `- and ${more(list.length - lines.length)}`] : lines;
}

/** The first lines that fit, for lists that are a bonus and need not say what they left out. */
export function takeFitting(lines: readonly string[], budget: number): string[] {
  let left = budget;
  return lines.filter((line) => {
    left -= bytesOf([line]);
    return left >= 0;
  });
}
