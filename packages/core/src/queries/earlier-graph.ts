// The tree as it was before a change, for telling what the change broke from what was broken already.
import { compareText, groupBy, isWithin, pathBelow } from "@project-map/core-model";
import type { Graph } from "@project-map/retrieval";
import type { CommonOptions } from "../base/options.js";
import { StoredOccurrences } from "../cache/stored-occurrences.js";
import type { FileList } from "../discovery/list-files.js";
import type { Project } from "../discovery/project.js";
import { analyseEarlier } from "./analyse-earlier.js";
import { type EarlierFiles, rewindList } from "./earlier-files.js";
import { joinGraphs, type PlacedGraph } from "./join-graphs.js";
import { LateReader } from "./late-reader.js";
import { openGraph } from "./open-graph.js";
import type { SegmentStore } from "./search/segment-store.js";

export interface OpenRepository extends PlacedGraph {
  readonly project: Project;
  readonly list: FileList;
  readonly store: SegmentStore;
  /** The query holds the lock. */
  readonly maySave: boolean;
}

/** Its edges and routes are worked out in memory, from those of the working tree. The index of words stays that tree's. */
async function openEarlierGraph(
  { project, list, store, graph, maySave }: OpenRepository,
  earlier: EarlierFiles,
  options: CommonOptions,
): Promise<Graph> {
  if (earlier.size === 0) return graph;
  const oldList = rewindList(list, earlier);
  // A file's earlier form stays the same while it is edited, so its facts are stored.
  const { extract } = new LateReader(project.root, new StoredOccurrences(project.root, graph.paths, maySave), options);
  const analysis = await analyseEarlier(project, list, oldList, { ...options, extract });
  const old = openGraph(project, oldList, { ...analysis, maySave }, store, options);
  const changed = [...earlier.keys()].filter(old.has);
  const amend = (paths: readonly string[], name: string, isWanted: (path: string) => boolean): string[] => {
    const words = name.split(/[^\p{L}\p{N}_]+/u);
    const holders = changed.filter(
      (path) => isWanted(path) && words.every((word) => old.text(path).text.includes(word)),
    );
    return [...paths.filter((path) => !earlier.has(path)), ...holders].sort(compareText);
  };
  return {
    ...old,
    declaring: async (name) => amend(await graph.declaring(name), name, old.isMapped),
    holding: async (name) => amend(await graph.holding(name), name, old.has),
    corpus: graph.corpus,
    history: graph.history,
  };
}

/** The first repository is the project itself, and each comes before those inside it. */
export async function openEarlierGraphs(
  repositories: readonly OpenRepository[],
  earlier: EarlierFiles,
  options: CommonOptions,
): Promise<Graph> {
  const byHolder = groupBy([...earlier], ([path]) => repositories.findLast(({ dir }) => isWithin(path, dir)));
  const graphs: PlacedGraph[] = [];
  for (const each of repositories) {
    const own = new Map(byHolder.get(each)?.map(([path, bytes]) => [pathBelow(path, each.dir), bytes]));
    graphs.push({ ...each, graph: await openEarlierGraph(each, own, options) });
  }
  return joinGraphs(graphs[0] as PlacedGraph, graphs.slice(1));
}
