// Fills the room that is left with the passages most likely to matter, for what a request only describes.
import type { Passage } from "../ranking/passages.js";
import type { Ranked } from "../ranking/rank.js";
import type { ReadFile } from "../ranking/read-file.js";
import { logSumExp } from "../ranking/weights.js";
import type { Search } from "../search.js";
import type { Selection } from "./selection.js";

export interface Candidate {
  readonly file: ReadFile;
  readonly passage: Passage;
  /** The log of the chance that it has to change. */
  readonly logChance: number;
}

export interface Suspect {
  readonly file: ReadFile;
  readonly logChance: number;
}

/** The chance that the code which the words describe is in a file that the request names, or that declares a name of it. */
const LEADING_CHANCE = 0.4;
const MAX_FILES = 8;
const MIN_FURTHER_FILES = 4;
/** A passage is shown if its chance, divided by its size, is at least this. `further` holds once named things are shown. */
const LEAST_CHANCE = { alone: 0.004 / 1000, further: 0.002 / 1000 };
const PASSAGE_OVERHEAD = 100;

/** The files whose passages compete, each with its chance. */
export function findSuspects(
  { ranking }: Search,
  leading: readonly Ranked[],
  others: readonly Ranked[],
): Promise<Suspect[]> {
  const rest = others.slice(0, Math.max(MIN_FURTHER_FILES, MAX_FILES - leading.length));
  const ofRest = Math.log(leading.length > 0 ? 1 - LEADING_CHANCE : 1) - logSumExp(rest.map(({ score }) => score));
  const chances = [
    ...leading.map(({ path }) => ({ path, logChance: Math.log(LEADING_CHANCE / leading.length) })),
    ...rest.map(({ path, score }) => ({ path, logChance: score + ofRest })),
  ];
  return Promise.all(chances.map(async ({ path, logChance }) => ({ file: await ranking.read(path), logChance })));
}

export function listCandidates(suspects: readonly Suspect[]): Candidate[] {
  return suspects.flatMap(({ file, logChance }) => {
    if (file.reading !== "text") return [];
    const total = logSumExp(file.passages.map((passage) => passage.score));
    const hasMatch = file.passages.some(({ match }) => match > 0);
    return file.passages
      .filter(({ match }) => match > 0 || !hasMatch)
      .map((passage) => ({ file, passage, logChance: logChance + passage.score - total }));
  });
}

export function chooseRanked(selection: Selection, candidates: readonly Candidate[], room: number): void {
  const least = Math.log(selection.spent > 0 ? LEAST_CHANCE.further : LEAST_CHANCE.alone);
  const options = candidates.map(({ file, passage, logChance }) => {
    const cost = file.lines.sizeOf(passage.start, passage.end) + PASSAGE_OVERHEAD;
    return { file, passage, worth: logChance - Math.log(cost) };
  });
  options.sort((a, b) => b.worth - a.worth);
  for (const { file, passage, worth } of options) {
    if ((worth < least && selection.spent > 0) || room - selection.spent < PASSAGE_OVERHEAD) break;
    selection.add(file, [passage], room);
  }
}
