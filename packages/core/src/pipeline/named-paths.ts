import { basename, dirname, isAbsolute, join } from "node:path";
import { dirOf, isArtifactPath, nameOf, pathBelow, ROOT } from "@project-map/core-model";
import { mayEmbed } from "@project-map/source-facts";
import { ProjectMapError } from "../base/errors.js";
import { Cache } from "../cache/cache.js";
import { DamagedCacheError } from "../cache/cache-files.js";
import { findIgnored } from "../discovery/git.js";
import { compileConfigGlobs } from "../discovery/globs.js";
import { entryOf, type FileEntry } from "../discovery/list-files.js";
import type { Project } from "../discovery/project.js";
import { isUnlisted } from "../discovery/unlisted.js";
import { statOf } from "../disk/read-file.js";
import { followLinks, pathInside } from "../disk/real-path.js";
import { resolveGiven } from "../disk/spelling.js";

/** A path as a user gives it, from the root. A symlink at its end is the file meant, and is not followed. */
export function toRootPath({ root, cwd }: Project, given: string): string {
  const absolute = resolveGiven(cwd, given);
  const { real } = followLinks(absolute);
  if (real === root) return ROOT;
  // The real path also has the case that the disk has.
  const isLink = statOf(absolute)?.isSymbolicLink();
  const path = pathInside(root, isLink ? join(followLinks(dirname(absolute)).real, basename(absolute)) : real);
  if (path !== undefined) return path;
  throw new ProjectMapError("usage", `${given} is outside the mapped root, ${root}. Name a path inside it.`);
}

function wasMapped(root: string, path: string): boolean {
  const cache = new Cache(root);
  try {
    return cache.isMapped(path) || isMappedFile(cache, path);
  } catch (error) {
    if (error instanceof DamagedCacheError) return false;
    throw error;
  }
}

/** As `toRootPath`, but a path that only makes sense from the root, as one copied from a map does, is taken from there. */
export function toNamedPath(project: Project, given: string): string {
  const { root, cwd } = project;
  const path = toRootPath(project, given);
  const isKnown = (known: string): boolean => statOf(join(root, known)) !== undefined || wasMapped(root, known);
  if (cwd === root || isAbsolute(given) || given.split(/[\\/]/).some((step) => /^\.\.?$/.test(step)) || isKnown(path))
    return path;
  const fromRoot = toRootPath({ ...project, cwd: root }, given);
  return isKnown(fromRoot) ? fromRoot : path;
}

export function isMappedFile(cache: Cache, path: string): boolean {
  return cache.isMapped(dirOf(path)) && cache.get(dirOf(path)).files.has(nameOf(path));
}

function isFoldedFile(cache: Cache, path: string): boolean {
  const owner = cache.nearestMapped(dirOf(path));
  const [name, ...rest] = pathBelow(path, owner).split("/");
  const folded = cache.get(owner).listing.folded.find((entry) => entry.name === name);
  return (
    folded !== undefined &&
    rest.length > 0 &&
    (folded.reason === "nested repository" || folded.files.includes(rest.join("/")))
  );
}

/** Leaves out the paths that git or the config ignores. A path that git cannot judge stays. */
export async function dropUnmappable({ root, gitTop, config }: Project, paths: readonly string[]): Promise<string[]> {
  if (paths.length === 0) return [];
  const { isKept } = await compileConfigGlobs(config);
  const ignored = gitTop === root ? await findIgnored(root, paths).catch(() => undefined) : undefined;
  return paths.filter((path) => !ignored?.has(path) && !isUnlisted(path) && isKept(path));
}

/** The least that must be looked at for the named paths: edited files on their own, and directories to list again. */
export async function triage(
  project: Project,
  cache: Cache,
  paths: readonly string[],
): Promise<{ edits: FileEntry[]; dirs: string[] }> {
  const edits: FileEntry[] = [];
  const dirs: string[] = [];
  const unknown: string[] = [];
  for (const path of paths) {
    const stats = statOf(join(project.root, path));
    const isFile = stats?.isFile() || stats?.isSymbolicLink();
    if (path === ".git/info/exclude") dirs.push(ROOT);
    else if (isUnlisted(path)) continue;
    else if (nameOf(path) === ".gitignore" || isArtifactPath(path) || cache.isMapped(path))
      dirs.push(cache.nearestMapped(path));
    else if (isMappedFile(cache, path)) {
      if (stats && isFile) edits.push(entryOf(path, stats));
      else dirs.push(dirOf(path));
    } else if (!isFoldedFile(cache, path)) unknown.push(path);
    // The file may be what keeps its directory from getting a pair.
    else if (!isFile || mayEmbed(path)) dirs.push(cache.nearestMapped(path));
  }
  const added = await dropUnmappable(project, unknown);
  return { edits, dirs: [...dirs, ...added.map((path) => cache.nearestMapped(path))] };
}
