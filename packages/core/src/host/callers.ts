// Finds the callers that an agent's edit leaves behind, where no check before hand-over will tell of them.
import { pathFrom } from "@project-map/injection-policy";
import { describeCallers, type SignatureChange } from "@project-map/retrieval";
import type { CommonOptions } from "../base/options.js";
import type { Surroundings } from "../discovery/surroundings.js";
import { runQuery } from "../queries/run-query.js";
import { queryBriefly } from "./query-briefly.js";

const MAX_NAMES = 3;

/** Silence would be taken to mean that no caller is left. */
function describeUnsearched(changes: readonly SignatureChange[]): string {
  const symbols = changes.flatMap(({ changed, hidden, removed }) => [...changed, ...hidden, ...removed]);
  const names =
    symbols
      .slice(0, MAX_NAMES)
      .map(({ name }) => name)
      .join(", ") + (symbols.length > MAX_NAMES ? " and others" : "");
  return `project-map: this edit may break callers of ${names}. The search for them was cut short: give project_map_context the name.`;
}

export async function nameCallers(
  { root, here }: Surroundings,
  changes: readonly SignatureChange[],
  touched: ReadonlySet<string>,
  given: CommonOptions,
): Promise<string | undefined> {
  const show = (path: string): string => pathFrom(here, path);
  return queryBriefly(root, given, (project, options) =>
    runQuery(project, options, (graph) => describeCallers(graph, changes, { touched, show })),
  ).catch(() => describeUnsearched(changes));
}
