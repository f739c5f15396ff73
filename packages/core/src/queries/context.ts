import { join } from "node:path";
import { quotePath } from "@project-map/renderer";
import { type Answer, answerRequest, compilePatterns, PatternError, type Question } from "@project-map/retrieval";
import { ProjectMapError } from "../base/errors.js";
import { type CommonOptions, requireOptions } from "../base/options.js";
import type { BaseResult } from "../base/results.js";
import type { Project } from "../discovery/project.js";
import { statOf } from "../disk/read-file.js";
import { followLinks, pathInside } from "../disk/real-path.js";
import { resolveGiven, spellAsListed } from "../disk/spelling.js";
import { toNamedPath } from "../pipeline/named-paths.js";
import { openForQuery, runQuery } from "./run-query.js";

export interface ContextOptions extends CommonOptions {
  /**
   * The task: any mix of names, paths, `file:name,name`, `file:10-40` and prose, or a pasted issue. It may be left out if
   * there is a `match`.
   */
  readonly request?: string | undefined;
  /** Regular expressions, as ripgrep reads them. Each line that one matches is shown with the declaration around it. */
  readonly match?: string | readonly string[] | undefined;
  /** How many levels of callers of the named declarations to show, up to 9. Default: 0. */
  readonly callers?: number | undefined;
  /**
   * The most tokens that the answer may take, as text or as compact JSON; at least 100. Default: 2000, or with
   * `source` as much as makes 24 kB of text for what is named, and 12 kB for what is only described.
   */
  readonly budget?: number | undefined;
  /** Add excerpts, the uses of named declarations, and what lies one step further. Default: only with `match` or `callers`. */
  readonly source?: boolean | undefined;
  /** Search only these files and directories, absolute or relative to `cwd`. */
  readonly paths?: readonly string[] | undefined;
}

export interface ContextResult extends BaseResult, Answer {}

const MIN_BUDGET = 100;
const MAX_CALLERS = 9;
const MAX_PATTERNS = 10;

function checkOptions({
  request = "",
  match = [],
  callers = 0,
  budget = MIN_BUDGET,
  paths = [],
}: ContextOptions): void {
  const patterns = [match].flat();
  if (patterns.length > MAX_PATTERNS || patterns.some((pattern) => typeof pattern !== "string")) {
    throw new ProjectMapError(
      "usage",
      `match must be up to ${MAX_PATTERNS} regular expressions, such as ["save\\\\("].`,
    );
  }
  if (!Number.isInteger(callers) || callers < 0 || callers > MAX_CALLERS) {
    throw new ProjectMapError(
      "usage",
      `callers is ${callers}. Give a whole number of levels, from 0 to ${MAX_CALLERS}.`,
    );
  }
  if (typeof request !== "string" || (request.trim() === "" && patterns.length === 0)) {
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

/** A path that does not exist is a wrong guess, which the answer reports, unless none of them exists. */
function toScope(project: Project, paths: readonly string[]): Pick<Question, "within" | "missing"> {
  if (paths.length === 0) return {};
  const [within, missing]: [string[], string[]] = [[], []];
  for (const given of paths) {
    const path = toNamedPath(project, given);
    if (statOf(join(project.root, path))) within.push(path);
    else missing.push(given);
  }
  if (within.length > 0) return { within, missing };
  const remedy = "Name a file or a directory to search in, without wildcards, or leave it out to search everywhere";
  throw new ProjectMapError("usage", `${quotePath(missing[0] ?? "")} does not exist. ${remedy}.`);
}

function rethrow(error: unknown): never {
  throw error instanceof PatternError ? new ProjectMapError("usage", error.message) : error;
}

/** The code that a task is about, from the working tree as it is now. It needs no `init`. */
export async function context(options: ContextOptions): Promise<ContextResult> {
  requireOptions("context", options);
  checkOptions(options);
  const { request = "", match = [], callers = 0, budget, paths = [], signal } = options;
  signal?.throwIfAborted();
  const patterns = await compilePatterns([match].flat()).catch(rethrow);
  const { source = patterns.length > 0 || callers > 0 } = options;
  const project = await openForQuery(options);
  const scope = toScope(project, paths);
  const locate = (path: string): string | undefined =>
    path.startsWith("~/") ? undefined : pathInside(project.root, followLinks(resolveGiven(project.cwd, path)).real);
  return runQuery(project, options, async (graph, base) => {
    const within = scope.within?.map((path) => spellAsListed(path, graph.paths));
    const question = { request, patterns, callers, budget, source, ...scope, within, locate, envelope: base };
    const answer = await answerRequest(graph, question).catch(rethrow);
    return { ...base(), ...answer };
  });
}
