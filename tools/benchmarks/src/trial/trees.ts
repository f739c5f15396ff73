import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkOut, commitOf, FONTS, git } from "../support/git.js";

/** Tasks are numbered from 1, in the order of their set. */
export function treeOf(directory: string, task: number): string {
  return join(directory, "trees", String(task));
}

/** The tree borrows the repository's objects but none of its branches or tags, so nothing in it leads to the fix. */
export function prepareTree(repo: string, fix: string, tree: string): void {
  if (existsSync(tree)) throw new Error(`${tree} exists already.`);
  const parent = commitOf(repo, `${fix}^`);
  const objects = git(repo, "rev-parse", "--path-format=absolute", "--git-path", "objects");
  mkdirSync(tree, { recursive: true });
  git(tree, "init", "--quiet");
  writeFileSync(join(tree, ".git/objects/info/alternates"), objects);
  git(tree, "sparse-checkout", "set", "--no-cone", "/*", ...FONTS.map((glob) => `!${glob}`));
  checkOut(tree, parent);
}
