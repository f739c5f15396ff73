// What a name stands for at the top of a file: by its own declarations, its imports and its package. Facts alone decide.
import {
  countLeading,
  dirOf,
  groupBy,
  type ImportBinding,
  type ImportFact,
  type ImportTarget,
  isWithin,
  joinPath,
  nameOf,
  once,
  ROOT,
  stemOf,
} from "@project-map/core-model";
import { familyOf, loadUseRules, traitsOf, type UseRules, type Visibility } from "@project-map/source-facts";
import type { Codebase } from "../codebase.js";
import { type Declaration, isDefinition, isType, shortOwnerOf } from "../declarations.js";
import { type Bound, importsAs, symbolsNamed } from "../files/fact-index.js";
import { Answers, allOf, firstOf, remember } from "../remember.js";
import { Wildcards } from "./wildcards.js";

/** A declaration, or a whole file or package. No meaning at all says that the name could not be followed. */
export type Meaning = Declaration | { readonly module: ImportTarget };

export function isDeclaration(meaning: Meaning): meaning is Declaration {
  return "symbol" in meaning;
}

const topLevel = once((declarations: readonly Declaration[]): readonly Declaration[] =>
  declarations.filter(({ symbol }) => !symbol.owner),
);

/** More public functions of one name belong to separate programs. */
const MAX_PROTOTYPES = 200;

const byStem = once((declarations: readonly Declaration[]) => groupBy(declarations, ({ path }) => stemOf(path)));
const exportedAmong = once((declarations: readonly Declaration[]) =>
  declarations.filter(({ symbol }) => symbol.exported),
);
const typesAmong = once((declarations: readonly Declaration[]) => declarations.filter(({ symbol }) => isType(symbol)));
const byOwner = once((declarations: readonly Declaration[]) =>
  groupBy(declarations, ({ symbol }) => shortOwnerOf(symbol)),
);
const isOnlyModules = once((own: readonly Declaration[]) => own.every(({ symbol }) => symbol.kind === "module"));

function moduleNameOf(target: ImportTarget): string | undefined {
  if (target.kind !== "file") return undefined;
  return traitsOf(target.path).isFront ? nameOf(dirOf(target.path)) : stemOf(target.path);
}

export class Scopes {
  readonly #rules = new Answers<UseRules | undefined>();
  readonly #declarers = new Answers<readonly string[]>();
  readonly #generated = new Answers<readonly string[]>();
  readonly #inFile = new Answers<readonly Declaration[]>();
  readonly #inFamily = new Answers<readonly Declaration[]>();
  readonly #inDirectory = new Answers<readonly Declaration[]>();
  readonly #inScopes = new Answers<readonly Declaration[]>();
  readonly #byScope = new Answers<ReadonlyMap<string, number[]>>();
  readonly #scopesOf = new Answers<readonly string[]>();
  readonly #targets = new Map<string, Promise<readonly ImportTarget[]>>();
  readonly #meanings = new Answers<readonly Meaning[]>();
  readonly #exports = new Map<string, readonly Meaning[]>();
  readonly #wildcards: Wildcards;

  /** `unindexed` are the mapped files whose declarations the facts have, and `codebase.declaring` lacks. */
  constructor(
    readonly codebase: Codebase,
    readonly unindexed: readonly string[],
  ) {
    this.#wildcards = new Wildcards(codebase, (path, imported) => this.targetsOf(path, imported));
  }

  rulesOf(path: string): Promise<UseRules | undefined> {
    return this.#rules.get(this, path, async () => loadUseRules(path, await this.codebase.facts(path)));
  }

  declaredIn(path: string, name: string): Promise<readonly Declaration[]> {
    return this.#inFile.get(this, `${path}\0${name}`, async () => {
      const { symbols } = await this.codebase.facts(path);
      return symbolsNamed(symbols, name)
        .filter(isDefinition)
        .map((symbol) => ({ path, symbol }));
    });
  }

  /** The declarations of a name, members included, in the mapped files that pass the test. */
  async declared(name: string, isWanted: (path: string) => boolean): Promise<readonly Declaration[]> {
    const paths = [...(await this.#declarersOf(name)), ...this.unindexed];
    return allOf(paths.filter(isWanted), (path) => this.declaredIn(path, name));
  }

  /** The declarations of a name that are in the same repository and language as a file, or one that mixes with it. */
  declaredNear(path: string, name: string): Promise<readonly Declaration[]> {
    const family = familyOf(path);
    const homeOf = (file: string): string | undefined => this.codebase.repositoryOf?.(file)?.dir;
    const home = homeOf(path);
    return this.#inFamily.get(this, `${home}\0${family}\0${name}`, () =>
      this.declared(name, (other) => familyOf(other) === family && homeOf(other) === home),
    );
  }

  /** Those of them that stand in the same namespace as the file's own declarations. */
  declaredBeside(path: string, name: string): Promise<readonly Declaration[]> {
    return this.#inScopes.get(this, `${path}\0${name}`, async () => {
      const visibility = (await this.rulesOf(path))?.visibility;
      const own = visibility ? await this.#listScopes(path, visibility.declaresIn) : [];
      const types = visibility ? typesAmong(await this.declaredNear(path, name)) : [];
      return allOf(types, async (other) => {
        const scopes = await this.#listScopes(other.path, (visibility as Visibility).declaresIn);
        return scopes.some((scope) => own.includes(scope)) ? [other] : [];
      });
    });
  }

  /** The declarations of a name that may add it to a type from outside: their owner or their signature names the type. */
  async addedTo(path: string, type: string, name: string): Promise<readonly Declaration[]> {
    const all = await this.declaredNear(path, name);
    const owned = byOwner(all).get(type) ?? [];
    if (!(await this.rulesOf(path))?.hasExtensions) return owned;
    return this.#inScopes.get(all, `+${type}`, async () =>
      all.filter(({ symbol }) => `${symbol.owner} ${symbol.signature}`.includes(type)),
    );
  }

  /** Whether one of the file's imports, rather than its own declarations or its package, gives it the name. */
  async isImported(path: string, name: string): Promise<boolean> {
    if ((await this.#importsAs(path, name)).length > 0) return true;
    if (topLevel(await this.declaredIn(path, name)).length > 0) return false;
    return (await this.#throughWildcards(path, name, false)).length > 0;
  }

  targetsOf(path: string, imported: ImportFact): Promise<readonly ImportTarget[]> {
    const key = [path, imported.specifier, imported.names].join("\0");
    return remember(this.#targets, key, () => this.codebase.resolve(path, imported));
  }

  lookUp(path: string, name: string): Promise<readonly Meaning[]> {
    return this.#meanings.get(this, `${path}\0${name}`, async () => {
      const own = () => this.#ownOrBound(path, name);
      const inParts = () => this.#inParts(path, name);
      // An import by name hides what the package or a wildcard gives, even where it leads out of the repository.
      const isImported = (await this.#importsAs(path, name)).length > 0;
      const steps = isImported
        ? [own, inParts]
        : [
            own,
            async () => this.#withoutPrivate(path, await this.#inScopesSeen(path, name)),
            inParts,
            async () => this.#withoutPrivate(path, await this.#throughWildcards(path, name, false)),
            () => this.#generatedBeside(path, name),
          ];
      return this.#withPrototypes(path, await firstOf(steps, (step) => step()));
    });
  }

  /**
   * All that the file could mean by a name that has overloads, the nearest first: what it imports by name, what its package
   * has, and what its wildcards give. One import may name the declarations of several files.
   */
  async lookUpAll(path: string, name: string): Promise<readonly (readonly Declaration[])[]> {
    const imported = await allOf(await this.#importsAs(path, name), async ({ imported: { specifier }, binding }) =>
      allOf(topLevel(await this.declaredNear(path, binding.name)).slice(0, MAX_PROTOTYPES), async (other) => {
        const { provides } = await this.codebase.facts(other.path);
        return provides.some((each) => each.endsWith(`:${specifier}`)) ? [other] : [];
      }),
    );
    const beside = new Set([...topLevel(await this.declaredIn(path, name)), ...(await this.#inScopesSeen(path, name))]);
    const tiers = [imported, [...beside], await this.#throughWildcards(path, name, false)];
    return tiers.map((tier) => tier.filter(isDeclaration).filter((each) => each.symbol.exported || each.path === path));
  }

  /** The position, among the scopes that a file sees, of the first one that another declares in. It is -1 if none is. */
  async distanceTo(path: string, other: string): Promise<number> {
    const visibility = (await this.rulesOf(path))?.visibility;
    if (!visibility) return -1;
    const declared = await this.#seenIn(other, visibility);
    return (await this.#listScopes(path, visibility.sees)).findIndex((scope) => declared.includes(scope));
  }

  /** What another file gets when it asks the target for the name. `seen` is what a search under way has asked so far. */
  async exportOf(target: ImportTarget, name: string, seen?: Set<string>): Promise<readonly Meaning[]> {
    if (target.kind === "package") return [];
    const { path } = target;
    if (target.kind === "directory") return this.#declaredBelow(path, name);
    const key = `${path}\0${name}`;
    const known = this.#exports.get(key);
    if (known || seen?.has(key)) return known ?? [];
    const asked = (seen ?? new Set<string>()).add(key);
    const own = await this.#ownOrBound(path, name, asked);
    const found = own.length > 0 ? own : await this.#throughWildcards(path, name, true, asked);
    if (found.length > 0) this.#exports.set(key, found);
    // Within a cycle a file may find nothing only because the search came from the other side. Its end settles that.
    else if (!seen) for (const each of asked) this.#exports.set(each, found);
    return found;
  }

  /** What one name of an import statement stands for. */
  async follow(
    path: string,
    imported: ImportFact,
    { name }: ImportBinding,
    seen?: Set<string>,
  ): Promise<readonly Meaning[]> {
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

  /** The index does not know what a generated file declares, so those of one directory are read when they hold a name. */
  async #generatedIn(dir: string, name: string): Promise<readonly Declaration[]> {
    const { codebase } = this;
    const all = await this.#generated.get(this, dir, async () =>
      codebase.tree
        .filesIn(dir)
        .map((file) => joinPath(dir, file))
        .filter((path) => codebase.isGenerated(path)),
    );
    const holders = new Set(all.length > 0 ? await codebase.holding(name) : []);
    return topLevel(
      await allOf(
        all.filter((path) => holders.has(path)),
        (path) => this.declaredIn(path, name),
      ),
    );
  }

  #declarersOf(name: string): Promise<readonly string[]> {
    return this.#declarers.get(this, name, async () => this.codebase.declaring(name));
  }

  #declaredBelow(dir: string, name: string): Promise<readonly Declaration[]> {
    return this.#inDirectory.get(this, `${dir}\0${name}`, async () => {
      const sorted = await this.#declarersOf(name);
      const prefix = dir === ROOT ? "" : `${dir}/`;
      const from = countLeading(sorted, (path) => path < prefix);
      const to = countLeading(sorted, (path) => path < prefix || path.startsWith(prefix));
      const paths = [...sorted.slice(from, to), ...this.unindexed.filter((path) => isWithin(path, dir))];
      const below = topLevel(await allOf(paths, (path) => this.declaredIn(path, name)));
      const written = below.filter(({ path }) => dirOf(path) === dir);
      const direct = written.length > 0 ? written : await this.#generatedIn(dir, name);
      return direct.length > 0 ? direct : exportedAmong(below);
    });
  }

  #defaultsOf(path: string): Promise<readonly Declaration[]> {
    return this.#inFile.get(this, path, async () => {
      const { symbols } = await this.codebase.facts(path);
      return symbols.filter((symbol) => symbol.default && isDefinition(symbol)).map((symbol) => ({ path, symbol }));
    });
  }

  async #importsAs(path: string, name: string): Promise<Bound[]> {
    return importsAs((await this.codebase.facts(path)).imports, name);
  }

  async #ownOrBound(path: string, name: string, seen?: Set<string>): Promise<readonly Meaning[]> {
    const own = topLevel(await (name === "default" ? this.#defaultsOf(path) : this.declaredIn(path, name)));
    if (!isOnlyModules(own)) return own;
    const imports = await this.#importsAs(path, name);
    // A module and a function of one name may both be imported.
    const takesAll = imports.length > 1 && (await this.rulesOf(path))?.separatesNames;
    const bound = await (takesAll ? allOf : firstOf)(imports, ({ imported, binding }) =>
      this.follow(path, imported, binding, seen),
    );
    return own.length > 0 ? [...new Set([...own, ...bound])] : bound;
  }

  #listScopes(file: string, list: Visibility["sees"]): Promise<readonly string[]> {
    return this.#scopesOf.get(list, file, async () => [
      ...new Set(list({ path: file, facts: await this.codebase.facts(file), tree: this.codebase.tree })),
    ]);
  }

  async #seenIn(path: string, { declaresIn, alsoSeenIn }: Visibility): Promise<readonly string[]> {
    const own = await this.#listScopes(path, declaresIn);
    return alsoSeenIn ? [...own, ...(await this.#listScopes(path, alsoSeenIn))] : own;
  }

  async #inScopesSeen(path: string, name: string): Promise<readonly Meaning[]> {
    const visibility = (await this.rulesOf(path))?.visibility;
    if (!visibility) return [];
    const candidates = topLevel(await this.declaredNear(path, name));
    const byScope = await this.#byScope.get(candidates, "", async () => {
      const positions = new Map<string, number[]>();
      for (const [at, candidate] of candidates.entries()) {
        for (const scope of await this.#seenIn(candidate.path, visibility)) {
          remember(positions, scope, () => []).push(at);
        }
      }
      return positions;
    });
    const seen = (await this.#listScopes(path, visibility.sees)).filter((scope) => byScope.has(scope));
    return this.#inScopes.get(candidates, JSON.stringify(seen), async () =>
      [...new Set(seen.flatMap((scope) => byScope.get(scope) ?? []))]
        .sort((a, b) => a - b)
        .map((at) => candidates[at] as Declaration),
    );
  }

  async #withoutPrivate(path: string, found: readonly Meaning[]): Promise<readonly Meaning[]> {
    const isHidden = found.length > 0 && (await this.rulesOf(path))?.hasFilePrivateNames;
    return isHidden ? found.filter((each) => !isDeclaration(each) || each.symbol.exported) : found;
  }

  /** A part sees all that its library does. The library sees its parts' private names before those of any import. */
  async #inParts(path: string, name: string): Promise<readonly Meaning[]> {
    if (!(await this.rulesOf(path))?.hasPartFiles) return [];
    const [only, other] = (await this.codebase.facts(path)).imports;
    const [target] = only && !other && !only.reexport ? await this.targetsOf(path, only) : [];
    const passed = target?.kind === "file" ? (await this.codebase.facts(target.path)).imports : [];
    const isPart = passed.some(({ reexport, specifier }) => reexport && nameOf(specifier) === nameOf(path));
    if (isPart && target?.kind === "file") return this.lookUp(target.path, name);
    return (await this.#throughWildcards(path, name, true)).filter(
      (each) => isDeclaration(each) && !each.symbol.exported,
    );
  }

  async #generatedBeside(path: string, name: string): Promise<readonly Meaning[]> {
    const visibility = (await this.rulesOf(path))?.visibility;
    if (!visibility) return [];
    const seen = await this.#listScopes(path, visibility.sees);
    return allOf(await this.#generatedIn(dirOf(path), name), async (other) => {
      const scopes =
        familyOf(other.path) === familyOf(path) ? await this.#listScopes(other.path, visibility.declaresIn) : [];
      return scopes.some((scope) => seen.includes(scope)) ? [other] : [];
    });
  }

  async #throughWildcards(
    path: string,
    name: string,
    isPassedOn: boolean,
    seen?: Set<string>,
  ): Promise<readonly Meaning[]> {
    if (name === "default" || (await this.rulesOf(path))?.importsNamespaces) return [];
    return firstOf(await this.#wildcards.find(path, name, isPassedOn), async ({ imported, target }) => {
      if (imported.withheld?.includes(name)) return [];
      const found = await this.exportOf(target, name, seen);
      if (found.length > 0 || target.kind !== "file") return found;
      // `import shop.Cart.*` brings in the members of a type.
      const type = `.${imported.specifier.replace(/\.\*$/, "")}`;
      return (await this.declaredIn(target.path, name)).filter(({ symbol }) => type.endsWith(`.${symbol.owner}`));
    });
  }

  async #withPrototypes(path: string, found: readonly Meaning[]): Promise<readonly Meaning[]> {
    const first = found.find(isDeclaration);
    if (!first?.symbol.exported || !(await this.rulesOf(path))?.hasPrototypes) return found;
    // A class may have its interface in one file and its implementation in that file's namesake.
    const exported = exportedAmong(topLevel(await this.declaredNear(path, first.symbol.name)));
    const same = first.symbol.kind === "function" ? exported : (byStem(exported).get(stemOf(first.path)) ?? []);
    const others = same.slice(0, MAX_PROTOTYPES).filter((other) => other.path !== first.path);
    return others.length > 0 ? [...found, ...others] : found;
  }
}
