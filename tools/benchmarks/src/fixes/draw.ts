// Chooses real fixes by a fixed rule, so that whoever writes their requests need see nothing but their messages.
import { type Hunk, readHunks } from "../issues/hunks.js";
import { isSideFile, isSource } from "../routing/tasks.js";
import { git } from "../support/git.js";

const MAX_FILES = 4;
const MIN_WORDS = 5;
const TEMPLATE = /\.(html|erb|vue|svelte)$/;
/** .NET and Android keep their tests in directories of these names. */
const TEST_PROJECT = /(\.Tests|\.Benchmark|\/androidTest)\//;
const FIX = /\bfix(e[sd])?\b/i;
/** A message about upkeep, or about other commits, describes no fault of the product. */
const UPKEEP =
  /\b(tests?|testing|specs?|typos?|lint\w*|mypy|phpstan|types?|warnings?|docs?|ci|build|deps|revert|merge|review|comments?|format\w*)\b/i;

/** What a commit changed in the product's existing code and templates. */
export function findChanges(repo: string, commit: string): Hunk[] {
  const hunks = readHunks(git(repo, "diff", "--no-renames", "--diff-filter=M", `${commit}^`, commit));
  return hunks.filter(
    ({ path }) => (isSource(path) || TEMPLATE.test(path)) && !isSideFile(path) && !TEST_PROJECT.test(path),
  );
}

/** The newest fixes up to `head` that edit a few such files. Of commits with one subject, only the newest counts. */
export function drawFixes(repo: string, head: string, count: number): { commit: string; message: string }[] {
  const fixes = new Map<string, { commit: string; message: string }>();
  for (const line of git(repo, "log", "--no-merges", "--min-parents=1", "--format=%H %s", head).split("\n")) {
    if (fixes.size === count) break;
    const [commit = "", ...words] = line.replace(/\s*\(?#\d+\)?/g, "").split(/\s+/);
    const subject = words.join(" ");
    if (words.length < MIN_WORDS || !FIX.test(subject) || UPKEEP.test(subject) || fixes.has(subject)) continue;
    const files = new Set(findChanges(repo, commit).map(({ path }) => path));
    if (files.size === 0 || files.size > MAX_FILES) continue;
    fixes.set(subject, { commit, message: git(repo, "log", "-1", "--format=%B", commit).trim() });
  }
  return [...fixes.values()];
}
