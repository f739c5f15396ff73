import { dirOf, joinPath, nameOf, ROOT } from "@project-map/core-model";
import type { Reason } from "@project-map/patch-planner";
import { hashOf } from "../base/hash.js";
import type { Pace } from "../base/pacer.js";
import { CacheFiles, type CacheStorage, DamagedCacheError, LAYER_HEAD, SHARD_DIR } from "./cache-files.js";
import { KeyIndex } from "./key-index.js";
import { Shard } from "./shard.js";

const HEAD = "head";

/** Whether the pairs on disk are the ones that the cache describes. */
export type Backlog =
  | { readonly kind: "none" }
  /** Some pair was marked dirty or could not be written. Only a look at the whole tree tells what it needs. */
  | { readonly kind: "stale" }
  /** As `stale`, after a forced `small` patch. The next patch is structural, for these reasons. */
  | { readonly kind: "deferred"; readonly reasons: readonly Reason[] };

/** Written last and emptied first: while it is readable, all shards agree with each other. */
export interface Head {
  readonly setupHash: string;
  readonly backlog: Backlog;
}

function shardName(dir: string): string {
  return `${SHARD_DIR}/${hashOf(dir)}`;
}

/** The cached tree of directories. Shards load on demand, and changes stay in memory until `save`. */
export class Cache {
  readonly head: Head | undefined;
  readonly keys: KeyIndex;
  readonly #files: CacheStorage;
  readonly #shards = new Map<string, Shard>();
  readonly #changed = new Set<string>();
  readonly #dropped = new Set<string>();
  #rebuilt = false;
  #hasLayer = true;

  constructor(root: string, files: CacheStorage = new CacheFiles(root)) {
    this.#files = files;
    this.keys = new KeyIndex(this.#files);
    const head = this.#files.read(HEAD);
    this.head = head ? (JSON.parse(head) as Head) : undefined;
  }

  /** Undefined if the shard is missing or damaged. */
  peek(dir: string): Shard | undefined {
    if (!this.#shards.has(dir)) {
      const text = this.#files.read(shardName(dir));
      if (text !== undefined) this.#shards.set(dir, Shard.parse(text));
    }
    return this.#shards.get(dir);
  }

  /** The shard of a directory that is known to be mapped. */
  get(dir: string): Shard {
    const shard = this.peek(dir);
    if (!shard) throw new DamagedCacheError();
    return shard;
  }

  /** The shard, to be changed and saved. */
  edit(dir: string): Shard {
    this.#changed.add(dir);
    return this.get(dir);
  }

  isMapped(dir: string): boolean {
    if (this.#dropped.has(dir)) return false;
    if (dir === ROOT || this.#shards.has(dir)) return true;
    return this.isMapped(dirOf(dir)) && this.get(dirOf(dir)).children.has(nameOf(dir));
  }

  nearestMapped(dir: string): string {
    return this.isMapped(dir) ? dir : this.nearestMapped(dirOf(dir));
  }

  /** The readable shards at and below a directory, parents first. */
  subtree(top: string): Shard[] {
    const shards = [this.peek(top)].filter((shard) => shard !== undefined);
    for (const { listing } of shards) {
      for (const name of listing.children) {
        const child = this.peek(joinPath(listing.dir, name));
        if (child) shards.push(child);
      }
    }
    return shards;
  }

  /** A mapped directory and all those below it, parents first. Unlike `subtree`, it throws if one is damaged. */
  dirsWithin(top: string): string[] {
    const dirs = [top];
    for (const dir of dirs) for (const name of this.get(dir).listing.children) dirs.push(joinPath(dir, name));
    return dirs;
  }

  put(shard: Shard): void {
    this.#shards.set(shard.listing.dir, shard);
    this.#changed.add(shard.listing.dir);
    this.#dropped.delete(shard.listing.dir);
  }

  drop(dir: string): void {
    this.#shards.delete(dir);
    this.#changed.delete(dir);
    this.#dropped.add(dir);
  }

  /** Forgets everything that was derived from more than one directory, and returns all directories. */
  forgetLinks(): string[] {
    this.#rebuilt = true;
    this.keys.clear();
    const dirs = this.dirsWithin(ROOT);
    for (const dir of dirs) this.edit(dir).forgetLinks();
    return dirs;
  }

  /** Marks the cache as not whole, so that a run that dies from here on leaves nothing to be trusted. */
  invalidate(): void {
    if (this.#hasLayer) this.#files.remove(LAYER_HEAD);
    this.#hasLayer = false;
    this.#files.write(HEAD, "");
  }

  saveHead(head: Head): void {
    this.#files.write(HEAD, JSON.stringify(head));
  }

  async save(head: Head, pace: Pace): Promise<void> {
    const invalidate = (): void => this.invalidate();
    const kept = new Set<string>();
    this.#files.prepareShards();
    for (const dir of this.#changed) {
      const progress = { phase: "write", done: kept.size, total: this.#changed.size } as const;
      await pace(progress);
      kept.add(shardName(dir));
      // For a directory of thousands of files, each of these steps is long.
      const text = this.get(dir).serialise();
      await pace(progress);
      const bytes = Buffer.from(text);
      await pace(progress);
      this.#files.write(shardName(dir), bytes, invalidate);
      await pace(progress);
    }
    for (const [name, text] of this.keys.serialise()) {
      kept.add(name);
      this.#files.write(name, text, invalidate);
    }
    const unused = this.#rebuilt
      ? this.#files.listShards().filter((name) => !kept.has(name))
      : [...this.#dropped].map(shardName);
    for (const name of unused) this.#files.remove(name);
    this.saveHead(head);
  }
}
