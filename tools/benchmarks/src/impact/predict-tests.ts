import { impact } from "@project-map/core";
import { areaOfFile, hasTestName, kindOf } from "@project-map/source-facts";
import { checkOut, git, listWithGit } from "../support/git.js";

export interface Trial {
  readonly commit: string;
  /** Product source that the commit adds, edits or deletes. */
  readonly sources: readonly string[];
  /** Those of them that its parent has. */
  readonly existing: readonly string[];
  /** The tests that it edits. One that it adds cannot be listed, so it does not count. */
  readonly tests: readonly string[];
}

/** The 1-based place of the first edited test in each answer; 0 if none is listed. */
export interface Places {
  readonly fromEdit: number;
  readonly fromNames: number;
}

/** A larger commit is a sweep, which nearly any answer would match. */
const MAX_FILES = 30;

function readTrial(repo: string, commit: string): Trial | undefined {
  const fields = listWithGit(repo, "diff-tree", "-r", "--name-status", "--no-renames", "--no-commit-id", commit);
  const files = fields.flatMap((path, at) => (at % 2 === 1 ? [{ path, status: fields[at - 1] }] : []));
  const code = files.filter(({ path }) => kindOf(path) === "source");
  const sources = code.filter(({ path }) => areaOfFile(path) === "product");
  const existing = sources.filter(({ status }) => status !== "A").map(({ path }) => path);
  const tests = code.filter(({ path, status }) => status === "M" && hasTestName(path)).map(({ path }) => path);
  const isTrial = files.length <= MAX_FILES && existing.length > 0 && tests.length > 0;
  return isTrial ? { commit, sources: sources.map(({ path }) => path), existing, tests } : undefined;
}

/** The newest commits that change both source and tests, after the first `skip` of them. Oldest first. */
export function listTrials(repo: string, count: number, skip = 0): Trial[] {
  const trials: Trial[] = [];
  for (const commit of git(repo, "rev-list", "--no-merges", "--min-parents=1", "HEAD").split("\n").filter(Boolean)) {
    const trial = readTrial(repo, commit);
    if (trial && trials.push(trial) === skip + count) break;
  }
  return trials.slice(skip).reverse();
}

/** Makes the commit's changes to product source in a clone that stands at its parent. */
export function applySources(clone: string, { commit, sources }: Trial): void {
  git(clone, "--literal-pathspecs", "restore", "--source", commit, "--staged", "--worktree", "--", ...sources);
}

/** Asks at the commit's parent, so that neither its tests nor its place in the history can be seen. */
export async function predictTests(clone: string, trial: Trial): Promise<Places> {
  const { commit, existing, tests } = trial;
  const placeIn = async (files: readonly string[]): Promise<number> =>
    (await impact({ cwd: clone, files })).tests.findIndex((test) => tests.includes(test)) + 1;
  checkOut(clone, `${commit}^`);
  const fromNames = await placeIn(existing);
  applySources(clone, trial);
  return { fromNames, fromEdit: await placeIn([]) };
}
