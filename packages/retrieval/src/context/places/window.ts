// The lines to show around one line of something long. Indentation gives the blocks, so this holds for templates too.
import type { Lines } from "@project-map/core-model";
import type { Range } from "../ranking/passages.js";

/** A longer line is data, and ends a window. */
export const MAX_LINE_LENGTH = 1000;
const CLOSER = /^\s*([)\]}]|end\b|<\/|\/?>)/;
/** It carries on the statement above it, as the `) {` after a long condition does. */
const JOINT = /^\s*([)\]].*[{:]\s*$|\{\s*$|>\s*$)/;

/** -1 for a blank line. */
const indentOf = (lines: Lines, line: number): number => lines.slice(line).search(/\S/);

/** A line with all that is indented below it, and its closing line. Undefined if that is larger than `limit`. */
function blockFrom(lines: Lines, start: number, last: number, limit: number): Range | undefined {
  const indent = indentOf(lines, start);
  let end = start;
  for (let line = start + 1; line <= last; line++) {
    const own = indentOf(lines, line);
    const isJoint = own === indent && JOINT.test(lines.slice(line));
    const closes = own === indent && end > start && CLOSER.test(lines.slice(line));
    if (own >= 0 && own <= indent && !isJoint && !closes) break;
    if (own >= 0) end = line;
    if (lines.sizeOf(start, line) > limit) return undefined;
    if (closes && !isJoint) break;
  }
  return { start, end };
}

/** The widest block around a line that is no larger than `limit`. */
function findBlock(lines: Lines, line: number, bounds: Range, limit: number): Range {
  let block = blockFrom(lines, line, bounds.end, limit) ?? { start: line, end: line };
  for (let above = line - 1; above >= bounds.start && lines.sizeOf(above, block.end) <= limit; above--) {
    const indent = indentOf(lines, above);
    if (indent < 0 || indent >= indentOf(lines, block.start) || JOINT.test(lines.slice(above))) continue;
    const wider = blockFrom(lines, above, bounds.end, limit);
    if (!wider) break;
    if (wider.end >= block.end) block = wider;
  }
  return block;
}

/** A block that has enough lines stands alone. Otherwise there are `reach.lines` on either side. */
export function windowAt(lines: Lines, line: number, bounds: Range, reach: { block: number; lines: number }): Range {
  let { start, end } = findBlock(lines, line, bounds, reach.block);
  if (start < line && end - start >= reach.lines) return { start, end };
  const isUsable = (at: number): boolean =>
    at >= bounds.start && at <= bounds.end && lines.sizeOf(at) <= MAX_LINE_LENGTH;
  const [first, last] = [start, end];
  while (start > line - reach.lines && isUsable(start - 1)) start--;
  while (end < line + reach.lines && isUsable(end + 1)) end++;
  while (start < first && indentOf(lines, start) < 0) start++;
  while (end > last && indentOf(lines, end) < 0) end--;
  return { start, end };
}
