import {
  ancestorsOf,
  dirOf,
  type Edge,
  type FileFacts,
  findSeriesEdges,
  type Incoming,
  joinPath,
  type ManifestFacts,
  memberNamesOf,
  type NameTree,
  nameOf,
  pathBelow,
  typedPath,
} from "@project-map/core-model";
import {
  findImpliedFiles,
  findTestedFile,
  isTest,
  loadResolver,
  mayHoldManifest,
  type Resolver,
  type RoutingScope,
  type RoutingTree,
  routingNamesOf,
  routingScopeOf,
  testedNamesOf,
  traitsOf,
} from "@project-map/source-facts";
import type { Pace } from "../base/pacer.js";
import type { Cache } from "../cache/cache.js";
import { type CachedFile, cachedFacts, type Shard, wholeFacts } from "../cache/shard.js";
import type { Delta, RecordChange } from "./extract.js";
import { ROUTES_KEY, RouteLinker, replaceSeeks } from "./link-routes.js";
import { changesTestCommand } from "./test-project.js";

/** The tests whose bodies no query has read yet provide this name. */
export const UNREAD_BODY_KEY = "body:unread";

const manifests = new WeakMap<CachedFile, ManifestFacts | undefined>();

export function manifestOf(record: CachedFile | undefined): ManifestFacts | undefined {
  if (!record || !mayHoldManifest(record.name)) return undefined;
  if (!manifests.has(record)) manifests.set(record, cachedFacts(record).manifest);
  return manifests.get(record);
}

const scopes = new WeakMap<CachedFile, RoutingScope>();

function scopeOf(record: CachedFile | undefined): RoutingScope | undefined {
  if (record && !scopes.has(record)) scopes.set(record, routingScopeOf(cachedFacts(record)));
  return record && scopes.get(record);
}

function scopeKey(path: string): string {
  return `=${path}`;
}

function listingKey(dir: string): string {
  return `/${dir}`;
}

function declaredKey(dir: string): string {
  return `:${dir}`;
}

type ReadFacts = typeof cachedFacts;

function topLevelNames(record: CachedFile | undefined, read: ReadFacts): string[] {
  return record ? read(record).symbols.flatMap(({ name, owner }) => (owner ? [] : name)) : [];
}

/** For each top-level name in a directory, the files that declare it. */
function listDeclarers(cache: Cache, dir: string, read: ReadFacts): Map<string, string[]> {
  const declarers = new Map<string, string[]>();
  for (const record of cache.isMapped(dir) ? cache.get(dir).files.values() : []) {
    for (const name of topLevelNames(record, read))
      declarers.set(name, [...(declarers.get(name) ?? []), joinPath(dir, record.name)]);
  }
  return declarers;
}

function manifestKey(path: string): string {
  return `?${path}`;
}

/** Resolvers try several names in every ancestor, and one key for all that were not there keeps the index small. */
function missingManifestKey(dir: string): string {
  return `?${dir}/`;
}

/** The keys whose answer differs now, among those that `manifestAt` notes. */
function changedManifestKeys({ path, before, after }: RecordChange): string[] {
  const [was, is] = [manifestOf(before), manifestOf(after)];
  if (!was) return is ? [missingManifestKey(dirOf(path))] : [];
  const isSame = is && JSON.stringify([was.name, was.resolution]) === JSON.stringify([is.name, is.resolution]);
  return isSame ? [] : [manifestKey(path)];
}

function namesProvided(path: string, record: CachedFile | undefined): Set<string> {
  if (!record) return new Set();
  const facts = cachedFacts(record);
  const routing = [...routingNamesOf(path, facts), ...(facts.routing?.routes ? [ROUTES_KEY] : [])];
  const unread = record.whole === "" ? [UNREAD_BODY_KEY] : [];
  return new Set([...facts.provides, ...testedNamesOf(path), ...memberNamesOf(path, traitsOf), ...routing, ...unread]);
}

/** A view of the cache that notes every key it is asked about. */
export function recordingTree(
  cache: Cache,
  sought: Set<string>,
  read: ReadFacts = cachedFacts,
): RoutingTree & NameTree {
  const declarers = new Map<string, Map<string, string[]>>();
  const filesOf = (dir: string): Shard["files"] | undefined => {
    sought.add(listingKey(dir));
    return cache.isMapped(dir) ? cache.get(dir).files : undefined;
  };
  const recordAt = (path: string): CachedFile | undefined =>
    cache.isMapped(dirOf(path)) ? cache.get(dirOf(path)).files.get(nameOf(path)) : undefined;
  return {
    hasFile: (path) => filesOf(dirOf(path))?.has(nameOf(path)) === true,
    filesIn: (dir) => [...(filesOf(dir)?.keys() ?? [])],
    manifestAt: (path) => {
      const manifest = manifestOf(recordAt(path));
      sought.add(manifest ? manifestKey(path) : missingManifestKey(dirOf(path)));
      return manifest;
    },
    scopeOf: (path) => {
      sought.add(scopeKey(path));
      return scopeOf(recordAt(path));
    },
    declarersIn: (dir, name) => {
      sought.add(declaredKey(dir));
      if (!declarers.has(dir)) declarers.set(dir, listDeclarers(cache, dir, read));
      return declarers.get(dir)?.get(name) ?? [];
    },
    holdsFile: (path) => {
      const dir = ancestorsOf(path).find((ancestor) => filesOf(ancestor)) as string;
      const { files, listing } = cache.get(dir);
      const [first = "", ...rest] = pathBelow(path, dir).split("/");
      if (rest.length === 0) return files.has(first);
      return listing.folded.some(({ name, files }) => name === first && files.includes(rest.join("/")));
    },
    providersOf: (name) => {
      sought.add(name);
      return cache.keys.at(name).providers.toSorted();
    },
  };
}

async function edgesOf(path: string, facts: FileFacts, tree: NameTree): Promise<Edge[]> {
  const edges = new Map<string, Edge>();
  const from = typedPath(path, facts);
  let resolve: Resolver | undefined;
  for (const imported of facts.imports) {
    resolve ??= await loadResolver(from);
    const relation = imported.entry ? "entry" : "import";
    const bin = imported.entry && facts.manifest?.bins?.find(({ specifier }) => specifier === imported.specifier)?.name;
    for (const target of resolve(imported, from, tree)) {
      if (target.kind === "file" && target.path === path) continue;
      // A resolver may name a directory without having asked whether it is there.
      if (target.kind === "directory" && tree.filesIn(target.path).length === 0) continue;
      edges.set(`${relation} ${target.kind} ${target.kind === "package" ? target.name : target.path}`, {
        relation,
        target,
        bin,
      });
    }
  }
  const tested = findTestedFile(
    path,
    [...edges.values()].map(({ target }) => target),
    tree,
  );
  for (const file of await findImpliedFiles(path, facts, tree)) {
    edges.set(`import file ${file}`, { relation: "import", target: { kind: "file", path: file } });
  }
  const tests: Edge[] =
    tested && !facts.isTestHelper ? [{ relation: "test", target: { kind: "file", path: tested } }] : [];
  return [...edges.values(), ...tests, ...findSeriesEdges(path, facts, tree, traitsOf)];
}

/** The edges that the bodies of tests add to those that the maps know. */
async function lateEdgesOf(path: string, whole: FileFacts, early: readonly Edge[], tree: NameTree): Promise<Edge[]> {
  const isKnown = (file: string): boolean =>
    early.some(({ relation, target }) => relation === "import" && target.kind === "file" && target.path === file);
  const files = (await findImpliedFiles(path, whole, tree)).filter((file) => !isKnown(file));
  return files.map((file) => ({ relation: "import", target: { kind: "file", path: file }, isLate: true }));
}

/** A directory's edges, by the directory that they end in. */
function reverse(dir: string, edges: ReadonlyMap<string, readonly Edge[]>): Map<string, Incoming[]> {
  const byTarget = new Map<string, Incoming[]>();
  for (const [name, list] of edges) {
    for (const { relation, target, table, isLate } of list) {
      if (target.kind === "package") continue;
      const targetDir = target.kind === "file" ? dirOf(target.path) : target.path;
      if (!byTarget.has(targetDir)) byTarget.set(targetDir, []);
      const targetName = target.kind === "file" ? nameOf(target.path) : "";
      byTarget.get(targetDir)?.push({ name: targetName, from: joinPath(dir, name), relation, table, isLate });
    }
  }
  return byTarget;
}

/** Replaces a directory's edges and questions, keeping the reverse tables in step. Adds what that touches to `affected`. */
function replaceLinks(
  cache: Cache,
  { listing: { dir }, links }: Shard,
  edges: Map<string, readonly Edge[]>,
  sought: Set<string>,
  affected: Set<string>,
): void {
  const [before, after] = [reverse(dir, links.edges), reverse(dir, edges)];
  for (const target of new Set([...before.keys(), ...after.keys()])) {
    const incoming = after.get(target);
    // An edge may end in a folded directory, which has to learn of it once it is mapped.
    const isKnown = !affected.has(target) && JSON.stringify(before.get(target)) === JSON.stringify(incoming);
    if (isKnown || !cache.isMapped(target)) continue;
    if (incoming) cache.edit(target).links.incoming.set(dir, incoming);
    else cache.edit(target).links.incoming.delete(dir);
    affected.add(target);
  }
  replaceSeeks(cache, dir, links.sought, sought);
  links.edges = edges;
  links.sought = [...sought];
}

async function linkDirectories(
  cache: Cache,
  dirs: readonly string[],
  pace: Pace,
  affected: Set<string>,
  routes = new RouteLinker(cache),
): Promise<void> {
  for (const [done, dir] of dirs.entries()) {
    const shard = cache.edit(dir);
    const sought = new Set<string>();
    const [tree, wholeTree] = [recordingTree(cache, sought), recordingTree(cache, sought, wholeFacts)];
    const hasBodies = [...shard.files.values()].some(({ whole }) => whole);
    const edges = new Map<string, Edge[]>();
    const routed = new Map<string, FileFacts>();
    for (const record of shard.files.values()) {
      await pace({ phase: "model", done, total: 2 * dirs.length });
      const facts = cachedFacts(record);
      if (facts.routing?.routes || facts.routing?.mounts) routed.set(record.name, facts);
      const path = joinPath(dir, record.name);
      const list = await edgesOf(path, facts, tree);
      // A helper that was read whole may use what another test declares in its body.
      if (record.whole || (hasBodies && facts.implied && isTest(path)))
        list.push(...(await lateEdgesOf(path, wholeFacts(record), list, wholeTree)));
      if (list.length > 0) edges.set(record.name, list);
    }
    await pace({ phase: "model", done, total: 2 * dirs.length });
    if (!affected.has(dir) && JSON.stringify([...edges]) !== JSON.stringify([...shard.links.edges])) affected.add(dir);
    await routes.link(shard, routed, tree);
    replaceLinks(cache, shard, edges, sought, affected);
  }
  routes.join(affected);
}

/** Resolves every import afresh, and returns all directories. */
export async function linkEverything(cache: Cache, pace: Pace): Promise<Set<string>> {
  const dirs = cache.forgetLinks();
  for (const dir of dirs) {
    for (const record of cache.get(dir).files.values()) {
      await pace({ phase: "model", done: 0, total: 2 * dirs.length });
      const path = joinPath(dir, record.name);
      for (const name of namesProvided(path, record)) cache.keys.at(name).providers.push(path);
    }
  }
  const affected = new Set(dirs);
  await linkDirectories(cache, dirs, pace, affected);
  return affected;
}

function linkInputs(record: CachedFile | undefined): string {
  const facts = record && cachedFacts(record);
  return JSON.stringify([
    facts?.imports,
    facts?.implied,
    // The names that a file provides also say which package it is in, and so where its implied names are sought.
    facts?.implied && facts.provides,
    facts?.manifest,
    facts?.script,
    facts?.isTestHelper,
    facts?.series,
    facts?.routing,
    record?.whole ? wholeFacts(record).implied : undefined,
  ]);
}

/** Resolves again the imports that the changes can have moved, and returns the directories whose model may differ. */
export async function linkChanges(
  cache: Cache,
  { files, relisted, vanished }: Omit<Delta, "folded">,
  pace: Pace,
): Promise<Set<string>> {
  const affected = new Set([...relisted, ...files.map(({ path }) => dirOf(path))]);
  for (const dir of files.filter(changesTestCommand).map(({ path }) => dirOf(path))) {
    if (cache.isMapped(dir)) for (const below of cache.dirsWithin(dir)) affected.add(below);
  }
  const changedKeys = new Set([...[...relisted].map(listingKey), ...files.flatMap(changedManifestKeys)]);
  const stale = new Set(relisted);
  const withdrawn = new Map<string, Set<string>>();
  for (const { path, before, after } of files) {
    if (linkInputs(before) !== linkInputs(after)) stale.add(dirOf(path));
    if (JSON.stringify(scopeOf(before)) !== JSON.stringify(scopeOf(after))) changedKeys.add(scopeKey(path));
    for (const read of before?.whole || after?.whole ? [cachedFacts, wholeFacts] : [cachedFacts]) {
      if (topLevelNames(before, read).join() !== topLevelNames(after, read).join())
        changedKeys.add(declaredKey(dirOf(path)));
    }
    const [was, is] = [namesProvided(path, before), namesProvided(path, after)];
    for (const name of new Set([...was, ...is])) {
      if (was.has(name) === is.has(name)) continue;
      if (is.has(name)) cache.keys.at(name).providers.push(path);
      else withdrawn.set(name, (withdrawn.get(name) ?? new Set<string>()).add(path));
      changedKeys.add(name);
    }
  }
  for (const [name, paths] of withdrawn) {
    const entry = cache.keys.at(name);
    entry.providers = entry.providers.filter((provider) => !paths.has(provider));
  }
  const routes = new RouteLinker(cache);
  for (const shard of vanished) {
    replaceLinks(cache, shard, new Map(), new Set(), affected);
    routes.unlink(shard);
  }
  for (const key of changedKeys) for (const seeker of cache.keys.at(key).seekers) stale.add(seeker);
  await linkDirectories(
    cache,
    [...stale].filter((dir) => cache.isMapped(dir)),
    pace,
    affected,
    routes,
  );
  return new Set([...affected].filter((dir) => cache.isMapped(dir)));
}
