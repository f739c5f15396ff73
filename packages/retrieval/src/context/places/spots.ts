// A spot is the lines of one declaration that a match, a call or a selector points at. It is shown as that declaration.
import { type CodeSymbol, findEnclosing, isType } from "@project-map/code-graph";
import { groupBy } from "@project-map/core-model";
import { codeOf } from "../../graph.js";
import { isRoutine, type Passage, type Range, rangeOf } from "../ranking/passages.js";
import type { ReadFile } from "../ranking/read-file.js";
import type { Search } from "../search.js";
import type { FileHits } from "./find-matches.js";
import { windowAt } from "./window.js";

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
  /** Of a longer one, the widest block around the line that has at most this many, */
  readonly block: number;
  /** or else this many lines on either side. */
  readonly lines: number;
}

/** Only a declaration longer than this is worth parsing for the functions nested in it. */
const MAX_UNPARSED = 1000;
/** A line in a type, but in none of its methods, brings the whole type only if that is this small. */
const MAX_TYPE = 1000;
/** A match on the line that declares something asks for it, which is then whole at this many times the usual size. */
const DECLARED_FACTOR = 3;

export const sizeOfSymbol = ({ lines }: ReadFile, symbol: CodeSymbol): number =>
  lines.sizeOf(rangeOf(symbol).start, symbol.end);

/** `isExact` finds the innermost function even where the one around it is short. */
export async function toSpots(
  { graph }: Search,
  file: ReadFile,
  lines: readonly number[],
  isExact = false,
): Promise<Spot[]> {
  if (lines.length === 0) return [];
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

/** The lines between the functions and types on either side of one that is in none. */
function findGap({ facts, lines }: ReadFile, line: number): Range {
  const blocks = facts.symbols.filter((symbol) => isRoutine(symbol) || isType(symbol));
  const [before, after] = [
    blocks.findLast(({ end }) => end < line),
    blocks.find((symbol) => rangeOf(symbol).start > line),
  ];
  return { start: (before?.end ?? 0) + 1, end: after ? rangeOf(after).start - 1 : lines.count };
}

/** The windows at a spot's lines, within the declaration around them. */
export function windowsOf({ file, lines, around }: Spot, reach: Reach): Passage[] {
  const symbol = around.find((each) => each.end > each.line);
  const bounds = symbol
    ? { start: Math.min(rangeOf(symbol).start, ...lines), end: symbol.end }
    : findGap(file, lines[0] ?? 1);
  return lines.map((line) => ({ ...windowAt(file.lines, line, bounds, reach), symbol }));
}

/** The function that the spot is in or, outside any, the widest declaration. Its windows, if that is too long. */
export function passagesOf(spot: Spot, reach: Reach): Passage[] {
  const { file, lines, around } = spot;
  const limitOf = (symbol: CodeSymbol): number => {
    if (lines.includes(symbol.line)) return DECLARED_FACTOR * reach.whole;
    return isType(symbol) ? Math.min(MAX_TYPE, reach.whole) : reach.whole;
  };
  const fitting = around.filter((symbol) => sizeOfSymbol(file, symbol) <= limitOf(symbol));
  const whole = fitting.find(isRoutine) ?? fitting.at(-1);
  if (!whole) return windowsOf(spot, reach);
  const { start, end } = rangeOf(whole);
  return [{ start: Math.min(start, ...lines), end, symbol: whole }];
}
