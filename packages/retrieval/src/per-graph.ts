import { remember } from "@project-map/code-graph";
import { once } from "@project-map/core-model";
import type { Graph } from "./graph.js";

/** Keeps each answer for as long as its query runs. */
export function perGraph<Answer>(find: (graph: Graph, key: string) => Answer): (graph: Graph, key: string) => Answer {
  const known = once((_: Graph) => new Map<string, Answer>());
  return (graph, key) => remember(known(graph), key, () => find(graph, key));
}
