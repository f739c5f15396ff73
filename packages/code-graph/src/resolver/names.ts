// What one name refers to: by its scope, by the type of what stands before it, or by an import.

import type { CallTerm, NameTerm } from "@project-map/source-facts";
import { holdsMembers } from "@project-map/source-facts";
import { type CodeFile, type Declared, holderOf, parentOf, type Site } from "../files/code-file.js";
import { bindingsOf } from "../files/fact-index.js";
import { firstOf } from "../remember.js";
import { readMember } from "./containers.js";
import { expectedFunctions, takersOf } from "./expected.js";
import { memberOf, pickByRole, toReferents, type Wanted } from "./members.js";
import { parameterFor } from "./signatures.js";
import { builtIn, selfIn } from "./types.js";
import {
  type Env,
  isBound,
  isKnown,
  OPEN,
  type Referent,
  type Resolution,
  type Resolver,
  unionOf,
  type Values,
} from "./values.js";

/** How many names of a chain may spell out a module. */
const MAX_QUALIFIERS = 12;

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

/** What `self` is in the body of a declaration. Undefined if that has none of its own. */
async function receiverIn(resolver: Resolver, scope: Declared, env: Env): Promise<Values | undefined> {
  const { file, term } = scope;
  if (term.form === "function" && file.rules.extendsByParameter) return undefined;
  const own = await selfIn(resolver, scope, env);
  if (own || term.form !== "function" || term.name !== undefined || !file.rules.hasLambdaReceivers) return own;
  const expected = (await expectedFunctions(resolver, scope)).filter(({ site }) => site.term.owner !== undefined);
  return expected.length > 0
    ? unionOf(expected, async (each) => (await selfIn(resolver, each.site, each.env)) ?? [])
    : undefined;
}

export async function valueOfSelf(resolver: Resolver, site: Site, env: Env, as: "self" | "super"): Promise<Values> {
  for (let scope = holderOf(site), isFirst = true; scope; scope = holderOf(scope), isFirst = false) {
    // Only an object's own methods have it as `this`, and the reader points those straight at it.
    const values = scope.term.form === "object" && !isFirst ? undefined : await receiverIn(resolver, scope, env);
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

async function resolveBare(resolver: Resolver, site: Site<NameTerm>, env: Env): Promise<Resolution> {
  const { file, term } = site;
  const { rules } = file;
  const wanted = { name: term.name, role: term.role, from: file };
  let binding = term.binding === undefined ? undefined : file.declared(term.binding);
  if (term.role === "call" && rules.callsOnlyMethods && binding?.term.form !== "function") binding = undefined;
  const inBody = rules.hasClassScope && binding?.term.inside === undefined ? inClassBody(site, env) : undefined;
  if (inBody) return inBody;
  let isOpen = false;
  for (let scope = holderOf(site); scope && scope.id !== binding?.term.inside; scope = holderOf(scope)) {
    const isSeen = rules.hasImplicitSelf;
    const receivers = isSeen && scope.term.form !== "object" ? await receiverIn(resolver, scope, env) : undefined;
    if (!receivers) continue;
    const own = receivers.map((value) => (value.kind === "instance" ? { ...value, as: "self" as const } : value));
    const { choices } = await memberOf(resolver, own, wanted);
    // A constructor has the name of its type, and a bare name means the type.
    const others = choices.filter(
      ([first]) => !(first && isBound(first) && first.site.term.name === holderOf(first.site)?.term.name),
    );
    if (others.length > 0) return { choices: others, ...(isOpen && { open: "member" }) };
    isOpen ||= scope.term.name === undefined && scope.term.form === "function" && !isKnown(receivers);
  }
  const isLocal = binding && (binding.term.inside !== undefined || !(file.isLibrary || file.symbolOf(binding)));
  const local = binding && settled([{ site: binding, env: binding.term.inside === undefined ? resolver.root : env }]);
  const found = (isLocal ? local : await atTopLevel(resolver, wanted)) ?? local;
  if (found) return isOpen && !isLocal ? { ...found, open: "member" } : found;
  const open = rules.hasImplicitSelf && term.role !== "type" ? "any" : "top-level";
  // The library says what its own name gives, but an import that leads nowhere may still be of the repository.
  return { choices: (await fromLibrary(resolver, wanted))?.choices ?? [], open };
}

/** The names before a name, if they are all that stands there and the first is no variable. */
function qualifiersOf({ file, term }: Site<NameTerm>): string[] | undefined {
  const names: string[] = [];
  for (let at = term; at.receiver !== undefined && names.length < MAX_QUALIFIERS; ) {
    const receiver = file.site(at.receiver).term;
    if (receiver.kind !== "name") return undefined;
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
  const meanings = await firstOf(
    [
      () => scopes.lookUp(from.path, [...qualifiers, name].join(".")),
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
  const found = await memberOf(resolver, receivers, wanted);
  if (found.choices.length > 0) return found;
  const qualifiers = receivers.some(({ kind }) => kind === "instance") ? undefined : qualifiersOf(site);
  const qualified = qualifiers && (await resolveQualified(resolver, qualifiers, wanted));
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
  if (call?.term.kind !== "call") return { choices: [], open: "member" };
  const { takers, made } = await takersOf(resolver, call);
  const parameters = (term.role === "label" ? takers : []).flatMap((taker) => {
    const parameter = parameterFor(taker, call, call.term.labels?.indexOf(id) ?? 0);
    if (!parameter || parameter.term.isRest) return [];
    // A parameter that is a field too is declared twice at one place.
    const twins = [...parameter.file.declarationsOf(term.name).values()].flat();
    const field = twins.find((other) => other.term.isMember && other.term.line === parameter.term.line);
    return [{ site: field ?? parameter, env: taker.env }];
  });
  if (parameters.length > 0) return { choices: [parameters] };
  const found = await memberOf(resolver, made, { name: term.name, role: term.role, from: file });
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
  if (receiver?.kind === "module") return resolveMember(resolver, site, env);
  const isQualifier = parentOf(site)?.term.kind === "name";
  const choices: Referent[][] = [];
  for (const { imported, binding } of isQualifier ? [] : bindingsOf(file.facts.imports, term.name)) {
    const referents = await toReferents(resolver, await resolver.scopes.follow(file.path, imported, binding), "import");
    if (referents.length > 0) choices.push(referents);
  }
  if (choices.length > 0) return { choices };
  const qualifiers = qualifiersOf(site);
  const wanted = { name: term.name, role: term.role, from: file };
  return (qualifiers && (await resolveQualified(resolver, qualifiers, wanted))) ?? OPEN;
}

export function resolveName(resolver: Resolver, site: Site<NameTerm>, env: Env): Promise<Resolution> {
  const { role, receiver } = site.term;
  if (role === "import") return resolveImported(resolver, site, env);
  if (role === "label" || role === "key") return resolveLabel(resolver, site, env);
  return receiver === undefined ? resolveBare(resolver, site, env) : resolveMember(resolver, site, env);
}
