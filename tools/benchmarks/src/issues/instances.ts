import { readFileSync } from "node:fs";
import { join } from "node:path";
import { checkOut, cloneAt, git } from "../support/git.js";
import { type Hunk, readHunks } from "./hunks.js";

/** An issue and its fix, in SWE-bench's own fields. */
interface Instance {
  readonly instance_id: string;
  readonly repo: string;
  readonly base_commit: string;
  readonly problem_statement: string;
  readonly patch: string;
}

export interface Issue {
  readonly id: string;
  /** A checkout of the commit before the fix, until the next issue is asked for. */
  readonly cwd: string;
  readonly request: string;
  readonly hunks: readonly Hunk[];
}

const FIELDS = ["instance_id", "repo", "base_commit", "problem_statement", "patch"] as const;

/** From JSON Lines, or from one JSON array. */
function readInstances(file: string): Instance[] {
  const text = readFileSync(file, "utf8").trim();
  const instances: Instance[] = text.startsWith("[")
    ? JSON.parse(text)
    : text.split(/\n+/).map((line) => JSON.parse(line));
  const missing = FIELDS.find((field) => instances.some((instance) => typeof instance[field] !== "string"));
  if (missing) throw new Error(`An instance in ${file} has no ${missing}. Each needs ${FIELDS.join(", ")}.`);
  return instances;
}

export function titleOf(request: string): string {
  return request.trim().split("\n")[0] ?? "";
}

/** The issues of the repositories that are given as `owner/name=clone`, in the order of their history. */
export function* checkOutIssues(file: string, clones: readonly string[], scratch: string): Generator<Issue> {
  const instances = readInstances(file);
  for (const [at, clone] of clones.entries()) {
    const [name, repo] = clone.split(/=(.*)/);
    const own = instances.filter((instance) => instance.repo === name);
    if (!repo || own.length === 0) throw new Error(`${clone} is not owner/name=clone for a repository in ${file}.`);
    const commits = git(repo, "log", "--no-walk", "--format=%H", ...own.map(({ base_commit }) => base_commit));
    own.sort((a, b) => commits.indexOf(b.base_commit) - commits.indexOf(a.base_commit));
    const cwd = cloneAt(repo, own[0]?.base_commit ?? "", join(scratch, `issues-${at}`));
    for (const { instance_id: id, base_commit, problem_statement: request, patch } of own) {
      checkOut(cwd, base_commit);
      yield { id, cwd, request, hunks: readHunks(patch) };
    }
  }
}
