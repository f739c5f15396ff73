import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ProjectMapError, systemCode } from "../base/errors.js";
import { hashOf } from "../base/hash.js";
import { CACHE_DIR, ensureDirectory, ensureStateDir } from "../disk/state-dir.js";
import { CacheFiles } from "./cache-files.js";

const DIR = "occurrences";
/** Room for the languages' libraries. */
const SPARE = 20;

/** What queries have parsed, in one file for each source file. It starts with the hash of the content that it was made from. */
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

  read(key: string, hash: string): string | undefined {
    const stored = this.#files.read(`${DIR}/${hashOf(key)}`);
    return stored?.startsWith(`${hash}\n`) ? stored.slice(hash.length + 1) : undefined;
  }

  /** Returns the text. */
  write(key: string, hash: string, made: string): string {
    try {
      if (this.maySave) this.#files.write(`${DIR}/${hashOf(key)}`, `${hash}\n${made}`, () => this.#prepare());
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
    if (names.length <= 3 * this.paths.length + SPARE) return;
    const wanted = new Set(this.paths.map((path) => hashOf(path)));
    for (const name of names) if (!wanted.has(name)) this.#files.remove(`${DIR}/${name}`);
  }
}
