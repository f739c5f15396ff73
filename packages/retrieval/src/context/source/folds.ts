// Long tables of data within code that is shown whole. Their first rows show their shape, and the rest is folded.
import { kindOf } from "@project-map/source-facts";
import { codeOf, type Graph } from "../../graph.js";
import { MAX_LINE_LENGTH } from "../places/window.js";
import type { Range } from "../ranking/passages.js";
import type { ReadFile } from "../ranking/read-file.js";

const MIN_LINES = 20;
const MIN_SIZE = 600;
/** Data that is most of what was asked for is the point of the request, and is folded only from this size on. */
const MIN_SIZE_IF_ASKED = 3000;
/** A smaller fold saves little more than its note takes. */
const MIN_FOLDED = 400;
const HEAD_LINES = 4;
/** The rows that hold words of the request are kept, if there are at most this many. */
const MAX_KEPT = 6;
/** How a row of a table ends. Only a run of such lines is worth parsing the file for. */
const ROW_END = /(^|[,([{)\]}"'\d]|true|false|null|nil|None)\s*((\/\/|#).*)?$|^\s*(\/\/|#)/;

function findRuns({ start, end }: Range, test: (line: number) => boolean): Range[] {
  const runs: Range[] = [];
  for (let first = start, line = start; line <= end + 1; line++) {
    if (line <= end && test(line)) continue;
    if (line - first >= MIN_LINES) runs.push({ start: first, end: line - 1 });
    first = line + 1;
  }
  return runs;
}

/** What is left of the ranges without the holes. Both are in the file's order. */
export function subtract(ranges: readonly Range[], holes: readonly Range[]): Range[] {
  return ranges.flatMap(({ start, end }) => {
    const left: Range[] = [];
    for (const hole of holes.filter((each) => each.start <= end && start <= each.end)) {
      if (hole.start > start) left.push({ start, end: hole.start - 1 });
      start = Math.max(start, hole.end + 1);
    }
    return start <= end ? [...left, { start, end }] : left;
  });
}

function listLines({ start, end }: Range, test: (line: number) => boolean): Range[] {
  const found: Range[] = [];
  for (let line = start; line <= end; line++) if (test(line)) found.push({ start: line, end: line });
  return found;
}

export async function findFolds(graph: Graph, file: ReadFile, range: Range): Promise<Range[]> {
  const { path, lines, lineWeights } = file;
  if (kindOf(path) !== "source") return [];
  const isLong = (line: number): boolean => lines.sizeOf(line) > MAX_LINE_LENGTH;
  const proposed = findRuns(range, (line) => isLong(line) || ROW_END.test(lines.slice(line)));
  const { readRow, isComment } = proposed.length > 0 ? await codeOf(graph).readLines(path) : {};
  const tables = proposed
    .flatMap((run) => findRuns(run, (line) => readRow?.(line) !== undefined))
    .filter(
      (run) =>
        new Set(listLines(run, () => true).map(({ start }) => readRow?.(start) || undefined)).add(undefined).size <= 2,
    )
    .filter((run) => 2 * listLines(run, (line) => isComment?.(line) === true).length < run.end - run.start)
    .filter(({ start, end }) => {
      const size = lines.sizeOf(start, end);
      const isAsked = size > 0.9 * lines.sizeOf(range.start, range.end);
      return size >= (isAsked ? MIN_SIZE_IF_ASKED : MIN_SIZE);
    })
    .flatMap(({ start, end }) => {
      const rest = { start: start + HEAD_LINES, end: end - 2 };
      const matching = listLines(rest, (line) => (lineWeights[line] ?? 0) > 0);
      return subtract([rest], matching.length <= MAX_KEPT ? matching : []).filter(
        (part) => lines.sizeOf(part.start, part.end) >= MIN_FOLDED,
      );
    });
  return [...tables, ...subtract(listLines(range, isLong), tables)].sort((a, b) => a.start - b.start);
}
