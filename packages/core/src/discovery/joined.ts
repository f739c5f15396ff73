// Paths and messages on their way between a project and the repositories that join it.
import { fromAbove, isWithin, pathBelow, ROOT } from "@project-map/core-model";
import { quotePath } from "@project-map/renderer";
import { ProjectMapError } from "../base/errors.js";
import type { Failure } from "../base/results.js";
import type { Placed, Project } from "./project.js";

/** The project itself, at `.`, and then every repository below it. Locks are taken in this order. */
export function listPlaces(project: Project, dir = ROOT): Placed[] {
  return [{ dir, project }, ...project.joined.flatMap((each) => listPlaces(each.project, fromAbove(dir, each.dir)))];
}

/** Those of the paths that concern the repository at `dir`, from its root. A directory above it stands for all of it. */
export function pathsIn(dir: string, paths: readonly string[]): string[] {
  return paths.flatMap((path) => (isWithin(dir, path) ? ROOT : isWithin(path, dir) ? pathBelow(path, dir) : []));
}

export function isOwnPath({ joined }: Project, path: string): boolean {
  return !joined.some(({ dir }) => isWithin(path, dir));
}

/** A repository's diagnostic or failure, as the project above it reports it. */
export function noticeFrom<Notice extends { readonly path?: string; readonly message: string }>(
  dir: string,
  notice: Notice,
): Notice {
  if (dir === ROOT) return notice;
  const path = notice.path === undefined ? {} : { path: fromAbove(dir, notice.path) };
  return { ...notice, ...path, message: `In ${quotePath(`${dir}/`)}: ${notice.message}` };
}

/** One repository's fault does not stop the others. An error that is about the whole call is thrown again. */
export function toLeftOut(dir: string, error: unknown): Failure {
  if (!(error instanceof ProjectMapError) || error.code === "usage" || error.code === "locked") throw error;
  return { path: dir, message: `The repository ${quotePath(dir)} was left out. ${error.message}` };
}

export interface Part<Result> {
  readonly dir: string;
  readonly result: Result;
}

/** What came of some work in each joined repository. */
export interface Parts<Result> {
  readonly parts: readonly Part<Result>[];
  readonly failures: readonly Failure[];
}

/** Works in one repository after another. `work` gives undefined for one that it has nothing to do in. */
export async function inEachJoined<Result>(
  { joined, unopened }: Project,
  work: (inner: Project, dir: string) => Promise<Result | undefined>,
): Promise<Parts<Result>> {
  const parts: Part<Result>[] = [];
  const failures = [...unopened];
  for (const { dir, project } of joined) {
    const result = await work(project, dir).catch((error) => void failures.push(toLeftOut(dir, error)));
    if (result !== undefined) parts.push({ dir, result });
  }
  return { parts, failures };
}
