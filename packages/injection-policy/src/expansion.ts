import {
  ancestorsOf,
  areaOfDirectory,
  compareText,
  dirOf,
  INDEX_NAME,
  indexPathOf,
  isWithin,
  mapPathOf,
  nameOf,
  ROOT,
  resolvePath,
} from "@project-map/core-model";
import { type Loaded, loadArtifact, type ReadArtifact } from "./artifacts.js";
import { namesIn } from "./more-names.js";

/** With the two limits below, this bounds the reads whatever the size of the repository. */
const MAX_INDEXES_OPENED = 200;
const MAX_MAPS_OPENED = 60;
const MAX_LEVELS = 16;

/** After this many artifacts that did not fit, what would still fit is only the smallest, not the most useful. */
const MAX_MISFITS = 3;
const A_FEW = 5;

/** Adds the artifact to the block if it fits, and says whether it is there now. */
export type Take = (loaded: Loaded) => boolean;

interface Candidate {
  readonly dir: string;
  /** How many files its parent's index names at and below it. */
  readonly weight: number;
  /** Its parent's index names all that there is. */
  readonly isTold: boolean;
}

function productChildren(index: Loaded): Candidate[] {
  const parent = dirOf(index.path);
  const named = [...namesIn(index)];
  return index.artifact.links
    .filter((path) => nameOf(path) === INDEX_NAME && resolvePath(ROOT, path) === path)
    .map(dirOf)
    .filter((dir) => dir !== parent && isWithin(dir, parent) && areaOfDirectory(dir) === "product")
    .map((dir) => {
      const below = named.filter(([path]) => isWithin(path, dir)).map(([, entry]) => entry);
      const weight = below.reduce((sum, { files }) => sum + files.size, 0);
      return { dir, weight, isTold: below.length > 0 && !below.some(({ isCut }) => isCut) };
    });
}

export function takePairsDownTo(read: ReadArtifact, cwd: string, take: Take): void {
  const dirs = [cwd, ...ancestorsOf(cwd)].filter((dir) => dir !== ROOT).slice(0, MAX_LEVELS);
  for (const path of dirs.reverse().flatMap((dir) => [indexPathOf(dir), mapPathOf(dir)])) {
    const loaded = loadArtifact(read, path);
    if (loaded) take(loaded);
  }
}

/** Takes the indexes that name more than their parent's does. Returns every directory met, the largest first. */
function takeProductIndexes(read: ReadArtifact, rootIndex: Loaded, take: Take): string[] {
  const opened = new Set<string>();
  const queue = productChildren(rootIndex);
  const met: string[] = [];
  let misfits = 0;
  while (opened.size < MAX_INDEXES_OPENED && misfits < MAX_MISFITS) {
    const next = queue.sort((a, b) => a.weight - b.weight || compareText(b.dir, a.dir)).pop();
    if (!next) break;
    const index = opened.has(next.dir) ? undefined : loadArtifact(read, indexPathOf(next.dir));
    opened.add(next.dir);
    if (!index) continue;
    met.push(next.dir);
    // An index without files of its own only repeats those of its children.
    if (!next.isTold && index.artifact.files.length > 0 && !take(index)) misfits++;
    queue.push(...productChildren(index));
  }
  return met;
}

/** A long list ends with "and 2 more", "and a few more" or "and 10+ more". */
function countUsers(map: Loaded): number {
  const line = map.artifact.sections.arch?.find((candidate) => candidate.startsWith("- used by: "));
  if (!line) return 0;
  const rest = / and (?:(\d+)\+?|a few) more$/.exec(line);
  return line.split(", ").length + (rest ? Number(rest[1] ?? A_FEW) : 0);
}

/** Takes the maps of directories that hold files, those that most others use first. */
function takeCentralMaps(read: ReadArtifact, dirs: readonly string[], take: Take): void {
  const maps = dirs.slice(0, MAX_MAPS_OPENED).flatMap((dir) => loadArtifact(read, mapPathOf(dir)) ?? []);
  const telling = maps.filter(({ artifact }) => artifact.files.length > 0);
  let misfits = 0;
  for (const map of telling.sort((a, b) => countUsers(b) - countUsers(a))) {
    if (!take(map) && ++misfits === MAX_MISFITS) return;
  }
}

/** Offers the product's indexes and then its maps, in an order that depends on the artifacts alone. */
export function expandFully(read: ReadArtifact, rootIndex: Loaded, take: Take): void {
  takeCentralMaps(read, takeProductIndexes(read, rootIndex, take), take);
}
