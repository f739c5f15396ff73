import { median } from "../support/measure.js";

const LEAST_PERCENT_OF_PLACES = 70;
const MOST_MEAN_BYTES = 14_000;

/** What one answer showed of one fix. */
export interface Result {
  readonly changedFiles: number;
  readonly shownFiles: number;
  readonly changedPlaces: number;
  readonly shownPlaces: number;
  readonly bytes: number;
}

export function summarize(results: readonly Result[]) {
  const total = (key: keyof Result): number => results.reduce((sum, result) => sum + result[key], 0);
  const percent = (part: keyof Result, whole: keyof Result): number =>
    Math.round((1000 * total(part)) / total(whole)) / 10;
  return {
    fixes: results.length,
    changedFiles: total("changedFiles"),
    shownFiles: total("shownFiles"),
    percentShown: percent("shownFiles", "changedFiles"),
    fixesWithAFileShown: results.filter(({ shownFiles }) => shownFiles > 0).length,
    changedPlaces: total("changedPlaces"),
    shownPlaces: total("shownPlaces"),
    percentOfPlaces: percent("shownPlaces", "changedPlaces"),
    medianBytes: median(results.map(({ bytes }) => bytes)),
    meanBytes: Math.round(total("bytes") / results.length),
  };
}

/** The size counts too, because a longer answer shows more places without choosing them any better. */
export function meetsTarget({ percentOfPlaces, meanBytes }: ReturnType<typeof summarize>): boolean {
  return percentOfPlaces >= LEAST_PERCENT_OF_PLACES && meanBytes <= MOST_MEAN_BYTES;
}
