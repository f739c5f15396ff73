import type { Graph } from "../../graph.js";
import { findAffected } from "../find-affected.js";
import { type ChangedFile, readChanges } from "../read-change.js";
import { type Ranked, rankCompanions } from "./rank-companions.js";

/** What the weights are fitted to: the signals of each file that `impact` reads as a possible companion of a change. */
export async function measureCompanions(graph: Graph, files: readonly ChangedFile[]): Promise<readonly Ranked[]> {
  const changes = await readChanges(graph, files);
  return (await rankCompanions(graph, changes, await findAffected(graph, changes))).ranked;
}
