// A name after a dot: a member of a value, or the last part of a qualified name.
import type { NameTerm } from "@project-map/source-facts";
import { type CodeFile, pathOf, type Site } from "../../files/code-file.js";
import { bindingsOf } from "../../files/fact-index.js";
import { firstOf } from "../../remember.js";
import { findMember } from "../members/find-member.js";
import { memberOf, toReferents, type Wanted } from "../members/members.js";
import { builtIn } from "../types.js";
import { type Env, isKnown, type Resolution, type Resolver, settled } from "../values.js";
import { resolveBare } from "./bare-names.js";
import { resolveInNamespaces } from "./namespaces.js";
import { fromLibrary } from "./outer-names.js";

/** How many names of a chain may spell out a module. */
const MAX_QUALIFIERS = 12;

/** The names before a name, if they are all that stands there and the first is no variable. */
export function qualifiersOf({ file, term }: Site<NameTerm>): string[] | undefined {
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
export async function resolveQualified(
  resolver: Resolver,
  qualifiers: string[],
  wanted: Wanted,
): Promise<Resolution | undefined> {
  const { scopes } = resolver;
  const { tree } = resolver.codebase;
  const { name, role, from } = wanted;
  if (from.isLibrary) return undefined;
  const imported = from.rules.asImport?.(qualifiers, name);
  const suffixed = role === "annotation" && from.rules.annotationSuffix && name + from.rules.annotationSuffix;
  const meanings = await firstOf(
    [
      () => scopes.lookUp(from.path, [...qualifiers, name].join(".")),
      async () => (imported && suffixed ? scopes.follow(from.path, imported, { name: suffixed }) : []),
      async () => (imported ? scopes.follow(from.path, imported, { name }) : []),
      () =>
        firstOf(from.rules.asRelativeImports?.(qualifiers, from, tree) ?? [], (each) =>
          scopes.follow(from.path, each, { name }),
        ),
    ],
    (step) => step(),
  );
  return settled(await toReferents(resolver, meanings, role));
}

export async function resolveMember(resolver: Resolver, site: Site<NameTerm>, env: Env): Promise<Resolution> {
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
