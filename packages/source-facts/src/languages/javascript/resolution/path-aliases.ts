import { ancestorsOf, dirOf, joinPath, resolvePath, type SourceTree } from "@project-map/core-model";
import { ALIASES } from "../manifests/jest.js";
import type { TsconfigResolution } from "../manifests/tsconfig.js";
import type { Patterns } from "./find-module.js";
import { findWorkspacePackage, splitPackageName } from "./workspace.js";

/** A tsconfig's settings after `extends`. Directories are relative to the root. */
export interface PathAliases {
  readonly dir: string;
  readonly baseUrl?: string;
  readonly paths?: Patterns;
  /** The directory of the config that has `paths`. */
  readonly pathsDir?: string;
}

const known = new WeakMap<SourceTree, Map<string, readonly PathAliases[]>>();

/**
 * In order: the aliases of the nearest tsconfig or jsconfig, of the projects that it references for its own directory,
 * and of bundlers and Jest.
 */
export function findPathAliases(from: string, tree: SourceTree): readonly PathAliases[] {
  const byDir = known.get(tree) ?? new Map<string, readonly PathAliases[]>();
  const aliases = byDir.get(dirOf(from)) ?? [...readNearest(from, tree), ...readBundlers(from, tree)];
  known.set(tree, byDir.set(dirOf(from), aliases));
  return aliases;
}

function readNearest(from: string, tree: SourceTree): PathAliases[] {
  for (const dir of ancestorsOf(from)) {
    for (const path of [joinPath(dir, "tsconfig.json"), joinPath(dir, "jsconfig.json")]) {
      const config = readConfig(path, tree);
      if (!config) continue;
      const parts = (config.references ?? []).flatMap((reference) => resolvePath(dir, reference) ?? []);
      const projects = [path, ...parts.filter((part) => dirOf(part) === dir && part.endsWith(".json"))];
      return projects.map((project) => ({ ...inherit(project, tree, new Set()), dir }));
    }
  }
  return [];
}

/**
 * A bundler's config applies below its own directory or, if it lies in `build/`, `config/` or the like, below the
 * parent. The nearest comes first.
 */
function readBundlers(from: string, tree: SourceTree): PathAliases[] {
  const homeOf = (path: string): string =>
    dirOf(path.replace(/(^|\/)(build|configs?|webpack)(?=\/[^/]+$)/, "").replace(/^\//, ""));
  const configs = tree.providersOf(ALIASES);
  return ancestorsOf(from)
    .flatMap((dir) => configs.filter((path) => homeOf(path) === dir))
    .map((path) => ({ dir: dirOf(path), paths: tree.manifestAt(path)?.resolution?.aliases as Patterns | undefined }));
}

function readConfig(path: string, tree: SourceTree): TsconfigResolution | undefined {
  const manifest = tree.manifestAt(path);
  return manifest && ((manifest.resolution ?? {}) as TsconfigResolution);
}

function inherit(path: string, tree: SourceTree, seen: Set<string>): Omit<PathAliases, "dir"> {
  const config = seen.has(path) ? undefined : readConfig(path, tree);
  if (!config) return {};
  seen.add(path);
  const dir = dirOf(path);
  const bases = (config.extends ?? []).flatMap((specifier) => locateBase(specifier, path, tree) ?? []);
  return Object.assign(
    {},
    ...bases.map((base) => inherit(base, tree, seen)),
    config.baseUrl !== undefined && {
      baseUrl: resolvePath(...fromConfigDir(config.baseUrl, dir, [...seen][0] ?? path)),
    },
    config.paths && { paths: config.paths, pathsDir: dir },
  );
}

/** `${configDir}` stands for the directory of the config that is in use, even in one that it extends. */
function fromConfigDir(written: string, dir: string, used: string): [dir: string, relative: string] {
  const relative = written.replace(/^\$\{configDir\}/, ".");
  return [relative === written ? dir : dirOf(used), relative];
}

function locateBase(specifier: string, from: string, tree: SourceTree): string | undefined {
  const withExtension = (path?: string): string | undefined => path?.replace(/(\.json)?$/, ".json");
  if (specifier.startsWith(".")) return withExtension(resolvePath(dirOf(from), specifier));
  const [name, subpath] = splitPackageName(specifier) ?? [];
  const manifest = name && findWorkspacePackage(name, from, tree);
  return manifest && withExtension(resolvePath(dirOf(manifest), subpath === "." ? "tsconfig" : (subpath ?? "")));
}
