import type { Graph } from "../../graph.js";
import { findAffected } from "../find-affected.js";
import { type ChangedFile, readChanges } from "../read-change.js";
import { scoreTests } from "./rank-tests.js";
import type { TestSignal } from "./weights.js";

export interface MeasuredTest {
  readonly path: string;
  readonly signals: Partial<Record<TestSignal, number>>;
}

/** What the weights are fitted to: the signals of each test that `impact` could list for a change. */
export async function measureTests(graph: Graph, files: readonly ChangedFile[]): Promise<MeasuredTest[]> {
  const changes = await readChanges(graph, files);
  const scores = await scoreTests(graph, changes, await findAffected(graph, changes));
  const paths = new Set([...scores.reasons.keys(), ...scores.guesses.keys()]);
  return [...paths].sort().map((path) => ({ path, signals: scores.signalsOf(path) }));
}
