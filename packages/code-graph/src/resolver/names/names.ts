// What one name refers to: by its scope, by the type of what stands before it, or by an import.

import type { NameTerm } from "@project-map/source-facts";
import { parentOf, type Site } from "../../files/code-file.js";
import { bindingsOf } from "../../files/fact-index.js";
import { toReferents } from "../members/members.js";
import { type Env, OPEN, type Referent, type Resolution, type Resolver } from "../values.js";
import { resolveBare } from "./bare-names.js";
import { isConstant, resolveConstant } from "./constants.js";
import { qualifiersOf, resolveMember, resolveQualified } from "./dotted-names.js";
import { resolveLabel } from "./labels.js";
import { keepFitting, throughGlobs } from "./name-kinds.js";
import { importedMember } from "./outer-names.js";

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
