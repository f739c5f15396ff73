// Real commits as unfinished work: all of a commit is in the working tree, except the edit of one file.
import { createHash } from "node:crypto";
import { areaOfFile, catalogOf, isTemplate, kindOf } from "@project-map/source-facts";
import { checkOut, git } from "../support/git.js";

interface Commit {
  readonly id: string;
  readonly subject: string;
  readonly paths: readonly string[];
  /** The product source that it edits, and neither adds nor deletes. */
  readonly edited: readonly string[];
  /** The templates and English catalogs of translations that it edits. */
  readonly others: readonly string[];
}

export interface Trial extends Commit {
  /** The commits before it, newest first. */
  readonly earlier: readonly Commit[];
}

const EDITED = { min: 2, max: 10 };
/** A larger commit is a sweep. */
const MAX_FILES = 30;
/** As many as `impact` reads. */
const HISTORY = 3000;
/** The files of such a commit seldom depend on one another. */
const HOUSEKEEPING = /^(build|bump|chore|ci|docs?|merge|release|revert|style)\b|format|lint|typo/i;

function readCommit(entry: string): Commit {
  const [head = "", ...fields] = entry.split("\0").filter(Boolean);
  const id = head.slice(0, head.indexOf(" "));
  const files = fields.flatMap((path, at) => (at % 2 === 1 ? [{ path, status: fields[at - 1]?.trim() }] : []));
  // The order decides which file is left out, so it must favour none and be the same in every run.
  const lotOf = (path: string): string =>
    createHash("sha1")
      .update(id + path)
      .digest("hex");
  const modified = files
    .flatMap(({ path, status }) =>
      status === "M" && areaOfFile(path) === "product" ? [{ path, lot: lotOf(path) }] : [],
    )
    .sort((a, b) => (a.lot < b.lot ? -1 : 1))
    .map(({ path }) => path);
  const edited = modified.filter((path) => kindOf(path) === "source" && !catalogOf(path));
  const others = modified.filter((path) => isTemplate(path) || /^(en\b|en_|$)/.test(catalogOf(path)?.locale ?? "-"));
  return { id, subject: head.slice(id.length + 1), paths: files.map(({ path }) => path), edited, others };
}

/** The newest commits that edit a few files of product source. Oldest first, so that each checkout changes little. */
export function listTrials(clone: string, count: number): Trial[] {
  const options = ["-z", "--no-merges", "--no-renames", "--name-status", `--max-count=${2 * HISTORY}`];
  const commits = git(clone, "log", ...options, "--format=%x00%H %s")
    .split("\0\0")
    .map(readCommit);
  return [...commits.entries()]
    .filter(([, { subject, paths }]) => paths.length <= MAX_FILES && !HOUSEKEEPING.test(subject))
    .filter(([, { edited }]) => edited.length >= EDITED.min && edited.length <= EDITED.max)
    .slice(0, count)
    .map(([at, commit]) => ({ ...commit, earlier: commits.slice(at + 1, at + 1 + HISTORY) }))
    .reverse();
}

/** Makes the commit an uncommitted change. HEAD is then its parent, so the history does not give the answer away. */
export function applyTrial(clone: string, { id }: Trial, leftOut?: string): void {
  checkOut(clone, id);
  git(clone, "reset", "--quiet", "--soft", `${id}^`);
  if (leftOut) git(clone, "--literal-pathspecs", "restore", "--source=HEAD", "--staged", "--worktree", "--", leftOut);
}

/** The baseline: product source, by how much of the history of each given file it shares. */
export function rankByHistory({ earlier }: Trial, given: readonly string[]): string[] {
  const shares = new Map<string, number>();
  for (const path of given) {
    const own = earlier.filter(({ paths }) => paths.length <= MAX_FILES && paths.includes(path));
    for (const other of own.flatMap(({ edited }) => edited.toSorted()))
      if (!given.includes(other)) shares.set(other, (shares.get(other) ?? 0) + 1 / (own.length + 2));
  }
  return [...shares].sort(([, a], [, b]) => b - a).map(([path]) => path);
}
