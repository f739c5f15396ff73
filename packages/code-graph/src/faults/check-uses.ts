// A name that leads to nothing: its declaration is gone, or the change has yet to write it.
import { splitWords } from "@project-map/core-model";
import { isTest, type NameTerm } from "@project-map/source-facts";
import { type Declared, holderOf, isDeclared, type Site } from "../files/code-file.js";
import { ownerNameOf } from "../files/inner-symbols.js";
import { Answers } from "../remember.js";
import { nameOfSite } from "../uses/targets.js";
import type { Change, Verdict } from "./change.js";
import { gainsForeignNames, mayBeGenerated } from "./explained.js";
import { holdersOf } from "./holders.js";
import { findLack } from "./lacking-name.js";
import { findLosses, placeOf } from "./losses.js";
import { isMarkedOverride, mayHide } from "./marks.js";
import { hasPrecedent, tiedBefore, twinsOf } from "./precedents.js";

const answers = new Answers<boolean>();

/**
 * A member of a type with a base from outside may only have overridden that base's. It did not if the change renamed
 * it, and nothing about it suggests an override.
 */
async function wasOwn({ now, earlier }: Change, old: Declared): Promise<boolean> {
  const { name = "", form, isPrivate } = old.term;
  const { path, rules } = old.file;
  if (isMarkedOverride(earlier.resolver, old)) return false;
  // These languages ask for a mark on every override.
  if (rules.hasExtensionFunctions || isPrivate) return true;
  const { added } = findLosses(old.file, await now.resolver.files.open(path));
  const isRenamed = added.some((each) => ownerNameOf(each) === ownerNameOf(old) && each.term.form === form);
  return isRenamed && splitWords(name).length > 1 && (await now.scopes.declaredNear(path, name)).length === 0;
}

async function isGone({ now, edits }: Change, old: Declared): Promise<boolean> {
  const [{ path }, { name = "" }] = [old.file, old.term];
  if (!edits.has(path)) return false;
  if (!now.codebase.has(path)) return !(await now.codebase.mayExist([path]));
  const after = await now.resolver.files.open(path);
  const isKept = after.named(name).some((each) => isDeclared(each) && placeOf(each) === placeOf(old));
  return !isKept && !mayHide(now.resolver, after, name);
}

async function describeGone(
  change: Change,
  { file, term }: Site<NameTerm>,
  old: Declared,
): Promise<string | undefined> {
  const { now, edits } = change;
  const { path } = old.file;
  const isBare = term.receiver === undefined && term.role !== "key";
  if (!(await answers.get(old, "gone", () => isGone(change, old)))) return undefined;
  if (isBare && (await gainsForeignNames(change, file.path))) return undefined;
  const namesakes = old.term.isMember ? [] : await now.scopes.declaredNear(path, old.term.name ?? "");
  const others = namesakes.filter(({ symbol }) => !symbol.owner);
  // Where a file sees names by rules that are only partly known, as with Ruby's loader, a namesake may do.
  if (others.length > 0 && isBare && (file.rules.hasNestedConstants || file.rules.hasNamespaces)) return undefined;
  const moved = others.find((each) => edits.has(each.path) && each.path !== path);
  const lost = now.codebase.has(path) ? `${path} no longer declares` : `went with ${path}`;
  return `Uses ${nameOfSite(old)}, which ${moved ? `has moved from ${path} to ${moved.path}` : lost}.`;
}

/** A library's extension has been used before, or comes with a new import, or is one of the many that tests use. */
async function mayBeOfLibrary(change: Change, { file: { path }, term }: Site<NameTerm>): Promise<boolean> {
  const isHeard = (await holdersOf(change.earlier.codebase, path, term.name)).length > 0;
  return isHeard || isTest(path) || gainsForeignNames(change, path);
}

/** `mayBeGone` says that the change took away some declaration of this name. */
export async function checkUse(change: Change, site: Site<NameTerm>, mayBeGone: boolean): Promise<Verdict | undefined> {
  const old = mayBeGone ? await tiedBefore(change, await twinsOf(change, site)) : undefined;
  const wasMember = old?.term.isMember && (old.term.form === "function" || holderOf(old)?.term.form !== "module");
  const lack = await findLack(change.now.resolver, site, wasMember);
  if (!lack || !(old || lack.isSure) || (await mayBeGenerated(change, site.term.name, site.file.path)))
    return undefined;
  const isLost = old && (!lack.mayInherit || (await answers.get(old, "own", () => wasOwn(change, old))));
  const message = isLost && (await describeGone(change, site, old));
  if (message) return { kind: "use", message, gone: old.file.path };
  if (!lack.isSure || (lack.mayBeExtension && (await mayBeOfLibrary(change, site)))) return undefined;
  if (await hasPrecedent(change, site, lack.key)) return undefined;
  return { kind: "use", message: lack.message, missingFrom: lack.missingFrom };
}
