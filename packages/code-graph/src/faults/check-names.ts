// Judges the names in one file by what they lead to now, and by what they led to before the change.
import { splitWords } from "@project-map/core-model";
import { familyOf, isTest, type NameTerm } from "@project-map/source-facts";
import { type CodeFile, type Declared, holderOf, type Site } from "../files/code-file.js";
import { findWord } from "../files/find-word.js";
import { ownerNameOf } from "../files/inner-symbols.js";
import { isOneThing } from "../resolver/members/members.js";
import { isBound, type Resolver } from "../resolver/values.js";
import { nameOfSite } from "../uses/targets.js";
import type { Change, Fault } from "./change.js";
import { gainsForeignNames, mayBeGenerated } from "./explained.js";
import type { Finding } from "./finding.js";
import { findLack } from "./lacking-name.js";
import { findLosses, placeOf } from "./losses.js";
import { isMarkedOverride, isUnsound, linesOf, mayHide } from "./marks.js";
import { findMisfit } from "./misfit-call.js";

/** How many other files are searched for the same mistake, made before the change. */
const MAX_PRECEDENTS = 8;
const MAX_TWINS = 8;
/** A line that tells the type checker to expect an error. */
const EXPECTED_ERROR = /@ts-(expect-error|ignore)|type:\s*ignore|@phpstan-ignore/;
/** Code that expects to fail. */
const EXPECTS_FAILURE =
  /\b(assertRaises\w*|raises|assert_raises?|raise_error|expectException|except\s+\(?(TypeError|AttributeError|NameError))\b/;

type Told = Pick<Fault, "message" | "missingFrom" | "gone">;

export const isName = (site: Site): site is Site<NameTerm> => site.term.kind === "name";

async function isUntied(resolver: Resolver, site: Site<NameTerm>): Promise<boolean> {
  return site.term.binding === undefined && (await resolver.resolve(site)).choices.length === 0;
}

async function judge(resolver: Resolver, site: Site<NameTerm>, wasMember = false): Promise<Finding | undefined> {
  return (await isUntied(resolver, site)) ? findLack(resolver, site, wasMember) : findMisfit(resolver, site);
}

function receiverNameOf({ file, term }: Site<NameTerm>): string {
  const before = term.receiver === undefined ? undefined : file.site(term.receiver).term;
  return before?.kind === "name" ? before.name : (before?.kind ?? "");
}

/** The same name in the file as it was: on the same line or, if that was edited, wherever it was written alike. */
async function twinsOf({ now, earlier, edits }: Change, site: Site<NameTerm>): Promise<Site<NameTerm>[]> {
  const old = await earlier.resolver.files.open(site.file.path);
  if (!edits.has(old.path)) return [old.site(site.id) as Site<NameTerm>];
  const lineOf = (resolver: Resolver, { file, term }: Site<NameTerm>): string => {
    const lines = linesOf(resolver, file);
    return lines.slice(lines.lineAt(term.at)).trim();
  };
  const alike = old
    .named(site.term.name)
    .filter(isName)
    .filter((other) => other.term.role === site.term.role && receiverNameOf(other) === receiverNameOf(site));
  const same = alike.filter((other) => lineOf(earlier.resolver, other) === lineOf(now.resolver, site));
  return (same.length > 0 ? same : alike).slice(0, MAX_TWINS);
}

/** The one declaration that all of the twins were tied to. */
async function tiedBefore(
  { earlier: { resolver } }: Change,
  twins: readonly Site<NameTerm>[],
): Promise<Declared | undefined> {
  let tied: Declared | undefined;
  for (const twin of twins) {
    const resolution = await resolver.resolve(twin);
    const first = resolution.choices[0]?.find(isBound)?.site;
    if (!first || resolution.open || !isOneThing(resolution) || (tied && placeOf(tied) !== placeOf(first)))
      return undefined;
    tied = first;
  }
  return tied;
}

/** Whether the tree had the same mistake before, which is then either not the change's or not a mistake. */
async function hasPrecedent({ earlier, edits }: Change, site: Site<NameTerm>, { key }: Finding): Promise<boolean> {
  const { resolver, codebase } = earlier;
  const { name } = site.term;
  const holders = (await codebase.holding(name)).filter(
    (path) => familyOf(path) === familyOf(site.file.path) && findWord(codebase.text(path).text, name).length > 0,
  );
  const others = holders.filter((path) => !edits.has(path)).slice(0, MAX_PRECEDENTS);
  for (const path of [...holders.filter((each) => edits.has(each)), ...others]) {
    for (const other of (await resolver.files.open(path)).named(name).filter(isName))
      if ((await judge(resolver, other))?.key === key) return true;
  }
  return false;
}

/**
 * A member of a type with a base from outside may only have overridden that base's. It did not if the change renamed
 * it, and nothing about it suggests an override.
 */
async function wasOwn({ now, earlier }: Change, old: Declared): Promise<boolean> {
  const { name = "" } = old.term;
  const { path, rules } = old.file;
  if (isMarkedOverride(earlier.resolver, old)) return false;
  // These languages ask for a mark on every override.
  if (rules.hasExtensionFunctions || old.term.isPrivate) return true;
  const { added } = findLosses(old.file, await now.resolver.files.open(path));
  const isRenamed = added.some((each) => ownerNameOf(each) === ownerNameOf(old) && each.term.form === old.term.form);
  return isRenamed && splitWords(name).length > 1 && (await now.scopes.declaredNear(path, name)).length === 0;
}

async function describeGone(change: Change, site: Site<NameTerm>, old: Declared): Promise<string | undefined> {
  const { now, edits } = change;
  const { path } = old.file;
  const after = await now.resolver.files.open(path);
  const isKept = after
    .named(old.term.name ?? "")
    .some((each) => each.term.kind === "declaration" && placeOf(each as Declared) === placeOf(old));
  if (
    !edits.has(path) ||
    isKept ||
    (now.codebase.has(path) ? mayHide(now.resolver, after, old.term.name ?? "") : await now.codebase.mayExist([path]))
  )
    return undefined;
  const isBare = site.term.receiver === undefined && site.term.role !== "key";
  if (isBare && (await gainsForeignNames(change, site.file.path))) return undefined;
  const namesakes = old.term.isMember ? [] : await now.scopes.declaredNear(path, old.term.name ?? "");
  const moved = namesakes.find((each) => !each.symbol.owner && edits.has(each.path));
  // Where a file sees names by rules that are only partly known, as with Ruby's loader, a namesake may do.
  if (
    namesakes.some(({ symbol }) => !symbol.owner) &&
    isBare &&
    (site.file.rules.hasNestedConstants || site.file.rules.hasNamespaces)
  )
    return undefined;
  const where = moved
    ? `has moved from ${path} to ${moved.path}`
    : now.codebase.has(path)
      ? `${path} no longer declares`
      : `went with ${path}`;
  return `Uses ${nameOfSite(old)}, which ${where}.`;
}

/** A library's extension has been used before, or comes with a new import, or is one of the many that tests use. */
async function mayBeOfLibrary(change: Change, { file, term }: Site<NameTerm>): Promise<boolean> {
  const { codebase } = change.earlier;
  const isHeard = (await codebase.holding(term.name)).some(
    (path) => findWord(codebase.text(path).text, term.name).length > 0,
  );
  return isHeard || isTest(file.path) || gainsForeignNames(change, file.path);
}

async function checkUntied(change: Change, site: Site<NameTerm>, isSuspect: boolean): Promise<Told | undefined> {
  const old = isSuspect ? await tiedBefore(change, await twinsOf(change, site)) : undefined;
  const isMember = old?.term.isMember === true && holderOf(old)?.term.form !== "module";
  const lack = await findLack(
    change.now.resolver,
    site,
    isMember || (old?.term.form === "function" && old.term.isMember === true),
  );
  const gone =
    lack && old && (!lack.mayInherit || (await wasOwn(change, old))) && (await describeGone(change, site, old));
  if (gone) return { message: gone, gone: old.file.path };
  if (!lack?.isSure || (lack.mayBeExtension && (await mayBeOfLibrary(change, site)))) return undefined;
  return (await hasPrecedent(change, site, lack)) ? undefined : lack;
}

async function checkCall(change: Change, site: Site<NameTerm>): Promise<Told | undefined> {
  const misfit = await findMisfit(change.now.resolver, site);
  if (!misfit) return undefined;
  const { resolver } = change.earlier;
  const twins = await twinsOf(change, site);
  for (const twin of twins) if ((await findMisfit(resolver, twin))?.key === misfit.key) return undefined;
  const isResigned = misfit.callees?.some(({ file }) => change.edits.has(file.path)) === true;
  const old = isResigned ? await tiedBefore(change, twins) : undefined;
  if (old && !change.edits.has(site.file.path))
    return (await findMisfit(resolver, twins[0] as Site<NameTerm>)) ? undefined : { message: misfit.message };
  if (!(misfit.isSure || old) || (await hasPrecedent(change, site, misfit))) return undefined;
  return { message: misfit.message, ...(!isResigned && { missingFrom: misfit.missingFrom }) };
}

/** `suspects` are the names whose declarations the change took away. */
export async function checkNames(
  change: Change,
  file: CodeFile,
  sites: readonly Site<NameTerm>[],
  suspects: ReadonlySet<string>,
): Promise<Fault[]> {
  const { resolver } = change.now;
  const lines = linesOf(resolver, file);
  const faults: Fault[] = [];
  for (const site of isUnsound(file) ? [] : sites) {
    await resolver.codebase.pause();
    const isLack = await isUntied(resolver, site);
    const found = await (isLack ? checkUntied(change, site, suspects.has(site.term.name)) : checkCall(change, site));
    if (!found || (isLack && (await mayBeGenerated(change, site.term.name, file.path)))) continue;
    const line = lines.lineAt(site.term.at);
    const around = lines.slice(Math.max(1, line - 2), Math.min(lines.count, line + 1));
    if (EXPECTED_ERROR.test(lines.slice(Math.max(1, line - 1), line)) || EXPECTS_FAILURE.test(around)) continue;
    const { message, missingFrom, gone } = found;
    faults.push({ path: file.path, line, kind: isLack ? "use" : "call", message, missingFrom, gone });
  }
  return faults;
}
