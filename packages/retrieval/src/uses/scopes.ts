// What a name stands for at the top of a file: by its own declarations, its imports and its package. Facts alone decide.
import {
  dirOf,
  type ImportBinding,
  type ImportFact,
  type ImportTarget,
  isWithin,
  nameOf,
  stemOf,
} from "@project-map/core-model";
import { familyOf, loadUseRules, traitsOf, type UseRules } from "@project-map/source-facts";
import type { Graph } from "../graph.js";
import { findDeclaring } from "../search/find-name.js";
import { type Declaration, isDefinition, remember } from "./declarations.js";

/** A declaration, or a whole file or package. No meaning at all says that the name could not be followed. */
export type Meaning = Declaration | { readonly module: ImportTarget };

export function isDeclaration(meaning: Meaning): meaning is Declaration {
  return "symbol" in meaning;
}

/** The first of the results that is not empty. */
export async function firstOf<Item, Result>(
  items: Iterable<Item>,
  find: (item: Item) => Promise<Result[]>,
): Promise<Result[]> {
  for (const item of items) {
    const found = await find(item);
    if (found.length > 0) return found;
  }
  return [];
}

function moduleNameOf(target: ImportTarget): string | undefined {
  if (target.kind !== "file") return undefined;
  return traitsOf(target.path).isFront ? nameOf(dirOf(target.path)) : stemOf(target.path);
}

export class Scopes {
  readonly #declarers = new Map<string, Promise<string[]>>();
  readonly #targets = new Map<string, Promise<readonly ImportTarget[]>>();
  readonly #meanings = new Map<string, Promise<Meaning[]>>();

  /** `unindexed` are the mapped files whose declarations the graph's facts have, and its index of words lacks. */
  constructor(
    readonly graph: Graph,
    readonly unindexed: readonly string[],
  ) {}

  async rulesOf(path: string): Promise<UseRules | undefined> {
    return loadUseRules(path, await this.graph.facts(path));
  }

  async declaredIn(path: string, name: string): Promise<Declaration[]> {
    const { symbols } = await this.graph.facts(path);
    return symbols.filter((symbol) => symbol.name === name && isDefinition(symbol)).map((symbol) => ({ path, symbol }));
  }

  /** The declarations of a name, members included, in the mapped files that pass the test. */
  async declared(name: string, isWanted: (path: string) => boolean): Promise<Declaration[]> {
    const paths = await remember(this.#declarers, name, async () => [
      ...findDeclaring(await this.graph.corpus(), name),
      ...this.unindexed,
    ]);
    return (await Promise.all(paths.filter(isWanted).map((path) => this.declaredIn(path, name)))).flat();
  }

  /** The declarations of a name that are in the same language as a file, or one that mixes with it. */
  declaredNear(path: string, name: string): Promise<Declaration[]> {
    const family = familyOf(path);
    return this.declared(name, (other) => familyOf(other) === family);
  }

  targetsOf(path: string, imported: ImportFact): Promise<readonly ImportTarget[]> {
    const key = [path, imported.specifier, imported.names].join("\0");
    return remember(this.#targets, key, () => this.graph.resolve(path, imported));
  }

  lookUp(path: string, name: string): Promise<Meaning[]> {
    return remember(this.#meanings, `${path}\0${name}`, async () => {
      const seen = new Set([`${path}\0${name}`]);
      const steps = [
        () => this.#ownOrBound(path, name, seen),
        () => this.#inPackage(path, name),
        () => this.#throughWildcards(path, name, seen, false),
      ];
      return this.#withPrototypes(path, await firstOf(steps, (step) => step()));
    });
  }

  /** What another file gets when it asks the target for the name. */
  async exportOf(target: ImportTarget, name: string, seen = new Set<string>()): Promise<Meaning[]> {
    if (target.kind === "package") return [];
    const { path } = target;
    if (target.kind === "directory") {
      const below = topLevel(await this.declared(name, (other) => isWithin(other, path)));
      const direct = below.filter((declaration) => dirOf(declaration.path) === path);
      return direct.length > 0 ? direct : below.filter(({ symbol }) => symbol.exported);
    }
    if (seen.size === seen.add(`${path}\0${name}`).size) return [];
    const found = await this.#ownOrBound(path, name, seen);
    return found.length > 0 ? found : this.#throughWildcards(path, name, seen, true);
  }

  /** What one name of an import statement stands for. */
  async follow(path: string, imported: ImportFact, { name }: ImportBinding, seen?: Set<string>): Promise<Meaning[]> {
    const targets = await this.targetsOf(path, imported.names ? { ...imported, names: [name] } : imported);
    if (name === "*") return targets.map((module) => ({ module }));
    return firstOf<ImportTarget, Meaning>(targets, async (target) => {
      const found = await this.exportOf(target, name, seen);
      if (found.length > 0) return found;
      if (imported.names && moduleNameOf(target) === name) return [{ module: target }];
      // A nested type or a static member can be imported by itself.
      return target.kind === "file" ? this.declaredIn(target.path, name) : [];
    });
  }

  async #ownOrBound(path: string, name: string, seen: Set<string>): Promise<Meaning[]> {
    const { symbols, imports } = await this.graph.facts(path);
    const own = symbols.filter(
      (symbol) => !symbol.owner && isDefinition(symbol) && (name === "default" ? symbol.default : symbol.name === name),
    );
    const declarations: Meaning[] = own.map((symbol) => ({ path, symbol }));
    if (own.some(({ kind }) => kind !== "module")) return declarations;
    const bound = await firstOf(imports, async (imported) => {
      const binding = imported.bindings?.find((each) => (each.as ?? each.name) === name);
      return binding ? this.follow(path, imported, binding, seen) : [];
    });
    return [...declarations, ...bound];
  }

  async #inPackage(path: string, name: string): Promise<Meaning[]> {
    const sees = (await this.rulesOf(path))?.sees;
    const facts = await this.graph.facts(path);
    const isImported = facts.imports.some(({ bindings }) => bindings?.some((each) => (each.as ?? each.name) === name));
    if (!sees || isImported) return [];
    const candidates = topLevel(await this.declaredNear(path, name));
    const declarers = await Promise.all(candidates.map((candidate) => this.graph.facts(candidate.path)));
    return candidates.filter((candidate, at) =>
      sees({ path, facts }, { path: candidate.path, facts: declarers[at] ?? facts }),
    );
  }

  async #throughWildcards(path: string, name: string, seen: Set<string>, isPassedOn: boolean): Promise<Meaning[]> {
    const wildcards = (await this.graph.facts(path)).imports.filter(
      ({ bindings, reexport }) => (reexport || !isPassedOn) && bindings?.some((each) => each.name === "*" && !each.as),
    );
    return firstOf(name === "default" ? [] : wildcards, async (imported) =>
      firstOf(await this.targetsOf(path, imported.names ? { ...imported, names: [] } : imported), async (target) => {
        const found = await this.exportOf(target, name, seen);
        if (found.length > 0 || target.kind !== "file") return found;
        // `import shop.Cart.*` brings in the members of a type.
        const type = `.${imported.specifier.replace(/\.\*$/, "")}`;
        return (await this.declaredIn(target.path, name)).filter(({ symbol }) => type.endsWith(`.${symbol.owner}`));
      }),
    );
  }

  async #withPrototypes(path: string, found: Meaning[]): Promise<Meaning[]> {
    const first = found.find(isDeclaration);
    if (!first?.symbol.exported || !(await this.rulesOf(path))?.hasPrototypes) return found;
    // A class may have its interface in one file and its implementation in that file's namesake.
    const isSame = (other: string): boolean => first.symbol.kind === "function" || stemOf(other) === stemOf(first.path);
    return topLevel(await this.declaredNear(path, first.symbol.name))
      .filter((other) => other.symbol.exported && other.path !== first.path && isSame(other.path))
      .reduce((all, other) => all.concat(other), found);
  }
}

function topLevel(declarations: readonly Declaration[]): Declaration[] {
  return declarations.filter(({ symbol }) => !symbol.owner);
}
