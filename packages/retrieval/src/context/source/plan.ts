// Gathers all that an answer with source may show. Nothing here depends on the room.
import { fullNameOf } from "@project-map/code-graph";
import type { Named } from "../named/find-named.js";
import type { NamedSymbol } from "../named/resolve-name.js";
import { declarationAt, findCallers, toHits } from "../places/find-callers.js";
import { countLines, type Matches, matchText } from "../places/find-matches.js";
import { findUsage, type Usage } from "../places/find-usage.js";
import { readSpots, type Spot, toSpots } from "../places/spots.js";
import { isRoutine } from "../ranking/passages.js";
import type { Concept } from "../request/request.js";
import { isProduct, prefer, type Search, toDeclaration } from "../search.js";
import type { UnknownName } from "../types.js";
import type { SpotList } from "./choose-named.js";
import type { Claim } from "./claims.js";
import { makeClaims } from "./make-claims.js";
import { findOpenWords, isAnsweredBy } from "./open-words.js";

export interface NamedUsage extends Usage {
  readonly symbol?: NamedSymbol;
  readonly level?: number;
}

/** What is asked beside the request's names, and which of those are unknown. */
interface Asked {
  readonly matches: readonly Matches[];
  readonly unknown: readonly UnknownName[];
  readonly callers: number;
}

export interface Plan {
  readonly claims: readonly Claim[];
  readonly lists: readonly SpotList[];
  readonly usages: readonly NamedUsage[];
  readonly matches: readonly Matches[];
  readonly hasCallers: boolean;
  readonly callersCutAt?: number;
  /** The request's words, less those of the paths, names and texts that were found. */
  readonly words: readonly Concept[];
  /** The named declarations have those words, so nothing more is searched for. */
  readonly isAnswered: boolean;
  /** The request describes something in plain words, which its names have not answered. */
  readonly hasWords: boolean;
}

/** The most files that are read for the uses of all names together, and for each at least. */
const FILES_FOR_USES = { all: 400, least: 80 };
const MAX_SPOTS = 150;
/** In characters. Matches beside named things are mostly wanted as a check, and get less than those that stand alone. */
const EASE = { callers: 12_000, alone: 12_000, beside: 4000 };
/** Matches outside the product, and overrides, are shown as code only in an answer that stays under these sizes. */
const ASIDE = { matches: 4000, overrides: 10_000 };
/** A quoted text or an undeclared name that is on more lines than this describes a topic, and is left to ranking. */
const MAX_LINES = { quote: 40, name: 10 };
const MAX_TEXTS = 8;
const MAX_OVERRIDES = 8;

const writtenOf = ({ name: { owner, text } }: NamedSymbol): string => (owner ? `${owner}.${text}` : text);

const isHeld = (claims: readonly Claim[], name: string): boolean =>
  claims.some(
    ({ file, range, whole }) => whole !== undefined && file.lines.slice(range.start, range.end).includes(name),
  );

/** Quoted texts, and the names that nothing declares and no named code holds, such as a library's or a setting's. */
async function matchTexts(search: Search, named: Named, claims: readonly Claim[]): Promise<Matches[]> {
  const { quotes, title, isIssue } = search.request;
  const known = new Set(named.symbols.flatMap(({ name }) => [name.text, name.owner]));
  const names = title.names
    .filter(({ text, isCode }) => !isIssue && isCode && /[a-z][A-Z]|\w_\w/.test(text) && !known.has(text))
    .map(({ text }) => text)
    .filter((text) => !isHeld(claims, text) && !quotes.some((quote) => quote.includes(text)));
  const found: Matches[] = [];
  for (const text of [...new Set([...quotes, ...names])].slice(0, MAX_TEXTS)) {
    const matches = await matchText(search, text, named);
    const own = matches.files.filter(({ path }) => isProduct(search, path) && search.graph.isMapped(path));
    const lines = countLines(own.length > 0 || !quotes.includes(text) ? own : matches.files);
    const isAlone = title.text.trim().slice(1, -1) === text;
    if (lines > 0 && (isAlone || lines <= (quotes.includes(text) ? MAX_LINES.quote : MAX_LINES.name)))
      found.push(matches);
  }
  return found;
}

async function listMatches(search: Search, named: Named, { files }: Matches, ease: number): Promise<SpotList[]> {
  const isMain = (path: string): boolean =>
    isProduct(search, path) || named.files.some(({ file }) => file.path === path);
  const main = prefer(files, ({ path }) => isMain(path));
  const rest = files.slice(main.length);
  const lists: SpotList[] = [{ spots: await readSpots(search, main, MAX_SPOTS), ease }];
  if (rest.length > 0 && countLines(files) <= MAX_LINES.quote)
    lists.push({ spots: await readSpots(search, rest, MAX_SPOTS), ease, onlyUnder: ASIDE.matches });
  return lists;
}

/** Where no declaration is named, the callers are those of the declarations that lines or patterns point at. */
async function findPointed(search: Search, named: Named, matched: readonly SpotList[]): Promise<NamedUsage[]> {
  const spots: Spot[] = [];
  for (const { file, lines, ranges } of named.files) {
    const starts = file.facts.symbols.filter(
      (symbol) => isRoutine(symbol) && ranges.some(({ start, end }) => symbol.line <= end && start <= symbol.end),
    );
    spots.push(...(await toSpots(search, file, [...lines, ...starts.map(({ line }) => line)], true)));
  }
  if (named.symbols.length + spots.length === 0)
    spots.push(...matched.filter(({ onlyUnder }) => !onlyUnder).flatMap((list) => list.spots));
  if (named.symbols.length + spots.length === 0)
    for (const { file } of named.files)
      spots.push(
        ...file.facts.symbols
          .filter((symbol) => symbol.exported && isRoutine(symbol))
          .map((symbol) => ({ file, lines: [symbol.line], around: [symbol] })),
      );
  const usages: NamedUsage[] = [];
  for (const declaration of spots.flatMap((spot) => declarationAt(spot) ?? []))
    if (!usages.some(({ declarations }) => declarations[0]?.symbol === declaration.symbol) && usages.length <= 30)
      usages.push(await findUsage(search, fullNameOf(declaration.symbol), [declaration], FILES_FOR_USES.least));
  return usages;
}

async function findUsages(search: Search, { symbols }: Named): Promise<NamedUsage[]> {
  const usages: NamedUsage[] = [];
  for (const symbol of symbols) {
    const [name, declarations] = [writtenOf(symbol), symbol.definitions.map(toDeclaration)];
    const maxFiles = Math.max(FILES_FOR_USES.least, Math.ceil(FILES_FOR_USES.all / symbols.length));
    if (declarations.length === 0)
      usages.push({ name, declarations, uses: [], unlikely: 0, tests: [], isCut: false, symbol });
    else usages.push({ ...(await findUsage(search, name, declarations, maxFiles)), symbol });
  }
  return usages;
}

export async function makePlan(search: Search, named: Named, { matches, unknown, callers }: Asked): Promise<Plan> {
  const { title, quotes } = search.request;
  const meant = named.symbols.filter(({ definitions }) => definitions.length > 0).map(writtenOf);
  const written = named.files.length + meant.length > 0 ? title.paths.filter(({ form }) => form !== "module") : [];
  const paths = [...named.files.map(({ file }) => file.path), ...written.map(({ text }) => text)];
  const inCode = title.names.filter(({ isCode }) => isCode).map(({ text, owner = "" }) => `${owner} ${text}`);
  const code = [...paths, ...meant, ...inCode, ...quotes];
  const hasWords = findOpenWords(search, code).length > 0 && !isAnsweredBy(search, named, code);
  const claims = await makeClaims(search, named, { hasWords, matches });
  const texts = await matchTexts(search, named, claims);
  const usages = await findUsages(search, named);

  const lists: SpotList[] = [];
  const ease = (claims.length > 0 ? EASE.beside : EASE.alone) / Math.sqrt(matches.length + texts.length);
  for (const each of [...matches, ...texts]) lists.push(...(await listMatches(search, named, each, ease)));
  if (callers > 0) usages.push(...(await findPointed(search, named, lists)));
  const above = callers > 0 ? await findCallers(search, usages, callers) : undefined;
  const overrides = toHits(
    usages.flatMap(({ uses }) =>
      uses.filter(({ kind, path }) => kind === "override" && !search.graph.isGenerated(path)),
    ),
  );
  const related: SpotList = above
    ? { spots: above.spots, ease: EASE.callers }
    : { spots: await readSpots(search, overrides, MAX_OVERRIDES), ease: EASE.beside, onlyUnder: ASIDE.overrides };
  // Wrong guesses are searched for word by word only where they outnumber what was found.
  const hits = named.files.length + meant.length + matches.length + texts.length;
  const guesses = unknown.length <= hits ? unknown.map(({ name }) => name) : [];
  const held = title.names
    .filter(({ text, isCode }) => isCode && isHeld(claims, text))
    .map(({ text, owner = "" }) => `${owner} ${text}`);
  const found = [...paths, ...meant, ...held, ...texts.map((each) => each.written), ...guesses];
  return {
    claims,
    lists: [related, ...lists],
    usages: [...usages, ...(above?.usages ?? [])],
    matches: [...matches, ...texts],
    hasCallers: callers > 0,
    callersCutAt: above?.cutAt,
    words: findOpenWords(search, found),
    isAnswered: isAnsweredBy(search, named, found),
    hasWords,
  };
}
