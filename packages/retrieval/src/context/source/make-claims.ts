// Decides how much of each named thing is meant. Names narrow a file to the declarations that have them.

import { type CodeSymbol, findWord, isType } from "@project-map/code-graph";
import { stemOf } from "@project-map/core-model";
import { takeWhile } from "../../fit-text.js";
import { codeOf } from "../../graph.js";
import { simplifyName } from "../../search/terms.js";
import { definitionsIn, type Named } from "../named/find-named.js";
import { isSelected, type NamedFile } from "../named/named-files.js";
import { isPartOf } from "../named/narrow.js";
import { linesAt, type Matches } from "../places/find-matches.js";
import { type Reach, type Spot, sizeOfSymbol, toSpots } from "../places/spots.js";
import { isRoutine, rangeOf } from "../ranking/passages.js";
import type { ReadFile } from "../ranking/read-file.js";
import type { Name } from "../request/request.js";
import type { Search } from "../search.js";
import { type Claim, claimDefinition, claimFile, claimRange, claimSpot, passagesIn } from "./claims.js";

/** What else is known of the request. */
export interface Manner {
  /** It has words beside its names, which can pick among the passages of something long. */
  readonly hasWords: boolean;
  readonly matches: readonly Matches[];
}

/** In characters, the most that is shown whole. */
const MAX_WHOLE = {
  /** Of a type that only says where a member is, or whose name may be a mere word. */
  inPassing: 4000,
  /** Of a file that names point into, if it is one of a list of files, and if the request has words. */
  listed: 8000,
  described: 12_000,
  /** Of a file in which a pattern has matches. */
  matched: 16_000,
  /** Of the private functions that named ones call, in each named file. */
  helpers: 4000,
};
/** Of more declarations in a file that hold a name, only the best few are shown. */
const MAX_HOLDERS = 8;
const BEST_HOLDERS = 4;
const MAX_CALLS = 100;
const MAX_HOLDING_LINES = 200;
const POINTED: Reach = { whole: 8000, block: 3000, lines: 15 };
const HELD: Reach = { whole: 6000, block: 2000, lines: 8 };

const isPicked = ({ names, lines, ranges }: NamedFile): boolean => names.length + lines.length + ranges.length > 0;

/** The lines of a file that have a name, with its qualifier if any has it so. */
function linesWith({ lines }: ReadFile, { owner, text }: Name): number[] {
  const all = findWord(lines.text, text);
  const before = (at: number): string => lines.text.slice(Math.max(0, at - 100), at).replace(/(\??\.|::|->|#)$/, "");
  const owned = all.filter((at) => owner !== undefined && before(at).endsWith(owner));
  return linesAt(lines.text, owned.length > 0 || (owner !== undefined && !/.[A-Z_]/.test(text)) ? owned : all);
}

/** The names that point into a file: those of its selectors or, if it has none, those that no selector has. */
function namesFor({ request }: Search, namedFile: NamedFile, { files }: Named): Name[] {
  const names = request.isIssue ? [] : request.title.names.filter(({ isCode }) => isCode);
  const qualifiers = new Set(names.map(({ owner }) => owner));
  // `order_store.go` is all about `OrderStore`, whichever of its declarations have that name in them.
  const isTopic = ({ text }: Name): boolean => simplifyName(text) === simplifyName(stemOf(namedFile.file.path));
  const isFree = (name: Name): boolean => !isTopic(name) && !files.some((other) => isSelected(other, name));
  return names.filter(
    (name) => !qualifiers.has(name.text) && (isPicked(namedFile) ? isSelected(namedFile, name) : isFree(name)),
  );
}

/** The declarations of a named file that hold one of the request's names, unless a named one among them does. */
async function findHolders(search: Search, namedFile: NamedFile, named: Named): Promise<Spot[]> {
  const { file } = namedFile;
  const own = definitionsIn(named, file);
  const isInOwn = (line: number): boolean =>
    own.some(({ symbol }) => rangeOf(symbol).start <= line && line <= symbol.end);
  const scoreOf = ({ lines }: Spot): number =>
    Math.max(...lines.map((line) => passagesIn(file, { start: line, end: line })[0]?.score ?? 0));
  const spots: Spot[] = [];
  for (const name of namesFor(search, namedFile, named)) {
    const lines = linesWith(file, name);
    const all = lines.some(isInOwn) ? [] : await toSpots(search, file, lines.slice(0, MAX_HOLDING_LINES));
    const holders = all.filter(({ around }) => around.length > 0 || isPicked(namedFile));
    const isFew = holders.length <= MAX_HOLDERS || isPicked(namedFile);
    spots.push(...(isFew ? holders : holders.sort((a, b) => scoreOf(b) - scoreOf(a)).slice(0, BEST_HOLDERS)));
  }
  return spots;
}

/**
 * How large a file may be to come whole. In `save orders.php users.php` and `total cart.ts` the files only say where
 * the name is. In a list of files beside a name that some of them use, a short one is wanted for its own sake.
 */
function limitOf({ file }: NamedFile, named: Named, isHolder: boolean, { hasWords, matches }: Manner): number {
  const declared = named.symbols.filter(({ definitions }) => definitions.some((each) => each.file === file));
  if (declared.length === 0 && !isHolder) {
    const isMatched = matches.some(({ files }) => files.some(({ path }) => path === file.path));
    return isMatched ? MAX_WHOLE.matched : Number.POSITIVE_INFINITY;
  }
  if (hasWords) return MAX_WHOLE.described;
  const others = named.files.filter((each) => each.file !== file && !isPicked(each));
  const isHome = declared.length > 0 && others.every((each) => definitionsIn(named, each.file).length > 0);
  return named.files.length === 1 || isHome || declared.some(({ isShared }) => isShared) ? 0 : MAX_WHOLE.listed;
}

/** The private functions of a file that its named functions call. Whoever names the file as well wants to see how those work. */
async function claimHelpers(search: Search, file: ReadFile, named: Named): Promise<Claim[]> {
  const own = definitionsIn(named, file).map(({ symbol }) => symbol);
  const helpers = new Set<CodeSymbol>();
  for (const caller of own.filter(isRoutine))
    for (const { path, symbol } of await codeOf(search.graph).findCallees(file.path, rangeOf(caller), MAX_CALLS))
      if (path === file.path && isRoutine(symbol) && !symbol.exported && !own.includes(symbol)) helpers.add(symbol);
  const sizeOf = (symbol: CodeSymbol): number => sizeOfSymbol(file, symbol);
  const shortest = takeWhile(
    [...helpers].sort((a, b) => sizeOf(a) - sizeOf(b)),
    MAX_WHOLE.helpers,
    sizeOf,
  );
  return Promise.all(shortest.map((symbol) => claimDefinition(search, { file, symbol }, MAX_WHOLE.helpers, false)));
}

async function claimNamedFile(search: Search, namedFile: NamedFile, named: Named, manner: Manner): Promise<Claim[]> {
  const { file, lines, ranges } = namedFile;
  const { count } = file.lines;
  const claims = ranges.filter(({ start }) => start <= count).map((range) => claimRange(file, range));
  const within = lines.filter((line) => line <= count);
  for (const spot of await toSpots(search, file, within, true)) claims.push(await claimSpot(search, spot, POINTED));
  const holders = await findHolders(search, namedFile, named);
  for (const spot of holders) claims.push(await claimSpot(search, spot, HELD));
  if (isPicked(namedFile)) return claims;
  const limit = limitOf(namedFile, named, holders.length > 0, manner);
  const whole =
    limit > 0 ? await claimFile(search, file, limit, manner.hasWords || named.symbols.length > 0) : undefined;
  const isNarrowed = holders.length > 0 || definitionsIn(named, file).length > 0;
  if (whole && (whole.whole || !isNarrowed || manner.hasWords)) return [...claims, whole];
  return [...claims, ...(await claimHelpers(search, file, named))];
}

export async function makeClaims(search: Search, named: Named, manner: Manner): Promise<Claim[]> {
  const all = named.symbols.flatMap(({ definitions }) => definitions);
  const claims: Claim[] = [];
  for (const { definitions, isWordlike } of named.symbols) {
    for (const definition of definitions.filter(({ file }) => file.reading === "text")) {
      const isHome = isType(definition.symbol) && all.some((other) => isPartOf(other, definition));
      const isInPassing = isHome || (isWordlike && manner.hasWords);
      const limit = isInPassing ? MAX_WHOLE.inPassing : Number.POSITIVE_INFINITY;
      claims.push(await claimDefinition(search, definition, limit, !isInPassing && !manner.hasWords));
    }
  }
  for (const each of named.files.filter(({ file }) => file.reading === "text" && file.lines.count > 0))
    claims.push(...(await claimNamedFile(search, each, named, manner)));
  return claims;
}
