import { ancestorsOf, compareText, dirOf, indexPathOf, mapPathOf, type PatchMode } from "@project-map/core-model";
import { type FileChange, isOneArea, REASONS, type Reason, reasonOf } from "./changes.js";

export interface PatchInput {
  readonly changes: readonly FileChange[];
  /** Artifacts that the model now renders differently than it did before. */
  readonly moved: readonly string[];
  /** Artifacts whose text on disk is not the rendered one, for whatever cause. */
  readonly outdated: readonly string[];
  /** Those of the outdated artifacts that do not exist. */
  readonly missing: readonly string[];
  /** Reasons of earlier changes that were never carried through. */
  readonly deferred: readonly Reason[];
  /** The nearest directory with a pair, at or above the given one. */
  readonly nearestMapped: (dir: string) => string;
  readonly override?: PatchMode;
}

export interface PatchPlan {
  readonly patchMode: PatchMode;
  /** Why the change is structural, the main reason first. A forced `small` keeps them. */
  readonly reasons: readonly Reason[];
  /** Sorted artifact paths. */
  readonly refresh: readonly string[];
  /** Directories whose pair a forced `small` leaves stale. */
  readonly leftStale: readonly string[];
}

function pairsOf(dirs: Iterable<string>): string[] {
  return [...dirs].flatMap((dir) => [indexPathOf(dir), mapPathOf(dir)]);
}

function sorted(paths: Iterable<string>): string[] {
  return [...new Set(paths)].sort(compareText);
}

export function planPatch({
  changes,
  moved,
  outdated,
  missing,
  deferred,
  nearestMapped,
  override,
}: PatchInput): PatchPlan {
  const changedDirs = new Set(changes.map(({ path }) => nearestMapped(dirOf(path))));
  const ancestors = new Set([...changedDirs].flatMap(ancestorsOf));
  const withinSmall = new Set([...pairsOf(changedDirs), ...[...ancestors].map(indexPathOf)]);

  const found = new Set<Reason | undefined>([...deferred, ...changes.map(reasonOf)]);
  if (moved.some((path) => !withinSmall.has(path))) found.add("routing impact");
  if (!isOneArea(changes)) found.add("cross-area change");
  const reasons = REASONS.filter((reason) => found.has(reason));
  const patchMode = override ?? (reasons.length > 0 ? "structural" : "small");

  const outdatedDirs = outdated.map(dirOf);
  if (patchMode === "structural") {
    const refresh = sorted(pairsOf([...changedDirs, ...ancestors, ...outdatedDirs]));
    return { patchMode, reasons, refresh, leftStale: [] };
  }
  if (reasons.length === 0) {
    // Nothing has moved out of reach, so any other outdated pair was damaged and is mended in place.
    const damaged = outdated.filter((path) => !withinSmall.has(path)).map(dirOf);
    return { patchMode, reasons, refresh: sorted([...withinSmall, ...pairsOf(damaged)]), leftStale: [] };
  }
  // A pair that does not exist yet is written whole, because its parent's index links to it.
  const regenerated = new Set([...changedDirs, ...missing.map(dirOf)]);
  const leftStale = sorted([...ancestors, ...outdatedDirs].filter((dir) => !regenerated.has(dir)));
  return { patchMode, reasons, refresh: sorted([...withinSmall, ...pairsOf(regenerated)]), leftStale };
}
