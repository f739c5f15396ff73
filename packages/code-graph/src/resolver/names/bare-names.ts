// A name with nothing before it: a local, a member of `self`, or a name from outside.
import type { NameTerm } from "@project-map/source-facts";
import { holdsMembers } from "@project-map/source-facts";
import { type Declared, holderOf, parentOf, pathOf, type Site } from "../../files/code-file.js";
import { bindingsOf } from "../../files/fact-index.js";
import { pickByLabels } from "../calls/ordered-labels.js";
import { nearestFunctions, nearestTypes } from "../calls/overloads.js";
import { callablesOf } from "../calls/signatures.js";
import { findMember } from "../members/find-member.js";
import { memberOf } from "../members/members.js";
import {
  type Env,
  isBound,
  isKnown,
  type Referent,
  type Resolution,
  type Resolver,
  settled,
  typeParametersOf,
} from "../values.js";
import { resolveInNamespaces } from "./namespaces.js";
import { amongGlobals, atTopLevel, fromLibrary, importedMember, resolveRebound } from "./outer-names.js";
import { receiverIn } from "./self.js";

/** What the body of the class around a name has declared before it. A method's head counts as part of that body. */
function inClassBody(site: Site<NameTerm>, env: Env): Resolution | undefined {
  const { file, term } = site;
  const around = holderOf(site);
  const holder = around && term.at < (around.term.head?.[1] ?? 0) ? holderOf(around) : around;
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

export async function resolveBare(resolver: Resolver, site: Site<NameTerm>, env: Env): Promise<Resolution> {
  const { file, term } = site;
  const { rules } = file;
  const wanted = { name: term.name, role: term.role, from: file };
  let binding = term.binding === undefined ? undefined : file.declared(term.binding);
  if (term.role === "call" && rules.callsOnlyMethods && binding?.term.form !== "function") binding = undefined;
  if (binding?.term.isImport) return resolver.resolve(pathOf(binding), env);
  const inBody = rules.hasClassScope && binding?.term.inside === undefined ? inClassBody(site, env) : undefined;
  if (inBody) return inBody;
  const rebound = binding && rules.rebindsImports ? await resolveRebound(resolver, site, binding, env) : undefined;
  if (rebound) return rebound;
  const skipsValues = term.role === "call" && rules.hasLambdaReceivers && rules.hasOverloads;
  if (binding && skipsValues && (await isNeverCalled(resolver, binding))) binding = undefined;
  const last = binding && givesWayToMember(site, binding) ? holderOf(binding)?.term.inside : binding?.term.inside;
  let isOpen = false;
  for (let scope = holderOf(site); scope && scope.id !== last; scope = holderOf(scope)) {
    // A local comes before the members of a lambda's receiver.
    const isLambda = scope.term.form === "function" && scope.term.name === undefined;
    const isSeen = rules.hasImplicitSelf && !(isLambda && binding?.term.inside !== undefined);
    const receivers = isSeen && scope.term.form !== "object" ? await receiverIn(resolver, scope, env) : undefined;
    if (!receivers) continue;
    const own = receivers.map((value) => (value.kind === "instance" ? { ...value, as: "self" as const } : value));
    // A block that extends a type can name that type's parameters.
    const extended =
      scope.term.form === "extension" && scope.term.name === undefined && rules.hasOrderedLabels ? own : [];
    const parameter = extended
      .flatMap((value) => (value.kind === "instance" ? typeParametersOf(value.site) : []))
      .find((each) => each.term.name === term.name);
    if (parameter) return { choices: [[{ site: parameter, env }]] };
    const { choices, open } = await findMember(resolver, site, own, true);
    const member = choices[0]?.[0];
    const isInherited = member && isBound(member) && holderOf(member.site) !== scope;
    const hiding = isInherited && rules.prefersTopLevel ? await atTopLevel(resolver, wanted) : undefined;
    if (hiding) return hiding;
    if (skipsValues && member && isBound(member) && (await isNeverCalled(resolver, member.site))) continue;
    if (rules.hasGenericOverloads && (await isTypeOfSameName(resolver, site, member))) continue;
    // A constructor has the name of its type, and a bare name means the type.
    const others = choices.filter(
      ([first]) => !(first && isBound(first) && first.site.term.name === holderOf(first.site)?.term.name),
    );
    if (others.length > 0)
      return { choices: others, ...((isOpen || (open && rules.hasOrderedLabels)) && { open: "member" }) };
    if (rules.hasClassMethods) break;
    isOpen ||= scope.term.name === undefined && scope.term.form === "function" && !isKnown(receivers);
  }
  const isLocal = binding && (binding.term.inside !== undefined || !(file.isLibrary || file.symbolOf(binding)));
  const local = binding && settled([{ site: binding, env: binding.term.inside === undefined ? resolver.root : env }]);
  const isPicked = rules.hasGenericOverloads && !isLocal && !file.isLibrary && term.role !== "annotation";
  const types =
    isPicked && bindingsOf(file.facts.imports, term.name).length === 0 && (await nearestTypes(resolver, site));
  const outside = async (): Promise<Resolution | undefined> =>
    (await importedMember(resolver, site, true)) ??
    (skipsValues && !file.isLibrary ? await nearestFunctions(resolver, site) : undefined) ??
    (await (rules.hasNamespaces && !file.isLibrary
      ? resolveInNamespaces(resolver, site)
      : atTopLevel(resolver, wanted))) ??
    importedMember(resolver, site, false);
  const found = types ? settled(types) : ((isLocal ? local : await outside()) ?? local);
  if (found && !isLocal && rules.hasOrderedLabels) return pickByLabels(resolver, site, found);
  // A receiver that is not known is not taken to have a member that is spelled like a type.
  if (found) return isOpen && !isLocal && !/^\p{Lu}/u.test(term.name) ? { ...found, open: "member" } : found;
  const open = rules.hasImplicitSelf && term.role !== "type" ? "any" : "top-level";
  // The library says what its own name gives, but an import that leads nowhere may still be of the repository.
  const described = await fromLibrary(resolver, wanted);
  return described ? { ...described, open } : ((await amongGlobals(resolver, wanted)) ?? { choices: [], open });
}
