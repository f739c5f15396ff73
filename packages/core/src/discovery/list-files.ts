import type { Stats } from "node:fs";
import { ancestorsOf, dirOf, isArtifactPath, ROOT } from "@project-map/core-model";
import type { Pace } from "../base/pacer.js";
import { canEnter, statOf } from "../disk/read-file.js";
import { compileConfigGlobs, type PathMatcher } from "./globs.js";
import { listPaths, listSubmodules, MAX_FILES, refuseTooMany } from "./list-paths.js";
import type { Project } from "./project.js";

export interface FileEntry {
  readonly path: string;
  readonly size: number;
  /** Differs whenever the content may differ. */
  readonly stamp: string;
  readonly symlink: boolean;
  /** Set for a file as it once was, which is then not read from the disk. */
  readonly bytes?: Buffer;
}

export interface FileList {
  /** Sorted by path. */
  readonly files: readonly FileEntry[];
  /** Submodules and nested repositories. */
  readonly repositories: readonly string[];
  /** Those of them that are joined. */
  readonly joined: readonly string[];
  /** Files that have an artifact's name, in ignored places too. */
  readonly artifacts: readonly string[];
  readonly isIncluded: PathMatcher;
  /** Paths that are not valid UTF-8, and so cannot be opened or linked. */
  readonly undecodable: readonly string[];
  /** Directories that cannot be entered. */
  readonly closed: readonly string[];
}

/** A second edit within one tick of the disk's clock leaves the times as they are. */
const FINE_TICK_MS = 25;
const COARSE_TICK_MS = 2000;
const SMALL_INTEGER = 2 ** 30 - 1;
/** After this many, a host's interface may get a turn. */
const PATHS_PER_SLICE = 1000;

export function entryOf(path: string, stats: Stats): FileEntry {
  const tick = stats.ctimeMs % 1000 === 0 ? COARSE_TICK_MS : FINE_TICK_MS;
  const settled = Math.abs(Date.now() - stats.ctimeMs) > tick;
  // The change time is there because tools can restore size and modification time, but not it.
  // Times are cut to 30 bits of milliseconds, since such numbers print several times faster than fractions.
  const stamp = settled
    ? `${stats.size}:${stats.mtimeMs & SMALL_INTEGER}:${stats.ctimeMs & SMALL_INTEGER}:${stats.ino}`
    : `unsettled:${Math.random()}`;
  return { path, size: stats.size, stamp, symlink: stats.isSymbolicLink() };
}

/** Git still lists tracked files after their directory was replaced by a symlink. */
export function createDirectoryCheck(root: string): (dir: string) => boolean {
  const known = new Map<string, boolean>([[ROOT, true]]);
  const isReal = (dir: string): boolean => {
    let real = known.get(dir);
    if (real === undefined) {
      real = isReal(dirOf(dir)) && statOf(`${root}/${dir}`)?.isDirectory() === true;
      known.set(dir, real);
    }
    return real;
  };
  return isReal;
}

/** Every file at or below `scope` that git and the config do not ignore. */
export async function listFiles(project: Project, scope: string, pace: Pace): Promise<FileList> {
  const { root, config } = project;
  const { isKept, isIncluded } = await compileConfigGlobs(config);
  const kept = (await listPaths(project, scope, isKept, pace)).sort();
  if (kept.length > MAX_FILES) refuseTooMany(root, kept.filter((path) => !isArtifactPath(path)).length);
  const isRealDirectory = createDirectoryCheck(root);
  const files: FileEntry[] = [];
  const directories: string[] = [];
  const artifacts: string[] = [];
  const undecodable: string[] = [];
  const lacking = new Set<string>();
  for (const [at, path] of kept.entries()) {
    if ((at + 1) % PATHS_PER_SLICE === 0) await pace({ phase: "scan", done: at, total: kept.length });
    const stats = isRealDirectory(dirOf(path)) ? statOf(`${root}/${path}`) : undefined;
    if (!stats) {
      if (path.includes("\ufffd")) undecodable.push(path);
      else for (const dir of ancestorsOf(path)) lacking.add(dir);
    } else if (stats.isDirectory()) {
      if (canEnter(`${root}/${path}`)) directories.push(path);
      else lacking.add(path);
    } else if (isArtifactPath(path)) artifacts.push(path);
    else if (stats.isFile() || stats.isSymbolicLink()) files.push(entryOf(path, stats));
  }
  // Git also lists a tracked file that has become an ordinary directory.
  const hasGit = (dir: string): boolean => statOf(`${root}/${dir}/.git`) !== undefined;
  const submodules = await listSubmodules(
    project,
    directories.filter((dir) => !hasGit(dir)),
  );
  const repositories = directories.filter((dir) => hasGit(dir) || submodules.includes(dir));
  const closed = [...lacking].filter((dir) => isRealDirectory(dir) && !canEnter(`${root}/${dir}`));
  const joined = repositories.filter((dir) => project.joined.some((each) => each.dir === dir));
  return { files, repositories, joined, artifacts, isIncluded, undecodable, closed };
}
