// The members of a type, and which types derive from which.
import { groupBy } from "../fit-text.js";
import { type Declaration, isType, keyOf } from "./declarations.js";
import { symbolsOwnedBy } from "./fact-index.js";
import { Answers, allOf, firstOf, once } from "./remember.js";
import { declarationsAmong, isDeclaration, type Meaning, type Scopes, topLevel } from "./scopes.js";
import { countLeading } from "./word-finder.js";

/** How many of a type's ancestors are followed, and how many interfaces a method is tried against. */
const MAX_ANCESTORS = 100;
const MAX_INTERFACES = 200;

const byOwnerName = once((members: readonly Declaration[]) => groupBy(members, ({ symbol }) => symbol.owner));
const positionsIn = once((members: readonly Declaration[]) => new Map(members.map((member, at) => [member, at])));
const inOrder = once((all: readonly Declaration[]) => topLevel(all).toSorted((a, b) => a.symbol.line - b.symbol.line));
const distinct = once((all: readonly Declaration[]) =>
  [...groupBy(all, keyOf).values()].map(([first]) => first as Declaration),
);

/** Ask one question at a time: while a type's bases are being looked up, it has none. */
export class Members {
  readonly #bases = new Map<string, readonly Declaration[]>();
  readonly #types = new Answers<readonly Declaration[]>();
  readonly #lineages = new Answers<readonly Declaration[]>();
  readonly #ancestors = new Answers<readonly Declaration[]>();
  readonly #own = new Answers<readonly Declaration[]>();
  readonly #members = new Answers<readonly Meaning[]>();
  readonly #byOwner = new Answers<ReadonlyMap<string, Declaration[]>>();
  readonly #ofInterfaces = new Answers<readonly Declaration[]>();
  readonly #implemented = new Answers<boolean>();

  constructor(readonly scopes: Scopes) {}

  /** What `Cart`, `shop.Cart` or `shop::Cart` stands for in a file, as a type. */
  findType(path: string, written: string): Promise<readonly Declaration[]> {
    return this.#types.get(this, `${path}\0${written}`, async () => {
      const parts = written.split(/[.:\\]+/).filter(Boolean);
      const [first = "", ...rest] = parts;
      let found = await this.scopes.lookUp(path, first);
      if (found.length === 0)
        found = (await this.scopes.declaredIn(path, first)).filter(({ symbol }) => isType(symbol));
      for (const part of rest) found = await this.memberOf(found, part);
      if (found.length === 0) found = await this.findQualified(path, parts.slice(0, -1), parts.at(-1) ?? "");
      return declarationsAmong(found);
    });
  }

  /** A name whose qualifiers spell out its module, as in an import statement. */
  async findQualified(path: string, qualifiers: readonly string[], name: string): Promise<readonly Meaning[]> {
    const imported = qualifiers.length > 0 && (await this.scopes.rulesOf(path))?.asImport?.(qualifiers, name);
    if (!imported) return [];
    const key = [path, ...qualifiers, name].join("\0");
    return this.#members.get(this, key, () => this.scopes.follow(path, imported, { name }));
  }

  async ownersOf({ path, symbol }: Declaration): Promise<readonly Declaration[]> {
    if (!symbol.owner) return [];
    const own = await this.scopes.declaredIn(path, symbol.owner);
    return own.length > 0 ? own : this.findType(path, symbol.owner);
  }

  /** The member of a type, of an object or of a module. A type's own member hides those of its bases. */
  memberOf(holders: readonly Meaning[], name: string): Promise<readonly Meaning[]> {
    return this.#members.get(holders, name, () =>
      allOf(holders, async (holder) => {
        if (!isDeclaration(holder)) return this.#memberOfModule(holder, name);
        const member = await firstOf(await this.lineageOf(holder), (type) => this.#ownMember(type, name));
        return member.length > 0 ? member : this.#declaredInside(holder, name);
      }),
    );
  }

  /** The type, and then what it derives from, nearest first. */
  async lineageOf(type: Declaration): Promise<readonly Declaration[]> {
    const ancestors = await this.#lineages.get(this, keyOf(type), async () => {
      await this.scopes.graph.pause();
      const lineage = new Map([[keyOf(type), type]]);
      for (const each of lineage.values()) {
        if (lineage.size > MAX_ANCESTORS) break;
        for (const base of await this.#basesOf(each)) if (!lineage.has(keyOf(base))) lineage.set(keyOf(base), base);
      }
      return [...lineage.values()].slice(1, MAX_ANCESTORS + 1);
    });
    return [type, ...ancestors];
  }

  /** The types that a member's own type derives from. */
  async basesAround(member: Declaration): Promise<readonly Declaration[]> {
    const owners = await this.ownersOf(member);
    const derived = await this.#ancestors.get(owners, "", async () =>
      distinct(await allOf(distinct(owners), async (owner) => (await this.lineageOf(owner)).slice(1))),
    );
    const named = await allOf(member.symbol.bases ?? [], (name) => this.findType(member.path, name));
    return named.length > 0 ? [...distinct(named), ...derived] : derived;
  }

  /** Those of the candidates whose callers may run `member` instead, without their overloads. All have the same name. */
  async findOverridden(member: Declaration, candidates: readonly Declaration[]): Promise<Declaration[]> {
    if (!member.symbol.owner) return [];
    const inherited = await allOf(await this.basesAround(member), async (base) =>
      distinct(await this.#ownedBy(base, candidates)),
    );
    const isStructural = (await this.scopes.rulesOf(member.path))?.isStructural;
    const positions = positionsIn(candidates);
    return [...new Set([...inherited, ...(isStructural ? await this.#findImplemented(member, candidates) : [])])]
      .filter((other) => keyOf(other) !== keyOf(member))
      .sort((a, b) => (positions.get(a) ?? 0) - (positions.get(b) ?? 0));
  }

  /** Those of the members that an interface declares. */
  ofInterfaces(members: readonly Declaration[]): Promise<readonly Declaration[]> {
    return this.#ofInterfaces.get(members, "", () =>
      allOf(distinct(members), async (member) => (hasInterface(await this.ownersOf(member)) ? [member] : [])),
    );
  }

  /** Those of the members that are the type's own. */
  async #ownedBy(type: Declaration, members: readonly Declaration[]): Promise<readonly Declaration[]> {
    const named = byOwnerName(members).get(type.symbol.name);
    if (!named) return [];
    const byOwner = await this.#byOwner.get(named, "", async () => {
      const owned = await allOf(named, async (member) =>
        distinct(await this.ownersOf(member)).map((owner) => ({ owner, member })),
      );
      const groups = [...groupBy(owned, ({ owner }) => keyOf(owner))];
      return new Map(groups.map(([key, group]) => [key, group.map(({ member }) => member)]));
    });
    return byOwner.get(keyOf(type)) ?? [];
  }

  async #findImplemented(member: Declaration, candidates: readonly Declaration[]): Promise<readonly Declaration[]> {
    const owners = await this.ownersOf(member);
    const arity = arityOf(member);
    return allOf((await this.ofInterfaces(candidates)).slice(0, MAX_INTERFACES), async (other) => {
      const [type] = arity === arityOf(other) ? await this.ownersOf(other) : [];
      return type && (await this.#implements(owners, type)) ? [other] : [];
    });
  }

  #implements(types: readonly Declaration[], type: Declaration): Promise<boolean> {
    return this.#implemented.get(types, keyOf(type), async () => {
      if (type.symbol.kind !== "type") return false;
      for (const { name } of symbolsOwnedBy((await this.scopes.graph.facts(type.path)).symbols, type.symbol.name)) {
        if ((await this.memberOf(types, name)).length === 0) return false;
      }
      return true;
    });
  }

  async #memberOfModule({ module }: Exclude<Meaning, Declaration>, name: string): Promise<readonly Meaning[]> {
    const found = await this.scopes.exportOf(module, name);
    if (found.length > 0 || module.kind !== "file") return found;
    return this.memberOf(declarationsAmong(await this.scopes.exportOf(module, "default")), name);
  }

  /** What a module or a class only encloses, without owning it. */
  async #declaredInside({ path, symbol }: Declaration, name: string): Promise<Declaration[]> {
    if (!isType(symbol)) return [];
    const inFile = inOrder(await this.scopes.declaredIn(path, name));
    const upTo = (line: number): number => countLeading(inFile, (inner) => inner.symbol.line <= line);
    return inFile.slice(upTo(symbol.line), upTo(symbol.end)).filter((inner) => inner.symbol.end <= symbol.end);
  }

  /** Some languages declare a type's methods in other files than the type. */
  #ownMember(type: Declaration, name: string): Promise<readonly Declaration[]> {
    return this.#own.get(this, `${keyOf(type)}\0${name}`, async () => {
      const members = byOwnerName(await this.scopes.declaredIn(type.path, name)).get(type.symbol.name) ?? [];
      if (members.length > 0 && !(await this.scopes.rulesOf(type.path))?.hasPrototypes) return members;
      const all = await this.#ownedBy(type, await this.scopes.declaredNear(type.path, name));
      return [...members, ...all.filter(({ path }) => path !== type.path)];
    });
  }

  async #basesOf(type: Declaration): Promise<readonly Declaration[]> {
    const key = keyOf(type);
    const known = this.#bases.get(key);
    if (known) return known;
    // Looking for the base of `class Cart : Cart.Listener` asks for the bases of `Cart` again.
    this.#bases.set(key, []);
    const { symbols } = await this.scopes.graph.facts(type.path);
    const ofMethods = symbolsOwnedBy(symbols, type.symbol.name).filter(({ kind }) => kind === "method");
    const names = new Set([type.symbol, ...ofMethods].flatMap(({ bases }) => bases ?? []));
    const found = await allOf(names, async (name) => distinct(await this.findType(type.path, name)));
    const bases = found.slice(0, MAX_ANCESTORS);
    this.#bases.set(key, bases);
    return bases;
  }
}

const hasInterface = once((types: readonly Declaration[]) => types.some(({ symbol }) => symbol.kind === "type"));

function arityOf({ symbol }: Declaration): number {
  return /\(([^)]*)\)/.exec(symbol.signature)?.[1]?.split(",").filter(Boolean).length ?? 0;
}
