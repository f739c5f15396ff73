import { isWithin, nameOf } from "@project-map/core-model";
import { findImpact, type Graph, type Impact } from "@project-map/retrieval";
import { kindOf } from "@project-map/source-facts";
import { aboutPaths, type Diagnostic, diagnosed } from "../base/diagnostic.js";
import { ProjectMapError } from "../base/errors.js";
import { type CommonOptions, requireOptions } from "../base/options.js";
import type { BaseResult } from "../base/results.js";
import { namePaths } from "../base/wording.js";
import type { Project } from "../discovery/project.js";
import { spellAsListed } from "../disk/spelling.js";
import { toChangedFile } from "./earlier-files.js";
import { listNamedFiles, toNamedPaths } from "./named-files.js";
import { findChanges } from "./project-changes.js";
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

/** In a folder of repositories, git knows nothing of the files beside them. */
function warnOfLooseSource({ gitTop }: Project, graph: Graph): Diagnostic[] {
  const isLoose = (path: string): boolean =>
    !graph.repositoryOf?.(path) && kindOf(path) === "source" && graph.isMapped(path);
  const paths = gitTop === undefined ? graph.paths.filter(isLoose) : [];
  if (paths.length === 0) return [];
  const message = `Changes to source that lies in no repository are not known: ${namePaths(paths)}. Name such a file if it changed.`;
  return [aboutPaths("changes-not-known", paths, message)];
}

function warnOfLost(paths: readonly string[]): Diagnostic[] {
  const message = `Git lacks the old content of ${namePaths(paths)}, so what changed there, and what that broke, is not known. \`git fsck\` shows what is missing.`;
  return paths.length > 0 ? [aboutPaths("changes-not-known", paths, message)] : [];
}

/** What a change has broken, what else it may need, and which tests to run for it. It needs no `init`. */
export async function impact(options: ImpactOptions = {}): Promise<ImpactResult> {
  requireOptions("impact", options);
  options.signal?.throwIfAborted();
  const project = await openForQuery(options);
  const named = toNamedPaths(project, options.files ?? []);
  const comparison = await findChanges(project, options.base, named.length > 0);
  return runQuery(project, options, async (graph, base, rewind) => {
    const changed = comparison.paths.filter((path) => graph.has(path) || comparison.deleted.has(path));
    const listed = named.length > 0 ? [...graph.paths, ...comparison.deleted] : [];
    const paths = named.flatMap((given) => {
      const path = spellAsListed(given, listed);
      const below = changed.filter((file) => isWithin(file, path));
      return below.length > 0 ? below : listNamedFiles(project, graph, path);
    });
    // A file that has moved is named by its new path alone.
    const differing = new Set(comparison.paths);
    const names = new Set(paths.filter((path) => differing.has(path)).map(nameOf));
    const moved = [...comparison.deleted].filter((path) => names.has(nameOf(path)));
    const followed = named.length > 0 ? [...new Set([...paths, ...moved])] : changed;
    if (followed.length > MAX_CHANGED_FILES) {
      const cause = `The change has ${followed.length} files, and impact follows at most ${MAX_CHANGED_FILES}`;
      throw new ProjectMapError("refused", `${cause}. Name fewer files or a nearer base, or run all the tests.`);
    }
    const { earlier, lost } = await comparison.readOld(followed);
    const past = rewind(earlier);
    // A file that neither git nor the disk has was never checked out, and so was not deleted.
    const files = followed
      .filter((path) => graph.has(path) || !lost.includes(path))
      .map((path) => toChangedFile(path, earlier, past));
    const found = await findImpact(graph, files, past, project.config.testCommand);
    const { root, diagnostics } = base();
    const isUntold = ({ path }: Diagnostic): boolean =>
      !diagnostics.some((each) => each.code === "repository-left-out" && each.path === path);
    const unknown = [
      ...comparison.diagnostics.filter(isUntold),
      ...warnOfLost(lost),
      ...(named.length > 0 ? [] : warnOfLooseSource(project, graph)),
    ];
    return { root, ...diagnosed([...diagnostics, ...unknown]), ...found };
  });
}
