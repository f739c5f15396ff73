// Reads git's own files, because a hook that has nothing to do must find that out without starting a process.
import { readdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { readIfPresent, statOf } from "../disk/read-file.js";
import { followLinks } from "../disk/real-path.js";
import { findGitTop, findRoot, hasRootArtifact, isInitialized } from "./project.js";

/** The path in one of git's one-line files. */
function readPointer(dir: string, name: string): string | undefined {
  const text = readIfPresent(join(dir, name))
    ?.replace(/^gitdir: /, "")
    .trimEnd();
  return text ? followLinks(resolve(dir, text)).real : undefined;
}

/** Git's own directory for one worktree. */
export function gitDirOf(gitTop: string): string {
  return readPointer(gitTop, ".git") ?? join(gitTop, ".git");
}

/** Git's directory for what all worktrees share. */
export function commonDirOf(gitTop: string): string {
  const own = gitDirOf(gitTop);
  return readPointer(own, "commondir") ?? own;
}

/** The top of each worktree of a repository, the main one first. */
export function listWorktrees(gitTop: string): string[] {
  const common = commonDirOf(gitTop);
  const dir = join(common, "worktrees");
  const names = statOf(dir)?.isDirectory() ? readdirSync(dir).sort() : [];
  const marks = [common, ...names.map((name) => readPointer(join(dir, name), "gitdir") ?? "")];
  return marks.filter((mark) => basename(mark) === ".git").map(dirname);
}

/** For a directory in a worktree that `git worktree add` made: the same directory in another, where it is a mapped root. */
export function findMappedSibling(dir: string): string | undefined {
  const top = findGitTop(dir);
  if (!top || !statOf(join(top, ".git"))?.isFile()) return undefined;
  const others = listWorktrees(top).filter((other) => other !== top);
  return others.map((other) => join(other, relative(top, dir))).find(hasRootArtifact);
}

/** While this file exists, the worktree is not mapped unasked. It lies in git's folder for it, and goes with it. */
export function cleanedMarkOf(root: string): string | undefined {
  const top = findGitTop(root);
  const own = top && readPointer(top, ".git");
  return own && join(own, "project-map-cleaned");
}

const withheldMarkOf = (root: string): string => join(gitDirOf(findGitTop(root) ?? root), "project-map-withheld");

function stampOf(path: string): string {
  const stats = statOf(followLinks(path).real);
  return JSON.stringify([path, stats?.size, stats?.ctimeMs]);
}

/** The worktree is not tried again until one of these files, which count from the root, changes. */
export function withholdMaps(root: string, files: readonly string[]): void {
  try {
    writeFileSync(withheldMarkOf(root), files.map((file) => stampOf(join(root, file))).join("\n"));
  } catch {
    // A sandbox may close git's folder. Each use then looks again.
  }
}

function isWithheld(top: string): boolean {
  try {
    const stamps = readIfPresent(withheldMarkOf(top))?.split("\n");
    return stamps?.every((stamp) => stamp === stampOf(JSON.parse(stamp)[0])) === true;
  } catch {
    return false;
  }
}

/** The root that a new worktree of a mapped repository has yet to map, and its mapped sibling. */
export function findNewWorktree(cwd: string): { readonly root: string; readonly sibling: string } | undefined {
  const top = findRoot(cwd);
  const mark = isInitialized(top) ? undefined : cleanedMarkOf(top);
  if (!mark || statOf(mark) || isWithheld(top)) return undefined;
  // A root below the repository's top is known only by its artifacts, which are not here yet.
  for (let root = followLinks(resolve(cwd)).real; ; root = dirname(root)) {
    const sibling = findMappedSibling(root);
    if (sibling) return { root, sibling };
    if (root === top) return undefined;
  }
}
