// The member that a name in code means. Beyond `memberOf`, that may be an accessor, a base's overload or an extension.
import type { NameTerm } from "@project-map/source-facts";
import { callOf, type Declared, holderOf, type Site } from "../../files/code-file.js";
import { fitsLabels } from "../calls/ordered-labels.js";
import { choicesFor, withInherited } from "../calls/overloads.js";
import { takesCount } from "../calls/signatures.js";
import { lineageOf } from "../types.js";
import {
  type Bound,
  isBound,
  isDeclarative,
  isKnown,
  type Referent,
  type Resolution,
  type Resolver,
  type Values,
} from "../values.js";
import { extensionsOf } from "./extension-functions.js";
import { memberOf, type Wanted } from "./members.js";

/** A private member is not inherited. Another file can name it only as a part of the same type. */
function canSee(site: Site, member: Declared): boolean {
  if (!member.term.isOwn || member.file === site.file || member.file.isLibrary) return true;
  let scope = holderOf(site);
  while (scope && scope.term.name !== holderOf(member)?.term.name) scope = holderOf(scope);
  return scope !== undefined;
}

/** Where fields and methods have names of their own, which of them a name can mean. */
function canMean({ file, term }: Site<NameTerm>, member: Declared): boolean {
  const { form, isPrivate } = member.term;
  if (isPrivate && member.file.rules !== file.rules) return false;
  if (term.role === "import") return true;
  if (form === "function") return term.role === "call" || term.role === "annotation";
  // A record's component is its accessor too.
  const isComponent = member.file.rules === file.rules && holderOf(member)?.term.parameters !== undefined;
  return term.role !== "call" || !file.rules.callsOnlyMethods || isComponent;
}

/** `getTotal()` for a field, or `total` for another language's getter. */
async function byAccessor(resolver: Resolver, receivers: Values, wanted: Wanted): Promise<Resolution | undefined> {
  const isCall = wanted.role === "call";
  const accepts = ({ file, term }: Declared): boolean =>
    isCall ? term.form === "field" : term.form === "function" && file.rules !== wanted.from.rules;
  for (const name of wanted.from.rules.accessors?.meantBy(wanted.name, wanted.role) ?? []) {
    const found = await memberOf(resolver, receivers, { ...wanted, name, accepts });
    if (found.choices.length > 0) return found;
  }
  return undefined;
}

async function amongOverloads(resolver: Resolver, site: Site<NameTerm>, found: Resolution, wanted: Wanted) {
  const choices: Referent[][] = [];
  for (const choice of found.choices) {
    const own = choice.filter(isBound);
    const isMethod = own[0]?.site.term.form === "function";
    const all = isMethod ? await withInherited(resolver, own[0]?.receiver, own, wanted) : own;
    choices.push(...(await choicesFor(resolver, all, callOf(site))));
  }
  return choices;
}

/** With `isImplied`, nothing is written before the name, so it is a member only where that is known. */
export async function findMember(
  resolver: Resolver,
  site: Site<NameTerm>,
  receivers: Values,
  isImplied = false,
): Promise<Resolution> {
  const { file, term } = site;
  const { rules } = file;
  const accepts = (member: Declared): boolean => canSee(site, member) && (!rules.accessors || canMean(site, member));
  const wanted = { name: term.name, role: term.role, from: file, accepts };
  const fits = rules.hasOrderedLabels && ((member: Declared) => fitsLabels(member, callOf(site)));
  const labelled = fits && (await memberOf(resolver, receivers, { ...wanted, accepts: fits }));
  if (labelled?.choices.length) return labelled;
  const found = await memberOf(resolver, receivers, wanted);
  const accessor = found.choices.length === 0 && (await byAccessor(resolver, receivers, wanted));
  if (accessor) return accessor;
  const isOverloaded = rules.inheritsOverloads && term.role === "call";
  const choices = isOverloaded ? await amongOverloads(resolver, site, found, wanted) : found.choices;
  const isOwn = choices.flat().some((each) => isBound(each) && !each.site.file.isLibrary);
  if (!isOwn && rules.hasExtensionFunctions && term.role !== "type") {
    const call = callOf(site);
    const isWanted = (each: Bound): boolean =>
      each.site.term.form === "function"
        ? (term.role === "call" || !rules.accessors) && (!call || takesCount(each, call.term.arguments.length))
        : !call;
    const extensions = await extensionsOf(resolver, site, receivers, isWanted);
    if (extensions.found.length > 0 && (extensions.isSure || (!isImplied && choices.length === 0))) {
      // The library describes its own extensions as members, and too loosely to tell which one is meant.
      const all = [...(await choicesFor(resolver, extensions.found, call)), ...choices];
      return { choices: all, ...(!extensions.isSure && { open: "member" }) };
    }
  }
  const isTaken = choices.length > 0 && !(labelled && term.role === "call");
  if (isTaken || found.choices.length === 0) return { ...found, choices };
  // No overload takes the call: it is of a base that is not known, or the call has not caught up with a change.
  const isDescribed = found.choices.flat().every((each) => isBound(each) && each.site.file.isLibrary);
  return isDescribed || (await hasKnownBases(resolver, receivers)) ? found : { ...found, open: "member" };
}

export async function hasKnownBases(resolver: Resolver, receivers: Values): Promise<boolean> {
  for (const receiver of receivers.filter(isDeclarative)) {
    for (const { site } of await lineageOf(resolver, receiver)) {
      // These may be the few known members of a type from outside the repository.
      if (site.file.rules.extensionKeyword && (site.file.isLibrary || site.term.form === "extension")) return false;
      for (const id of site.term.bases ?? []) if (!isKnown(await resolver.valueOf(site.file.site(id)))) return false;
    }
  }
  return true;
}
