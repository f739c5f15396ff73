// Which files a search has still to read, and for which names.
import { dirOf, stemOf } from "@project-map/core-model";
import { areaOfFile, familyOf, kindOf } from "@project-map/source-facts";
import type { Codebase } from "../codebase.js";
import type { Declaration } from "../declarations.js";

/** Stands for whatever name a file gives to a default export. */
export const DEFAULT = "default";
/** Stands for every call and every pair of brackets. */
export const CALLS = "()";

/** Lower for the files that are likelier to hold a certain use, and cheaper to read. */
function createOrder(codebase: Codebase, definitions: readonly Declaration[]): (path: string) => number {
  const homes = new Set(definitions.map(({ path }) => path));
  const importers = new Set([...homes].flatMap((path) => codebase.edgesTo(path).map(({ from }) => from)));
  const dirs = new Set([...homes].map(dirOf));
  const families = new Set([...homes].map(familyOf));
  return (path) => {
    if (homes.has(path)) return 0;
    const distance = importers.has(path) ? 1 : dirs.has(dirOf(path)) ? 2 : 3;
    const isForeign = !codebase.isMapped(path) || !families.has(familyOf(path));
    return distance + (areaOfFile(path) === "product" ? 0 : 3) + (isForeign ? 6 : 0);
  };
}

export class Worklist {
  readonly #pending = new Map<string, Set<string>>();
  readonly #asked = new Set<string>();
  readonly #orderOf: (path: string) => number;

  constructor(
    readonly codebase: Codebase,
    definitions: readonly Declaration[],
    readonly isWanted: (path: string) => boolean = () => true,
  ) {
    this.#orderOf = createOrder(codebase, definitions);
  }

  get size(): number {
    return this.#pending.size;
  }

  /** The likeliest files first. Reading one may add others, which come in a later round. */
  *take(hasRoom: () => boolean): Generator<[path: string, names: Set<string>]> {
    while (this.size > 0) {
      const round = [...this.#pending].map(([path, names]) => ({ path, names, order: this.#orderOf(path) }));
      for (const { path, names } of round.sort((a, b) => a.order - b.order)) {
        if (!hasRoom()) return;
        this.#pending.delete(path);
        yield [path, names];
      }
    }
  }

  /** The files that hold the word are to be read for `name`. */
  async addHolding(word: string, name = word, files?: RegExp): Promise<void> {
    if (!this.#isNew(`\0${word}\0${name}`)) return;
    for (const path of await this.codebase.holding(word)) {
      if (kindOf(path) !== "document" && files?.test(path) !== false) this.#add(path, name);
    }
  }

  /** Whoever imports a default export gives it a name of their own. */
  async addImporters(path: string): Promise<void> {
    const { codebase } = this;
    for (const { from, relation } of codebase.edgesTo(path)) if (relation === "import") this.#add(from, DEFAULT);
    // A file in a directory without a pair has no edges.
    for (const other of await codebase.holding(stemOf(path))) {
      const isCandidate = !codebase.isMapped(other) && familyOf(other) === familyOf(path) && this.isWanted(other);
      if (isCandidate && codebase.text(other).text.includes(`/${stemOf(path)}`)) this.#add(other, DEFAULT);
    }
  }

  #isNew(key: string): boolean {
    return this.#asked.size < this.#asked.add(key).size;
  }

  #add(path: string, name: string): void {
    if (!this.isWanted(path) || !this.#isNew(`${path}\0${name}`)) return;
    this.#pending.set(path, (this.#pending.get(path) ?? new Set<string>()).add(name));
  }
}
