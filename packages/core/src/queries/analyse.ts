import { type FoldReason, joinPath, type Listing, layOut, ROOT } from "@project-map/core-model";
import { traitsOf } from "@project-map/source-facts";
import { ProjectMapError, systemCode } from "../base/errors.js";
import { hashOf } from "../base/hash.js";
import type { CommonOptions } from "../base/options.js";
import { createPacer } from "../base/pacer.js";
import { Cache } from "../cache/cache.js";
import { CacheLayer } from "../cache/cache-layer.js";
import type { FileList } from "../discovery/list-files.js";
import type { Project } from "../discovery/project.js";
import { extractChanges } from "../pipeline/extract.js";
import { linkChanges, linkEverything } from "../pipeline/link.js";
import { layOutList } from "../pipeline/scan.js";
import { hashOfSetup } from "../pipeline/setup-hash.js";

/** The facts and edges of the working tree as it is now. */
export interface Analysis {
  readonly cache: Cache;
  /** Why each directory without a pair has none. One may lie inside another, as `vendor` in `static` does. */
  readonly folds: ReadonlyMap<string, FoldReason>;
  /** The query holds the lock, and may add to the cache. */
  readonly maySave: boolean;
}

export interface AnalyseOptions {
  /** Trust nothing in the cache but the facts of unchanged files. */
  readonly rebuild: boolean;
  /** The caller holds the lock. */
  readonly maySave: boolean;
}

type Fold = [dir: string, reason: FoldReason];

interface Summary {
  /** While the tree has this hash, no shard need be checked against it. */
  readonly tree: string;
  readonly folds: readonly Fold[];
}

/** Whatever lies below such a directory is of its kind. */
const FINAL_REASONS: readonly FoldReason[] = ["vendored", "fixtures", "build output"];

function listFolds(listings: readonly Listing[]): Fold[] {
  return listings.flatMap(({ dir, folded }) =>
    folded.flatMap(({ name, reason, files }): Fold[] => {
      const top = joinPath(dir, name);
      if (FINAL_REASONS.includes(reason)) return [[top, reason]];
      const below = { files: files.map((file) => `${top}/${file}`), repositories: [], isIncluded: () => false };
      return [[top, reason], ...listFolds(layOut(top, { ...below, traitsOf }))];
    }),
  );
}

/** Runs the maps' own steps up to linking, on a layer over their cache. Only files that neither knows are parsed. */
export async function analyse(
  project: Project,
  list: FileList,
  { rebuild, maySave }: AnalyseOptions,
  options: CommonOptions,
): Promise<Analysis> {
  const { root } = project;
  const layer = new CacheLayer<Summary>(root);
  const cache = new Cache(root, layer);
  const setupHash = hashOfSetup(project);
  const stamps = list.files.map(({ path, stamp }) => `${path}\0${stamp}`);
  const tree = hashOf([setupHash, ...list.repositories, ...stamps].join("\0"));
  if (!rebuild && layer.summary?.tree === tree) return { cache, folds: new Map(layer.summary.folds), maySave };

  const pace = createPacer(options);
  const { parseInProcess, signal } = options;
  const rebuilding = rebuild || cache.head?.setupHash !== setupHash;
  const scan = layOutList(root, cache, ROOT, list);
  const delta = await extractChanges({ root, cache, pace, parseInProcess, signal, rebuilding }, [scan], []);
  await (rebuilding ? linkEverything(cache, pace) : linkChanges(cache, delta, pace));
  const folds = listFolds(scan.listings);
  try {
    if (maySave) {
      await cache.save({ setupHash, backlog: { kind: "none" } }, pace);
      layer.commit({ tree, folds });
    }
  } catch (error) {
    // The answer does not depend on it, and the next query does this work again.
    if (!systemCode(error) && !(error instanceof ProjectMapError)) throw error;
  }
  return { cache, folds: new Map(folds), maySave };
}
