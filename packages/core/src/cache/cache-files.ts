import { closeSync, constants, openSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GENERATOR } from "../base/generator.js";
import { hashOf } from "../base/hash.js";
import { readBytesIfPresent, statOf } from "../disk/read-file.js";
import { CACHE_DIR, ensureDirectory } from "../disk/state-dir.js";

export const SHARD_DIR = "shards";
/** While this file is readable, the queries' layer fits the other files. */
export const LAYER_HEAD = "layer-head";

/** Thrown where a cache that claimed to be whole is not. The pipeline then starts again without trusting it. */
export class DamagedCacheError extends Error {}

export type CacheStorage = Pick<CacheFiles, "read" | "write" | "remove" | "prepareShards" | "listShards">;

/**
 * Checksummed files under the cache directory. The checksum also covers the generator and the directory's inode, so
 * a cache from another version, or one that came with a clone or a copy, reads as missing.
 */
export class CacheFiles {
  readonly #dir: string;
  readonly #salt: string;
  readonly #checksums = new Map<string, string>();

  constructor(readonly root: string) {
    this.#dir = join(root, CACHE_DIR);
    this.#salt = `${GENERATOR}:${statOf(this.#dir)?.ino}`;
  }

  #checksum(name: string, bytes: Uint8Array): string {
    return hashOf(`${this.#salt}:${name}:${hashOf(bytes)}`);
  }

  read(name: string): string | undefined {
    const stored = readBytesIfPresent(`${this.#dir}/${name}`);
    if (stored === undefined) return undefined;
    const end = stored.indexOf("\n");
    const checksum = this.#checksum(name, stored.subarray(end + 1));
    if (stored.toString("utf8", 0, end) !== checksum) return undefined;
    this.#checksums.set(name, checksum);
    return stored.toString("utf8", end + 1);
  }

  /** Skips text that is already there; otherwise calls `before` first. A torn write fails its checksum. */
  write(name: string, text: string | Buffer, before?: () => void): void {
    const bytes = typeof text === "string" ? Buffer.from(text) : text;
    const checksum = this.#checksum(name, bytes);
    if (this.#checksums.get(name) === checksum) return;
    before?.();
    if (statOf(`${this.#dir}/${name}`)?.isFile() === false) this.remove(name);
    const descriptor = openSync(`${this.#dir}/${name}`, constants.O_WRONLY | constants.O_CREAT | constants.O_TRUNC);
    try {
      writeFileSync(descriptor, `${checksum}\n`);
      writeFileSync(descriptor, bytes);
    } finally {
      closeSync(descriptor);
    }
    this.#checksums.set(name, checksum);
  }

  remove(name: string): void {
    this.#checksums.delete(name);
    rmSync(`${this.#dir}/${name}`, { recursive: true, force: true });
  }

  prepareShards(): void {
    if (statOf(`${this.#dir}/${SHARD_DIR}`)?.isDirectory() === false) this.remove(SHARD_DIR);
    ensureDirectory(this.root, `${CACHE_DIR}/${SHARD_DIR}`);
  }

  listShards(): string[] {
    return readdirSync(`${this.#dir}/${SHARD_DIR}`).map((name) => `${SHARD_DIR}/${name}`);
  }
}
