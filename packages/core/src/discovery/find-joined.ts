// Finds the repositories that join a project. Only directories are looked at, so this is quick beside a listing of files.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import {
  ancestorsOf,
  type Config,
  holdsOthersCode,
  joinPath,
  nameOf,
  ROOT,
  resolvePath,
  spellingsOf,
} from "@project-map/core-model";
import { CONFIG_NAME } from "../config/config-name.js";
import { readIfPresent, statOf } from "../disk/read-file.js";
import { isGitTop } from "./git-top.js";
import { compileConfigGlobs, compileNaming, startOfGlob } from "./globs.js";
import { isUnlisted } from "./unlisted.js";

/** As deep as `apps/services/mail`. A deeper repository joins only if `include` gives its path. */
const MAX_DEPTH = 3;

export interface FoundRepositories {
  /** Sorted, from the root. */
  readonly dirs: readonly string[];
  /** Submodules that `include` names, and that are not checked out. */
  readonly absent: readonly string[];
}

function listSubdirectories(root: string, dir: string): string[] {
  try {
    // An entry for a symlink is no directory, so none is followed.
    const entries = readdirSync(join(root, dir), { withFileTypes: true }).filter((entry) => entry.isDirectory());
    return entries.map(({ name }) => joinPath(dir, name)).filter((path) => !isUnlisted(path));
  } catch {
    return [];
  }
}

/** What lies in another repository or in a separate project is that one's to join. */
function isOwnDirectory(root: string, dir: string): boolean {
  return dir === ROOT || !(isGitTop(join(root, dir)) || statOf(join(root, dir, CONFIG_NAME)));
}

/** The repositories at most `depth` levels below `top`, the nearest first. */
function* walk(root: string, top: string, depth: number, mayEnter: (dir: string) => boolean): Generator<string> {
  const pending = depth > 0 && isOwnDirectory(root, top) ? [{ dir: top, left: depth }] : [];
  for (const { dir, left } of pending) {
    for (const below of listSubdirectories(root, dir).sort()) {
      if (isGitTop(join(root, below))) yield below;
      else if (left > 1 && mayEnter(below) && isOwnDirectory(root, below)) pending.push({ dir: below, left: left - 1 });
    }
  }
}

/** A path from a config file as a directory of this project. Undefined if it leaves the root or passes a symlink. */
function toOwnPath(root: string, given: string): string | undefined {
  const written = resolvePath(ROOT, given.replaceAll("\\", "/"));
  const path = written && spellingsOf(written).find((each) => statOf(join(root, each)));
  if (path === undefined || isUnlisted(path)) return undefined;
  const steps = [...ancestorsOf(path).reverse(), path];
  const isReached = (dir: string): boolean =>
    statOf(join(root, dir))?.isDirectory() === true && (dir === path || isOwnDirectory(root, dir));
  return steps.every(isReached) ? path : undefined;
}

function listDeclaredSubmodules(root: string): string[] {
  const lines = (readIfPresent(join(root, ".gitmodules")) ?? "").split(/\r?\n/).map((line) => line.trim());
  return lines.flatMap((line) => /^path ?= ?"?([^"]+)"?$/.exec(line)?.[1] ?? []);
}

/** Such a repository joins even where git ignores it, as a repository that only gathers others does. */
async function findNamed(root: string, { include }: Config): Promise<FoundRepositories> {
  const below = include.flatMap((glob) => {
    const { start, depth } = startOfGlob(glob);
    const top = toOwnPath(root, start);
    if (top === undefined) return [];
    const own = top !== ROOT && isGitTop(join(root, top)) ? [top] : [];
    return [...own, ...walk(root, top, Math.min(depth, MAX_DEPTH), () => true)];
  });
  const declared = listDeclaredSubmodules(root).flatMap((path) => toOwnPath(root, path) ?? []);
  const candidates = [...new Set([...below, ...declared])].filter((dir) => dir !== ROOT);
  const named = candidates.length > 0 ? candidates.filter(await compileNaming(include)) : [];
  const dirs = named.filter((dir) => isGitTop(join(root, dir)));
  return { dirs, absent: named.filter((dir) => !dirs.includes(dir) && listSubdirectories(root, dir).length === 0) };
}

/** Outside git, the .gitignore files still apply. Few folders have one, so what reads them is seldom loaded. */
function createIgnoreCheck(root: string): (dir: string) => Promise<boolean> {
  let rules: Promise<(path: string) => boolean> | undefined;
  return async (dir) => {
    if (!ancestorsOf(dir).some((above) => statOf(join(root, above, ".gitignore")))) return false;
    const options = { cwd: root, deep: MAX_DEPTH, followSymbolicLinks: false, suppressErrors: true };
    rules ??= import("globby").then(({ isGitIgnored }) => isGitIgnored(options));
    return (await rules)(`${dir}/`);
  };
}

async function findHeld(root: string, config: Config, limit: number): Promise<string[]> {
  const { isKept } = await compileConfigGlobs({ ...config, include: [] });
  const isIgnored = createIgnoreCheck(root);
  const dirs: string[] = [];
  for (const dir of walk(root, ROOT, MAX_DEPTH, (above) => !holdsOthersCode(above))) {
    if (nameOf(dir).startsWith(".") || !isKept(dir) || (await isIgnored(dir))) continue;
    if (dirs.push(dir) > limit) break;
  }
  return dirs;
}

/**
 * Those that `include` names and, in a folder that is in no repository, all that it holds. The search for those ends
 * once it has found more than `limit`.
 */
export async function findJoined(
  root: string,
  config: Config,
  isInRepository: boolean,
  limit: number,
): Promise<FoundRepositories> {
  const { dirs, absent } = await findNamed(root, config);
  const held = isInRepository ? [] : await findHeld(root, config, limit);
  return { dirs: [...new Set([...dirs, ...held])].sort(), absent };
}
