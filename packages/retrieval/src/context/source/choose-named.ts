// Spends the room on what the request names: its lines and declarations, then its files, callers and matches.

import { passagesOf, type Reach, type Spot } from "../places/spots.js";
import { WHOLE_SIZE } from "../ranking/passages.js";
import { type Claim, sizeOfClaim } from "./claims.js";
import { Selection } from "./selection.js";

/** Callers, or the matches of one pattern. */
export interface SpotList {
  readonly spots: readonly Spot[];
  /** They are shown more tightly if they would take more than this many characters. */
  readonly ease: number;
  /** They are an aside, and are shown only if that leaves the answer under this size. */
  readonly onlyUnder?: number;
}

/** From the most generous to the tightest. A short function is whole in all. */
const REACHES: readonly Reach[] = [
  { whole: 4000, block: 3000, lines: 8 },
  { whole: 2400, block: 1500, lines: 5 },
  { whole: 1600, block: 800, lines: 3 },
  { whole: 1000, block: 400, lines: 2 },
];
/** Spots that are all shown may take this many times their ease. */
const MAX_STRETCH = 2;
/** Of the room, the most that is held back for the spots, and for the parts of what is too long. */
const SPOTS_SHARE = 0.25;
const PARTS_SHARE = 0.25;
const MIN_PARTS = 1500;
/** The most that the best passages of one long thing take. */
const MAX_BEST_PARTS = 8000;

function addSpots(selection: Selection, spots: readonly Spot[], reach: Reach, limit: number): void {
  for (const spot of spots) for (const part of passagesOf(spot, reach)) selection.add(spot.file, [part], limit);
}

function costOf(selection: Selection, { spots }: SpotList, reach: Reach): number {
  const trial = selection.fork();
  addSpots(trial, spots, reach, Number.POSITIVE_INFINITY);
  return trial.spent - selection.spent;
}

/** No one declaration takes more than half of the ease. If not all can be shown even tightly, the first take their ease, and a list of the rest says more than code would. */
function showSpots(selection: Selection, list: SpotList, room: number): void {
  const tightest = REACHES.at(-1) as Reach;
  const free = Math.min(room, (list.onlyUnder ?? Number.POSITIVE_INFINITY) - selection.spent);
  const ease = Math.min(list.ease, free);
  const reach =
    REACHES.find((each) => 2 * each.whole <= list.ease && costOf(selection, list, each) <= ease) ?? tightest;
  const fits = costOf(selection, list, reach) <= Math.min(free, MAX_STRETCH * ease);
  if (fits || list.onlyUnder === undefined)
    addSpots(selection, list.spots, reach, selection.spent + (fits ? free : ease));
}

function showParts(selection: Selection, claim: Claim, room: number): void {
  const { file, parts, folded, isInOrder, kind } = claim;
  // A short function is shown whole or not at all.
  if (kind === "declaration" && claim.whole && sizeOfClaim(claim) <= WHOLE_SIZE) return;
  const limit = selection.spent + (isInOrder && claim.whole ? room : Math.min(room, MAX_BEST_PARTS));
  for (const [at, part] of parts.entries()) {
    const before = isInOrder
      ? folded.filter(({ start }) => start < part.start && start > (parts[at - 1]?.end ?? 0))
      : [];
    if (!selection.add(file, [part], limit, before) && isInOrder) return;
  }
}

/** `room` is in characters. The smallest claims go first, so that as many as can be are whole. */
export function chooseNamed(claims: readonly Claim[], lists: readonly SpotList[], room: number): Selection {
  const selection = new Selection();
  const queue = claims.toSorted(
    (a, b) => Number(a.kind === "file") - Number(b.kind === "file") || sizeOfClaim(a) - sizeOfClaim(b),
  );
  const asked = lists.filter(({ onlyUnder }) => onlyUnder === undefined);
  const spotsNeed = asked.reduce(
    (sum, list) => sum + Math.min(list.ease, costOf(selection, list, REACHES.at(-1) as Reach)),
    0,
  );
  const forSpots = Math.min(spotsNeed, SPOTS_SHARE * room);
  const unmet: Claim[] = [];
  for (const [at, claim] of queue.entries()) {
    const waiting = [...unmet, ...queue.slice(at + 1)].filter(({ parts }) => parts.length > 0);
    const forParts = Math.min(
      PARTS_SHARE * room,
      MIN_PARTS * waiting.filter((each) => sizeOfClaim(each) > WHOLE_SIZE).length,
    );
    // Lines that were asked for by number give way to no match, which can still be listed.
    const limit = room - forParts - (claim.kind === "lines" ? 0 : forSpots);
    if (!claim.whole || !selection.add(claim.file, claim.whole, limit, claim.folded)) unmet.push(claim);
  }
  for (const [at, claim] of unmet.entries())
    showParts(selection, claim, (room - forSpots - selection.spent) / (unmet.length - at));
  for (const [at, list] of asked.entries()) showSpots(selection, list, (room - selection.spent) / (asked.length - at));
  for (const { file, whole = [], folded } of unmet) selection.add(file, whole, room, folded);
  for (const list of lists.filter((each) => !asked.includes(each))) showSpots(selection, list, room - selection.spent);
  return selection;
}
