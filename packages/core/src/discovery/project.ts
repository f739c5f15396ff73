import { realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";
import { type Config, INDEX_NAME, MAP_NAME } from "@project-map/core-model";
import type { Diagnostic } from "../base/diagnostic.js";
import { ProjectMapError } from "../base/errors.js";
import type { Failure } from "../base/results.js";
import { CONFIG_NAME } from "../config/config-name.js";
import { loadConfig } from "../config/load-config.js";
import { statOf } from "../disk/read-file.js";
import { readPart } from "../disk/read-part.js";
import { resolveGiven } from "../disk/spelling.js";
import { CACHE_DIR } from "../disk/state-dir.js";
import { isGitTop } from "./git-top.js";

const HEAD_PATH = `${CACHE_DIR}/head`;
/** An artifact names its directory near its start, and someone else's file of that name may have any size. */
const HEADER_BYTES = 64 * 1024;

export interface Project {
  /** Absolute, with symlinks resolved, as are `cwd` and `gitTop`. */
  readonly root: string;
  readonly cwd: string;
  readonly config: Config;
  readonly diagnostics: readonly Diagnostic[];
  /** `init` has run here. Artifacts may since have been lost. */
  readonly initialized: boolean;
  readonly gitTop: string | undefined;
  /** The repositories inside it that have maps of their own and count as its parts. Sorted. */
  readonly joined: readonly Placed[];
  /** Those that would be joined, but whose config cannot be used. */
  readonly unopened: readonly Failure[];
}

export interface Placed {
  /** The way to it from the project above. */
  readonly dir: string;
  readonly project: Project;
}

function realDirectory(dir: string): string {
  try {
    const real = realpathSync.native(dir && !statOf(dir) ? resolveGiven(".", dir) : dir);
    if (statOf(real)?.isDirectory()) return real;
  } catch {}
  const name = dir === "." ? "The current directory no longer exists" : `${dir} is not a directory`;
  throw new ProjectMapError("usage", `${name}. Name one that exists.`);
}

export function hasRootArtifact(dir: string): boolean {
  return [INDEX_NAME, MAP_NAME].some((name) =>
    /^dir: \.\r?$/m.test(readPart(join(dir, name), 0, HEADER_BYTES)?.text ?? ""),
  );
}

export function isInitialized(root: string): boolean {
  return statOf(join(root, HEAD_PATH)) !== undefined || hasRootArtifact(root);
}

function findUp(from: string, isMatch: (dir: string) => boolean): string | undefined {
  for (let dir = from; ; dir = dirname(dir)) {
    if (isMatch(dir)) return dir;
    if (dir === dirname(dir)) return undefined;
  }
}

export function findGitTop(dir: string): string | undefined {
  return findUp(dir, isGitTop);
}

/** The nearest directory with a root artifact or a config, not crossing a git top level; else that; else `cwd`. */
export function findRoot(cwd: string): string {
  const start = realDirectory(cwd);
  const isRoot = (dir: string): boolean =>
    isGitTop(dir) || statOf(join(dir, CONFIG_NAME)) !== undefined || hasRootArtifact(dir);
  return findUp(start, isRoot) ?? start;
}

/** The project without the repositories that join it. With `dir`, that directory is the root, whatever lies above it. */
export async function openAlone(cwd: string = ".", dir?: string): Promise<Project> {
  const realCwd = realDirectory(cwd);
  const root = dir === undefined ? findRoot(realCwd) : realDirectory(resolveGiven(realCwd, dir));
  const gitTop = findGitTop(root);
  return {
    root,
    cwd: realCwd,
    ...(await loadConfig(root, gitTop ?? root)),
    initialized: isInitialized(root),
    gitTop,
    joined: [],
    unopened: [],
  };
}

function isHomeOrTop(root: string): boolean {
  return root === dirname(root) || root === (statOf(homedir()) && realpathSync.native(homedir()));
}

/** Most projects are one repository, and then nothing is searched for others. */
export function mayJoinOthers({ root, gitTop, config }: Project): boolean {
  return (gitTop === undefined || config.include.length > 0) && !isHomeOrTop(root);
}

export function refuseUnmappable(root: string): void {
  if (basename(root) === ".git") {
    throw new ProjectMapError(
      "refused",
      `${root} is git's own directory, which is never mapped. Name the one above it.`,
    );
  }
  if (!isHomeOrTop(root)) return;
  const what = root === dirname(root) ? "the top of the file system" : "your home directory";
  throw new ProjectMapError(
    "refused",
    `${root} is ${what}, which is never mapped. Name a project: project-map init <dir>`,
  );
}

export function requireMaps(project: Project): void {
  if (project.initialized) return;
  throw new ProjectMapError(
    "not-initialized",
    `${project.root} has no maps yet. Run \`project-map init\` or the project_map_init tool first.`,
  );
}
