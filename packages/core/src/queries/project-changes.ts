// How a project and its joined repositories differ from their commits. Each has a history of its own.
import { compareText, fromAbove, ROOT } from "@project-map/core-model";
import { quotePath } from "@project-map/renderer";
import type { Diagnostic } from "../base/diagnostic.js";
import { ProjectMapError } from "../base/errors.js";
import { listPlaces, noticeFrom } from "../discovery/joined.js";
import type { Placed, Project } from "../discovery/project.js";
import type { EarlierFiles } from "./earlier-files.js";
import { type Comparison, compareWithBase, readOldFiles } from "./git-changes.js";

export interface Changes extends Pick<Comparison, "paths" | "deleted"> {
  readonly diagnostics: readonly Diagnostic[];
  /** Those of the files that have changed, as the base has them, and the paths whose old content git has lost. */
  readOld(paths: readonly string[]): Promise<{ earlier: EarlierFiles; lost: string[] }>;
}

interface Compared extends Placed {
  readonly comparison: Comparison | undefined;
  /** Why it was not compared with the base that was asked for. */
  readonly error?: ProjectMapError;
}

/** A repository that lacks the base, as one whose main branch has another name does, is compared with its HEAD. */
async function compare(placed: Placed, base: unknown, mayLackGit: boolean): Promise<Compared> {
  const { project } = placed;
  try {
    return { ...placed, comparison: await compareWithBase(project, base, mayLackGit) };
  } catch (error) {
    if (!(error instanceof ProjectMapError)) throw error;
    const withHead = base === undefined ? undefined : compareWithBase(project, undefined, mayLackGit);
    return { ...placed, error, comparison: await withHead?.catch(() => undefined) };
  }
}

function warnOfUncompared({ dir, comparison, error }: Compared): Diagnostic[] {
  if (!error) return [];
  const where = dir === ROOT ? "the repository at the root" : quotePath(`${dir}/`);
  const effect = comparison
    ? `In ${where} only the uncommitted changes count`
    : `The changes in ${where} are not known`;
  return [{ code: "changes-not-known", path: dir, message: `${effect}. ${error.message}` }];
}

/** `mayLackGit` is for named files, which can be taken whole. It fails only if no repository can be compared. */
export async function findChanges(project: Project, base: unknown, mayLackGit: boolean): Promise<Changes> {
  // The loose files of a folder of repositories have no history.
  const places = listPlaces(project).slice(project.gitTop === undefined && project.joined.length > 0 ? 1 : 0);
  const all: Compared[] = [];
  for (const placed of places) all.push(await compare(placed, base, mayLackGit));
  const [first] = all;
  if (first?.error && all.every(({ error }) => error)) {
    const { dir, error } = first;
    throw dir === ROOT ? error : new ProjectMapError(error.code, noticeFrom(dir, { message: error.message }).message);
  }
  const collect = (pick: (comparison: Comparison) => Iterable<string>): string[] =>
    all.flatMap(({ dir, comparison }) => (comparison ? [...pick(comparison)].map((path) => fromAbove(dir, path)) : []));
  return {
    paths: [...new Set(collect(({ paths }) => paths))].sort(compareText),
    deleted: new Set(collect(({ deleted }) => deleted)),
    diagnostics: all.flatMap(warnOfUncompared),
    async readOld(paths) {
      const lost: string[] = [];
      const [wanted, earlier] = [new Set(paths), new Map<string, Buffer | undefined>()];
      for (const { dir, project: each, comparison } of all) {
        if (!comparison) continue;
        const own = comparison.paths.filter((path) => wanted.has(fromAbove(dir, path)));
        const old = await readOldFiles(each, comparison, own, (path) => lost.push(fromAbove(dir, path)));
        for (const [path, bytes] of old) earlier.set(fromAbove(dir, path), bytes);
      }
      return { earlier, lost };
    },
  };
}
