// For a language that keeps apart the names of types, macros and values, so that one word may be all three.
import { isTypeForm, type NameTerm, type Role } from "@project-map/source-facts";
import { type Declared, holderOf, type Site } from "../../files/code-file.js";
import { bindingsOf } from "../../files/fact-index.js";
import { memberOf, toReferents, type Wanted } from "../members/members.js";
import { isBound, type Referent, type Resolution, type Resolver } from "../values.js";

const MAX_GLOBS = 16;

function fits(referent: Referent, role: Role): boolean {
  if (!isBound(referent)) return role === "type";
  const { form, isImport, isMacro = false } = referent.site.term;
  if (isImport) return true;
  if (isMacro !== (role === "macro")) return false;
  return role === "type" ? isTypeForm(form) || form === "case" : form !== "module";
}

/** A macro needs no import: it can be named wherever its file was read before. */
async function findMacros(resolver: Resolver, { name, from }: Wanted): Promise<Referent[][]> {
  if (from.isLibrary || bindingsOf(from.facts.imports, name).length > 0) return [];
  const all = await toReferents(resolver, await resolver.scopes.declaredNear(from.path, name), "import");
  return all.filter((each) => fits(each, "macro")).map((each) => [each]);
}

/** What an import named `*` brings in, if it stands nearer than the name's binding. */
export async function throughGlobs(resolver: Resolver, site: Site<NameTerm>): Promise<Resolution | undefined> {
  const { file, term } = site;
  const globs = file.declarationsOf("*");
  if (globs.size === 0 || term.role === "macro") return undefined;
  const binding = term.binding === undefined ? undefined : file.declared(term.binding);
  const wanted = { name: term.name, role: term.role, from: file };
  for (
    let scope: Declared | undefined = holderOf(site);
    !binding || scope?.id !== binding.term.inside;
    scope = holderOf(scope)
  ) {
    for (const glob of globs.get(scope?.id)?.slice(0, MAX_GLOBS) ?? []) {
      // The facts follow a module that is imported at the top of the file, and know what it keeps to itself.
      const values = (await resolver.valueOf(glob)).filter(
        ({ kind }) => kind === "type" || (scope && kind === "module"),
      );
      const found = (await memberOf(resolver, values, wanted)).choices
        .flat()
        .filter((each) => isGlobbed(each, term.role));
      if (found.length > 0) return { choices: [found] };
    }
    if (!scope) break;
  }
  return undefined;
}

/** An enum gives its variants and not its methods, and a module what it makes public. */
function isGlobbed(referent: Referent, role: Role): boolean {
  if (!isBound(referent) || !fits(referent, role)) return false;
  const { site } = referent;
  const holder = holderOf(site)?.term.form;
  return holder === undefined ? site.file.symbolOf(site)?.exported === true : holder === "class" || holder === "module";
}

export async function keepFitting(
  resolver: Resolver,
  found: Resolution,
  wanted: Wanted,
  isBare: boolean,
): Promise<Resolution> {
  const { role } = wanted;
  if (role === "import") return found;
  const choices = found.choices
    .map((choice) => choice.filter((each) => fits(each, role)))
    .filter((choice) => choice.length > 0);
  if (choices.length > 0) return { ...found, choices };
  const macros = role === "macro" && isBare ? await findMacros(resolver, wanted) : [];
  if (macros.length > 0) return { choices: macros };
  return found.choices.length > 0 ? { choices, open: "top-level" } : found;
}
