import { type MeasuredTest, measureTests } from "@project-map/retrieval";
// The library does not export the signals, so these come from its source.
import { openProject } from "../../../../packages/core/src/discovery/project.js";
import { compareWithBase, readOldFiles } from "../../../../packages/core/src/queries/git-changes.js";
import { runQuery } from "../../../../packages/core/src/queries/run-query.js";
import type { Choice } from "../fit/softmax.js";
import { checkOut } from "../support/git.js";
import { applySources, type Trial } from "./predict-tests.js";

/** The signals of each test that `impact` could list for the uncommitted changes. */
export async function measureEdit(cwd: string): Promise<MeasuredTest[]> {
  const project = await openProject(cwd);
  const comparison = await compareWithBase(project, undefined, false);
  return runQuery(project, {}, async (graph) => {
    const changed = comparison.paths.filter((path) => graph.has(path) || comparison.deleted.has(path));
    return measureTests(graph, await readOldFiles(project, comparison, changed, {}));
  });
}

/** The tests that the commit edits are the right options. */
export async function measureTrial(clone: string, trial: Trial): Promise<Choice> {
  checkOut(clone, `${trial.commit}^`);
  applySources(clone, trial);
  const tests = await measureEdit(clone);
  return {
    options: tests.map(({ signals }) => signals),
    right: tests.flatMap(({ path }, at) => (trial.tests.includes(path) ? [at] : [])),
    weight: 1,
  };
}
