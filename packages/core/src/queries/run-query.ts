import { ROOT } from "@project-map/core-model";
import { CorruptSegmentError, type Graph, type Past } from "@project-map/retrieval";
import { type Diagnostic, diagnosed } from "../base/diagnostic.js";
import type { CommonOptions } from "../base/options.js";
import { createPacer } from "../base/pacer.js";
import type { BaseResult, Failure } from "../base/results.js";
import { DamagedCacheError } from "../cache/cache-files.js";
import { listPlaces, noticeFrom, toLeftOut } from "../discovery/joined.js";
import { type FileList, listFiles } from "../discovery/list-files.js";
import { openProject } from "../discovery/open-project.js";
import { type Placed, type Project, refuseUnmappable } from "../discovery/project.js";
import { takeLockIfWritable } from "../disk/lock.js";
import { mapJoinedWorktrees, mapNewWorktree } from "../verbs/map-worktree.js";
import { analyse } from "./analyse.js";
import type { EarlierFiles } from "./earlier-files.js";
import { type OpenRepository, openEarlierGraphs } from "./earlier-graph.js";
import { joinGraphs, type PlacedGraph } from "./join-graphs.js";
import { openGraph } from "./open-graph.js";
import { once } from "./remember.js";
import { openStore } from "./search/segment-store.js";

/** `base` gives the fields that every result has, with the warnings so far. `rewind` gives the tree before a change. */
export type Query<T> = (graph: Graph, base: () => BaseResult, rewind: (earlier: EarlierFiles) => Past) => Promise<T>;

interface Listed extends Placed {
  readonly list: FileList;
  /** Undefined in a read-only checkout, which is not locked. */
  readonly release: (() => void) | undefined;
}

/** What an earlier attempt found damaged: the shards, and the search index. */
interface Damage {
  rebuild: boolean;
  discard: boolean;
}

/** A query may be the first use of a new worktree, which then gets its maps. */
export async function openForQuery(options: CommonOptions): Promise<Project> {
  const mapping = await mapNewWorktree(options);
  const project = await openProject(options.cwd);
  mapping.push(...(await mapJoinedWorktrees(project, options)));
  return { ...project, diagnostics: [...project.diagnostics, ...mapping] };
}

/** Shards load as they are needed, so no patch may rewrite them until the query is done. */
async function lockAndList(placed: Placed, options: CommonOptions): Promise<Listed> {
  const release = await takeLockIfWritable(placed.project.root, options);
  try {
    return { ...placed, release, list: await listFiles(placed.project, ROOT, createPacer(options)) };
  } catch (error) {
    release?.();
    throw error;
  }
}

const warnOfLeftOut = (failure: Failure): Diagnostic => ({ code: "repository-left-out", ...failure });

/** The first of `places` is the project itself. */
async function answerOnce<T>(
  places: readonly Listed[],
  leftOut: readonly Failure[],
  damage: Damage,
  options: CommonOptions,
  query: Query<T>,
): Promise<T> {
  const opened = places.map((each) => ({ ...each, store: openStore(each.project.root, damage.discard) }));
  try {
    const graphs: OpenRepository[] = [];
    for (const { dir, project, list, release, store } of opened) {
      const maySave = release !== undefined;
      const analysis = await analyse(project, list, { ...damage, maySave }, options);
      const graph = openGraph(project, list, analysis, store, options);
      graphs.push({ dir, graph, project, list, store, maySave, testCommand: project.config.testCommand });
    }
    const base = (): BaseResult => {
      const notices = opened.flatMap(({ dir, project: { diagnostics, unopened }, store }) =>
        [...diagnostics, ...unopened.map(warnOfLeftOut), ...store.diagnostics].map((each) => noticeFrom(dir, each)),
      );
      return { root: (places[0] as Listed).project.root, ...diagnosed([...notices, ...leftOut.map(warnOfLeftOut)]) };
    };
    const rewind = (earlier: EarlierFiles): Past => ({
      paths: new Set(earlier.keys()),
      open: once(() => openEarlierGraphs(graphs, earlier, options)),
    });
    const result = await query(joinGraphs(graphs[0] as PlacedGraph, graphs.slice(1)), base, rewind);
    options.signal?.throwIfAborted();
    return result;
  } finally {
    for (const { store } of opened) store.close();
  }
}

/**
 * Answers a query from the working tree as it is now. It needs no `init`, writes no artifact and hides no change
 * from the next patch. The query runs again if the cache turns out to be damaged, and must not use the graph after it returns.
 */
export async function runQuery<T>(project: Project, options: CommonOptions, query: Query<T>): Promise<T> {
  refuseUnmappable(project.root);
  const places: Listed[] = [];
  const leftOut: Failure[] = [];
  try {
    for (const placed of listPlaces(project)) {
      try {
        places.push(await lockAndList(placed, options));
      } catch (error) {
        if (placed.project === project) throw error;
        leftOut.push(toLeftOut(placed.dir, error));
      }
    }
    const damage: Damage = { rebuild: false, discard: false };
    for (;;) {
      try {
        return await answerOnce(places, leftOut, damage, options, query);
      } catch (error) {
        if (error instanceof DamagedCacheError && !damage.rebuild) damage.rebuild = true;
        else if (error instanceof CorruptSegmentError && !damage.discard) damage.discard = true;
        else throw error;
      }
    }
  } finally {
    for (const { release } of places) release?.();
  }
}
