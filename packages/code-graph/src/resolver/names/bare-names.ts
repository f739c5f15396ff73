// A name with nothing before it: a local, a member of `self`, or a name from outside.
import type { NameTerm } from "@project-map/source-facts";
import { holdsMembers } from "@project-map/source-facts";
import { type Declared, holderOf, parentOf, pathOf, type Site } from "../../files/code-file.js";
import { bindingsOf } from "../../files/fact-index.js";
import { pickByLabels } from "../calls/ordered-labels.js";
import { nearestFunctions, nearestTypes } from "../calls/overloads.js";
import { callablesOf } from "../calls/signatures.js";
import { findMember, hasKnownBases } from "../members/find-member.js";
import { memberOf, type Wanted } from "../members/members.js";
import {
  type Env,
  isBound,
  isKnown,
  type Referent,
  type Resolution,
  type Resolver,
  settled,
  typeParametersOf,
  type Values,
} from "../values.js";
import { resolveInNamespaces } from "./namespaces.js";
import { amongGlobals, atTopLevel, fromLibrary, importedMember, resolveRebound } from "./outer-names.js";
import { receiverIn } from "./self.js";

/** What the body of the class around a name has declared before it. A method's head and a nested class's bases count as part of that body. */
function inClassBody(site: Site<NameTerm>, env: Env): Resolution | undefined {
  const { file, term } = site;
  const around = holderOf(site);
  const isInHead = term.at < (around?.term.head?.[1] ?? 0) || around?.term.bases?.includes(term.parent ?? site.id);
  const holder = around && isInHead ? holderOf(around) : around;
  if (!holder || !holdsMembers(holder.term.form)) return undefined;
  const earlier = (file.declarationsOf(term.name).get(holder.id) ?? []).filter(
    (member) => member.term.isMember && (member.term.end <= term.at || term.role === "write"),
  );
  return settled(earlier.map((member) => ({ site: member, env })));
}

/** Whether a variable is known to hold nothing that can be called, so that a call must mean a function of its name. */
async function isNeverCalled(resolver: Resolver, site: Declared): Promise<boolean> {
  if (!/^(variable|parameter|field)$/.test(site.term.form)) return false;
  const values = await resolver.valueOf(site);
  return (
    values.every(({ kind }) => kind === "instance") && (await callablesOf(resolver, site.file, values)).length === 0
  );
}

/** A parameter in a type's head gives way to a member of its name, within the type's methods and accessors. */
function givesWayToMember(site: Site, binding: Declared): boolean {
  const type = holderOf(binding);
  if (binding.term.form !== "parameter" || !type || !holdsMembers(type.term.form)) return false;
  let scope = holderOf(site);
  while (scope && scope !== type && holderOf(scope) !== type) scope = holderOf(scope);
  return scope?.term.isMember === true && scope !== type;
}

/** In `Color.Red`, where a field `Color` is of the type `Color`, the name means the type. */
async function isTypeOfSameName(
  resolver: Resolver,
  site: Site<NameTerm>,
  field: Referent | undefined,
): Promise<boolean> {
  const parent = parentOf(site)?.term;
  if (parent?.kind !== "name" || parent.receiver !== site.id || !field || !isBound(field)) return false;
  const values = field.site.term.form === "field" ? await resolver.valueOf(field.site) : [];
  const types = values.filter((value) => value.kind === "instance" && value.site.term.name === site.term.name);
  const [member] = (await memberOf(resolver, types, { ...parent, from: site.file })).choices.flat().filter(isBound);
  return (
    member?.site.term.form === "case" || (member?.site.term.form === "function" && member.site.term.hides === true)
  );
}

function wantedBy({ file, term }: Site<NameTerm>): Wanted {
  return { name: term.name, role: term.role, from: file };
}

/** Whether the name is called in a language where a call passes over a variable that cannot be called. */
function skipsValues({ file: { rules }, term }: Site<NameTerm>): boolean {
  return term.role === "call" && rules.hasLambdaReceivers === true && rules.hasOverloads === true;
}

/** The name as a member of the `self` that one scope has. Without choices, the search goes on outside it. */
async function onSelf(resolver: Resolver, site: Site<NameTerm>, scope: Declared, own: Values): Promise<Resolution> {
  const { rules } = site.file;
  const { choices, open } = await findMember(resolver, site, own, true);
  const [first] = choices[0] ?? [];
  const member = first && isBound(first) ? first.site : undefined;
  if (member && rules.prefersTopLevel && holderOf(member) !== scope) {
    const hiding = await atTopLevel(resolver, wantedBy(site));
    if (hiding) return hiding;
  }
  if (member && skipsValues(site) && (await isNeverCalled(resolver, member))) return { choices: [] };
  if (rules.hasGenericOverloads && (await isTypeOfSameName(resolver, site, first))) return { choices: [] };
  // A constructor has the name of its type, and a bare name means the type.
  const others = choices.filter(
    ([each]) => !(each && isBound(each) && each.site.term.name === holderOf(each.site)?.term.name),
  );
  return open && rules.hasOrderedLabels ? { choices: others, open: "member" } : { choices: others };
}

/**
 * The name as a member of each `self` between it and its local, from the inside out. Where none has it, `open` says
 * that one of them is a lambda's whose type is not known.
 */
async function onSelves(
  resolver: Resolver,
  site: Site<NameTerm>,
  binding: Declared | undefined,
  env: Env,
): Promise<Resolution> {
  const { rules } = site.file;
  const last = binding && givesWayToMember(site, binding) ? holderOf(binding)?.term.inside : binding?.term.inside;
  let open: Resolution["open"];
  let mayBeHidden = false;
  for (let scope = holderOf(site); scope && scope.id !== last; scope = holderOf(scope)) {
    const { form, name } = scope.term;
    const isLambda = form === "function" && name === undefined;
    // A local comes before the members of a lambda's receiver.
    if (form === "object" || (isLambda && binding?.term.inside !== undefined)) continue;
    const receivers = await receiverIn(resolver, scope, env);
    if (!receivers) continue;
    const own = receivers.map((value) => (value.kind === "instance" ? { ...value, as: "self" as const } : value));
    const parameter = (form === "extension" && name === undefined && rules.extensionsSeeTypeParameters ? own : [])
      .flatMap((value) => (value.kind === "instance" ? typeParametersOf(value.site) : []))
      .find((each) => each.term.name === site.term.name);
    if (parameter) return { choices: [[{ site: parameter, env }]] };
    const found = await onSelf(resolver, site, scope, own);
    if (found.choices.length > 0) return open || mayBeHidden ? { ...found, open: "member" } : found;
    if (rules.hasClassMethods) break;
    if (isLambda && !isKnown(receivers)) open = "member";
    // What is not known of a type may hide a method of the type around it.
    if (site.term.role === "call") mayBeHidden ||= !isKnown(receivers) || !(await hasKnownBases(resolver, receivers));
  }
  return { choices: [], open };
}

/** What the top of the file, its imports and its package make of the name. `own` is the file's declaration of it. */
async function fromOutside(
  resolver: Resolver,
  site: Site<NameTerm>,
  own: Resolution | undefined,
): Promise<Resolution | undefined> {
  const { file, term } = site;
  const { rules, isLibrary } = file;
  const picksByArity = rules.hasGenericOverloads && !isLibrary && term.role !== "annotation";
  const types =
    picksByArity && bindingsOf(file.facts.imports, term.name).length === 0 && (await nearestTypes(resolver, site));
  if (types) return settled(types);
  const found =
    (await importedMember(resolver, site, true)) ??
    (skipsValues(site) && !isLibrary ? await nearestFunctions(resolver, site) : undefined) ??
    (await (rules.hasNamespaces && !isLibrary
      ? resolveInNamespaces(resolver, site)
      : atTopLevel(resolver, wantedBy(site)))) ??
    (await importedMember(resolver, site, false)) ??
    own;
  return found && rules.hasOrderedLabels ? pickByLabels(resolver, site, found) : found;
}

export async function resolveBare(resolver: Resolver, site: Site<NameTerm>, env: Env): Promise<Resolution> {
  const { file, term } = site;
  const { rules } = file;
  let binding = term.binding === undefined ? undefined : file.declared(term.binding);
  if (term.role === "call" && rules.callsOnlyMethods && binding?.term.form !== "function") binding = undefined;
  if (binding?.term.isImport) return resolver.resolve(pathOf(binding), env);
  const inBody = rules.hasClassScope && binding?.term.inside === undefined ? inClassBody(site, env) : undefined;
  if (inBody) return inBody;
  const rebound = binding && rules.rebindsImports ? await resolveRebound(resolver, site, binding, env) : undefined;
  if (rebound) return rebound;
  if (binding && skipsValues(site) && (await isNeverCalled(resolver, binding))) binding = undefined;
  const member = rules.hasImplicitSelf ? await onSelves(resolver, site, binding, env) : undefined;
  if (member?.choices.length) return member;

  const own = binding && settled([{ site: binding, env: binding.term.inside === undefined ? resolver.root : env }]);
  const isLocal = binding && (binding.term.inside !== undefined || !(file.isLibrary || file.symbolOf(binding)));
  if (own && isLocal) return own;
  const found = await fromOutside(resolver, site, own);
  // A receiver that is not known is not taken to have a member that is spelled like a type.
  if (found) return member?.open && !/^\p{Lu}/u.test(term.name) ? { ...found, open: "member" } : found;
  const open = rules.hasImplicitSelf && term.role !== "type" ? "any" : "top-level";
  // The library says what its own name gives, but an import that leads nowhere may still be of the repository.
  const described = await fromLibrary(resolver, wantedBy(site));
  return described ? { ...described, open } : ((await amongGlobals(resolver, wantedBy(site))) ?? { choices: [], open });
}
