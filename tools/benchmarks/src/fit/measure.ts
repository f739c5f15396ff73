// The library does not export the ranking signals. This is the one file that the layer rules let import core's source.
import {
  type ChangedFile,
  type Graph,
  type MeasuredTest,
  measureCompanions,
  measureSignals,
  measureTests,
} from "@project-map/retrieval";
import { openProject } from "../../../../packages/core/src/discovery/open-project.js";
import { toChangedFile } from "../../../../packages/core/src/queries/earlier-files.js";
import { compareWithBase, readOldFiles } from "../../../../packages/core/src/queries/git-changes.js";
import { runQuery } from "../../../../packages/core/src/queries/run-query.js";

/** The signals of a request's best files, and of the passages of `paths`. */
export async function measureRequest(
  cwd: string,
  request: string,
  paths: readonly string[],
): ReturnType<typeof measureSignals> {
  return runQuery(await openProject(cwd), {}, (graph) => measureSignals(graph, request, paths));
}

async function measureChange<Result>(
  cwd: string,
  measure: (graph: Graph, files: readonly ChangedFile[]) => Promise<Result>,
): Promise<Result> {
  const project = await openProject(cwd);
  const comparison = await compareWithBase(project, undefined, false);
  return runQuery(project, {}, async (graph, _, rewind) => {
    const changed = comparison.paths.filter((path) => graph.has(path) || comparison.deleted.has(path));
    const earlier = await readOldFiles(project, comparison, changed);
    const past = rewind(earlier);
    return measure(
      graph,
      changed.map((path) => toChangedFile(path, earlier, past)),
    );
  });
}

/** The signals of each test that `impact` could list for the uncommitted changes. */
export function measureEdit(cwd: string): Promise<MeasuredTest[]> {
  return measureChange(cwd, measureTests);
}

/** The signals of each possible companion of the uncommitted changes or, given a path, of that file before an edit. */
export function measureCandidates(cwd: string, path?: string): ReturnType<typeof measureCompanions> {
  if (path === undefined) return measureChange(cwd, measureCompanions);
  return withGraph(cwd, (graph) => measureCompanions(graph, [{ path }]));
}

/** Lets a benchmark ask hundreds of questions of one graph. */
export async function withGraph<Result>(cwd: string, ask: (graph: Graph) => Promise<Result>): Promise<Result> {
  return runQuery(await openProject(cwd), {}, ask);
}
