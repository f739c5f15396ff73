import { ROOT } from "@project-map/core-model";
import { CorruptSegmentError, type Graph } from "@project-map/retrieval";
import { diagnosed } from "../base/diagnostic.js";
import type { CommonOptions } from "../base/options.js";
import { createPacer } from "../base/pacer.js";
import type { BaseResult } from "../base/results.js";
import { DamagedCacheError } from "../cache/cache-files.js";
import { listFiles } from "../discovery/list-files.js";
import { openProject, type Project, refuseUnmappable } from "../discovery/project.js";
import { takeLockIfWritable } from "../disk/lock.js";
import { mapNewWorktree } from "../verbs/map-worktree.js";
import { analyse } from "./analyse.js";
import { openGraph } from "./open-graph.js";
import { openStore } from "./search/segment-store.js";

/** `base` gives the fields that every result has, with the warnings so far. */
export type Query<T> = (graph: Graph, base: () => BaseResult) => Promise<T>;

/** A query may be the first use of a new worktree, which then gets its maps. */
export async function openForQuery(options: CommonOptions): Promise<Project> {
  const mapping = await mapNewWorktree(options);
  const project = await openProject(options.cwd);
  return { ...project, diagnostics: [...project.diagnostics, ...mapping] };
}

/**
 * Answers a query from the working tree as it is now. It needs no `init`, writes no artifact and leaves the maps' cache
 * as it was. The query runs again if the cache turns out to be damaged, and must not use the graph after it returns.
 */
export async function runQuery<T>(project: Project, options: CommonOptions, query: Query<T>): Promise<T> {
  const { root } = project;
  refuseUnmappable(root);
  // Shards load as they are needed, so no patch may rewrite them until the query is done.
  const release = await takeLockIfWritable(root, options);
  try {
    const list = await listFiles(project, ROOT, createPacer(options));
    const damage = { rebuild: false, discard: false };
    for (;;) {
      const store = openStore(root, damage.discard);
      try {
        const analysis = await analyse(project, list, { ...damage, maySave: release !== undefined }, options);
        const base = (): BaseResult => ({ root, ...diagnosed([...project.diagnostics, ...store.diagnostics]) });
        const result = await query(openGraph(project, list, analysis, store, options), base);
        options.signal?.throwIfAborted();
        return result;
      } catch (error) {
        if (error instanceof DamagedCacheError && !damage.rebuild) damage.rebuild = true;
        else if (error instanceof CorruptSegmentError && !damage.discard) damage.discard = true;
        else throw error;
      } finally {
        store.close();
      }
    }
  } finally {
    release?.();
  }
}
