// Whether all the members of a type are known, so that one can be said to be missing.
import type { CallTerm } from "@project-map/source-facts";
import { argumentsOf, type Declared, identityOf, isBodiless, isDeclared, type Site } from "../files/code-file.js";
import { lineageOf, ownersOf, viewAs } from "../resolver/types.js";
import { type Declarative, isKnown, type Resolver, type Value, type Values } from "../resolver/values.js";
import { isUnsound, wordsAfter, wordsBefore } from "./marks.js";

/** `foreign` means that the type itself is known, but not all that it derives from. */
export type Closure = "closed" | "foreign" | "open";

function answersToAny(resolver: Resolver, site: Declared): boolean {
  const { file, term } = site;
  const isWithin = (other: Site): boolean =>
    "at" in other.term && term.start <= other.term.at && other.term.at < term.end;
  const derived = (term.annotations ?? []).flatMap((id) =>
    argumentsOf(file.site(id) as Site<CallTerm>).map(nameOfBase),
  );
  return (
    derived.some((name) => file.rules.checks?.plainDerives?.test(name) === false) ||
    file.rules.checks?.openingNames?.some((name) => file.named(name).some(isWithin)) === true ||
    /\bpartial\b/.test(wordsBefore(resolver, site)) ||
    /\bmetaclass\s*=(?!\s*(abc\.)?ABCMeta\b)/.test(wordsAfter(resolver, site))
  );
}

/** These add no member that code would call. */
const EMPTY_BASE = /^(object|ABC|Generic|Protocol|Serializable|Cloneable|__Enum)$/;

export function nameOfBase({ file, term }: Site): string {
  const named = term.kind === "instance" ? file.site(term.type).term : term;
  return named.kind === "name" ? named.name : "";
}

/** The bases of a type that are not the repository's own. */
export async function foreignBasesOf(resolver: Resolver, { file, term }: Declared): Promise<Site[]> {
  const foreign: Site[] = [];
  for (const base of (term.bases ?? []).map((id) => file.site(id))) {
    const values = await resolver.valueOf(base);
    const isOwn = isKnown(values) && values.every(isOwnType);
    if (!isOwn && !EMPTY_BASE.test(nameOfBase(base))) foreign.push(base);
  }
  return foreign;
}

export async function closureOf(resolver: Resolver, type: Declarative): Promise<Closure> {
  let closure: Closure = "closed";
  for (const { site, lacks } of await lineageOf(resolver, type)) {
    if (site.file.isLibrary) continue;
    if (lacks || isBodiless(site) || isUnsound(site.file) || answersToAny(resolver, site)) return "open";
    if (site.term.form === "extension" || (await foreignBasesOf(resolver, site)).length > 0) closure = "foreign";
  }
  return closure;
}

function isOwnType(value: Value): value is Declarative {
  return (
    (value.kind === "instance" || value.kind === "type") &&
    /^(class|interface|module|object)$/.test(value.site.term.form) &&
    !value.site.file.isLibrary &&
    !(value.isGuessed || value.lacks || value.holds)
  );
}

/** The one type of the repository that the values are of. */
export function soleTypeOf(values: Values): Declarative | undefined {
  const [first] = values;
  if (!first || !isOwnType(first)) return undefined;
  return values.every((each) => isOwnType(each) && identityOf(each.site) === identityOf(first.site))
    ? first
    : undefined;
}

/** Whether an object of the type may have the member, because it may be of a type that derives from it. */
export async function belongsBelow(resolver: Resolver, member: Site, type: Declarative): Promise<boolean> {
  // Where the written type alone decides, a derived type adds nothing to it.
  if (!isDeclared(member) || member.file.rules.checks?.goesByWrittenType) return false;
  for (const owner of await ownersOf(resolver, member)) if (await viewAs(resolver, owner, type.site)) return true;
  return false;
}
