// What each named thing asks of the room: all of itself, or else its best parts.
import { findWord, fullNameOf, isType } from "@project-map/code-graph";
import { countLeading, stemOf } from "@project-map/core-model";
import { simplifyName } from "../../search/terms.js";
import type { Named } from "../named/find-named.js";
import type { NamedFile } from "../named/named-files.js";
import { isPartOf } from "../named/narrow.js";
import { linesAt } from "../places/find-matches.js";
import { passagesOf, type Reach, type Spot, sizeOfSymbol, toSpots } from "../places/spots.js";
import { type Passage, type Range, rangeOf } from "../ranking/passages.js";
import type { ReadFile, ScoredPassage } from "../ranking/read-file.js";
import type { Name } from "../request/request.js";
import type { Definition, Search } from "../search.js";
import { findFolds, subtract } from "./folds.js";
import { findPreamble } from "./preamble.js";
import { K } from "./tune.js";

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

/** What else is known of the request. */
export interface Manner {
  /** It has words beside its names, which can pick among the passages of something long. */
  readonly hasWords: boolean;
  readonly hasPatterns: boolean;
}

/** In characters: the most that is shown whole of a thing which the request names only in passing. */
const MAX_IN_PASSING = K("PASSING", 4000);
/** The most that is shown whole of a file, where the request's words could pick its passages. */
const MAX_FILE_WITH_WORDS = K("FILE", 8000);
/** A file up to this size is shown whole if the request has words, even though its names point into it. */
const MAX_NARROWED_FILE = K("NARROWED", 3000);
/** A passage is among the best if it is at most this far behind the first, in log odds. */
const BEST_GAP = K("GAP", 3);
/** Of more declarations in a file that hold a name, only the best few are shown. */
const MAX_HOLDERS = K("HOLDERS", 6);
const BEST_HOLDERS = K("BESTHOLDERS", 3);
const POINTED: Reach = { whole: 8000, lines: 15 };
const HELD: Reach = { whole: K("HELD", 5000), lines: 8 };
const LINES_PER_PART = 5;
/** No answer has room for more parts of a range than this. */
const MAX_PARTS = 4000;

function passagesIn({ passages }: ReadFile, { start, end }: Range): ScoredPassage[] {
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

function claimRange(file: ReadFile, { start, end: asked }: Range): Claim {
  const range = { start, end: Math.min(asked, file.lines.count) };
  const length = Math.min(MAX_PARTS, Math.ceil((range.end - start + 1) / LINES_PER_PART));
  const parts = Array.from({ length }, (_, at) => start + at * LINES_PER_PART).map((first) => ({
    start: first,
    end: Math.min(range.end, first + LINES_PER_PART - 1),
  }));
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

async function claimFile({ graph }: Search, file: ReadFile, limit: number, hasWords: boolean): Promise<Claim> {
  const range = { start: 1, end: file.lines.count };
  const folded = await findFolds(graph, file, range);
  const unfolded = subtract([range], folded);
  // The imports are seldom half of a file, so a much longer one is not parsed for them.
  const mayFit = sizeOf(file, unfolded) <= 2 * Math.min(limit, 100_000);
  const body = mayFit ? subtract(unfolded, await findPreamble(graph, file)) : unfolded;
  const whole = body.length > 0 ? body : unfolded;
  const best = hasWords ? bestOf(file.passages) : [];
  const isInOrder = best.length === 0 && file.facts.symbols.length === 0;
  const parts = isInOrder ? file.passages.slice(0, MAX_PARTS) : best;
  return { kind: "file", file, range, ...(sizeOf(file, whole) <= limit && { whole }), folded, parts, isInOrder };
}

async function claimSpot(search: Search, spot: Spot, reach: Reach): Promise<Claim> {
  const { file, lines, around } = spot;
  // A line means the function that it is in, and not all that lies around that one.
  const [symbol] = around
    .filter((each) => each.end > each.line && sizeOfSymbol(file, each) > K("TINY", 200))
    .concat(around);
  const windows = passagesOf(spot, { ...reach, whole: 0 });
  if (symbol && symbol.end > symbol.line && sizeOfSymbol(file, symbol) <= reach.whole) {
    const claim = await claimDefinition(search, { file, symbol }, reach.whole, false);
    const pointed = lines.map((line) => ({ start: line, end: line }));
    return { ...claim, whole: claim.whole && [...claim.whole, ...pointed], parts: windows };
  }
  const range = { start: windows[0]?.start ?? 1, end: windows.at(-1)?.end ?? 1 };
  return { kind: "declaration", file, range, whole: windows, folded: [], parts: windows, isInOrder: false };
}

/** The lines of a file that have a name, as it is written if any has it so. */
function linesWith({ lines }: ReadFile, { owner, text }: Name): number[] {
  const all = findWord(lines.text, text);
  const before = (at: number): string => lines.text.slice(Math.max(0, at - 100), at).replace(/(\??\.|::|->|#)$/, "");
  const owned = all.filter((at) => owner !== undefined && before(at).endsWith(owner));
  return linesAt(lines.text, owned.length > 0 || (owner !== undefined && !/.[A-Z_]/.test(text)) ? owned : all);
}

/** The declarations of a named file that hold one of the request's names, unless a named one among them does. */
async function findHolders(search: Search, { file, names }: NamedFile, named: Named): Promise<Spot[]> {
  const own = named.symbols.flatMap(({ definitions }) => definitions.filter((each) => each.file === file));
  const isInOwn = (line: number): boolean =>
    own.some(({ symbol }) => rangeOf(symbol).start <= line && line <= symbol.end);
  const qualifiers = new Set(search.request.title.names.map(({ owner }) => owner));
  const wanted = search.request.isIssue
    ? []
    : search.request.title.names.filter(({ text, isCode }) => isCode && !qualifiers.has(text));
  const spots: Spot[] = [];
  // `order_store.go` is all about `OrderStore`, whichever of its declarations have that name in them.
  const isTopic = (text: string): boolean => simplifyName(text) === simplifyName(stemOf(file.path));
  for (const name of wanted.filter(({ text }) => (names.length === 0 ? !isTopic(text) : names.includes(text)))) {
    const lines = linesWith(file, name);
    if (lines.some(isInOwn)) continue;
    const holders = (await toSpots(search, file, lines.filter((line) => !isInOwn(line)).slice(0, 200))).filter(
      ({ around }) => around.length > 0,
    );
    const scoreOf = (spot: Spot): number =>
      Math.max(...spot.lines.map((line) => passagesIn(file, { start: line, end: line })[0]?.score ?? 0));
    spots.push(
      ...(holders.length <= MAX_HOLDERS
        ? holders
        : holders.sort((a, b) => scoreOf(b) - scoreOf(a)).slice(0, BEST_HOLDERS)),
    );
  }
  return spots;
}

async function claimNamedFile(search: Search, namedFile: NamedFile, named: Named, manner: Manner): Promise<Claim[]> {
  const { file, names, lines, ranges } = namedFile;
  const { count } = file.lines;
  const claims = ranges.filter(({ start }) => start <= count).map((range) => claimRange(file, range));
  for (const spot of await toSpots(
    search,
    file,
    lines.filter((line) => line <= count),
    true,
  ))
    claims.push(await claimSpot(search, spot, POINTED));
  const isPicked = names.length + lines.length + ranges.length > 0;
  if (names.length > 0 || !isPicked)
    for (const spot of await findHolders(search, namedFile, named)) claims.push(await claimSpot(search, spot, HELD));
  if (isPicked) return claims;
  const declares = named.symbols.some(({ definitions }) => definitions.some((each) => each.file === file));
  const isNarrowed = declares || claims.length > 0;
  if (isNarrowed && !manner.hasWords) return claims;
  if (isNarrowed && file.lines.text.length > MAX_NARROWED_FILE)
    return K("BESTNARROW", 0) ? [...claims, await claimFile(search, file, 0, true)] : claims;
  const limit = manner.hasWords || manner.hasPatterns ? MAX_FILE_WITH_WORDS : Number.POSITIVE_INFINITY;
  return [...claims, await claimFile(search, file, limit, manner.hasWords)];
}

export async function makeClaims(search: Search, named: Named, manner: Manner): Promise<Claim[]> {
  const all = named.symbols.flatMap(({ definitions }) => definitions);
  const claims: Claim[] = [];
  for (const { definitions, isWordlike } of named.symbols) {
    for (const definition of definitions.filter(({ file }) => file.reading === "text")) {
      // A type that is named beside one of its members only says where that member is.
      const isHome = isType(definition.symbol) && all.some((other) => isPartOf(other, definition));
      const isInPassing = isHome || (isWordlike && manner.hasWords);
      const limit = isInPassing
        ? MAX_IN_PASSING
        : manner.hasWords && isType(definition.symbol)
          ? K("TYPE", 1e9)
          : Number.POSITIVE_INFINITY;
      claims.push(await claimDefinition(search, definition, limit, !isInPassing && !manner.hasWords));
    }
  }
  for (const each of named.files.filter(({ file }) => file.reading === "text" && file.lines.count > 0))
    claims.push(...(await claimNamedFile(search, each, named, manner)));
  return claims;
}
