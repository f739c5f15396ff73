// Builds the answer with source, and builds it again with less room until it fits.
import { takeWhile } from "../../fit-text.js";
import { CORE_FILES, countTokens } from "../report/fit-budget.js";
import { formatAnswer } from "../report/format.js";
import type { Answer } from "../types.js";
import { chooseNamed } from "./choose-named.js";
import { chooseRanked } from "./choose-ranked.js";
import { createConstantAdder } from "./constants.js";
import { findCut } from "./cut.js";
import { type Described, findDescribed, isHandler } from "./described.js";
import { listFiles } from "./file-entries.js";
import { type Found, namesAnything } from "./found.js";
import { listPlaces, sizeOfList } from "./lists.js";

/** In characters: for the whole answer, and for the whole of one that has ranked source. */
interface Room {
  readonly named: number;
  readonly ranked: number;
}

/** The default sizes of the text. They are a little under 24 and 12 kB, to leave room for lines that a host adds. */
const DEFAULT_BYTES: Room = { named: 23_800, ranked: 11_800 };
const BYTES_PER_TOKEN = 2.3;
/** With less room than this, the answer is a list of files. */
const MIN_ROOM = 200;
const ROOM_PER_FILE = 1400;
/** How many further files an answer points to once it has shown what was named. */
const POINTERS = 2;
/** Shares of the room. Lists get more where there are no words to find source for. */
const SHARES = {
  withWords: { places: 0.15, quotes: 0.04, outlines: 0.06 },
  alone: { places: 0.5, quotes: 0.25, outlines: 0.25 },
  matches: 0.15,
  sites: 0.25,
  related: 0.015,
  /** The most that named source leaves for the lists. */
  keptForLists: 0.15,
};
const SIZE_OF_PLACE = 60;

function countPointers(found: Found, { isMisnamed }: Described, room: Room): number {
  if (namesAnything(found) || isMisnamed) return isMisnamed || found.plan.words.length > 0 ? POINTERS : 0;
  return Math.max(Math.min(CORE_FILES, Math.ceil(room.ranked / MIN_ROOM / 2)), Math.floor(room.ranked / ROOM_PER_FILE));
}

function createBuilder(
  found: Found,
  described: Described,
  isJson: boolean,
): (room: Room) => Promise<[Answer, filled: keyof Room]> {
  const { search, plan, leading, others, gaps } = found;
  const shares = plan.hasWords ? SHARES.withWords : SHARES.alone;
  const addConstants = createConstantAdder(search, plan.claims);
  const places = [
    ...plan.usages.map(({ uses }) => uses),
    ...plan.links.map((link) => link.places),
    ...plan.matches.map(({ files }) => files),
  ].flat().length;

  return async (room) => {
    const forLists = Math.min(SHARES.keptForLists * room.named, SIZE_OF_PLACE * places);
    const selection = chooseNamed(plan.claims, plan.lists, room.named - forLists);
    const addSites = (sites: Described["sites"], limit: number): void => {
      const own = Math.min(limit, selection.spent + SHARES.sites * room.ranked);
      for (const { file, passage } of sites) selection.add(file, [passage], own);
    };
    addSites(described.handlers, room.named - forLists);
    const asked = selection.files.map(({ path }) => path);
    await addConstants(selection, room.named - forLists);
    addSites(described.sites, room.named - forLists);

    const named = selection.spent;
    const within = (share: number): number => Math.min(room.named - named, share * room.named);
    const listRoom = {
      places: within(shares.places),
      quotes: within(shares.quotes),
      matches: within(SHARES.matches),
      isJson,
    };
    if (described.candidates.length > 0) {
      const { names, links, matches } = await listPlaces(search, plan, listRoom, selection.snapshot());
      const lists = [
        ...names.map(({ uses }) => uses),
        ...links.map((link) => link.places),
        ...matches.map((match) => match.others),
      ];
      const limit = lists.reduce((left, list) => left - sizeOfList(list, isJson), room.ranked);
      chooseRanked(selection, described.candidates, limit);
    }

    const isShown = selection.snapshot();
    const files = await listFiles(found, selection, {
      asked,
      searched: new Set(described.candidates.map(({ file }) => file.path)),
      pointers: countPointers(found, described, room),
      forOutlines: shares.outlines * room.named,
      maxLeading: isJson ? room.named / MIN_ROOM : Number.POSITIVE_INFINITY,
    });
    const { names, links, matches } = await listPlaces(search, plan, listRoom, isShown);
    const cut = findCut(found, selection);
    // The line that ties a URL to its handler is needed even where the handler is shown.
    const unseen = described.related.filter((place) => isHandler(place) || !isShown(place.path, place.line));
    const good = namesAnything(found) || described.isMisnamed ? leading : others;
    const answer = {
      files,
      omitted: good.filter((match) => !files.some(({ path }) => path === match.path)).length,
      ...gaps,
      names,
      related: takeWhile(unseen, SHARES.related * room.named, ({ path, name = "" }) => path.length + name.length + 12),
      ...(links.length > 0 && { links }),
      ...(matches.length > 0 && { matches }),
      ...(cut.length > 0 && { cut }),
      ...(plan.callersCutAt !== undefined && { callersCutAt: plan.callersCutAt }),
    };
    return [answer, selection.spent > named ? "ranked" : "named"];
  };
}

/** Undefined if nothing matches, or if the budget is too small for any source. */
export async function addSource(
  found: Found,
  budget: number | undefined,
  envelope: () => object,
): Promise<Answer | undefined> {
  const { search, plan, leading, others } = found;
  if (leading.length + others.length + plan.matches.length + plan.links.length === 0) return undefined;
  const build = createBuilder(found, await findDescribed(found), budget !== undefined);
  const given = budget === undefined ? undefined : budget * BYTES_PER_TOKEN;
  const ranked = given ?? DEFAULT_BYTES.ranked;
  const limits: Room = { named: given ?? (search.request.isIssue ? ranked : DEFAULT_BYTES.named), ranked };
  for (let room = limits; room.named >= MIN_ROOM; ) {
    const [answer, filled] = await build(room);
    const size = given ? countTokens(answer, envelope()) * BYTES_PER_TOKEN : Buffer.byteLength(formatAnswer(answer));
    if (size <= limits[filled]) return answer;
    const less = room[filled] * Math.max(0.5, Math.min(0.98, limits[filled] / size));
    if (less < MIN_ROOM && !namesAnything(found)) break;
    room = filled === "ranked" ? { ...room, ranked: less } : { named: less, ranked: Math.min(less, room.ranked) };
  }
  return undefined;
}
