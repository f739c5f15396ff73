import { join, resolve } from "node:path";
import { quotePath } from "@project-map/renderer";
import { type Answer, answerRequest } from "@project-map/retrieval";
import { ProjectMapError } from "../base/errors.js";
import { type CommonOptions, requireOptions } from "../base/options.js";
import type { BaseResult } from "../base/results.js";
import type { Project } from "../discovery/project.js";
import { statOf } from "../disk/read-file.js";
import { followLinks, pathInside } from "../disk/real-path.js";
import { toNamedPath } from "../pipeline/named-paths.js";
import { openForQuery, runQuery } from "./run-query.js";

export interface ContextOptions extends CommonOptions {
  /** The task: any mix of paths, names and prose, or a pasted issue. */
  readonly request: string;
  /**
   * The most tokens that the answer may take, as text or as compact JSON; at least 100. Default: 2000, or with
   * `source` as much as makes 12 kB of text.
   */
  readonly budget?: number | undefined;
  /** Add excerpts, the uses of named declarations, and what lies one step further. Default: false. */
  readonly source?: boolean | undefined;
  /** Search only these files and directories, absolute or relative to `cwd`. */
  readonly paths?: readonly string[] | undefined;
}

export interface ContextResult extends BaseResult, Answer {}

const MIN_BUDGET = 100;

function checkOptions({ request, budget = MIN_BUDGET, paths = [] }: ContextOptions): void {
  if (typeof request !== "string" || request.trim() === "") {
    throw new ProjectMapError("usage", 'The request is empty. Describe the task, such as "expire idle sessions".');
  }
  if (!Number.isInteger(budget) || budget < MIN_BUDGET) {
    throw new ProjectMapError(
      "usage",
      `The budget is ${budget}. Give a whole number of tokens, ${MIN_BUDGET} or more.`,
    );
  }
  if (!Array.isArray(paths) || paths.some((path) => typeof path !== "string")) {
    throw new ProjectMapError("usage", 'paths must be an array of files or directories, such as ["src/auth"].');
  }
}

function toScope(project: Project, given: string): string {
  const path = toNamedPath(project, given);
  if (statOf(join(project.root, path))) return path;
  const remedy = "Name a file or a directory to search in, without wildcards, or leave it out to search everywhere";
  throw new ProjectMapError("usage", `${quotePath(given)} does not exist. ${remedy}.`);
}

/** The code that a task is about, from the working tree as it is now. It needs no `init`. */
export async function context(options: ContextOptions): Promise<ContextResult> {
  requireOptions("context", options);
  checkOptions(options);
  const { request, budget, source, paths = [], signal } = options;
  signal?.throwIfAborted();
  const project = await openForQuery(options);
  const within = paths.length > 0 ? paths.map((path) => toScope(project, path)) : undefined;
  const isOutside = (path: string): boolean =>
    path.startsWith("~/") || pathInside(project.root, followLinks(resolve(project.cwd, path)).real) === undefined;
  return runQuery(project, options, async (graph, base) => {
    const answer = await answerRequest(graph, { request, budget, source, within, isOutside, envelope: base });
    return { ...base(), ...answer };
  });
}
