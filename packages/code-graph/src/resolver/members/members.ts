// Finds a member of a value: in its type, in what that derives from, or in a declaration that adds to either.

import type { ImportTarget } from "@project-map/core-model";
import type { NameTerm, Role } from "@project-map/source-facts";
import { isTypeForm } from "@project-map/source-facts";
import { type CodeFile, type Declared, identityOf, isBodiless, type Site } from "../../files/code-file.js";
import { isDeclaration, type Meaning } from "../../modules/scopes.js";
import { builtIn, lineageOf } from "../types.js";
import {
  type Declarative,
  isBound,
  isDeclarative,
  type Referent,
  type Resolution,
  type Resolver,
  unionOf,
  type Value,
  type Values,
} from "../values.js";
import { addedMembers } from "./added-members.js";
import { defaultMethodOf } from "./distant-traits.js";

export interface Wanted {
  readonly name: string;
  readonly role: Role;
  /** The file that asks, whose language says which library applies. */
  readonly from: CodeFile;
  /** A member that fails this is passed over, and hides none of its ancestors'. */
  readonly accepts?: (member: Declared) => boolean;
}

/** A name with more declarations than this is told apart by none of them. */
const MAX_MEANINGS = 64;

/** Where a type, a function and a value share a name, the role picks among them. */
export function pickByRole<Found extends { readonly site: Declared }>(
  found: readonly Found[],
  role: Role,
): readonly Found[] {
  if (found.length < 2) return found;
  const fitting = found.filter(({ site: { term } }) => {
    if (role === "type") return isTypeForm(term.form);
    if (role === "import") return true;
    if (term.form === "interface" || term.form === "alias") return false;
    return (term.form === "field" || term.form === "case") === (role !== "call" && role !== "annotation");
  });
  if (fitting.length > 0) return fitting;
  const values = found.filter(({ site: { term } }) => term.form !== "interface" && term.form !== "alias");
  return values.length > 0 ? values : found;
}

export async function toReferents(resolver: Resolver, meanings: readonly Meaning[], role: Role): Promise<Referent[]> {
  const [sites, modules]: [Set<Declared>, Referent[]] = [new Set(), []];
  for (const meaning of meanings.length > MAX_MEANINGS ? [] : meanings) {
    if (isDeclaration(meaning)) sites.add(await resolver.files.siteOf(meaning));
    else modules.push(meaning);
  }
  return [
    ...pickByRole(
      [...sites].map((site) => ({ site, env: resolver.root })),
      role,
    ),
    ...modules,
  ];
}

function ownMembers(site: Declared, name: string): readonly Declared[] {
  const { file, id, term } = site;
  if (isBodiless(site)) return file.membersByFacts(term.name ?? "", name);
  return (
    file
      .declarationsOf(name)
      .get(id)
      ?.slice(0, MAX_MEANINGS)
      ?.filter((member) => member.term.isMember) ?? []
  );
}

/** Whether the rules of the language let this use of a name mean the member. */
function isReachable({ file, term }: Declared, holder: Declared, { kind }: Declarative, { role }: Wanted): boolean {
  const { keepsMethodsApart, hasClassMethods, setterSuffix } = file.rules;
  if (keepsMethodsApart) return (term.form === "function") === (role === "call");
  if (file.rules.separatesNames) return role !== "call" || term.form !== "field";
  if (setterSuffix && role === "write" && term.form === "function" && !term.name?.endsWith(setterSuffix)) return false;
  // A module's methods may be given to a class as well as to its objects, and either has variables.
  if (file.rules.hasAssignedMethods && holder.term.form === "class" && term.form !== "case")
    return (term.isStatic === true) === (kind === "type");
  if (!hasClassMethods || term.isStatic === "too" || term.isPrivate) return true;
  return term.isStatic ? kind === "type" : kind !== "type" || holder.term.form !== "class";
}

/** The method that a type has picked from those of its bases, as PHP's `insteadof` does. */
function pickedBy({ file, term }: Declared, name: string): Site<NameTerm> | undefined {
  const bases = file.rules.keepsMethodsApart ? (term.bases ?? []).map((id) => file.site(id)) : [];
  return bases.find((base): base is Site<NameTerm> => base.term.kind === "name" && base.term.name === name);
}

/** A type's own member hides those of its ancestors. */
export async function memberOfType(resolver: Resolver, value: Declarative, wanted: Wanted): Promise<Referent[]> {
  if (value.lacks?.(wanted.name)) return [];
  const inType = async ({ site, env, lacks, isClassSide }: Declarative): Promise<Referent[]> => {
    if (lacks?.(wanted.name) || (isClassSide && value.kind !== "type")) return [];
    const picked = wanted.role === "call" ? pickedBy(site, wanted.name) : undefined;
    const suffix = wanted.role === "write" ? site.file.rules.setterSuffix : undefined;
    const setters = suffix ? ownMembers(site, wanted.name + suffix) : [];
    const own = (setters.length > 0 ? setters : ownMembers(site, wanted.name)).filter(
      (member) => isReachable(member, site, value, wanted) && (wanted.accepts?.(member) ?? true),
    );
    // A type that picks from itself would be asked for ever, so the name is resolved as a value is.
    if (picked && own.length === 0)
      return (await resolver.valueOf(picked, env)).filter(isDeclarative).map((each) => ({ ...each, receiver: value }));
    // Where methods are declared apart, a field may have a method's name, and a prototype has its body elsewhere.
    const isSettled =
      own.length > 0 && !site.file.rules.hasPrototypes && (wanted.role !== "call" || own[0]?.term.form !== "field");
    const all = isSettled
      ? own
      : [...own, ...(await addedMembers(resolver, site, wanted.name, wanted.from)).filter(wanted.accepts ?? Boolean)];
    const fitting =
      wanted.role === "type"
        ? all.filter(({ term }) => isTypeForm(term.form) || term.form === "case" || term.isImport)
        : all;
    return [
      ...pickByRole(
        fitting.map((member) => ({ site: member, env, receiver: value })),
        wanted.role,
      ),
    ];
  };
  const own = value.as === "super" ? [] : await inType(value);
  if (own.length > 0) return own;
  for (const type of await lineageOf(resolver, value)) {
    const found = type.site === value.site ? [] : await inType(type);
    if (found.length > 0) return found;
  }
  return wanted.role === "call" ? defaultMethodOf(resolver, value, wanted.name) : [];
}

async function memberOfModule(resolver: Resolver, target: ImportTarget, wanted: Wanted): Promise<Referent[]> {
  const found = await toReferents(resolver, await resolver.scopes.exportOf(target, wanted.name), wanted.role);
  if (found.length > 0 || target.kind !== "file" || wanted.name === "default") return found;
  // What `require` gives is the default export, if the module has one.
  const defaults = await toReferents(resolver, await resolver.scopes.exportOf(target, "default"), "value");
  const values = await unionOf(defaults.filter(isBound), ({ site }) => resolver.valueOf(site));
  return (
    await memberOf(
      resolver,
      values.filter(({ kind }) => kind !== "module"),
      wanted,
    )
  ).choices.flat();
}

async function memberOfValue(resolver: Resolver, value: Value, wanted: Wanted): Promise<Referent[]> {
  switch (value.kind) {
    case "module":
      return memberOfModule(resolver, value.target, wanted);
    case "both":
      return (await memberOf(resolver, value.parts, wanted)).choices.flat();
    case "tuple": {
      const list = await builtIn(resolver, wanted.from, "__List", [() => unionOf(value.items, (item) => item())]);
      return (await memberOf(resolver, list, wanted)).choices.flat();
    }
    case "function":
      return wanted.from.rules.hasAssignedMethods ? memberOfType(resolver, value, wanted) : [];
    case "instance":
    case "type": {
      const isAlias = value.site.term.form === "alias" && value.site.term.type !== undefined;
      if (!isAlias) return memberOfType(resolver, value, wanted);
      const aliased = await resolver.valueOf(value.site.file.site(value.site.term.type as number), value.env);
      return (
        await memberOf(
          resolver,
          aliased.filter(({ kind }) => kind !== "type"),
          wanted,
        )
      ).choices.flat();
    }
    default:
      return [];
  }
}

function keyOfChoice(choice: readonly Referent[]): string {
  return choice.map((each) => (isBound(each) ? identityOf(each.site) : JSON.stringify(each.module))).join("\n");
}

/**
 * An alternative that is known and lacks the member is passed over: the code would not run with it, so a test must have
 * ruled it out.
 */
export async function memberOf(resolver: Resolver, values: Values, wanted: Wanted): Promise<Resolution> {
  const choices: Referent[][] = [];
  for (const value of values) {
    const found = await memberOfValue(resolver, value, wanted);
    if (found.length > 0) choices.push(found);
  }
  const isUnknown = values.length === 0 || values.some(({ kind }) => kind === "unknown");
  if (choices.length > 0 && !isUnknown) return { choices };
  if (values.length > 0 && values.every((value) => value.kind === "unknown" && value.isForeign))
    return { choices, open: "method" };
  const isModule = (value: Value): boolean =>
    value.kind === "module" || (value.kind === "type" && value.site.term.form === "module");
  const mayBeModule = values.some(isModule) || (isUnknown && wanted.from.rules.hasModuleValues);
  return { choices, open: mayBeModule ? "any" : "member" };
}

/** Whether the choices are all the same declarations, perhaps with other type arguments. */
export function isOneThing({ choices }: Resolution): boolean {
  return choices.length === 1 || new Set(choices.map(keyOfChoice)).size === 1;
}
