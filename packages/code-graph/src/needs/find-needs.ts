// What some lines ask of other files and do not get. Unlike a fault, a need proves nothing: a library or a subtype may meet it.
import type { CallTerm, NameTerm } from "@project-map/source-facts";
import { closureOf } from "../faults/closed-types.js";
import { isMisread } from "../faults/marks.js";
import { findMisfit } from "../faults/misfit-call.js";
import { type Declared, holderOf, isDeclared, isName, parentOf, type Site } from "../files/code-file.js";
import { importsAs } from "../files/fact-index.js";
import { takersOf } from "../resolver/expected.js";
import { memberOf } from "../resolver/members/members.js";
import { selfAround } from "../resolver/names/self.js";
import { lineageOf } from "../resolver/types.js";
import { isDeclarative, type Resolver, type Values } from "../resolver/values.js";

export interface Need {
  /**
   * `lacks`: the name is sought in a type, module or function of the other file, and is not there. `lacksInBase`: nor is
   * it in this base of that type. `misfit`: a call does not fit the other file's function.
   */
  readonly kind: "lacks" | "lacksInBase" | "misfit";
  readonly name: string;
  /** The name's offset in the file that has the need. */
  readonly at: number;
  /** The other file. */
  readonly path: string;
  /** The type or function there. A module has none. */
  readonly declaration?: { readonly name: string | undefined; readonly line: number };
  /** The type has members that are not known, as from a library's base. */
  readonly mayHave?: boolean | undefined;
}

type Found = readonly [kind: Need["kind"], where: Declared | string, mayHave?: boolean];

/** A name, or a key of an object literal, which may have to be a field of the type that is expected there. */
export function mayNeed(site: Site): site is Site<NameTerm> | Declared {
  return isName(site) || (isDeclared(site) && site.term.name !== undefined && holderOf(site)?.term.form === "object");
}

async function lackIn(resolver: Resolver, values: Values): Promise<Found[]> {
  const found: Found[] = [];
  for (const value of values) {
    if (value.kind === "both") found.push(...(await lackIn(resolver, value.parts)));
    if (value.kind === "module" && value.target.kind === "file") found.push(["lacks", value.target.path]);
    if (!isDeclarative(value) || value.site.file.isLibrary) continue;
    const mayHave = (await closureOf(resolver, value)) !== "closed";
    // The parts of a partial type have its name, and come before its bases.
    for (const { site } of await lineageOf(resolver, value))
      found.push([site.term.name === value.site.term.name ? "lacks" : "lacksInBase", site, mayHave]);
  }
  return found;
}

async function ofUntied(resolver: Resolver, site: Site<NameTerm>): Promise<Found[]> {
  const { file, term } = site;
  if (term.role === "key" || term.role === "label") {
    const call = parentOf(site);
    if (call?.term.kind !== "call") return [];
    const { takers, made } = await takersOf(resolver, call as Site<CallTerm>);
    return made.length > 0 ? lackIn(resolver, made) : takers.map((taker) => ["lacks", taker.site]);
  }
  if (term.receiver !== undefined) return lackIn(resolver, await resolver.valueOf(file.site(term.receiver)));
  const found: Found[] = [];
  for (const { imported } of importsAs(file.facts.imports, term.name))
    for (const target of await resolver.codebase.resolve(file.path, imported))
      if (target.kind === "file") found.push(["lacks", target.path]);
  const mayBeMember = found.length === 0 && file.rules.hasImplicitSelf && /^(call|value|write)$/.test(term.role);
  return mayBeMember ? lackIn(resolver, await selfAround(resolver, site)) : found;
}

async function ofName(resolver: Resolver, site: Site<NameTerm>): Promise<Found[]> {
  if (isMisread(resolver, site)) return [];
  if ((await resolver.resolve(site)).choices.length === 0) return ofUntied(resolver, site);
  return (await findMisfit(resolver, site))?.callees?.map((callee) => ["misfit", callee]) ?? [];
}

async function ofKey(resolver: Resolver, site: Declared): Promise<Found[]> {
  const expected = await resolver.expectedOf(holderOf(site) as Declared);
  const wanted = { name: site.term.name ?? "", role: "value", from: site.file } as const;
  return (await memberOf(resolver, expected, wanted)).choices.length > 0 ? [] : lackIn(resolver, expected);
}

export async function findNeeds(resolver: Resolver, sites: readonly (Site<NameTerm> | Declared)[]): Promise<Need[]> {
  const needs: Need[] = [];
  for (const site of sites) {
    await resolver.codebase.pause();
    const { name = "", at } = site.term;
    for (const [kind, where, mayHave] of await (isDeclared(site) ? ofKey(resolver, site) : ofName(resolver, site))) {
      if (typeof where === "string") needs.push({ kind, name, at, path: where });
      else if (!where.file.isLibrary && where.file !== site.file) {
        const declaration = { name: where.term.name, line: where.term.line };
        needs.push({ kind, name, at, path: where.file.path, declaration, mayHave });
      }
    }
  }
  return needs;
}
