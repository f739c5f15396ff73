import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ProjectMapError, systemCode } from "../base/errors.js";
import { hashOf } from "../base/hash.js";
import { CACHE_DIR, ensureDirectory, ensureStateDir } from "../disk/state-dir.js";
import { CacheFiles } from "./cache-files.js";

const DIR = "occurrences";

/** One file for each source file that a query has read, which holds the hash of the content that it was made from. */
export class StoredOccurrences {
  readonly #files: CacheFiles;
  #isPrepared = false;

  /** `paths` are those of the tree. Without `maySave`, nothing is written. */
  constructor(
    private readonly root: string,
    private readonly paths: readonly string[],
    private maySave: boolean,
  ) {
    this.#files = new CacheFiles(root);
  }

  /** `hasChanged` is asked after `compute`, which may have read a later content than the one that has this hash. */
  async get(path: string, hash: string, compute: () => Promise<string>, hasChanged?: () => boolean): Promise<string> {
    const name = `${DIR}/${hashOf(path)}`;
    const stored = this.#files.read(name);
    if (stored?.startsWith(`${hash}\n`)) return stored.slice(hash.length + 1);
    const made = await compute();
    try {
      if (this.maySave && !hasChanged?.()) this.#files.write(name, `${hash}\n${made}`, () => this.#prepare());
    } catch (error) {
      // The answer does not depend on it, and the next query does this work again.
      if (!systemCode(error) && !(error instanceof ProjectMapError)) throw error;
      this.maySave = false;
    }
    return made;
  }

  /** What was stored for files that are gone is removed once it may outweigh the rest. */
  #prepare(): void {
    if (this.#isPrepared) return;
    this.#isPrepared = true;
    ensureStateDir(this.root);
    ensureDirectory(this.root, `${CACHE_DIR}/${DIR}`);
    const names = readdirSync(join(this.root, CACHE_DIR, DIR));
    if (names.length <= 2 * this.paths.length) return;
    const wanted = new Set(this.paths.map((path) => hashOf(path)));
    for (const name of names) if (!wanted.has(name)) this.#files.remove(`${DIR}/${name}`);
  }
}
