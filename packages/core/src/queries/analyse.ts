import { type FoldReason, joinPath, type Listing, layOut, once, ROOT } from "@project-map/core-model";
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
import type { Reading } from "../pipeline/read-records.js";
import { layOutList } from "../pipeline/scan.js";
import { hashOfSetup } from "../pipeline/setup-hash.js";
import { forgetKept, preferKept, type SavedAnalysis } from "./kept-analyses.js";
import { readTestBodies } from "./test-bodies.js";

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

/** The answer does not depend on it. A cache that is left half saved is not trusted, and the next run rebuilds it. */
async function saveIfPossible(save: () => Promise<void>): Promise<void> {
  try {
    await save();
  } catch (error) {
    if (!systemCode(error) && !(error instanceof ProjectMapError)) throw error;
  }
}

/** The bodies of tests go into the maps' own cache, since each patch discards the layer. */
async function keepTestBodies(reading: Reading, list: FileList, setupHash: string): Promise<void> {
  const cache = new Cache(reading.root);
  const { head } = cache;
  if (head?.setupHash !== setupHash) return;
  await readTestBodies(reading, cache, list, (pace) => saveIfPossible(() => cache.save(head, pace)));
}

const hashOfList = once(({ files, repositories }: FileList) =>
  hashOf([...repositories, ...files.map(({ path, stamp }) => `${path}\0${stamp}`)].join("\0")),
);

function hashOfTree(project: Project, list: FileList): string {
  return hashOfSetup(project) + hashOfList(list);
}

/** The analysis that a query has saved of exactly these files, if there is one. */
export function openSaved(project: Project, list: FileList): SavedAnalysis | undefined {
  const layer = new CacheLayer<Summary>(project.root);
  if (layer.summary?.tree !== hashOfTree(project, list)) return undefined;
  return { cache: new Cache(project.root, layer), folds: new Map(layer.summary.folds), state: layer.head };
}

/** Runs the maps' own steps up to linking, on a layer over their cache. Only files that neither knows are parsed. */
export async function analyse(
  project: Project,
  list: FileList,
  { rebuild, maySave }: AnalyseOptions,
  options: CommonOptions & Pick<Reading, "extract">,
): Promise<Analysis> {
  const saved = rebuild ? undefined : openSaved(project, list);
  const { root } = project;
  if (saved) return { ...preferKept(root, saved), maySave };
  if (maySave || rebuild) forgetKept(root);

  const setupHash = hashOfSetup(project);
  const pace = createPacer(options);
  const { parseInProcess, signal, extract } = options;
  const reading = { root, pace, parseInProcess, signal, extract };
  if (maySave && !rebuild) await keepTestBodies(reading, list, setupHash);
  const layer = new CacheLayer<Summary>(root);
  const cache = new Cache(root, layer);
  const rebuilding = rebuild || cache.head?.setupHash !== setupHash;
  const scan = layOutList(root, cache, ROOT, list);
  const delta = await extractChanges({ ...reading, cache, rebuilding }, [scan], []);
  await (rebuilding ? linkEverything(cache, pace) : linkChanges(cache, delta, pace));
  await readTestBodies(reading, cache, list);
  const folds = listFolds(scan.listings);
  if (maySave) {
    await saveIfPossible(async () => {
      await cache.save({ setupHash, backlog: { kind: "none" } }, pace);
      layer.commit({ tree: hashOfTree(project, list), folds });
    });
  }
  return { cache, folds: new Map(folds), maySave };
}
