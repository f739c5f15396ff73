// Tells apart declarations of one name: methods by their parameters, and types by how many type parameters they have.
import { groupBy } from "@project-map/core-model";
import type { CallTerm, NameTerm } from "@project-map/source-facts";
import { isTypeForm } from "@project-map/source-facts";
import { isType } from "../../declarations.js";
import {
  callOf,
  type Declared,
  identityOf,
  isBodiless,
  isDeclared,
  parentOf,
  type Site,
} from "../../files/code-file.js";
import { allOf } from "../../remember.js";
import { memberOfType, type Wanted } from "../members/members.js";
import { lineageOf, viewAs } from "../types.js";
import {
  type Bound,
  isBound,
  isDeclarative,
  type Referent,
  type Resolution,
  type Resolver,
  type Value,
} from "../values.js";
import { parameterFor, parametersOf, takesCount } from "./signatures.js";

/** How many of a call's arguments, and of the declarations of one name, are compared. */
const MAX_COMPARED = 16;
const MAX_OVERLOADS = 40;

/** The name of a parameter's written type. Undefined where another name may mean the same, as a type parameter's does. */
function writtenTypeOf({ file, term }: Declared): string | undefined {
  const type = term.type === undefined ? undefined : file.site(term.type).term;
  if (type?.kind === "plain" || type?.kind === "list") return type.kind;
  const name = type?.kind === "instance" ? file.site(type.type).term : undefined;
  return name?.kind === "name" && (name.binding === undefined || file.declared(name.binding).term.form === "class")
    ? name.name
    : undefined;
}

/** Whether one method could override the other. Two languages name the same type differently. */
export function hasSameParameters(a: Declared, b: Declared): boolean {
  if (isBodiless(a) || isBodiless(b)) return true;
  const [own, others] = [parametersOf(a), parametersOf(b)];
  if (own.length !== others.length || own.some(({ term }, at) => term.label !== others[at]?.term.label)) return false;
  if (!a.file.rules.inheritsOverloads || a.file.rules !== b.file.rules || b.file.isLibrary) return true;
  return own.every((parameter, at) => {
    const [one, other] = [writtenTypeOf(parameter), writtenTypeOf(others[at] as Declared)];
    return one === undefined || other === undefined || one === other;
  });
}

type Fit = "exact" | "perhaps" | "never";

async function fitOfArgument(resolver: Resolver, callee: Bound, call: Site<CallTerm>, at: number): Promise<Fit> {
  const [argument, parameter] = [call.file.site(call.term.arguments[at] as number), parameterFor(callee, call, at)];
  const written = parameter && !parameter.term.isRest ? writtenTypeOf(parameter) : undefined;
  if (!parameter || written === undefined || isDeclared(argument)) return "perhaps";
  const [wanted] = await resolver.valueOf(parameter, callee.env);
  const isClass = wanted?.kind === "instance" && (!wanted.site.file.isLibrary || written === "String");
  if (argument.term.kind === "plain" && isClass) return "never";
  const [given, other] = await resolver.valueOf(argument);
  if (given?.kind !== "instance" || other) return "perhaps";
  // Two languages each describe the same library.
  const isComparable = callee.site.file.rules === call.file.rules || written !== "String";
  if (written === "plain" || (isClass && isComparable && !(await viewAs(resolver, given, wanted.site)))) return "never";
  return isClass && given.site === wanted.site ? "exact" : "perhaps";
}

/** Without those whose parameters cannot take the arguments. One wins if it is exact wherever their parameters differ. */
export async function pickByTypes<Callee extends Bound>(
  resolver: Resolver,
  callees: readonly Callee[],
  call: Site<CallTerm>,
): Promise<readonly Callee[]> {
  if (callees.length < 2 || callees.length > MAX_COMPARED) return callees;
  let left = callees.map((callee) => ({ callee, isExact: true }));
  for (const at of call.term.arguments.slice(0, MAX_COMPARED).keys()) {
    const parameters = left.map(({ callee }) => parameterFor(callee, call, at));
    if (new Set(parameters.map((each) => each && writtenTypeOf(each))).size < 2) continue;
    const next: typeof left = [];
    for (const { callee, isExact } of left) {
      const fit = await fitOfArgument(resolver, callee, call, at);
      if (fit !== "never") next.push({ callee, isExact: isExact && fit === "exact" });
    }
    if (next.length > 0) left = next;
  }
  return (left.some(({ isExact }) => isExact) ? left.filter(({ isExact }) => isExact) : left).map(
    ({ callee }) => callee,
  );
}

/** Those that could take the call, each thing as one choice. */
export async function choicesFor<Callee extends Bound>(
  resolver: Resolver,
  callees: readonly Callee[],
  call: Site<CallTerm> | undefined,
): Promise<Callee[][]> {
  const group = (some: readonly Callee[]): Callee[][] => [...groupBy(some, ({ site }) => identityOf(site)).values()];
  const isCallable = (callee: Callee): boolean =>
    !call ||
    callee.site.term.form !== "function" ||
    isBodiless(callee.site) ||
    takesCount(callee, call.term.arguments.length);
  const counted = callees.filter(isCallable);
  return group(call ? await pickByTypes(resolver, counted, call) : counted);
}

/** The top-level declarations that a name may mean, in tiers with the nearest first. */
export async function topLevelOverloads(resolver: Resolver, { file, term }: Site<NameTerm>): Promise<Declared[][]> {
  const tiers: Declared[][] = [];
  for (const tier of await resolver.scopes.lookUpAll(file.path, term.name))
    tiers.push([
      ...(await allOf(tier.length > MAX_OVERLOADS ? [] : tier, async (each) => [await resolver.files.siteOf(each)])),
    ]);
  return tiers;
}

/** The functions of the nearest tier that has one for the call. Undefined where the name is no plain function's. */
export async function nearestFunctions(resolver: Resolver, site: Site<NameTerm>): Promise<Resolution | undefined> {
  for (const tier of await topLevelOverloads(resolver, site)) {
    if (tier.some(({ term }) => term.form !== "function")) break;
    const plain = tier
      .filter(({ term }) => term.owner === undefined)
      .map((each) => ({ site: each, env: resolver.root }));
    const choices = await choicesFor(resolver, plain, callOf(site));
    if (choices.length > 0) return { choices };
  }
  return undefined;
}

/** The methods, and their namesakes in the bases of `value` that they do not override. */
export async function withInherited(
  resolver: Resolver,
  value: Value | undefined,
  own: readonly (Referent & Bound)[],
  wanted: Wanted,
): Promise<(Referent & Bound)[]> {
  const all = [...own];
  if (!value || !isDeclarative(value)) return all;
  for (const type of (await lineageOf(resolver, value)).slice(1)) {
    const found = (await memberOfType(resolver, type, wanted)).filter(isBound);
    const added = found.filter(
      ({ site }) => site.term.form === "function" && !all.some((known) => hasSameParameters(known.site, site)),
    );
    all.push(...added.map((each) => ({ ...each, receiver: value })));
  }
  return all;
}

/** Of the types of this name that the file sees, those with the right number of type parameters in the nearest namespace. */
export async function nearestTypes(resolver: Resolver, site: Site<NameTerm>): Promise<Referent[] | undefined> {
  const { file, term } = site;
  const parent = parentOf(site)?.term;
  const count = (parent?.kind === "instance" && parent.typeArguments?.length) || 0;
  const types = (await resolver.scopes.declaredNear(file.path, term.name)).filter(
    ({ symbol }) => isType(symbol) && !symbol.owner,
  );
  const ranked: { site: Declared; rank: number }[] = [];
  let isSeen = false;
  for (const type of types.length > MAX_COMPARED ? [] : types) {
    const rank = await resolver.scopes.distanceTo(file.path, type.path);
    const found = rank < 0 ? undefined : await resolver.files.siteOf(type);
    isSeen ||= found !== undefined;
    const fits = found && (isBodiless(found) || (found.term.typeParameters?.length ?? 0) === count);
    if (fits && isTypeForm(found.term.form)) ranked.push({ site: found, rank });
  }
  const nearest = Math.min(...ranked.map(({ rank }) => rank));
  const sites = ranked.filter(({ rank }) => rank === nearest).map((each) => ({ site: each.site, env: resolver.root }));
  return isSeen ? sites : undefined;
}
