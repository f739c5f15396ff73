// What one name refers to: by its scope, by the type of what stands before it, or by an import.

import type { CallTerm, NameTerm } from "@project-map/source-facts";
import { holdsMembers } from "@project-map/source-facts";
import { type CodeFile, type Declared, holderOf, parentOf, type Site } from "../files/code-file.js";
import { bindingsOf } from "../files/fact-index.js";
import { firstOf } from "../remember.js";
import { isConstant, resolveConstant } from "./constants.js";
import { readMember } from "./containers.js";
import { expectedFunctions, takersOf } from "./expected.js";
import { findMember } from "./find-member.js";
import { memberOf, pickByRole, toReferents, type Wanted } from "./members.js";
import { keepFitting, throughGlobs } from "./name-kinds.js";
import { resolveInNamespaces } from "./namespaces.js";
import { pickByLabels } from "./ordered-labels.js";
import { nearestFunctions, nearestTypes } from "./overloads.js";
import { callablesOf, parameterFor, parametersOf } from "./signatures.js";
import { builtIn, selfIn } from "./types.js";
import {
  type Env,
  isBound,
  isKnown,
  OPEN,
  type Referent,
  type Resolution,
  type Resolver,
  typeParametersOf,
  unionOf,
  type Values,
} from "./values.js";

/** How many names of a chain may spell out a module. */
const MAX_QUALIFIERS = 12;
/** How many declarations of a name are opened to see whether they are global. */
const MAX_GLOBALS = 16;

function settled(referents: readonly Referent[]): Resolution | undefined {
  return referents.length > 0 ? { choices: [referents] } : undefined;
}

async function fromLibrary(resolver: Resolver, { name, role, from }: Wanted): Promise<Resolution | undefined> {
  const sites = await resolver.files.fromLibrary(from, name);
  return settled(
    pickByRole(
      sites.map((site) => ({ site, env: resolver.root })),
      role,
    ),
  );
}

async function amongGlobals(resolver: Resolver, { name, role, from }: Wanted): Promise<Resolution | undefined> {
  if (!from.rules.hasGlobals || bindingsOf(from.facts.imports, name).length > 0) return undefined;
  const namesakes = (await resolver.scopes.declaredNear(from.path, name)).filter(({ symbol }) => !symbol.owner);
  const found = await toReferents(resolver, namesakes.slice(0, MAX_GLOBALS), "import");
  return settled(
    pickByRole(
      found.filter(isBound).filter(({ site }) => site.term.isGlobal),
      role,
    ),
  );
}

/** What `self` is in the body of a declaration. Undefined if that has none of its own. */
async function receiverIn(resolver: Resolver, scope: Declared, env: Env): Promise<Values | undefined> {
  const { file, term } = scope;
  if (term.form === "function" && file.rules.extendsByParameter) return undefined;
  const holder = file.rules.hasClassMethods && term.form === "function" && term.isMember ? holderOf(scope) : undefined;
  if (holder) return [{ kind: term.isStatic ? "type" : "instance", site: holder, env }];
  const own = await selfIn(resolver, scope, env);
  // A block in a class's body may be run on the class or on an object.
  if (own && file.rules.hasClassMethods && holdsMembers(term.form)) return [{ kind: "type", site: scope, env }, ...own];
  if (own || term.form !== "function" || term.name !== undefined || !file.rules.hasLambdaReceivers) return own;
  const expected = (await expectedFunctions(resolver, scope)).filter(({ site }) => site.term.owner !== undefined);
  return expected.length > 0
    ? unionOf(expected, async (each) => (await selfIn(resolver, each.site, each.env)) ?? [])
    : undefined;
}

export async function valueOfSelf(resolver: Resolver, site: Site, env: Env, as: "self" | "super"): Promise<Values> {
  for (let scope = holderOf(site), isFirst = true; scope; scope = holderOf(scope), isFirst = false) {
    // Only an object's own methods have it as `this`, and the reader points those straight at it.
    const values =
      scope.term.form === "object" && (!isFirst || site.file.rules.hasImplicitSelf)
        ? undefined
        : await receiverIn(resolver, scope, env);
    if (values) return values.map((value) => (value.kind === "instance" ? { ...value, as } : value));
  }
  return [];
}

async function atTopLevel(resolver: Resolver, wanted: Wanted): Promise<Resolution | undefined> {
  const { name, role, from } = wanted;
  if (from.isLibrary) return fromLibrary(resolver, wanted);
  const suffix = role === "annotation" ? from.rules.annotationSuffix : undefined;
  const meanings = await firstOf(suffix ? [name + suffix, name] : [name], (each) =>
    resolver.scopes.lookUp(from.path, each),
  );
  return settled(await toReferents(resolver, meanings, role));
}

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

/** A member that an import names, or that it brings in with all of its type's. The facts have no fields to ask. */
async function importedMember(
  resolver: Resolver,
  site: Site<NameTerm>,
  isNamed: boolean,
): Promise<Resolution | undefined> {
  const { file, term } = site;
  const { scopes, codebase } = resolver;
  for (const { imported, binding } of file.rules.holderOfImport
    ? bindingsOf(file.facts.imports, isNamed ? term.name : "*")
    : []) {
    const holder = file.rules.holderOfImport?.(imported, codebase.tree);
    const [type] = holder?.bindings ?? [];
    if (!holder || !type || (binding.as !== undefined && binding.as !== term.name && term.role !== "import")) continue;
    const followed = await scopes.follow(file.path, holder, type);
    // An import of the file's own type leads nowhere.
    const isOwn = followed.length === 0 && (await scopes.targetsOf(file.path, holder)).length === 0;
    const meanings = isOwn ? await scopes.declaredIn(file.path, type.name) : followed;
    const types = (await toReferents(resolver, meanings, "type"))
      .filter(isBound)
      .filter((each) => holdsMembers(each.site.term.form));
    const values = types.map((each) => ({ ...each, kind: "type" as const }));
    const named = { ...site, term: { ...term, name: isNamed ? binding.name : term.name } };
    const { choices } = await findMember(resolver, named, values, true);
    if (choices.length > 0) return { choices };
  }
  return undefined;
}

/** What an import that is a declaration stands for. */
function pathOf({ file, term }: Declared): Site<NameTerm> {
  return file.site(term.values?.[0] as number) as Site<NameTerm>;
}

/** A name that a file both imports and declares. */
async function resolveRebound(
  resolver: Resolver,
  { file, term }: Site<NameTerm>,
  binding: Declared,
  env: Env,
): Promise<Resolution | undefined> {
  const isImport = (site: Site): site is Site<NameTerm> => site.term.kind === "name" && site.term.role === "import";
  const { inside, end } = binding.term;
  const own = [{ site: binding, env }];
  if (inside !== undefined) return undefined;
  const isBoundSo = bindingsOf(file.facts.imports, term.name).some(
    ({ binding: { name, as = name } }) => (as || name) === term.name,
  );
  const imported =
    isBoundSo &&
    file
      .named(term.name)
      .filter(isImport)
      .find((each) => each.term.inside === undefined);
  if (!imported || term.role === "write") return undefined;
  const { choices } = await resolver.resolve(imported);
  if (choices.length === 0) return undefined;
  return { choices: term.inside === undefined && term.at < end ? choices : [own, ...choices] };
}

async function resolveBare(resolver: Resolver, site: Site<NameTerm>, env: Env): Promise<Resolution> {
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

/** The names before a name, if they are all that stands there and the first is no variable. */
function qualifiersOf({ file, term }: Site<NameTerm>): string[] | undefined {
  const names: string[] = [];
  for (let at = term; at.receiver !== undefined && names.length < MAX_QUALIFIERS; ) {
    let receiver = file.site(at.receiver).term;
    if (receiver.kind !== "name") return undefined;
    const binding = receiver.binding === undefined ? undefined : file.declared(receiver.binding);
    if (binding?.term.isImport) receiver = pathOf(binding).term;
    names.unshift(receiver.name);
    if (receiver.receiver === undefined)
      return receiver.binding === undefined || file.declared(receiver.binding).term.form === "module"
        ? names
        : undefined;
    at = receiver;
  }
  return undefined;
}

/** A name whose qualifiers spell out its module, as in `shop.cart.total` or `crate::cart::total`. */
async function resolveQualified(
  resolver: Resolver,
  qualifiers: string[],
  wanted: Wanted,
): Promise<Resolution | undefined> {
  const { scopes } = resolver;
  const { name, role, from } = wanted;
  if (from.isLibrary) return undefined;
  const imported = from.rules.asImport?.(qualifiers, name);
  const suffixed = role === "annotation" && from.rules.annotationSuffix && name + from.rules.annotationSuffix;
  const meanings = await firstOf(
    [
      () => scopes.lookUp(from.path, [...qualifiers, name].join(".")),
      async () => (imported && suffixed ? scopes.follow(from.path, imported, { name: suffixed }) : []),
      async () => (imported ? scopes.follow(from.path, imported, { name }) : []),
    ],
    (step) => step(),
  );
  return settled(await toReferents(resolver, meanings, role));
}

async function resolveMember(resolver: Resolver, site: Site<NameTerm>, env: Env): Promise<Resolution> {
  const { file, term } = site;
  const wanted = { name: term.name, role: term.role, from: file };
  const receivers = await resolver.valueOf(file.site(term.receiver as number), env);
  const found = await findMember(resolver, site, receivers);
  if (found.choices.length > 0) return found;
  // A label that is no constant of the subject's type is one of the scope.
  if (term.role === "case") return resolveBare(resolver, site, env);
  const qualifiers = receivers.some(({ kind }) => kind === "instance") ? undefined : qualifiersOf(site);
  if (qualifiers && file.rules.standardModules?.includes(qualifiers[0] as string)) {
    // The repository may have given a standard type a method.
    const choices = (await fromLibrary(resolver, wanted))?.choices ?? [];
    return { choices, open: term.role === "call" ? "method" : undefined };
  }
  const isInNamespace =
    file.rules.hasNamespaces && (file.site(term.receiver as number).term as NameTerm).role === "type";
  const qualified =
    qualifiers &&
    (await (isInNamespace
      ? resolveInNamespaces(resolver, site, qualifiers)
      : resolveQualified(resolver, qualifiers, wanted)));
  if (qualified) return qualified;
  const first = qualifiers && !isKnown(receivers) ? qualifiers[0] : undefined;
  const isForeign = first !== undefined && (await resolver.scopes.lookUp(file.path, first)).length === 0;
  const isModule = isForeign && qualifiers?.length === 1 && isWholeImport(file, first);
  const open = isModule ? "top-level" : isForeign ? "any" : found.open;
  // `React.useState`, `typing.List`, `std::vector`.
  const described = isForeign ? await fromLibrary(resolver, wanted) : undefined;
  if (described) return { choices: described.choices, open };
  // What every value has, such as Kotlin's `apply`. The value's own type may have more than is known of it.
  const any = await builtIn(resolver, file, "__Any", [async () => receivers]);
  return { choices: (await memberOf(resolver, any, wanted)).choices, open };
}

function isWholeImport({ facts }: CodeFile, name: string): boolean {
  return bindingsOf(facts.imports, name).some(({ binding }) => binding.name === "*" && binding.as === name);
}

/** A named argument is a parameter or, where the call makes an object, perhaps a field. */
async function resolveLabel(resolver: Resolver, site: Site<NameTerm>, env: Env): Promise<Resolution> {
  const { file, term, id } = site;
  const call = parentOf(site) as Site<CallTerm> | undefined;
  // A label with a receiver, as one of a tuple has, is a name of nothing.
  if (term.receiver !== undefined && file.site(term.receiver).term.kind === "plain") return { choices: [] };
  if (call?.term.kind !== "call") return { choices: [], open: "member" };
  const { takers, made } = await takersOf(resolver, call);
  // A parameter such as `this.total` has its field in the place of a type.
  for (const taker of takers) {
    const parameter = parameterFor(taker, call, call.term.labels?.indexOf(id) ?? 0);
    const field = parameter?.term.type === undefined ? undefined : parameter.file.site(parameter.term.type);
    if (field?.term.kind === "name" && field.term.role === "write") return resolver.resolve(field as Site<NameTerm>);
  }
  const parameters = (term.role === "label" ? takers : []).flatMap((taker) => {
    const parameter = parameterFor(taker, call, call.term.labels?.indexOf(id) ?? 0);
    if (!parameter || parameter.term.isRest) return [];
    // A parameter that is a field too is declared twice at one place.
    const twins = [...parameter.file.declarationsOf(term.name).values()].flat();
    const field = twins.find((other) => other.term.isMember && other.term.line === parameter.term.line);
    return [{ site: field ?? parameter, env: taker.env }];
  });
  if (parameters.length > 0) return { choices: [parameters] };
  const isCopy = takers.some(({ site: taker }) => parametersOf(taker)[0]?.term.name === "__fields");
  const objects = isCopy ? await resolver.valueOf(call, env) : made;
  const found = await memberOf(resolver, objects, { name: term.name, role: term.role, from: file });
  if (found.choices.length > 0 || term.role === "label") return { ...found, open: found.open && "member" };
  // The key of a map is an expression.
  if (await readMember(resolver, file, made, "__element")) return resolveBare(resolver, site, env);
  // A type that is not known may be a map.
  if (isKnown(made)) return { choices: [], open: "member" };
  return found.open === "method" ? { ...(await resolveBare(resolver, site, env)), open: "top-level" } : OPEN;
}

async function resolveImported(resolver: Resolver, site: Site<NameTerm>, env: Env): Promise<Resolution> {
  const { file, term } = site;
  const receiver = term.receiver === undefined ? undefined : file.site(term.receiver).term;
  const exported = receiver?.kind === "module" ? await resolveMember(resolver, site, env) : undefined;
  // What a package gives may be one of its files, which the facts can tell.
  if (exported && (exported.choices.length > 0 || !file.rules.rebindsImports)) return exported;
  const isQualifier = parentOf(site)?.term.kind === "name";
  const member = isQualifier ? undefined : await importedMember(resolver, site, true);
  if (member) return member;
  const choices: Referent[][] = [];
  for (const { imported, binding } of isQualifier ? [] : bindingsOf(file.facts.imports, term.name)) {
    const referents = await toReferents(resolver, await resolver.scopes.follow(file.path, imported, binding), "import");
    if (referents.length > 0) choices.push(referents);
  }
  if (choices.length === 1) return { choices };
  const qualifiers = qualifiersOf(site);
  const wanted = { name: term.name, role: term.role, from: file };
  return (
    (qualifiers && (await resolveQualified(resolver, qualifiers, wanted))) ?? (choices.length > 0 ? { choices } : OPEN)
  );
}

function isTypeParameter({ file, term }: Site<NameTerm>): boolean {
  return term.binding !== undefined && file.declared(term.binding).term.form === "type-parameter";
}

export async function resolveName(resolver: Resolver, site: Site<NameTerm>, env: Env): Promise<Resolution> {
  const { file, term } = site;
  const { name, role, receiver } = term;
  if (file.rules.hasNestedConstants && isConstant(term) && !isTypeParameter(site))
    return resolveConstant(resolver, site, env);
  // In these languages, an import writes a name as any other code does.
  const isPath = file.rules.hasNamespaces || (file.rules.separatesNames && receiver !== undefined);
  if (role === "import" && !isPath) return resolveImported(resolver, site, env);
  if (role === "label" || role === "key") return resolveLabel(resolver, site, env);
  const isBare = receiver === undefined;
  const globbed = isBare && file.rules.separatesNames ? await throughGlobs(resolver, site) : undefined;
  if (globbed) return globbed;
  const found = await (isBare ? resolveBare : resolveMember)(resolver, site, env);
  return file.rules.separatesNames ? keepFitting(resolver, found, { name, role, from: file }, isBare) : found;
}
