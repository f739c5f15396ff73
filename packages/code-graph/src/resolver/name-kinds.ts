// For a language that keeps apart the names of types, macros and values, so that one word may be all three.
import { isTypeForm, type Role } from "@project-map/source-facts";
import { bindingsOf } from "../files/fact-index.js";
import { toReferents, type Wanted } from "./members.js";
import { isBound, type Referent, type Resolution, type Resolver } from "./values.js";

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
