// A server or an agent's extension asks many questions of an unchanged tree. What was read for one is kept for the next.
// What was inferred is not: the resolver works within a budget, so an answer would depend on the earlier ones.
import type { FoldReason } from "@project-map/core-model";
import type { Cache } from "../cache/cache.js";

export interface SavedAnalysis {
  readonly cache: Cache;
  readonly folds: ReadonlyMap<string, FoldReason>;
  /** Differs whenever the files that `cache` would load do. */
  readonly state: string;
}

/** After this long without a query, the memory is given back. */
const IDLE_MS = 120_000;
/** Enough for a folder of repositories. */
const MAX_ROOTS = 16;

const kept = new Map<string, SavedAnalysis>();
let idle: NodeJS.Timeout | undefined;

/** The analysis that the last query of this root used, if it is of the same saved state as `opened`. Otherwise `opened`. */
export function preferKept(root: string, opened: SavedAnalysis): SavedAnalysis {
  clearTimeout(idle);
  idle = setTimeout(() => kept.clear(), IDLE_MS).unref();
  const earlier = kept.get(root);
  if (earlier?.state === opened.state) return earlier;
  if (kept.size >= MAX_ROOTS) kept.clear();
  kept.set(root, opened);
  return opened;
}

export function forgetKept(root: string): void {
  kept.delete(root);
}
