// What a name means beyond the scopes around it: at the top of its file, by an import, or in the library.
import type { NameTerm } from "@project-map/source-facts";
import { holdsMembers } from "@project-map/source-facts";
import type { Declared, Site } from "../../files/code-file.js";
import { bindingsOf } from "../../files/fact-index.js";
import { firstOf } from "../../remember.js";
import { findMember } from "../members/find-member.js";
import { pickByRole, toReferents, type Wanted } from "../members/members.js";
import { type Env, isBound, type Resolution, type Resolver, settled } from "../values.js";

/** How many declarations of a name are opened to see whether they are global. */
const MAX_GLOBALS = 16;

export async function fromLibrary(resolver: Resolver, { name, role, from }: Wanted): Promise<Resolution | undefined> {
  const sites = await resolver.files.fromLibrary(from, name);
  return settled(
    pickByRole(
      sites.map((site) => ({ site, env: resolver.root })),
      role,
    ),
  );
}

export async function amongGlobals(resolver: Resolver, { name, role, from }: Wanted): Promise<Resolution | undefined> {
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

export async function atTopLevel(resolver: Resolver, wanted: Wanted): Promise<Resolution | undefined> {
  const { name, role, from } = wanted;
  if (from.isLibrary) return fromLibrary(resolver, wanted);
  const suffix = role === "annotation" ? from.rules.annotationSuffix : undefined;
  const meanings = await firstOf(suffix ? [name + suffix, name] : [name], (each) =>
    resolver.scopes.lookUp(from.path, each),
  );
  return settled(await toReferents(resolver, meanings, role));
}

/** A member that an import names, or that it brings in with all of its type's. The facts have no fields to ask. */
export async function importedMember(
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

/** A name that a file both imports and declares. */
export async function resolveRebound(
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
