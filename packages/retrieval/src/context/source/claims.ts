// What each named thing asks of the room: all of itself, or else its best parts.
import { fullNameOf } from "@project-map/code-graph";
import { countLeading } from "@project-map/core-model";
import { type Reach, type Spot, sizeOfSymbol, windowsOf } from "../places/spots.js";
import { isRoutine, type Passage, type Range, rangeOf } from "../ranking/passages.js";
import type { ReadFile, ScoredPassage } from "../ranking/read-file.js";
import type { Definition, Search } from "../search.js";
import { findFolds, subtract } from "./folds.js";
import { findPreamble } from "./preamble.js";

export interface Claim {
  readonly kind: "lines" | "declaration" | "file";
  readonly file: ReadFile;
  readonly name?: string;
  readonly range: Range;
  /** All of it, without what is folded. Absent if it is too long to be wanted whole. */
  readonly whole?: readonly Passage[];
  readonly folded: readonly Range[];
  /** What to show if it is not shown whole. */
  readonly parts: readonly Passage[];
  /** The parts run from its start, and are shown up to the first that does not fit. Otherwise the best is first. */
  readonly isInOrder: boolean;
}

/** A passage is among the best if it is at most this far behind the first, in log odds. */
const BEST_GAP = 4;
/** A line in a declaration smaller than this, such as a field, means the declaration around that one. */
const MIN_POINTED = 200;

/** No answer has room for more parts of a range than this. */
const MAX_PARTS = 20_000;

export function passagesIn({ passages }: ReadFile, { start, end }: Range): ScoredPassage[] {
  return passages.slice(
    countLeading(passages, (each) => each.end < start),
    countLeading(passages, (each) => each.start <= end),
  );
}

function bestOf(passages: readonly ScoredPassage[]): ScoredPassage[] {
  const sorted = passages.filter(({ match }) => match > 0).sort((a, b) => b.score - a.score);
  return sorted.filter(({ score }) => score >= (sorted[0]?.score ?? 0) - BEST_GAP);
}

const sizeOf = ({ lines }: ReadFile, ranges: readonly Range[]): number =>
  ranges.reduce((sum, { start, end }) => sum + lines.sizeOf(start, end), 0);

export const sizeOfClaim = ({ file, whole, parts }: Claim): number => sizeOf(file, whole ?? parts);

export function claimRange(file: ReadFile, { start, end: asked }: Range): Claim {
  const range = { start, end: Math.min(asked, file.lines.count) };
  const length = Math.min(MAX_PARTS, range.end - start + 1);
  const parts = Array.from({ length }, (_, at) => ({ start: start + at, end: start + at }));
  return { kind: "lines", file, range, whole: [range], folded: [], parts, isInOrder: true };
}

export async function claimDefinition(
  { graph }: Search,
  { file, symbol }: Definition,
  limit: number,
  isInOrder: boolean,
): Promise<Claim> {
  const range = rangeOf(symbol);
  const folded = await findFolds(graph, file, range);
  const whole = subtract([range], folded).map((part) => ({ ...part, symbol }));
  const all = passagesIn(file, range);
  const head = all.filter(({ start, end }) => start <= symbol.line && symbol.line <= end);
  const parts = (isInOrder ? all : [...head, ...bestOf(all)]).flatMap((passage) =>
    subtract(
      [{ start: Math.max(passage.start, range.start), end: Math.min(passage.end, range.end) }],
      isInOrder ? folded : [],
    ).map((part) => ({
      ...part,
      symbol: passage.symbol && passage.symbol.line >= symbol.line ? passage.symbol : symbol,
    })),
  );
  const name = fullNameOf(symbol);
  return {
    kind: "declaration",
    file,
    name,
    range,
    ...(sizeOf(file, whole) <= limit && { whole }),
    folded,
    parts,
    isInOrder,
  };
}

/** Words or names are the clues by which the best passages of a long file are picked. */
export async function claimFile({ graph }: Search, file: ReadFile, limit: number, hasClues: boolean): Promise<Claim> {
  const range = { start: 1, end: file.lines.count };
  const folded = await findFolds(graph, file, range);
  const unfolded = subtract([range], folded);
  // The imports are seldom half of a file, so a much longer one is not parsed for them.
  const mayFit = sizeOf(file, unfolded) <= 2 * Math.min(limit, 100_000);
  const body = mayFit ? subtract(unfolded, await findPreamble(graph, file)) : unfolded;
  const whole = body.length > 0 ? body : unfolded;
  const best = hasClues ? bestOf(file.passages) : [];
  const isInOrder = best.length === 0 && file.facts.symbols.length === 0;
  const parts = isInOrder ? file.passages.slice(0, MAX_PARTS) : best;
  return { kind: "file", file, range, ...(sizeOf(file, whole) <= limit && { whole }), folded, parts, isInOrder };
}

export async function claimSpot(search: Search, spot: Spot, reach: Reach): Promise<Claim> {
  const { file, lines, around } = spot;
  const symbol = around.find((each) => isRoutine(each) || sizeOfSymbol(file, each) > MIN_POINTED) ?? around.at(-1);
  const windows = windowsOf(spot, reach);
  if (symbol && (isRoutine(symbol) || symbol.end > symbol.line) && sizeOfSymbol(file, symbol) <= reach.whole) {
    const claim = await claimDefinition(search, { file, symbol }, reach.whole, false);
    const pointed = lines.map((line) => ({ start: line, end: line }));
    return { ...claim, whole: claim.whole && [...claim.whole, ...pointed], parts: windows };
  }
  const range = { start: windows[0]?.start ?? 1, end: windows.at(-1)?.end ?? 1 };
  return { kind: "declaration", file, range, whole: windows, folded: [], parts: windows, isInOrder: false };
}
