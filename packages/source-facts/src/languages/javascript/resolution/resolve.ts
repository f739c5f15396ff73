import { dirOf, type ImportTarget, joinPath, resolvePath, type SourceTree } from "@project-map/core-model";
import { fileTarget, nearestManifest } from "../../../resolution/targets.js";
import type { NpmResolution } from "../manifests/npm.js";
import { findIndex, findModule, findSource, matchPatterns } from "./find-module.js";
import { findPathAliases } from "./path-aliases.js";
import { findWorkspacePackage, splitPackageName } from "./workspace.js";

/** Spelled out, because the running Node's own list would make the maps depend on its version. */
const BUILTINS = new Set(
  `assert async_hooks buffer child_process cluster console constants crypto dgram diagnostics_channel dns domain events
  fs http http2 https inspector module net os path perf_hooks process punycode querystring readline repl stream
  string_decoder sys timers tls trace_events tty url util v8 vm wasi worker_threads zlib bun`.split(/\s+/),
);
/** Aliases that frameworks set up in code or in generated files, which are not read. */
const CONVENTIONS = {
  "@/*": ["src/*", "*"],
  "~/*": ["src/*", "app/*", "*"],
  $lib: ["src/lib"],
  "$lib/*": ["src/lib/*"],
};

export function resolveSpecifier(written: string, from: string, tree: SourceTree): readonly ImportTarget[] {
  const specifier = written.replace(/(?<=.)\?.*/, "").replace(/^npm:(@?[^@]+)(@[^/]*)?/, "$1");
  if (specifier.startsWith("node:")) return [];
  const file = /^\.\.?(\/|$)/.test(specifier)
    ? findRelative(specifier, from, tree)
    : findAliased(specifier, from, tree);
  if (file) return fileTarget(file);
  return splitPackageName(specifier)
    ? resolvePackage(specifier, from, tree)
    : resolveInOwnPackage(specifier, from, tree);
}

function findRelative(specifier: string, from: string, tree: SourceTree): string | undefined {
  const path = resolvePath(dirOf(from), specifier);
  if (path === undefined) return undefined;
  const file = /(^|\/)\.{0,2}$/.test(specifier) ? findIndex(path, tree) : findModule(path, tree);
  return file ?? findSource(dirOf(from), specifier, tree) ?? findEntry(path, ".", tree);
}

function findAliased(specifier: string, from: string, tree: SourceTree): string | undefined {
  for (const { dir, baseUrl, paths, pathsDir } of findPathAliases(from, tree)) {
    for (const target of paths ? matchPatterns(paths, specifier) : []) {
      const own = target.replace(/^\$\{configDir\}/, ".");
      const file = findSource(own === target ? (baseUrl ?? pathsDir ?? dir) : dir, own, tree);
      if (file) return file;
    }
    const path = baseUrl !== undefined && /^\w/.test(specifier) ? resolvePath(baseUrl, specifier) : undefined;
    const file = path && findModule(path, tree);
    if (file && file !== from) return file;
  }
  return undefined;
}

/** An alias into the project's own tree names no package, even where its file is yet to be generated. */
function isOwnAlias(specifier: string, from: string, tree: SourceTree): boolean {
  return [...findPathAliases(from, tree)].some(({ paths }) => {
    // These two match the names of packages too.
    const { "*": _anyName, "@*": _anyScope, ...named } = paths ?? {};
    const targets = matchPatterns(named, specifier);
    return targets.length > 0 && !targets.some((target) => target.includes("node_modules"));
  });
}

function resolvePackage(specifier: string, from: string, tree: SourceTree): readonly ImportTarget[] {
  const [name, subpath = "."] = splitPackageName(specifier) ?? [];
  if (!name || BUILTINS.has(name)) return [];
  const manifest = findWorkspacePackage(name, from, tree);
  if (!manifest) return isOwnAlias(specifier, from, tree) ? [] : [{ kind: "package", name }];
  const dir = dirOf(manifest);
  const file =
    findEntry(dir, subpath, tree) ??
    findFirst(dir, subpath === "." ? ["index", "src"] : [subpath, `src/${subpath}`], tree);
  return [file ? { kind: "file", path: file } : { kind: "directory", path: dir }];
}

function resolveInOwnPackage(specifier: string, from: string, tree: SourceTree): readonly ImportTarget[] {
  const conventional = matchPatterns(CONVENTIONS, specifier);
  if (!specifier.startsWith("#") && conventional.length === 0) return [];
  const dir = nearestManifest(tree, from, "package.json")?.dir;
  if (dir === undefined) return [];
  const targets = matchPatterns(readResolution(dir, tree).imports ?? {}, specifier);
  const file = findFirst(dir, [...conventional, ...targets.filter((target) => target.startsWith("."))], tree);
  if (file) return fileTarget(file);
  const dependency = targets.find((target) => splitPackageName(target));
  return dependency ? resolvePackage(dependency, from, tree) : [];
}

function findEntry(dir: string, subpath: string, tree: SourceTree): string | undefined {
  return findFirst(dir, matchPatterns(readResolution(dir, tree).exports ?? {}, subpath), tree);
}

function readResolution(dir: string, tree: SourceTree): NpmResolution {
  return (tree.manifestAt(joinPath(dir, "package.json"))?.resolution ?? {}) as NpmResolution;
}

function findFirst(dir: string, targets: readonly string[], tree: SourceTree): string | undefined {
  for (const target of targets) {
    const file = findSource(dir, target, tree);
    if (file) return file;
  }
  return undefined;
}
