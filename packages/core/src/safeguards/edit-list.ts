// Adds an item to a bracketed list in JSON or TOML, laid out like the others, and takes it out again to the byte.
import { lineEndOf } from "../base/text-block.js";

export type Range = readonly [start: number, end: number];

export interface List {
  /** With its brackets. */
  readonly range: Range;
  readonly items: readonly Range[];
}

export function splice(text: string, start: number, end: number, insert = ""): string {
  return text.slice(0, start) + insert + text.slice(end);
}

/** Where the line that holds the offset ends, before its line break. */
export function lineEndAt(text: string, offset: number): number {
  const found = text.slice(offset).search(/\r?\n/);
  return found < 0 ? text.length : offset + found;
}

/** The blank space before the offset, if nothing else precedes it on its line. */
export function indentBefore(text: string, offset: number): string | undefined {
  const lead = text.slice(text.lastIndexOf("\n", offset - 1) + 1, offset);
  return /^[ \t]*$/.test(lead) ? lead : undefined;
}

/** Where the line break before the offset's line starts. */
export function breakBefore(text: string, offset: number): number {
  const feed = Math.max(text.lastIndexOf("\n", offset - 1), 0);
  return text[feed - 1] === "\r" ? feed - 1 : feed;
}

function findCommaAfter(text: string, { range, items }: List, at: number): number | undefined {
  const end = items[at]?.[1];
  if (end === undefined) return undefined;
  const gap = text
    .slice(end, items[at + 1]?.[0] ?? range[1])
    .replace(/#[^\n]*/g, (comment) => " ".repeat(comment.length));
  return gap.includes(",") ? end + gap.indexOf(",") : undefined;
}

export function appendItem(text: string, list: List, item: string): string {
  const { range, items } = list;
  const last = items.at(-1);
  if (!last) return splice(text, range[0] + 1, range[0] + 1, item);
  const comma = findCommaAfter(text, list, items.length - 1);
  const indent = indentBefore(text, last[0]);
  const lineEnd = lineEndAt(text, comma ?? last[1]);
  if (indent === undefined || lineEnd >= range[1]) {
    const isTight = items.length > 1 ? text[last[0] - 1] === "," : text[range[0] - 1] === ":";
    return splice(text, last[1], last[1], (isTight ? "," : ", ") + item);
  }
  const line = lineEndOf(text) + indent + item;
  if (comma !== undefined) return splice(text, lineEnd, lineEnd, `${line},`);
  return splice(splice(text, lineEnd, lineEnd, line), last[1], last[1], ",");
}

export function removeItem(text: string, list: List, at: number): string {
  const [start, end] = list.items[at] as Range;
  const [before, after] = [findCommaAfter(text, list, at - 1), findCommaAfter(text, list, at)];
  const hasOwnLine = indentBefore(text, start) !== undefined && /^,?\s*$/.test(text.slice(end, lineEndAt(text, end)));
  if (!hasOwnLine && before !== undefined && /^,[ \t]*$/.test(text.slice(before, start)))
    return splice(text, before, end);
  const next = list.items[at + 1]?.[0];
  if (next !== undefined && /^,[ \t]*$/.test(text.slice(end, next))) return splice(text, start, next);
  const rest = after === undefined ? text : splice(text, after, after + 1);
  const without = splice(rest, hasOwnLine ? breakBefore(text, start) : start, end);
  return after === undefined && before !== undefined ? splice(without, before, before + 1) : without;
}
