// What an edit took from a file's declarations, or changed in them, that other code may rely on.
import { once } from "@project-map/core-model";
import { type CodeFile, type Declared, holderOf, isDeclared, parentOf } from "../files/code-file.js";
import { ownerNameOf } from "../files/inner-symbols.js";
import { parametersOf } from "../resolver/calls/signatures.js";
import { hasDefault, recordFieldsOf } from "./records.js";

export interface Losses {
  /** As it is now. */
  readonly file: CodeFile;
  /** As the file had them. A type stands for its members. */
  readonly gone: readonly Declared[];
  /** The functions and types, as they now are, whose parameters differ. */
  readonly resigned: readonly Declared[];
  /** Those that are new. */
  readonly added: readonly Declared[];
}

/** A function that is a variable's value goes by the variable's name. */
export function namedBy(site: Declared): Declared {
  const parent = parentOf(site);
  return site.term.name === undefined && site.term.form === "function" && isDeclared(parent) ? parent : site;
}

function isShared(site: Declared): boolean {
  const { name, form, inside, isMember, isImport } = site.term;
  const isLocal = inside !== undefined && !isMember && form !== "function" && form !== "class";
  const isKey = holderOf(site)?.term.form === "object" && site.file.symbolOf(site) === undefined && !isInTable(site);
  return name !== undefined && !form.endsWith("parameter") && !isLocal && !isKey && !isImport;
}

/** A key of a literal that a top-level variable is given. */
function isInTable(key: Declared): boolean {
  const parent = parentOf(holderOf(key) as Declared);
  return isDeclared(parent) && parent.term.inside === undefined;
}

export const placeOf = (site: Declared): string => `${ownerNameOf(site) ?? ""}\0${site.term.name}`;

function describe(parameter: Declared): unknown[] {
  const { form, name, label, isOptional, isRest, isNamedOnly } = parameter.term;
  return [name, label, form === "field" ? hasDefault(parameter) : isOptional, isRest, isNamedOnly];
}

/** For each declaration, the parameters of all its overloads. */
const listShapes = once((file: CodeFile): ReadonlyMap<string, { site: Declared; shape: string }> => {
  const shapes = new Map<string, { site: Declared; shape: string }>();
  for (const each of file.all().filter(isDeclared)) {
    const site = namedBy(each);
    if (!isShared(site)) continue;
    const known = shapes.get(placeOf(site));
    const parameters = (recordFieldsOf(each) ?? parametersOf(each)).map(describe);
    const shape = each.term.form === "function" || parameters.length > 0 ? JSON.stringify(parameters) : "";
    shapes.set(placeOf(site), { site: known?.site ?? site, shape: (known?.shape ?? "") + shape });
  }
  return shapes;
});

export function findLosses(before: CodeFile, after: CodeFile): Losses {
  const [old, kept] = [listShapes(before), listShapes(after)];
  const gone = [...old].flatMap(([place, { site }]) => (kept.has(place) ? [] : site));
  const holders = new Set(gone);
  const lost = (site: Declared): boolean => {
    const holder = holderOf(site);
    return !holder || !holders.has(holder);
  };
  return {
    file: after,
    gone: gone.filter(lost),
    resigned: [...kept].flatMap(([place, { site, shape }]) => ((old.get(place)?.shape ?? shape) === shape ? [] : site)),
    added: [...kept].flatMap(([place, { site }]) => (old.has(place) ? [] : site)),
  };
}
