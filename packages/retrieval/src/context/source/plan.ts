import type { FoundUse } from "@project-map/code-graph";
import type { Link } from "../../links/link.js";
import { type Named, namesFile } from "../named/find-named.js";
import { type NamedSymbol, writtenOf } from "../named/resolve-name.js";
import { findCallers, keepOverrides, toHits } from "../places/find-callers.js";
import { findNamedLinks, listShown, type NamedLink } from "../places/find-linked.js";
import { countLines, type Matches } from "../places/find-matches.js";
import { findPointed } from "../places/find-pointed.js";
import { findTestUses, findUsage, type Usage } from "../places/find-usage.js";
import { readSpots } from "../places/spots.js";
import type { Concept, Name } from "../request/request.js";
import { isProduct, prefer, type Search, toDeclaration } from "../search.js";
import type { UnknownName } from "../types.js";
import type { SpotList } from "./choose-named.js";
import type { Claim } from "./claims.js";
import { makeClaims } from "./make-claims.js";
import { isHeld, matchTexts } from "./match-texts.js";
import { findOpenWords, isAnsweredBy } from "./open-words.js";

export interface NamedUsage extends Usage {
  readonly symbol?: NamedSymbol;
  readonly level?: number;
  /** A caller's tests are not looked for. */
  readonly tests?: readonly FoundUse[];
}

/** What is asked beside the request's names, and which of those are unknown. */
interface Asked {
  readonly matches: readonly Matches[];
  readonly unknown: readonly UnknownName[];
  readonly callers: number;
  readonly links: readonly Link[];
}

export interface Plan {
  readonly claims: readonly Claim[];
  readonly lists: readonly SpotList[];
  readonly usages: readonly NamedUsage[];
  readonly matches: readonly Matches[];
  readonly links: readonly NamedLink[];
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
/** With more matching lines than this, no answer is small enough for an aside. */
const MAX_LINES_FOR_ASIDE = 40;
const MAX_OVERRIDES = 8;

const wordsOf = ({ owner = "", text }: Name): string => `${owner} ${text}`;

async function listMatches(search: Search, named: Named, { files }: Matches, ease: number): Promise<SpotList[]> {
  const isMain = (path: string): boolean => isProduct(search, path) || namesFile(named, path);
  const main = prefer(files, ({ path }) => isMain(path));
  const rest = files.slice(main.length);
  const lists: SpotList[] = [{ spots: await readSpots(search, main, MAX_SPOTS), ease }];
  if (rest.length > 0 && countLines(files) <= MAX_LINES_FOR_ASIDE)
    lists.push({ spots: await readSpots(search, rest, MAX_SPOTS), ease, onlyUnder: ASIDE.matches });
  return lists;
}

async function findUsages(search: Search, { symbols }: Named): Promise<NamedUsage[]> {
  const usages: NamedUsage[] = [];
  for (const symbol of symbols) {
    const [name, declarations] = [writtenOf(symbol), symbol.definitions.map(toDeclaration)];
    const maxFiles = Math.max(FILES_FOR_USES.least, Math.ceil(FILES_FOR_USES.all / symbols.length));
    if (declarations.length === 0) usages.push({ name, declarations, uses: [], unlikely: 0, isCut: false, symbol });
    else usages.push({ ...(await findUsage(search, name, declarations, maxFiles)), symbol });
  }
  return usages;
}

export async function makePlan(
  search: Search,
  named: Named,
  { matches, unknown, callers, links }: Asked,
): Promise<Plan> {
  const { title, quotes } = search.request;
  const meant = named.symbols.filter(({ definitions }) => definitions.length > 0).map(writtenOf);
  const written = named.files.length + meant.length > 0 ? title.paths.filter(({ form }) => form !== "module") : [];
  const paths = [...named.files.map(({ file }) => file.path), ...written.map(({ text }) => text)];
  const inCode = title.names.filter(({ isCode }) => isCode);
  const code = [...paths, ...meant, ...inCode.map(wordsOf), ...quotes];
  const hasWords = findOpenWords(search, code).length > 0 && !isAnsweredBy(search, named, code);
  const claims = await makeClaims(search, named, { hasWords, matches });
  const texts = await matchTexts(search, named, claims);
  const usages = await findUsages(search, named);

  const lists: SpotList[] = [];
  const ease = (claims.length > 0 ? EASE.beside : EASE.alone) / Math.sqrt(matches.length + texts.length);
  const linked = links.flatMap(listShown);
  if (linked.length > 0)
    lists.push({
      spots: await readSpots(search, linked, MAX_SPOTS),
      ease: claims.length > 0 || search.request.isIssue ? EASE.beside : EASE.alone / 2,
    });
  // A key's link has picked the lines to show, and its other matches are only listed.
  const unlinked = texts.filter(
    ({ files }) =>
      !files.some(({ path, lines }) =>
        links.some(({ places }) => places.some((place) => place.path === path && lines.includes(place.line))),
      ),
  );
  for (const each of [...matches, ...unlinked]) lists.push(...(await listMatches(search, named, each, ease)));
  if (callers > 0)
    usages.push(
      ...(await findPointed(
        search,
        named,
        lists.flatMap(({ onlyUnder, spots }) => (onlyUnder ? [] : spots)),
      )),
    );
  const tested: NamedUsage[] = [];
  for (const usage of usages) tested.push({ ...usage, tests: await findTestUses(search, usage) });
  const above = callers > 0 ? await findCallers(search, usages, callers) : undefined;
  const uses = usages.flatMap((usage) => usage.uses);
  const overrides = toHits(keepOverrides(search, uses));
  const related: SpotList = above
    ? { spots: above.spots, ease: EASE.callers }
    : { spots: await readSpots(search, overrides, MAX_OVERRIDES), ease: EASE.beside, onlyUnder: ASIDE.overrides };
  // Wrong guesses are searched for word by word only where they outnumber what was found.
  const hits = named.files.length + meant.length + matches.length + texts.length;
  const guesses = unknown.length <= hits ? unknown.map(({ name }) => name) : [];
  const held = inCode.filter(({ text }) => isHeld(claims, text)).map(wordsOf);
  const found = [
    ...paths,
    ...meant,
    ...held,
    ...texts.map((each) => each.written),
    ...(links.length > 0 ? quotes : []),
    ...guesses,
  ];
  return {
    claims,
    lists: [related, ...lists],
    usages: [...tested, ...(above?.usages ?? [])],
    matches: [...matches, ...texts],
    links: [...links, ...(await findNamedLinks(search, named))].filter(
      (link, at, all) => all.findIndex(({ kind, key }) => kind === link.kind && key === link.key) === at,
    ),
    hasCallers: callers > 0,
    callersCutAt: above?.cutAt,
    words: findOpenWords(search, found),
    isAnswered: isAnsweredBy(search, named, found),
    hasWords,
  };
}
