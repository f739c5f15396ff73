import type { Graph } from "../../graph.js";
import type { Broken } from "../broken/broken.js";
import type { Reach } from "../find-affected.js";
import type { Change } from "../read-change.js";

/** An unchanged file that may need the same change. It is a guess. */
export interface Companion {
  readonly path: string;
  /** Where to look. */
  readonly line: number;
  readonly reason: string;
}

export interface Evidence {
  readonly changes: readonly Change[];
  readonly reach: Reach;
  /** The places that the change has provably left unfinished. */
  readonly broken: readonly Broken[];
}

const MAX_COMPANIONS = 5;

/** Best first. */
export async function findCompanions(_graph: Graph, { changes, reach }: Evidence): Promise<Companion[]> {
  const changed = new Set(changes.map(({ path }) => path));
  return [...reach.files.values()]
    .filter(({ path, distance }) => distance === 1 && !changed.has(path))
    .flatMap(({ path, line, via }) => (line === undefined ? [] : [{ path, line, reason: `uses ${via}` }]))
    .slice(0, MAX_COMPANIONS);
}
