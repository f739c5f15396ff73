// A name that leads to nothing: its declaration is gone, or the change has yet to write it.
import { splitWords } from "@project-map/core-model";
import { isTest, type NameTerm } from "@project-map/source-facts";
import { type CodeFile, type Declared, holderOf, isDeclared, type Site } from "../files/code-file.js";
import { importsAs } from "../files/fact-index.js";
import { ownerNameOf } from "../files/inner-symbols.js";
import { Answers } from "../remember.js";
import { nameOfSite } from "../uses/targets.js";
import type { Change, Verdict } from "./change.js";
import { gainsForeignNames, isImportedByTool, mayBeGenerated, mayBeImportedGlobally } from "./explained.js";
import { mayBeMixedIn } from "./extended-types.js";
import type { Finding } from "./finding.js";
import { holdersOf } from "./holders.js";
import { findLack } from "./lacking-name.js";
import { findLosses, placeOf } from "./losses.js";
import { isMarkedOverride, mayHide } from "./marks.js";
import { hasPrecedent, tiedBefore, twinsOf } from "./precedents.js";

const LOST_EXTENSION: Finding = { key: "", message: "", isSure: false, mayInherit: true };

const answers = new Answers<boolean>();

/** Whether the change gave the declaration's file a new one in its place, and no other file has its name. */
async function isRenamed({ now }: Change, old: Declared): Promise<boolean> {
  const { path } = old.file;
  const { added } = findLosses(old.file, await now.resolver.files.open(path));
  const hasHeir = added.some((each) => ownerNameOf(each) === ownerNameOf(old) && each.term.form === old.term.form);
  return hasHeir && (await now.scopes.declaredNear(path, old.term.name ?? "")).length === 0;
}

/**
 * A declaration may only have stood in front of a library's, as an override does. It did not if the change renamed it,
 * and nothing about it suggests an override.
 */
async function wasOwn(change: Change, old: Declared): Promise<boolean> {
  const { name = "", form, isPrivate, isMember } = old.term;
  const { rules } = old.file;
  if (isMarkedOverride(change.earlier.resolver, old) || rules.checks?.inheritedMembers?.test(name)) return false;
  // These languages ask for a mark on every override.
  const isMarked = rules.hasExtensionFunctions && old.term.owner === undefined;
  if (isMarked || isPrivate || form === "case" || (!isMember && form !== "function")) return true;
  return (!isMember || splitWords(name).length > 1) && isRenamed(change, old);
}

async function isGone({ now, edits }: Change, old: Declared): Promise<boolean> {
  const [{ path }, { name = "" }] = [old.file, old.term];
  // A type without a constructor of its own has one all the same.
  if (!edits.has(path) || old.file.rules.constructors?.includes(name)) return false;
  if (!now.codebase.has(path)) return !(await now.codebase.mayExist([path]));
  const after = await now.resolver.files.open(path);
  const isKept = after.named(name).some((each) => isDeclared(each) && placeOf(each) === placeOf(old));
  return !isKept && !mayHide(now.resolver, after, name);
}

/** Whether the file may see a name that it does not import: by Ruby's loader, a header, a page's other scripts or a bundler. */
function maySeeAny({ path, rules, facts }: CodeFile): boolean {
  const isScript = facts.imports.length === 0 && !facts.symbols.some(({ exported }) => exported);
  return Boolean(
    rules.hasNestedConstants || rules.hasNamespaces || (rules.hasGlobals && (isScript || path.endsWith(".vue"))),
  );
}

/** The declaration is still there, and the file no longer imports it. */
async function describeUnimported(
  change: Change,
  { file, term }: Site<NameTerm>,
  old: Declared,
): Promise<string | undefined> {
  const { imports } = await change.earlier.codebase.facts(file.path);
  const wasImported =
    file.rules.hasModuleValues && term.receiver === undefined && importsAs(imports, term.name).length > 0;
  if (!wasImported || old.file.isLibrary || maySeeAny(file) || (await gainsForeignNames(change, file.path)))
    return undefined;
  return (await isImportedByTool(change, file)) ? undefined : `Uses ${term.name}, which this file no longer imports.`;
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
  if (
    isBare &&
    ((await gainsForeignNames(change, file.path)) || (await mayBeImportedGlobally(change, file, term.name)))
  )
    return undefined;
  const namesakes = old.term.isMember ? [] : await now.scopes.declaredNear(path, old.term.name ?? "");
  const others = namesakes.filter(({ symbol }) => !symbol.owner);
  if (others.length > 0 && isBare && maySeeAny(file)) return undefined;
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
  // An extension is called on types that are not known, and only its own absence can be.
  const wasExtension =
    old?.file.rules.hasExtensionFunctions &&
    old.term.owner !== undefined &&
    importsAs(site.file.facts.imports, site.term.name).length === 0;
  const lack = wasExtension ? LOST_EXTENSION : await findLack(change.now.resolver, site, wasMember);
  if (!lack || !(old || lack.isSure) || (await mayBeGenerated(change, site.term.name, site.file.path)))
    return undefined;
  if (lack.type && (await mayBeMixedIn(change, lack.type, site.term.name))) return undefined;
  const isLost = old && (!lack.mayInherit || (await answers.get(old, "own", () => wasOwn(change, old))));
  const message = isLost && (await describeGone(change, site, old));
  if (message) return { kind: "use", message, gone: old.file.path };
  const unimported = old && (await describeUnimported(change, site, old));
  if (unimported) return { kind: "use", message: unimported };
  if (!lack.isSure || (lack.mayBeExtension && (await mayBeOfLibrary(change, site)))) return undefined;
  if (await hasPrecedent(change, site, lack.key)) return undefined;
  return { kind: "use", message: lack.message, missingFrom: lack.missingFrom };
}
