// The definitions that a search is for, and whether what a name refers to is one of them.
import { groupBy } from "@project-map/core-model";
import type { CallTerm } from "@project-map/source-facts";
import { type Declared, holderOf, identityOf, type Site } from "../files/code-file.js";
import { ownerNameOf } from "../files/inner-symbols.js";
import { remember } from "../remember.js";
import { constructorsOf, pickOverloads } from "../resolver/calls/signatures.js";
import { isKeyOfInferred } from "../resolver/expected.js";
import { isOneThing, toReferents } from "../resolver/members/members.js";
import { aliasOf, fulfils, overriddenBy } from "../resolver/relations.js";
import { ownersOf, viewAs } from "../resolver/types.js";
import { isBound, type Referent, type Resolution, type Resolver, type Value } from "../resolver/values.js";

export interface Verdict {
  /** `possible` is one of several things that the name may be, and `perhaps` a match by name alone. */
  readonly is: "certain" | "through" | "possible" | "perhaps";
  readonly definition?: number;
  readonly through?: string;
  /** The name is that of a whole module, and the definition is only its default export. */
  readonly isModule?: true;
}

const MAX_ALIASES = 6;
/** How many of the definitions a method is tried against as an implementation that does not say so. */
const MAX_STRUCTURAL = 200;
const PERHAPS: Verdict = { is: "perhaps" };

export function nameOfSite(site: Declared): string {
  const symbol = site.file.symbolOf(site);
  const owner = symbol ? symbol.owner : site.term.isMember ? ownerNameOf(site) : undefined;
  return owner ? `${owner}.${site.term.name}` : (site.term.name ?? "");
}

function isMember({ term }: Declared): boolean {
  return (term.isMember === true && term.form !== "module") || term.owner !== undefined;
}

function isKey(site: Declared | undefined): boolean {
  return site?.term.isMember === true && holderOf(site)?.term.form === "object";
}

/** The field that a constructor's parameter declares too. */
function fieldOf({ file, term }: Declared): Declared | undefined {
  const type =
    term.form === "parameter" && term.inside !== undefined ? file.declared(term.inside).term.inside : undefined;
  return type === undefined
    ? undefined
    : file
        .declarationsOf(term.name ?? "")
        .get(type)
        ?.find((other) => other.term.at === term.at);
}

function isConstructor(site: Declared): boolean {
  const { name = "", form } = site.term;
  const { constructors, hasImplicitSelf } = site.file.rules;
  return (
    constructors?.includes(name) || (hasImplicitSelf === true && form === "function" && ownerNameOf(site) === name)
  );
}

export class Targets {
  readonly #positions = new Map<string, number>();
  readonly #members: ReadonlyMap<string | undefined, readonly Declared[]>;
  readonly #hasTopLevel: boolean;
  readonly #hasMethods: boolean;
  /** A key of an object literal may set or implement one of the definitions. */
  readonly mayBeKey: boolean;
  readonly #verdicts = new Map<Declared, Verdict | undefined>();
  readonly #overridden = new Map<string | undefined, Promise<ReadonlyMap<string, number>>>();
  /** The definitions that run when a type or an object of it is called, or for brackets. */
  readonly constructors: readonly Declared[];
  readonly operators: readonly Declared[];

  constructor(
    readonly resolver: Resolver,
    readonly sites: readonly Declared[],
  ) {
    for (const [at, site] of sites.entries()) remember(this.#positions, identityOf(site), () => at);
    const members = sites.filter(isMember);
    this.#members = groupBy(members, ({ term }) => term.name);
    this.#hasTopLevel =
      sites.length === 0 || sites.some((site) => !isMember(site) || holderOf(site)?.term.form === "module");
    this.#hasMethods = members.some(({ term }) => term.form === "function");
    this.mayBeKey =
      sites.length === 0 ||
      members.some((site) => site.term.form === "field" || holderOf(site)?.term.form === "interface");
    this.constructors = members.filter(isConstructor);
    this.operators = members.filter(({ file: { rules }, term }) =>
      [rules.callOperator, rules.indexOperator].includes(term.name ?? ""),
    );
  }

  positionOf(site: Declared): number | undefined {
    return this.#positions.get(identityOf(site));
  }

  /** Undefined if the name is tied to something else. */
  async judge(resolution: Resolution, depth = 0): Promise<Verdict | undefined> {
    const { choices, open } = resolution;
    const verdicts: (Verdict | undefined)[] = [];
    for (const choice of choices) verdicts.push(await this.#judgeChoice(choice, depth));
    const [best] = verdicts
      .filter((each) => each !== undefined)
      .sort((a, b) => Number(b.is === "certain") - Number(a.is === "certain"));
    if (best?.is === "certain") {
      // In `(crop ?? { x: 0 }).x`, the literal only stands in for a value of the type.
      const isStandIn = (at: number): boolean =>
        !isKey(this.sites[best.definition ?? -1]) &&
        choices[at]?.every((each) => isBound(each) && isKey(each.site)) === true;
      const isAgreed =
        isOneThing(resolution) ||
        verdicts.every((each, at) =>
          each ? each.is === "certain" && each.definition === best.definition : isStandIn(at),
        );
      return isAgreed && !open ? best : { ...best, is: "possible" };
    }
    if (best) return best;
    if (!open) return undefined;
    if (open === "method") return this.#hasMethods || this.sites.length === 0 ? PERHAPS : undefined;
    const mayBeMember = this.#members.size > 0 || this.sites.length === 0;
    return open === "any" || (open === "member" ? mayBeMember : this.#hasTopLevel) ? PERHAPS : undefined;
  }

  /** The definition that a declaration overrides or implements. */
  async overrides(site: Declared): Promise<number | undefined> {
    const namesakes =
      isMember(site) && this.positionOf(site) === undefined ? this.#members.get(site.term.name) : undefined;
    if (!namesakes) return undefined;
    for (const base of await overriddenBy(this.resolver, site))
      if (this.positionOf(base) !== undefined) return this.positionOf(base);
    for (const target of site.file.rules.typing === "structural" ? namesakes.slice(0, MAX_STRUCTURAL) : []) {
      if (await fulfils(this.resolver, site, target)) return this.positionOf(target);
    }
    return undefined;
  }

  /** For a declaration that is the definition or overrides it. */
  async verdictOn(site: Declared, definition: number): Promise<Verdict> {
    const isLoose = this.positionOf(site) === undefined && (await isKeyOfInferred(this.resolver, site));
    return { is: isLoose ? "possible" : "certain", definition };
  }

  /** The constructor among the definitions that runs when one of the types is called. */
  async constructs({ choices }: Resolution, call?: Site<CallTerm>): Promise<number | undefined> {
    for (const { site, env } of this.constructors.length > 0 ? choices.flat().filter(isBound) : []) {
      if (site.term.form !== "class") continue;
      const all = await constructorsOf(this.resolver, { kind: "type", site, env });
      for (const each of call?.file.rules.hasOrderedLabels ? pickOverloads(all, call) : all) {
        if (this.positionOf(each.site) !== undefined) return this.positionOf(each.site);
      }
    }
    return undefined;
  }

  async #judgeChoice(choice: readonly Referent[], depth: number): Promise<Verdict | undefined> {
    const { resolver } = this;
    let weaker: Verdict | undefined;
    for (const referent of choice) {
      const isFile = !isBound(referent) && referent.module.kind === "file";
      const opened = isFile
        ? await toReferents(resolver, await resolver.scopes.exportOf(referent.module, "default"), "value")
        : [referent];
      for (const { site, receiver } of opened.filter(isBound)) {
        if (!this.#verdicts.has(site)) this.#verdicts.set(site, await this.#judgeSite(site, depth));
        let verdict = this.#verdicts.get(site);
        // Only `module.exports = total` makes a module and its default export one thing.
        if (verdict && isFile && site.file.named("__module").length === 0)
          verdict = { is: "possible", definition: verdict.definition, isModule: true };
        if (verdict?.is === "certain") return verdict;
        weaker ??= verdict?.is === "through" && receiver ? await this.#narrow(verdict, site, receiver) : verdict;
      }
    }
    return weaker;
  }

  async #judgeSite(site: Declared, depth: number): Promise<Verdict | undefined> {
    const definition = this.positionOf(fieldOf(site) ?? site) ?? (await this.overrides(site));
    if (definition !== undefined) return this.verdictOn(site, definition);
    const implemented = isMember(site) ? await this.#implementedBy(site) : undefined;
    if (implemented !== undefined) return { is: "through", definition: implemented, through: nameOfSite(site) };
    const alias = depth < MAX_ALIASES ? await aliasOf(this.resolver, site) : undefined;
    const verdict = alias && (await this.judge(alias.resolution, depth + 1));
    if (!verdict || alias.isImport) return verdict;
    if (verdict.isModule) return undefined;
    // A variable that copies a field's value is not that field. One that holds a function or a type is as good as it.
    const target = this.sites[verdict.definition ?? -1];
    if (!target || !(/^(function|class)$/.test(target.term.form) || (await this.#holdsFunction(site))))
      return undefined;
    // A store hands out its nested functions under their own names, and has no other way to.
    const isNested = target.term.inside !== undefined && !isMember(target);
    if (isNested && site.term.name === target.term.name) return verdict;
    return { is: "through", definition: verdict.definition, through: verdict.through ?? nameOfSite(site) };
  }

  /** A call of a base's method runs an override only if the object may be of the override's type. */
  async #narrow(verdict: Verdict, called: Declared, receiver: Value): Promise<Verdict | undefined> {
    const { resolver } = this;
    if (receiver.kind !== "instance" || (await this.#implementedBy(called)) === undefined) return verdict;
    if (receiver.as === "super") return undefined;
    const isInherited = receiver.site.term.form === "class" && receiver.site !== holderOf(called);
    // What Go embeds may be an interface, and hold a value of any type.
    if (!isInherited || called.file.rules.typing === "structural") return verdict;
    for (const target of (this.#members.get(called.term.name) ?? []).slice(0, MAX_STRUCTURAL)) {
      for (const owner of await ownersOf(resolver, target)) {
        const mayBe = owner.site.term.form !== "class" || (await viewAs(resolver, owner, receiver.site));
        if (mayBe) return { ...verdict, definition: this.positionOf(target) };
      }
    }
    return undefined;
  }

  async #holdsFunction(site: Declared): Promise<boolean> {
    return (await this.resolver.valueOf(site)).some(({ kind }) => kind === "function");
  }

  /** The definition that may run when this method of a base type or an interface is called. */
  async #implementedBy(site: Declared): Promise<number | undefined> {
    const namesakes = this.#members.get(site.term.name) ?? [];
    const overridden = await remember(this.#overridden, site.term.name, async () => {
      const positions = new Map<string, number>();
      for (const target of namesakes) {
        for (const base of await overriddenBy(this.resolver, target))
          remember(positions, identityOf(base), () => this.positionOf(target) as number);
      }
      return positions;
    });
    if (overridden.has(identityOf(site))) return overridden.get(identityOf(site));
    for (const target of holderOf(site)?.term.form === "interface" ? namesakes.slice(0, MAX_STRUCTURAL) : []) {
      // A method whose type says what it implements is not taken for that of any other interface.
      if (!(await fulfils(this.resolver, target, site))) continue;
      if ((await overriddenBy(this.resolver, target)).length === 0) return this.positionOf(target);
    }
    return undefined;
  }
}
