// Builds the answer with source, and builds it again with less room until it fits.
import { byVisibility, isWithin } from "@project-map/core-model";
import { takeWhile } from "../../fit-text.js";
import type { Graph } from "../../graph.js";
import { isRoutine } from "../ranking/passages.js";
import type { Ranked, Ranking } from "../ranking/rank.js";
import type { ReadFile } from "../ranking/read-file.js";
import { logSumExp } from "../ranking/weights.js";
import { toMatch } from "../report/describe-file.js";
import { CORE_FILES, countTokens } from "../report/fit-budget.js";
import { formatAnswer } from "../report/format.js";
import type { Request } from "../request/request.js";
import type { Answer, ContextFile, NameMatch, RelatedPlace, SymbolMatch } from "../types.js";
import { chooseSource, type Wanted } from "./choose-source.js";
import { cutName, describeName, sizeOfUse, type UseSearch } from "./name-uses.js";
import type { Definition, Named, NamedSymbol } from "./named.js";
import { findLeads, findRelated, findSites } from "./related.js";
import type { Selection } from "./selection.js";

/** All that is known once the files are ranked. */
export interface Found {
  readonly graph: Graph;
  readonly request: Request;
  readonly ranking: Ranking;
  readonly named: Named;
  /**
   * `leading` has the files that the request names or that declare one of its names, and `others` the other good
   * matches.
   */
  readonly leading: readonly Ranked[];
  readonly others: readonly Ranked[];
  readonly gaps: Omit<Answer, "files" | "omitted">;
  describe(match: Ranked): Promise<ContextFile>;
}

export interface Limits {
  readonly within: readonly string[] | undefined;
  readonly budget: number | undefined;
  readonly envelope: () => object;
}

/** The default size of the answer's text. It is a little under 12 kB, to leave room for lines that a host adds. */
const DEFAULT_BYTES = 11_800;
/** The default size if the request is a single unknown name, since any source shown is then a guess. */
const MISNAMED_BYTES = 3000;
const BYTES_PER_TOKEN = 2.3;
/** With less room than this, the answer is a list of files. */
const MIN_ROOM = 200;
const ROOM_PER_FILE = 1400;
const EXCERPTED_FILES = 8;
/**
 * The chance that the code which the prose asks about is in a file that the request names, or that declares one of its
 * names.
 */
const SUSPECTS_CHANCE = 0.6;
const MIN_FURTHER_FILES = 4;
const SHOWN_DEFINITIONS = 3;
/** The most files that are read for the uses of all names together. */
const FILES_FOR_USES = 20;
/** Shares of the room. Lists get more where there is no prose to find source for. */
const SHARES = {
  withProse: { uses: 0.15, outlines: 0.08, hops: 0.05 },
  alone: { uses: 0.45, outlines: 0.5, hops: 0.08 },
};

const isHandler = ({ relation }: RelatedPlace): boolean => relation === "handler";

function isMisnamed({ request, leading, gaps }: Found): boolean {
  return leading.length === 0 && gaps.unknown !== undefined && !/\s/.test(request.title.text);
}

/** The definitions whose source is shown. A test's mock is only listed, if the product has a definition too. */
function chooseDefinitions({ definitions }: NamedSymbol, { standingOf }: Ranking): Definition[] {
  const real = definitions.filter(({ file }) => standingOf(file.path) !== "test");
  return (real.length > 0 ? real : definitions).slice(0, SHOWN_DEFINITIONS);
}

/** In a request that names `views.py`, the plain word `transfer` means the function of that name in that file. */
function findImplied(file: ReadFile, { title, isIssue }: Request, { symbols }: Named): Definition[][] {
  const words = isIssue ? [] : title.names.filter((word) => !word.isCode && !symbols.some(({ name }) => name === word));
  return words.flatMap((word) => {
    const routines = file.declared.get(word)?.filter(isRoutine) ?? [];
    return routines.length === 1 ? [routines.map((symbol) => ({ file, symbol }))] : [];
  });
}

async function findWanted({ request, ranking, named, leading, others }: Found): Promise<Wanted> {
  const bare = (name: string): string => name.replace(/\W+$/, "");
  const resolved = new Set(named.symbols.flatMap(({ name }) => [bare(name.text), name.owner]));
  const hasLooseEnds = request.title.names.some(({ text, isCode }) => isCode && !resolved.has(bare(text)));
  const isSearch = request.hasProse || leading.length === 0 || hasLooseEnds || request.literals.length > 0;
  // A test that only declares one of the names is left out here: its definition is handled above, and the prose is
  // seldom about it.
  const suspects = leading.filter(({ path, standing }) => standing !== "test" || named.paths.includes(path));
  const rest = others.slice(0, Math.max(MIN_FURTHER_FILES, EXCERPTED_FILES - leading.length));
  const ofRest = Math.log(suspects.length > 0 ? 1 - SUSPECTS_CHANCE : 1) - logSumExp(rest.map(({ score }) => score));
  const chances = [
    ...suspects.map(({ path }) => ({ path, logChance: Math.log(SUSPECTS_CHANCE / suspects.length) })),
    ...rest.map(({ path, score }) => ({ path, logChance: score + ofRest })),
  ];
  const ranked = isSearch ? chances : [];
  const files = await Promise.all(named.paths.map(ranking.read));
  return {
    sites: [],
    leads: [],
    files,
    definitions: [
      ...named.symbols.map((symbol) => chooseDefinitions(symbol, ranking)),
      ...files.flatMap((file) => findImplied(file, request, named)),
    ],
    ranked: await Promise.all(
      ranked.map(async ({ path, logChance }) => ({ file: await ranking.read(path), logChance })),
    ),
  };
}

function outlineOf(file: ReadFile, selection: Selection, room: number): Pick<ContextFile, "outline" | "outlineCut"> {
  const sizeOf = ({ name }: SymbolMatch): number => name.length + 7;
  const cut = (all: readonly SymbolMatch[]) => {
    const outline = takeWhile(all, room, sizeOf).sort((a, b) => a.line - b.line);
    const outlineCut = all.length - outline.length;
    return outline.length > 0 ? { outline, ...(outlineCut > 0 && { outlineCut }) } : {};
  };
  if (file.reading === "keys") {
    const keys = file.lines.text
      .split("\n")
      .flatMap((text, at) => text.split(" ").map((name) => ({ name, line: at + 1 })));
    return cut(keys.filter(({ name }) => name !== ""));
  }
  const rest = file.facts.symbols.filter(({ kind, line }) => kind !== "reexport" && !selection.shows(file.path, line));
  const isMinor = ({ owner, kind }: (typeof rest)[number]): number =>
    Number(kind === "constant" && owner !== undefined);
  return cut(rest.toSorted((a, b) => isMinor(a) - isMinor(b) || byVisibility(a, b)).map(toMatch));
}

/** Undefined if nothing matches, or if the budget is too small for any source. */
export async function addSource(found: Found, { within, budget, envelope }: Limits): Promise<Answer | undefined> {
  const { graph, ranking, named, leading, others, gaps } = found;
  if (leading.length + others.length === 0) return undefined;
  const isWanted = (path: string): boolean => within?.some((dir) => isWithin(path, dir)) ?? true;
  const search: UseSearch = { graph, ranking, isWanted };
  const asked = await findWanted(found);
  const isSearch = asked.ranked.length > 0;
  const shares = isSearch ? SHARES.withProse : SHARES.alone;
  const related = await findRelated(asked, search);
  const names: NameMatch[] = [];
  for (const symbol of named.symbols)
    names.push(await describeName(symbol, search, Math.ceil(FILES_FOR_USES / named.symbols.length)));
  const sites = await (isSearch
    ? findSites(names, related, ranking)
    : findSites([], related.filter(isHandler), ranking));
  const leads = isSearch && !found.request.isIssue ? await findLeads(names, related, ranking) : [];
  const wanted = { ...asked, sites, leads };
  const listed = isSearch ? [...leading, ...others] : leading;
  const further = [...new Set([...sites, ...leads].map(({ file }) => file.path))].filter(
    (path) => !listed.some((match) => match.path === path),
  );
  const good = [...listed, ...further.map(ranking.entryOf)];
  const described = new Map<Ranked, ContextFile>();

  const build = async (room: number): Promise<Answer> => {
    const roomOfName = (shares.uses * room) / names.length;
    const uses = names.flatMap((name) => cutName(name, roomOfName, () => false).uses);
    const selection = chooseSource(
      wanted,
      uses.reduce((left, use, at) => left - sizeOfUse(use, uses[at - 1]), room),
    );
    const count = Math.max(Math.min(CORE_FILES, Math.ceil(room / MIN_ROOM / 2)), Math.floor(room / ROOM_PER_FILE));
    const excerpted = new Set(selection.files.map(({ path }) => path));
    const files: ContextFile[] = [];
    for (const match of good.filter(
      ({ path }, place) => place < Math.min(count, listed.length) || excerpted.has(path),
    )) {
      const file = await ranking.read(match.path);
      const entry = described.get(match) ?? (await found.describe(match));
      described.set(match, entry);
      const isNamed = named.paths.includes(file.path);
      files.push({
        ...entry,
        ...selection.sourceOf(file),
        ...(isNamed && file.reading === "text" && { lines: file.lines.count }),
        ...(isNamed && outlineOf(file, selection, (shares.outlines * room) / named.paths.length)),
        ...(file.reading !== "text" && { withheld: file.reading }),
      });
    }
    // The line that ties a URL to its handler is needed even where the handler is shown.
    const unseen = related.filter((place) => isHandler(place) || !selection.shows(place.path, place.line));
    return {
      files,
      omitted: listed.filter((match) => !files.some(({ path }) => path === match.path)).length,
      ...gaps,
      names: names.map((name) => cutName(name, roomOfName, ({ path, line }) => selection.shows(path, line))),
      related: takeWhile(unseen, shares.hops * room, ({ path, name = "" }) => path.length + name.length + 12),
    };
  };

  const limit = budget === undefined ? (isMisnamed(found) ? MISNAMED_BYTES : DEFAULT_BYTES) : budget * BYTES_PER_TOKEN;
  for (let room = limit; room >= MIN_ROOM; ) {
    const answer = await build(room);
    const size =
      budget === undefined
        ? Buffer.byteLength(formatAnswer(answer))
        : countTokens(answer, envelope()) * BYTES_PER_TOKEN;
    if (size <= limit) return answer;
    room -= Math.min(room / 2, Math.max(size - limit, room / 50));
  }
  return undefined;
}
