import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";

export function git(cwd: string, ...args: readonly string[]): string {
  return execFileSync("git", args, { cwd, encoding: "utf8", maxBuffer: 1 << 29, stdio: ["ignore", "pipe", "pipe"] });
}

/** Runs a git command that takes `-z`. */
export function listWithGit(cwd: string, command: string, ...args: readonly string[]): string[] {
  return git(cwd, command, "-z", ...args)
    .split("\0")
    .filter(Boolean);
}

/** The tracked files that the working tree has. A partial clone may lack its largest. */
export function listPresent(repo: string, ...patterns: readonly string[]): string[] {
  return listWithGit(repo, "ls-files", ...patterns).filter((path) => existsSync(join(repo, path)));
}

export function commitOf(repo: string, revision = "HEAD"): string {
  return git(repo, "rev-parse", "--verify", `${revision}^{commit}`).trim();
}

export function checkOut(clone: string, commit: string): void {
  git(clone, "checkout", "--quiet", "--force", "--detach", commit);
}

/** Large, never read, and missing from some partial clones. */
export const FONTS = ["*.ttf", "*.otf", "*.woff", "*.woff2"];

/** The clone borrows the repository's objects, and nothing is written to the repository. */
export function cloneAt(repo: string, commit: string, clone: string, leftOut: readonly string[] = []): string {
  git(".", "clone", "--quiet", "--shared", "--no-checkout", resolve(repo), clone);
  if (leftOut.length > 0) git(clone, "sparse-checkout", "set", "--no-cone", "/*", ...leftOut.map((glob) => `!${glob}`));
  checkOut(clone, commit);
  return clone;
}

/** Reads an argument of the form `<repository>[@<head>]`. */
export function parseSource(source: string): { repo: string; head: string } {
  const [repo = "", head = "HEAD"] = source.split(/@(?=[^/]*$)/);
  return { repo, head };
}

/** Removes everything that git does not track, ignored files included. */
export function removeUntracked(clone: string): void {
  git(clone, "clean", "--quiet", "-xdff");
}
