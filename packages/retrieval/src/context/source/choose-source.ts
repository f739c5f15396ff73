// Spends the room for source: on named files, then named declarations, then the passages most likely to matter.

import { countLeading } from "@project-map/core-model";
import { type Passage, type Range, rangeOf } from "../ranking/passages.js";
import type { ReadFile, ScoredPassage } from "../ranking/read-file.js";
import { logSumExp } from "../ranking/weights.js";
import type { Definition } from "./named.js";
import { Selection } from "./selection.js";

export interface Wanted {
  readonly files: readonly ReadFile[];
  /** For each named symbol, the definitions to show. */
  readonly definitions: readonly (readonly Definition[])[];
  /** A few lines at each handler, template or use of a name. They are shown if there is room. */
  readonly sites: readonly { readonly file: ReadFile; readonly passage: Passage }[];
  /** Callees, and passages that use a named declaration. They compete for room with the ranked passages. */
  readonly leads: readonly { readonly file: ReadFile; readonly passage: Passage; readonly logChance: number }[];
  /** The files whose best passages fill the rest, each with its chance. Empty if the request only names things. */
  readonly ranked: readonly { readonly file: ReadFile; readonly logChance: number }[];
}

/** Where the request also has prose, what it names may take this much of the room before anything else is ranked. */
const NAMED_SHARE = 0.7;
const SITES_SHARE = 0.15;
/**
 * A named file up to this many characters is shown whole. A larger one only if the request names nothing else in it.
 */
const SMALL_FILE = 3000;
/** Of a named file or a long declaration, a passage is shown if it is at most this far behind the best, in log odds. */
const NAMED_GAP = 3;
/** A ranked passage is shown if its chance of needing the change, divided by its bytes, is at least this. */
const LEAST_CHANCE = 0.004 / 1000;
/** The higher threshold that applies once the request's named files or declarations are shown. */
const LEAST_FURTHER_CHANCE = 0.01 / 1000;
const PASSAGE_OVERHEAD = 100;

/**
 * A named file or declaration that needs room. It is shown whole if that fits its share, and else its best passages.
 */
interface Claim {
  readonly file: ReadFile;
  readonly whole: Range | undefined;
  readonly passages: readonly ScoredPassage[];
}

function bestOf(passages: readonly ScoredPassage[]): ScoredPassage[] {
  const sorted = passages.toSorted((a, b) => b.score - a.score);
  return sorted.filter(({ score }) => score >= (sorted[0]?.score ?? 0) - NAMED_GAP);
}

function claimFile(file: ReadFile, isAlone: boolean): Claim {
  const pointed = file.passages.filter(({ signals }) => signals.line);
  const matching = isAlone ? [] : file.passages.filter(({ match }) => match > 0);
  const isWhole = file.lines.text.length <= SMALL_FILE || (isAlone && pointed.length === 0);
  return {
    file,
    whole: isWhole ? { start: 1, end: file.lines.count } : undefined,
    passages: [...pointed.flatMap((passage) => withSiblings(file, passage)), ...bestOf(matching)],
  };
}

/** A passage, then those on either side of it in the same declaration. */
function withSiblings({ passages }: ReadFile, passage: ScoredPassage): ScoredPassage[] {
  const at = passages.indexOf(passage);
  return [at, at - 1, at + 1].flatMap((place) => (passages[place]?.symbol === passage.symbol && passages[place]) || []);
}

function claimDefinition({ file, symbol }: Definition): Claim {
  const whole = rangeOf(symbol);
  const { passages } = file;
  const [head, ...rest] = passages.slice(
    countLeading(passages, ({ end }) => end < symbol.line),
    countLeading(passages, ({ start }) => start <= whole.end),
  );
  return { file, whole, passages: head ? [head, ...bestOf(rest)] : [] };
}

function sizeOf({ file, whole, passages }: Claim): number {
  return (whole ? [whole] : passages).reduce((sum, { start, end }) => sum + file.lines.sizeOf(start, end), 0);
}

/**
 * Gives each claim an equal share of the room. The smallest goes first, so that what it does not use goes to the
 * others.
 */
function shareOut(selection: Selection, claims: readonly Claim[], room: number): void {
  const queue = claims.toSorted((a, b) => sizeOf(a) - sizeOf(b));
  queue.forEach(({ file, whole, passages }, served) => {
    const limit = selection.spent + (room - selection.spent) / (queue.length - served);
    if (whole && selection.add(file, whole, limit)) return;
    for (const passage of passages) selection.add(file, passage, limit);
    const [best] = passages;
    // The line itself, where the passage around it is too large.
    if (best && !selection.shows(file.path, best.line))
      selection.add(file, { start: best.line, end: best.line }, limit);
  });
}

function fillWithRanked(selection: Selection, { ranked, leads }: Wanted, leastChance: number, room: number): void {
  const matching = ranked.flatMap(({ file, logChance }) => {
    if (file.reading !== "text") return [];
    const total = logSumExp(file.passages.map((passage) => passage.score));
    const hasMatch = file.passages.some(({ match }) => match > 0);
    return file.passages
      .filter(({ match }) => match > 0 || !hasMatch)
      .map((passage) => ({ file, passage, logChance: logChance + passage.score - total }));
  });
  const options = [...matching, ...leads].map(({ file, passage, logChance }) => {
    const cost = file.lines.sizeOf(passage.start, passage.end) + PASSAGE_OVERHEAD;
    return { file, passage, worth: logChance - Math.log(cost) };
  });
  options.sort((a, b) => b.worth - a.worth);
  for (const { file, passage, worth } of options) {
    if ((worth < Math.log(leastChance) && selection.spent > 0) || room - selection.spent < PASSAGE_OVERHEAD) break;
    selection.add(file, passage, room);
  }
}

/** `room` is in bytes. */
export function chooseSource(wanted: Wanted, room: number): Selection {
  const { files, definitions, sites, ranked } = wanted;
  const selection = new Selection();
  const isAlone = ranked.length === 0 && definitions.length === 0;
  const claims = [...files.map((file) => claimFile(file, isAlone)), ...definitions.flat().map(claimDefinition)];
  shareOut(selection, claims, ranked.length > 0 ? NAMED_SHARE * room : room);
  const limit = Math.min(room, selection.spent + SITES_SHARE * room);
  for (const { file, passage } of sites) selection.add(file, passage, limit);
  fillWithRanked(selection, wanted, claims.length > 0 ? LEAST_FURTHER_CHANCE : LEAST_CHANCE, room);
  for (const { file, whole } of claims) if (whole) selection.add(file, whole, room);
  return selection;
}
