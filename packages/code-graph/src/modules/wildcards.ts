// Which of a file's `export *`, `import *` and `#include` targets may give it a name.

import type { ImportFact, ImportTarget } from "@project-map/core-model";
import { once } from "@project-map/core-model";
import type { Codebase } from "../codebase.js";
import { Answers, remember } from "../remember.js";

export interface Wildcard {
  readonly imported: ImportFact;
  readonly target: ImportTarget;
}

interface Listing {
  readonly all: readonly Wildcard[];
  /** The positions of those whose facts do not list all that they give. */
  readonly open: readonly number[];
  /** The positions of the others, by their file. */
  readonly closed: ReadonlyMap<string, readonly number[]>;
}

/** So few are simply tried one after the other. */
const MAX_UNINDEXED = 16;

/** The imports that bring in every name of their target. */
export const wildcardsAmong = once((imports: readonly ImportFact[]) =>
  imports.filter(({ bindings }) => bindings?.some((each) => each.name === "*" && !each.as)),
);

/** A barrel may pass on thousands of files and be asked for a name of each, so it must not try them all every time. */
export class Wildcards {
  readonly #listings = new Answers<Listing>();
  readonly #isClosed = new Answers<boolean>();
  /** The closed files that declare or import each name. */
  readonly #holders = new Map<string, string[]>();

  constructor(
    private readonly codebase: Codebase,
    private readonly targetsOf: (path: string, imported: ImportFact) => Promise<readonly ImportTarget[]>,
  ) {}

  /** In the file's order. With `isPassedOn`, only those that its importers see too. */
  async find(path: string, name: string, isPassedOn: boolean): Promise<readonly Wildcard[]> {
    const { all, open, closed } = await this.#list(path, isPassedOn);
    const holders = this.#holders.get(name) ?? [];
    if (closed.size <= holders.length) return all;
    return [...open, ...holders.flatMap((holder) => closed.get(holder) ?? [])]
      .sort((a, b) => a - b)
      .map((at) => all[at] as Wildcard);
  }

  #list(path: string, isPassedOn: boolean): Promise<Listing> {
    return this.#listings.get(this, `${path}\0${isPassedOn}`, async () => {
      const all: Wildcard[] = [];
      for (const imported of wildcardsAmong((await this.codebase.facts(path)).imports)) {
        if (isPassedOn && !imported.reexport) continue;
        await this.codebase.pause();
        for (const target of await this.targetsOf(path, imported.names ? { ...imported, names: [] } : imported)) {
          all.push({ imported, target });
        }
      }
      const open: number[] = [];
      const closed = new Map<string, number[]>();
      for (const [at, { target }] of all.length > MAX_UNINDEXED ? all.entries() : []) {
        const isClosed = target.kind === "file" && (await this.#index(target.path));
        (isClosed ? remember(closed, target.path, () => []) : open).push(at);
      }
      return { all, open, closed };
    });
  }

  /** Records the file's names and returns true, unless it passes on a wildcard itself. */
  #index(path: string): Promise<boolean> {
    return this.#isClosed.get(this, path, async () => {
      const { symbols, imports } = await this.codebase.facts(path);
      if (wildcardsAmong(imports).some(({ reexport }) => reexport)) return false;
      const bound = imports.flatMap(({ bindings = [] }) => bindings.map(({ name, as = name }) => as));
      for (const name of new Set([...symbols.map((symbol) => symbol.name), ...bound])) {
        remember(this.#holders, name, () => []).push(path);
      }
      return true;
    });
  }
}
