// A spot is the lines of one declaration that a match, a call or a selector points at. It is shown as that declaration.
import { type CodeSymbol, findEnclosing, isType } from "@project-map/code-graph";
import { groupBy, type Lines } from "@project-map/core-model";
import { codeOf } from "../../graph.js";
import { isRoutine, type Passage, type Range, rangeOf } from "../ranking/passages.js";
import type { ReadFile } from "../ranking/read-file.js";
import type { Search } from "../search.js";
import type { FileHits } from "./find-matches.js";

export interface Spot {
  readonly file: ReadFile;
  readonly lines: readonly number[];
  /** The declarations around the lines, innermost first. A method's type is not among them. */
  readonly around: readonly CodeSymbol[];
}

/** How much of a spot is shown. */
export interface Reach {
  /** A declaration of up to this many characters is shown whole. */
  readonly whole: number;
  /** Of a longer one, this many lines on either side. */
  readonly lines: number;
}

/** Only a declaration longer than this is worth parsing for the functions nested in it. */
const MAX_UNPARSED = 1000;
/** A line in a type, but in none of its methods, brings the whole type only if that is this small. */
const MAX_TYPE = 1000;
/** A window takes in the block or the arguments that its line opens, up to this many characters. */
const MAX_OPENED = 900;
/** A longer line is data, and ends a window. */
export const MAX_LINE_LENGTH = 1000;

export const sizeOfSymbol = ({ lines }: ReadFile, symbol: CodeSymbol): number =>
  lines.sizeOf(rangeOf(symbol).start, symbol.end);

/** `isExact` finds the innermost function even where the one around it is short. */
export async function toSpots(
  { graph }: Search,
  file: ReadFile,
  lines: readonly number[],
  isExact = false,
): Promise<Spot[]> {
  const isLong = (line: number): boolean => {
    const [inner] = findEnclosing(file.facts.symbols, line);
    return !inner || sizeOfSymbol(file, inner) > MAX_UNPARSED;
  };
  const needsBodies = file.reading === "text" && (isExact || lines.some(isLong));
  const symbols = needsBodies ? await codeOf(graph).symbolsOf(file.path) : file.facts.symbols;
  const aroundOf = (line: number): CodeSymbol[] => {
    const all = findEnclosing(symbols, line);
    const outermost = all.findLastIndex(isRoutine);
    // The rest of a long type is seldom about the line, but that of a short one gives a field its meaning.
    return outermost < 0 ? all : all.filter((symbol, at) => at <= outermost || !isType(symbol));
  };
  // An import is listed, and the imports around it would say nothing.
  const isOutside =
    needsBodies && !isExact && file.facts.imports.length > 0 && lines.some((line) => aroundOf(line).length === 0);
  const kinds = isOutside ? await codeOf(graph).readLines(file.path) : undefined;
  const telling = lines.filter((line) => !kinds?.isOnlyImport(line) || aroundOf(line).length > 0);
  const groups = groupBy(telling, (line) => aroundOf(line)[0] ?? line);
  return [...groups.values()].map((own) => ({ file, lines: own, around: aroundOf(own[0] as number) }));
}

/** The first `limit` spots of the hits. */
export async function readSpots(
  search: Search,
  hits: readonly FileHits[],
  limit: number,
  isExact = false,
): Promise<Spot[]> {
  const spots: Spot[] = [];
  for (const { path, lines } of hits) {
    if (spots.length >= limit) break;
    const file = await search.ranking.read(path);
    if (file.reading === "text") spots.push(...(await toSpots(search, file, lines.slice(0, 4 * limit), isExact)));
  }
  return spots.slice(0, limit);
}

const indentOf = (lines: Lines, line: number): number => lines.slice(line).search(/\S/);

function findOpenedEnd(lines: Lines, line: number, last: number): number {
  const indent = indentOf(lines, line);
  let end = line;
  while (end < last && (indentOf(lines, end + 1) > indent || indentOf(lines, end + 1) < 0)) {
    if (lines.sizeOf(line, ++end) > MAX_OPENED) return line;
  }
  return end > line && end < last && /^\s*([)\]}]|end\b|<\/)/.test(lines.slice(end + 1)) ? end + 1 : end;
}

function windowAt({ lines }: ReadFile, line: number, bounds: Range, reach: number): Range {
  const last = Math.min(bounds.end, Math.max(line + reach, findOpenedEnd(lines, line, bounds.end)));
  let [start, end] = [line, line];
  while (start > Math.max(bounds.start, line - reach) && lines.sizeOf(start - 1) <= MAX_LINE_LENGTH) start--;
  while (end < last && lines.sizeOf(end + 1) <= MAX_LINE_LENGTH) end++;
  while (start < line && indentOf(lines, start) < 0) start++;
  while (end > line && indentOf(lines, end) < 0) end--;
  return { start, end };
}

/** The widest declaration around the spot that is short enough, or else a window at each of its lines. */
export function passagesOf({ file, lines, around }: Spot, reach: Reach): Passage[] {
  const whole = around.findLast(
    (symbol) => sizeOfSymbol(file, symbol) <= (isType(symbol) ? Math.min(MAX_TYPE, reach.whole) : reach.whole),
  );
  // A field or a constant of one line says little without its neighbours.
  if (whole && (isRoutine(whole) || whole.end > whole.line)) {
    const { start, end } = rangeOf(whole);
    return [{ start: Math.min(start, ...lines), end, symbol: whole }];
  }
  const symbol = around.find((each) => each.end > each.line);
  const bounds = symbol
    ? { start: Math.min(rangeOf(symbol).start, ...lines), end: symbol.end }
    : { start: 1, end: file.lines.count };
  return lines.map((line) => ({ ...windowAt(file, line, bounds, whole ? 1 : reach.lines), symbol }));
}
