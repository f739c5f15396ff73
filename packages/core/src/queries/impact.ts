import { isWithin } from "@project-map/core-model";
import { findImpact, type Impact } from "@project-map/retrieval";
import { ProjectMapError } from "../base/errors.js";
import { type CommonOptions, requireOptions } from "../base/options.js";
import type { BaseResult } from "../base/results.js";
import { compareWithBase, readOldFiles } from "./git-changes.js";
import { listNamedFiles, toNamedPaths } from "./named-files.js";
import { openForQuery, runQuery } from "./run-query.js";

/** Each is read in its old form and its new one, and so large a change reaches nearly every test. */
const MAX_CHANGED_FILES = 2000;

export interface ImpactOptions extends CommonOptions {
  /**
   * Absolute, or relative to `cwd`. Of a file that has changed, the changed declarations count, and of any other all
   * of them. Default: every file that has changed.
   */
  readonly files?: readonly string[] | undefined;
  /** Count all changes since the working tree's history left this branch or commit. Default: `HEAD`. */
  readonly base?: string | undefined;
}

export interface ImpactResult extends BaseResult, Impact {}

/** What depends on a change, and which tests to run for it. It needs no `init`. */
export async function impact(options: ImpactOptions = {}): Promise<ImpactResult> {
  requireOptions("impact", options);
  options.signal?.throwIfAborted();
  const project = await openForQuery(options);
  const named = toNamedPaths(project, options.files ?? []);
  const comparison = await compareWithBase(project, options.base, named.length > 0);
  return runQuery(project, options, async (graph, base) => {
    const changed = comparison.paths.filter((path) => graph.has(path) || comparison.deleted.has(path));
    const paths = named.flatMap((path) => {
      const below = changed.filter((file) => isWithin(file, path));
      return below.length > 0 ? below : listNamedFiles(project, graph, path);
    });
    const followed = named.length > 0 ? [...new Set(paths)] : changed;
    if (followed.length > MAX_CHANGED_FILES) {
      const cause = `The change has ${followed.length} files, and impact follows at most ${MAX_CHANGED_FILES}`;
      throw new ProjectMapError("refused", `${cause}. Name fewer files or a nearer base, or run all the tests.`);
    }
    const files = await readOldFiles(project, comparison, followed, options);
    const found = await findImpact(graph, files, project.config.testCommand);
    return { ...base(), ...found };
  });
}
