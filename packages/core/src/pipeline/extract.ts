import { dirOf, isWithin, joinPath, type Listing, nameOf, ROOT } from "@project-map/core-model";
import { Cache } from "../cache/cache.js";
import { DamagedCacheError } from "../cache/cache-files.js";
import { type CachedFile, Shard } from "../cache/shard.js";
import type { FileEntry } from "../discovery/list-files.js";
import { findMappedSibling } from "../discovery/worktrees.js";
import { type Reading, readRecords, type Unread } from "./read-records.js";
import type { Subtree } from "./scan.js";

export interface RecordChange {
  readonly path: string;
  readonly before?: CachedFile;
  readonly after?: CachedFile;
}

/** How the working tree differs from the cache. Where nothing was cached, nothing is known to have changed. */
export interface Delta {
  readonly files: RecordChange[];
  /** Paths that came or went in directories without a pair. */
  readonly folded: { readonly path: string; readonly kind: "added" | "deleted" }[];
  /** Directories whose listing changed, new ones included. */
  readonly relisted: Set<string>;
  readonly vanished: Shard[];
}

export interface Extraction extends Reading {
  readonly cache: Cache;
  /** Shards may be missing, because everything is about to be derived again. */
  readonly rebuilding: boolean;
}

/** What a file embeds decides which directories get a pair, its own among them. */
export function changesEmbeds({ before, after }: RecordChange): boolean {
  return String(before?.embeds) !== String(after?.embeds);
}

function foldedPaths(listing: Omit<Listing, "files"> | undefined): Set<string> {
  const below = listing?.folded.flatMap(({ name, files }) =>
    files.length > 0 ? files.map((file) => `${name}/${file}`) : [name],
  );
  return new Set(below?.map((path) => joinPath(listing?.dir ?? ROOT, path)));
}

function compareShards(before: Shard | undefined, after: Shard | undefined, delta: Delta): void {
  const dir = (after ?? before)?.listing.dir ?? ROOT;
  for (const name of new Set([...(before?.files.keys() ?? []), ...(after?.files.keys() ?? [])])) {
    const [was, is] = [before?.files.get(name), after?.files.get(name)];
    if (was?.hash !== is?.hash) delta.files.push({ path: joinPath(dir, name), before: was, after: is });
    if (!was || !is) delta.relisted.add(dir);
  }
  const shapeOf = (shard: Shard | undefined): string =>
    JSON.stringify([shard?.listing.children, shard?.listing.folded]);
  if (shapeOf(before) === shapeOf(after)) return;
  delta.relisted.add(dir);
  const [was, is] = [foldedPaths(before?.listing), foldedPaths(after?.listing)];
  for (const path of is) if (!was.has(path)) delta.folded.push({ path, kind: "added" });
  for (const path of was) if (!is.has(path)) delta.folded.push({ path, kind: "deleted" });
}

function isSameListing({ listing, files }: Shard, { census, children, folded, files: names }: Listing): boolean {
  return (
    listing.census === census &&
    files.size === names.length &&
    JSON.stringify([listing.children, listing.folded]) === JSON.stringify([children, folded])
  );
}

function findUnread(scan: Subtree, earlier: ReadonlyMap<string, Shard>): Unread[] {
  const unread: Unread[] = [];
  for (const { dir, files } of scan.listings) {
    for (const name of files) {
      const entry = scan.entries.get(joinPath(dir, name)) as FileEntry;
      const cached = earlier.get(dir)?.files.get(name);
      if (cached?.stamp !== entry.stamp) unread.push({ entry, earlier: cached });
    }
  }
  return unread;
}

/** A new worktree starts from the records of a mapped one. Each is used only if the file's content has its hash. */
function borrowRecords(root: string, unread: Unread[]): Unread[] {
  const sibling = findMappedSibling(root);
  if (!sibling) return unread;
  const lender = new Cache(sibling);
  const borrow = (path: string): CachedFile | undefined => lender.peek(dirOf(path))?.files.get(nameOf(path));
  return unread.map(({ entry }) => ({ entry, earlier: borrow(entry.path) }));
}

async function applyScan(extraction: Extraction, scan: Subtree, delta: Delta): Promise<void> {
  const { cache, pace, rebuilding } = extraction;
  // Left to `subtree`, thousands of shards would load without a pause.
  for (const [done, { dir }] of cache.peek(scan.top) ? scan.listings.entries() : []) {
    await pace({ phase: "scan", done, total: scan.listings.length });
    cache.peek(dir);
  }
  const earlier = new Map(cache.subtree(scan.top).map((shard) => [shard.listing.dir, shard]));
  const cachedDirs = [
    scan.top,
    ...[...earlier.values()].flatMap(({ listing }) => listing.children.map((name) => joinPath(listing.dir, name))),
  ];
  const lost = new Set(cachedDirs.filter((dir) => !earlier.has(dir)));
  if (lost.size > 0 && !rebuilding) throw new DamagedCacheError();

  await pace({ phase: "scan", done: 1, total: 1 });
  const unread = findUnread(scan, earlier);
  const read = await readRecords(extraction, lost.has(ROOT) ? borrowRecords(extraction.root, unread) : unread);
  const reread = new Set(unread.map(({ entry }) => dirOf(entry.path)));
  for (const listing of scan.listings) {
    const before = earlier.get(listing.dir);
    earlier.delete(listing.dir);
    if (before && !reread.has(listing.dir) && isSameListing(before, listing)) continue;
    const recordOf = (name: string): CachedFile =>
      (read.get(joinPath(listing.dir, name)) ?? before?.files.get(name)) as CachedFile;
    const after = new Shard(listing, new Map(listing.files.map((name) => [name, recordOf(name)])), before);
    cache.put(after);
    if (listing.dir !== ROOT && lost.has(dirOf(listing.dir))) lost.add(listing.dir);
    if (!lost.has(listing.dir)) compareShards(before, after, delta);
  }
  for (const [dir, shard] of earlier) {
    compareShards(shard, undefined, delta);
    delta.vanished.push(shard);
    cache.drop(dir);
  }
}

/** Brings the cache's listings and facts up to date, reading only files whose stamp changed or that were named. */
export async function extractChanges(
  extraction: Extraction,
  scans: readonly Subtree[],
  edits: readonly FileEntry[],
): Promise<Delta> {
  const delta: Delta = { files: [], folded: [], relisted: new Set(), vanished: [] };
  for (const scan of scans) await applyScan(extraction, scan, delta);
  const { cache } = extraction;
  const unread = edits
    .filter(({ path }) => !scans.some(({ top }) => isWithin(path, top)))
    .map((entry) => ({ entry, earlier: cache.get(dirOf(entry.path)).files.get(nameOf(entry.path)) }));
  const read = await readRecords(extraction, unread);
  for (const { entry, earlier: before } of unread) {
    const after = read.get(entry.path) as CachedFile;
    cache.edit(dirOf(entry.path)).files.set(after.name, after);
    if (before?.hash !== after.hash) delta.files.push({ path: entry.path, before, after });
  }
  return delta;
}
