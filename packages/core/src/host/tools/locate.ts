import { readdirSync } from "node:fs";
import { isAbsolute, resolve } from "node:path";
import { ProjectMapError } from "../../base/errors.js";
import { findGitTop, findRoot, isInitialized } from "../../discovery/project.js";
import { listWorktrees } from "../../discovery/worktrees.js";
import { followLinks, pathInside } from "../../disk/real-path.js";
import { resolveGiven } from "../../disk/spelling.js";

/** The fields in which a tool's input may hold paths. */
export interface NamedPaths {
  readonly files?: readonly string[];
  readonly paths?: readonly string[];
  readonly request?: string;
}

const realOf = (path: string): string => followLinks(resolveGiven(".", path)).real;
const holds = (dir: string, path: string): boolean => pathInside(dir, path) !== undefined;

/** Prose may quote any path, so of its words only those that are absolute, and lead somewhere, count. */
function findPathsIn(request: string): string[] {
  const words = request.split(/[\s"'`(),]+/).filter((word) => isAbsolute(word));
  return words
    .slice(0, 50)
    .map((word) => word.replace(/(:\d+)+:?$/, ""))
    .filter((path) => followLinks(path).exists);
}

/**
 * Where a call is meant. That is `cwd`, or the host's first folder if `cwd` is in none of them; but if the call's first
 * path lies in another worktree of that repository, or in another of the folders, it is there.
 */
export function locateCall<Input extends NamedPaths>(
  input: Input,
  cwd: string,
  roots: readonly string[],
): { readonly cwd: string; readonly input: Input; readonly isElsewhere: boolean } {
  const folders = roots.map(realOf);
  const isInFolder = folders.some((folder) => holds(folder, realOf(cwd)));
  const start = isInFolder ? cwd : (folders[0] ?? cwd);
  const { files, paths, request = "" } = input;
  const top = findGitTop(realOf(start));
  // One worktree often lies inside another, so the deepest comes first.
  const places = [...folders, ...(top ? listWorktrees(top) : [])].sort((a, b) => b.length - a.length);
  const placeOf = (path: string): string | undefined => places.find((place) => holds(place, path));
  const named = [...(files ?? paths ?? []), ...findPathsIn(request)];
  const place = named.map((path) => placeOf(realOf(resolve(start, path)))).find(Boolean);
  const here = findRoot(start);
  if (!place || place === placeOf(here) || findRoot(place) === here) return { cwd: start, input, isElsewhere: false };
  // Stay as deep in another worktree as the root is in this one.
  const below = top && listWorktrees(top).includes(place) ? pathInside(top, here) : undefined;
  const twin = followLinks(resolve(place, below ?? "."));
  const anchor = (list: readonly string[]): string[] =>
    list.map((path) => (holds(place, realOf(resolve(start, path))) ? resolve(start, path) : path));
  return {
    cwd: twin.exists ? twin.real : place,
    input: { ...input, ...(files && { files: anchor(files) }), ...(paths && { paths: anchor(paths) }) },
    isElsewhere: true,
  };
}

/** Some hosts start their servers in a scratch directory, where every call would succeed and say nothing. */
export function refuseEmpty(cwd: string): void {
  const root = findRoot(cwd);
  if (readdirSync(root).some((name) => !name.startsWith("."))) return;
  if (isInitialized(root) && findGitTop(root)) return;
  throw new ProjectMapError(
    "refused",
    `${root} is empty, so there is nothing to map or search. If the project is elsewhere, start the server there, or as \`project-map mcp -C <project>\`.`,
  );
}
