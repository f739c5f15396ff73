// The members of a type, and which types derive from which.
import { type Declaration, isType, keyOf, remember } from "./declarations.js";
import { firstOf, isDeclaration, type Meaning, type Scopes } from "./scopes.js";

export class Members {
  readonly #bases = new Map<string, Promise<Declaration[]>>();
  readonly #own = new Map<string, Promise<Declaration[]>>();

  constructor(readonly scopes: Scopes) {}

  /** What `Cart`, `shop.Cart` or `shop::Cart` stands for in a file, as a type. */
  async findType(path: string, written: string): Promise<Declaration[]> {
    const parts = written.split(/[.:\\]+/).filter(Boolean);
    const [first = "", ...rest] = parts;
    let found: Meaning[] = await this.scopes.lookUp(path, first);
    if (found.length === 0) found = (await this.scopes.declaredIn(path, first)).filter(({ symbol }) => isType(symbol));
    for (const part of rest) found = await this.memberOf(found, part);
    if (found.length === 0) found = await this.findQualified(path, parts.slice(0, -1), parts.at(-1) ?? "");
    return found.filter(isDeclaration);
  }

  /** A name whose qualifiers spell out its module, as in an import statement. */
  async findQualified(path: string, qualifiers: readonly string[], name: string): Promise<Meaning[]> {
    const imported = qualifiers.length > 0 && (await this.scopes.rulesOf(path))?.asImport?.(qualifiers, name);
    return imported ? this.scopes.follow(path, imported, { name }) : [];
  }

  async ownersOf({ path, symbol }: Declaration): Promise<Declaration[]> {
    if (!symbol.owner) return [];
    const own = await this.scopes.declaredIn(path, symbol.owner);
    return own.length > 0 ? own : this.findType(path, symbol.owner);
  }

  /** The member of a type, of an object or of a module. A type's own member hides those of its bases. */
  async memberOf(holders: readonly Meaning[], name: string): Promise<Meaning[]> {
    const found = await Promise.all(
      holders.map(async (holder): Promise<Meaning[]> => {
        if (!isDeclaration(holder)) return this.#memberOfModule(holder, name);
        const member = await firstOf(await this.lineageOf(holder), (type) => this.#ownMember(type, name));
        return member.length > 0 ? member : this.#declaredInside(holder, name);
      }),
    );
    return found.flat();
  }

  /** The type, and then all that it derives from, nearest first. */
  async lineageOf(type: Declaration): Promise<Declaration[]> {
    const lineage = new Map([[keyOf(type), type]]);
    for (const each of lineage.values()) {
      for (const base of await this.#basesOf(each)) if (!lineage.has(keyOf(base))) lineage.set(keyOf(base), base);
    }
    return [...lineage.values()];
  }

  /** Those of the candidates whose callers may run `member` instead. All have the same name. */
  async findOverridden(member: Declaration, candidates: readonly Declaration[]): Promise<Declaration[]> {
    const others = candidates.filter((other) => other.symbol.owner && keyOf(other) !== keyOf(member));
    const owners = others.length > 0 ? await this.ownersOf(member) : [];
    const named = (member.symbol.bases ?? []).map((name) => this.findType(member.path, name));
    const derived = owners.map(async (owner) => (await this.lineageOf(owner)).slice(1));
    const bases = (await Promise.all([...named, ...derived])).flat();
    const isStructural = (await this.scopes.rulesOf(member.path))?.isStructural;
    const overridden: Declaration[] = [];
    for (const other of others) {
      if (!isStructural && !bases.some(({ symbol }) => symbol.name === other.symbol.owner)) continue;
      const [type] = await this.ownersOf(other);
      if (!type) continue;
      const fits = isStructural && arityOf(member) === arityOf(other) && (await this.#implements(owners, type));
      if (fits || bases.some((base) => keyOf(base) === keyOf(type))) overridden.push(other);
    }
    return overridden;
  }

  async #implements(types: readonly Declaration[], { path, symbol }: Declaration): Promise<boolean> {
    if (symbol.kind !== "type") return false;
    for (const { owner, name } of (await this.scopes.graph.facts(path)).symbols) {
      if (owner === symbol.name && (await this.memberOf(types, name)).length === 0) return false;
    }
    return true;
  }

  async #memberOfModule({ module }: Exclude<Meaning, Declaration>, name: string): Promise<Meaning[]> {
    const found = await this.scopes.exportOf(module, name);
    if (found.length > 0 || module.kind !== "file") return found;
    return this.memberOf((await this.scopes.exportOf(module, "default")).filter(isDeclaration), name);
  }

  /** What a module or a class only encloses, without owning it. */
  async #declaredInside({ path, symbol }: Declaration, name: string): Promise<Declaration[]> {
    const inFile = isType(symbol) ? await this.scopes.declaredIn(path, name) : [];
    return inFile.filter(
      (inner) => !inner.symbol.owner && symbol.line < inner.symbol.line && inner.symbol.end <= symbol.end,
    );
  }

  /** Some languages declare a type's methods in other files than the type. */
  #ownMember(type: Declaration, name: string): Promise<Declaration[]> {
    return remember(this.#own, `${keyOf(type)}\0${name}`, async () => {
      const isOwned = ({ symbol }: Declaration): boolean => symbol.owner === type.symbol.name;
      const members = (await this.scopes.declaredIn(type.path, name)).filter(isOwned);
      if (members.length > 0 && !(await this.scopes.rulesOf(type.path))?.hasPrototypes) return members;
      for (const other of (await this.scopes.declaredNear(type.path, name)).filter(isOwned)) {
        const owners = other.path === type.path ? [] : await this.ownersOf(other);
        if (owners.some((owner) => keyOf(owner) === keyOf(type))) members.push(other);
      }
      return members;
    });
  }

  #basesOf(type: Declaration): Promise<Declaration[]> {
    return remember(this.#bases, keyOf(type), async () => {
      const { symbols } = await this.scopes.graph.facts(type.path);
      const ofMethods = symbols.filter(({ owner, kind }) => owner === type.symbol.name && kind === "method");
      const names = new Set([type.symbol, ...ofMethods].flatMap(({ bases }) => bases ?? []));
      return (await Promise.all([...names].map((name) => this.findType(type.path, name)))).flat();
    });
  }
}

function arityOf({ symbol }: Declaration): number {
  return /\(([^)]*)\)/.exec(symbol.signature)?.[1]?.split(",").filter(Boolean).length ?? 0;
}
