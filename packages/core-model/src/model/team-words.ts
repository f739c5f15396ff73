// What the team wrote in the config. It beats every other source. Its paths are in composed Unicode, and the tree's may not be.
import { compareText, dirOf, indexPathOf, isWithin, mapPathOf, pathBelow, ROOT } from "../paths.js";
import { spellingsOf } from "../spellings.js";
import type { DirectoryInput, DirectoryModel, ModelConfig, Workflow } from "./types.js";

/** Every path that `describe` and `workflows` name. */
export function pathsInConfig({ describe, workflows }: ModelConfig): string[] {
  return [...new Set([...Object.keys(describe), ...workflows.flatMap(({ read }) => read)])];
}

export function wordsFor({ config }: DirectoryInput, path: string): string | undefined {
  const key = path.normalize();
  return Object.hasOwn(config.describe, key) ? config.describe[key] : undefined;
}

/** What a path names, among the things that this pair answers for: its files, and all in joined repositories and in directories without a pair. */
function findOwn({ dir, files, folded, children }: DirectoryInput, path: string): "file" | "directory" | undefined {
  if (path === dir || !isWithin(path, dir)) return undefined;
  const below = pathBelow(path, dir);
  if (files.some(({ name }) => name === below)) return "file";
  const joined = children.find((child) => child.repositories?.[0]?.dir === child.dir && child.found.includes(path));
  if (joined) return joined.found.includes(`${path}/`) ? "directory" : "file";
  const home = folded.find(({ name }) => isWithin(below, name));
  if (!home) return undefined;
  const inner = pathBelow(below, home.name);
  if (home.files.includes(inner)) return "file";
  return inner === ROOT || home.files.some((file) => isWithin(file, inner)) ? "directory" : undefined;
}

/** Those of the config's paths that exist at or below the directory. */
export function findConfigPaths(input: DirectoryInput): string[] {
  const itself = [input.dir, indexPathOf(input.dir), mapPathOf(input.dir)];
  const own = pathsInConfig(input.config)
    .flatMap(spellingsOf)
    .filter((path) => itself.includes(path) || findOwn(input, path));
  return [...own, ...input.children.flatMap(({ found }) => found)];
}

/** The words for the directory's files and subdirectories. A directory's name ends with `/`. */
export function describedIn(input: DirectoryInput): DirectoryModel["described"] {
  const { dir, children, config } = input;
  return Object.entries(config.describe)
    .flatMap(([key, words]) => spellingsOf(key).map((path) => [path, words] as const))
    .flatMap(([path, words]): [string, string][] => {
      const isChild = dirOf(path) === dir && children.some((child) => child.dir === path);
      const kind = isChild ? "directory" : findOwn(input, path);
      return kind ? [[pathBelow(path, dir) + (kind === "directory" ? "/" : ""), words]] : [];
    })
    .sort(([a], [b]) => compareText(a, b));
}

/**
 * The root lists every workflow. Another directory lists those whose targets all lie in it and not all in one of its
 * subdirectories. A target that is gone is left out.
 */
export function teamWorkflowsOf({ dir, children, config }: DirectoryInput, found: readonly string[]): Workflow[] {
  const holdsAll = (home: string, read: readonly string[]): boolean =>
    read.every((path) => isWithin(path, home.normalize()));
  return config.workflows
    .filter(({ read }) => dir === ROOT || (holdsAll(dir, read) && !children.some((child) => holdsAll(child.dir, read))))
    .map(({ task, read }) => ({ task, read: read.flatMap(spellingsOf).filter((path) => found.includes(path)) }))
    .filter(({ read }) => read.length > 0);
}
