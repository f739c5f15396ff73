import { hasTestName } from "@project-map/source-facts";
import type { Graph } from "./graph.js";

/** The file that a test is named for. */
function findSubject(graph: Graph, test: string): string | undefined {
  const target = graph.edgesFrom(test).find(({ relation }) => relation === "test")?.target;
  return target?.kind === "file" ? target.path : undefined;
}

/** The tests that are named for a file or, failing that, those that import it and are named for no other. */
export function findTests(graph: Graph, path: string): string[] {
  const edges = graph.edgesTo(path);
  const named = edges.filter(({ relation }) => relation === "test");
  const tests =
    named.length > 0
      ? named
      : edges.filter(({ name, from }) => name !== "" && hasTestName(from) && findSubject(graph, from) === undefined);
  return [...new Set(tests.map(({ from }) => from))];
}
