// Orders an atlas by what each name is worth for the bytes that it takes, the spelling of its directories included.
import { type Atlas, type AtlasFile, compareText, directoryOf, lengthCostOf } from "@project-map/core-model";

/** Names that are worth their bytes only together: a directory with its best contents. A file is a lot by itself. */
interface Lot {
  readonly items: AtlasFile[];
  worth: number;
  bytes: number;
}

/** The commas, braces, slashes and endings that come with a name. */
const FILE_PUNCTUATION = 2;
const DIRECTORY_PUNCTUATION = 4;
/** The length cost at which `fileOf` leaves a weight as it is. */
const USUAL_COST = 16;
/** A directory's name alone is worth this share of the names in it. */
const DIRECTORY_SHARE = 1 / 32;

/** A kB of names earns its place if it names a hundredth of the code. */
const LEAST_SHARE_PER_BYTE = 0.01 / 1000;

/** A weight comes in half steps. `**` may round differently from one engine to the next, and these operations do not. */
function twoTo(weight: number): number {
  const whole = Math.floor(weight);
  return ((1 << Math.max(0, Math.min(30, whole + 8))) / 256) * (weight > whole ? Math.SQRT2 : 1);
}

function lotOfFile(dir: string, file: AtlasFile): Lot {
  // The notation says only once the name that a file shares with its directory.
  const stem = file.name.slice(file.name.startsWith(`${dir}.`) ? dir.length : 0).replace(/\.\w+$/, "");
  const worth = twoTo(file.weight) * lengthCostOf(file.name);
  return { items: [file], worth, bytes: stem.length + FILE_PUNCTUATION };
}

/** The best first. Lots of equal merit stay in the order of their paths. */
function lotsIn({ name, files, dirs }: Atlas): Lot[] {
  const byName = (a: AtlasFile, b: AtlasFile): number => compareText(a.name, b.name);
  return [
    ...files.toSorted(byName).map((file) => lotOfFile(name, file)),
    ...dirs.toSorted(byName).flatMap(lotsOfDirectory),
  ].sort((a, b) => b.worth / b.bytes - a.worth / a.bytes);
}

/** The directory takes in the lots below it for as long as they raise its merit, so none of them can come before it. */
function lotsOfDirectory(dir: Atlas): Lot[] {
  const lots = lotsIn(dir);
  const isWantedItself = lots.length === 0 || dir.weight > directoryOf(dir.name, dir.files, dir.dirs).weight;
  const worth = twoTo(dir.weight) * USUAL_COST * (isWantedItself ? 1 : DIRECTORY_SHARE);
  const first: Lot = { items: [dir], worth, bytes: dir.name.length + DIRECTORY_PUNCTUATION };
  let taken = 0;
  for (const lot of lots) {
    if (lot.worth / lot.bytes < first.worth / first.bytes) break;
    first.items.push(...lot.items);
    first.worth += lot.worth;
    first.bytes += lot.bytes;
    taken++;
  }
  return [first, ...lots.slice(taken)];
}

export interface Ranking {
  /** Every file and directory below the top, the most deserving first. A directory comes before all that is in it. */
  readonly names: readonly AtlasFile[];
  /** How many of the first names earn their bytes. */
  readonly worthwhile: number;
}

export function rankNames(atlas: Atlas): Ranking {
  const lots = lotsIn(atlas);
  const total = lots.reduce((sum, { worth }) => sum + worth, 0);
  // The total is rounded down to a half step, so that few edits move the cut.
  let rounded = 1;
  while (rounded * Math.SQRT2 <= total) rounded *= Math.SQRT2;
  const earning = lots.filter(({ worth, bytes }) => worth / bytes >= rounded * LEAST_SHARE_PER_BYTE);
  return { names: lots.flatMap(({ items }) => items), worthwhile: earning.flatMap(({ items }) => items).length };
}
