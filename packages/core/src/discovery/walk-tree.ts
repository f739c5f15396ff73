import { type Dirent, readdirSync } from "node:fs";
import { relative, sep } from "node:path";
import { isArtifactPath, joinPath, ROOT } from "@project-map/core-model";
import type { Pace } from "../base/pacer.js";
import { canEnter } from "../disk/read-file.js";

export interface Walk {
  readonly root: string;
  /** The directory whose .gitignore files count, with all those below it: the root, or one above it. */
  readonly rulesFrom: string;
  /** Names that are neither listed nor entered. */
  readonly unlisted: readonly string[];
  /** Known repositories, from the root. Their .gitignore files need not be looked for. */
  readonly repositories: readonly string[];
  readonly pace: Pace;
}

const ENTRIES_PER_SLICE = 1000;

function readEntries(dir: string): Dirent[] {
  try {
    return readdirSync(dir, { withFileTypes: true });
  } catch {
    return [];
  }
}

/**
 * Visits what `git ls-files` would list: files, nested repositories and closed directories that no .gitignore matches,
 * and artifacts wherever they lie. Globby's own walk examines each file again, which takes over ten times as long.
 */
export async function walkTree(
  { root, rulesFrom, unlisted, repositories, pace }: Walk,
  visit: (path: string) => void,
): Promise<void> {
  const { convertPathToPattern, isGitIgnored } = await import("globby");
  const top = relative(rulesFrom, root).replaceAll(sep, "/");
  const prefix = top && `${top}/`;
  const ignore = [
    ...unlisted.map((name) => `**/${name}`),
    ...repositories.map((dir) => convertPathToPattern(prefix + dir)),
  ];
  const isIgnored = await isGitIgnored({ cwd: rulesFrom, ignore, followSymbolicLinks: false, suppressErrors: true });
  const pending = [{ dir: ROOT, isHidden: false, hasRules: top !== "" }];
  let seen = 0;
  for (const { dir, isHidden, hasRules: hasOuterRules } of pending) {
    const entries = readEntries(`${root}/${dir}`);
    const holds = (wanted: string): boolean => entries.some(({ name }) => name === wanted);
    if (dir !== ROOT && !isHidden && (holds(".git") || !canEnter(`${root}/${dir}`))) {
      visit(dir);
      continue;
    }
    const hasRules = hasOuterRules || holds(".gitignore");
    const hides = (path: string): boolean => isHidden || (hasRules && isIgnored(prefix + path));
    for (const entry of entries) {
      if (seen++ % ENTRIES_PER_SLICE === 0) await pace({ phase: "scan", done: 0, total: 1 });
      if (unlisted.includes(entry.name)) continue;
      const path = joinPath(dir, entry.name);
      if (entry.isDirectory()) pending.push({ dir: path, isHidden: hides(`${path}/`), hasRules });
      else if (isArtifactPath(path) || !hides(path)) visit(path);
    }
  }
}
