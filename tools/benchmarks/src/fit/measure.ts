// The library does not export the ranking signals. This is the one file that the layer rules let import core's source.
import { type Graph, type MeasuredTest, measureSignals, measureTests } from "@project-map/retrieval";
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

/** The signals of each test that `impact` could list for the uncommitted changes. */
export async function measureEdit(cwd: string): Promise<MeasuredTest[]> {
  const project = await openProject(cwd);
  const comparison = await compareWithBase(project, undefined, false);
  return runQuery(project, {}, async (graph) => {
    const changed = comparison.paths.filter((path) => graph.has(path) || comparison.deleted.has(path));
    const earlier = await readOldFiles(project, comparison, changed);
    return measureTests(
      graph,
      changed.map((path) => toChangedFile(path, earlier, {})),
    );
  });
}

/** Lets a benchmark ask hundreds of questions of one graph. */
export async function withGraph<Result>(cwd: string, ask: (graph: Graph) => Promise<Result>): Promise<Result> {
  return runQuery(await openProject(cwd), {}, ask);
}
