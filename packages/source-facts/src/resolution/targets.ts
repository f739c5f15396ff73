import {
  ancestorsOf,
  dirOf,
  type ImportTarget,
  joinPath,
  type ManifestFacts,
  resolvePath,
  type SourceTree,
} from "@project-map/core-model";
import { isTest } from "../traits/file-traits.js";

/** An import of a namespace leads to at most this many of its directories. */
const MAX_DIRECTORIES = 3;

export function fileTarget(path: string | undefined): ImportTarget[] {
  return path === undefined ? [] : [{ kind: "file", path }];
}

export function packageTarget(name: string | undefined): ImportTarget[] {
  return name ? [{ kind: "package", name }] : [];
}

/** The first of the relative paths that names a file. */
export function findFile(tree: SourceTree, dir: string, ...relatives: string[]): string | undefined {
  return relatives.map((relative) => resolvePath(dir, relative)).find((path) => path && tree.hasFile(path));
}

export function sharedDepth(a: string, b: string): number {
  const segments = b.split("/");
  const differing = a.split("/").findIndex((segment, index) => segment !== segments[index]);
  return differing < 0 ? segments.length : differing;
}

/** The path that shares most directories with `from`; among equals, the shallowest and then the first. */
export function nearest(paths: readonly string[], from: string): string | undefined {
  const depth = (path: string): number => path.split("/").length;
  return paths.toSorted((a, b) => sharedDepth(b, from) - sharedDepth(a, from) || depth(a) - depth(b))[0];
}

/** The paths that share most directories with `from`. */
export function allNearest(paths: readonly string[], from: string): string[] {
  const most = paths.reduce((depth, path) => Math.max(depth, sharedDepth(path, from)), 0);
  return paths.filter((path) => sharedDepth(path, from) === most);
}

/** Tests share their subjects' namespaces, but only other tests can see what they declare. */
export function visibleTo(from: string, files: readonly string[]): readonly string[] {
  return isTest(from) ? files : files.filter((file) => !isTest(file));
}

/** The directories of a namespace's files, the fullest first. */
export function directoryTargets(files: readonly string[]): ImportTarget[] {
  const counts = new Map<string, number>();
  for (const dir of files.map(dirOf)) counts.set(dir, (counts.get(dir) ?? 0) + 1);
  const fullest = [...counts].sort(([, a], [, b]) => b - a).slice(0, MAX_DIRECTORIES);
  return fullest.map(([path]) => ({ kind: "directory", path }));
}

export function nearestManifest(
  tree: SourceTree,
  from: string,
  name: string,
): { readonly dir: string; readonly manifest: Pick<ManifestFacts, "name" | "resolution"> } | undefined {
  for (const dir of ancestorsOf(from)) {
    const manifest = tree.manifestAt(joinPath(dir, name));
    if (manifest) return { dir, manifest };
  }
  return undefined;
}

/** `a.b.c`, `a.b` and `a`. */
export function prefixesOf(name: string, separator: string): string[] {
  const parts = name.split(separator);
  return parts.map((_, index) => parts.slice(0, parts.length - index).join(separator));
}
