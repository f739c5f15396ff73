// Finds the callers that an agent's edit leaves behind.
import { pathFrom } from "@project-map/injection-policy";
import { describeCallers, type SignatureChange } from "@project-map/retrieval";
import type { CommonOptions } from "../base/options.js";
import { openProject } from "../discovery/open-project.js";
import type { Project } from "../discovery/project.js";
import type { Surroundings } from "../discovery/surroundings.js";
import { runQuery } from "../queries/run-query.js";

/** The first search in a large repository builds the index of words. What it has built by then is kept. */
const MAX_SEARCH_MS = 5000;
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

/** A search writes a cache, and a hook writes nothing where nobody ran `init`. */
function withMappedOnly(project: Project): Project {
  const joined = project.joined.map((each) => ({ ...each, project: withMappedOnly(each.project) }));
  return { ...project, joined: joined.filter((each) => each.project.initialized) };
}

export async function nameCallers(
  { root, here }: Surroundings,
  changes: readonly SignatureChange[],
  touched: ReadonlySet<string>,
  given: CommonOptions,
): Promise<string | undefined> {
  const signal = AbortSignal.any([AbortSignal.timeout(MAX_SEARCH_MS), ...(given.signal ? [given.signal] : [])]);
  return runQuery(withMappedOnly(await openProject(root)), { ...given, signal }, (graph) =>
    describeCallers(graph, changes, { touched, show: (path) => pathFrom(here, path) }),
  ).catch(() => describeUnsearched(changes));
}
