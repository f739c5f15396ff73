// In a dynamic language, code outside a type's body can give it members.
import type { CallTerm } from "@project-map/source-facts";
import {
  type CodeFile,
  calleeOf,
  callOf,
  type Declared,
  isDeclared,
  isName,
  parentOf,
  type Site,
} from "../files/code-file.js";
import { lineageOf } from "../resolver/types.js";
import type { Declarative, Resolver } from "../resolver/values.js";
import { type Change, isAdded } from "./change.js";
import { sitesNamed } from "./holders.js";
import { isRewritten, linesOf } from "./marks.js";

/** The call that is given the named type or its prototype, or that is made on the type. */
function takerOf(name: Site): { call: Site<CallTerm>; isArgument: boolean } | undefined {
  const parent = parentOf(name);
  if (parent?.term.kind === "call")
    return parent.term.callee === name.id ? undefined : { call: parent as Site<CallTerm>, isArgument: true };
  if (!parent || !isName(parent)) return undefined;
  const call = callOf(parent);
  return call ? { call, isArgument: false } : parent.term.name === "prototype" ? takerOf(parent) : undefined;
}

function isWritten({ now, edits }: Change, file: CodeFile, at: number): boolean {
  return isAdded(edits.get(file.path), linesOf(now.resolver, file).lineAt(at));
}

/** Whether the change writes a declaration of the name, which some call may then put on a type. */
async function declaresAnew(change: Change, name: string): Promise<boolean> {
  for (const path of change.edits.keys()) {
    const file = await change.now.resolver.files.open(path);
    if (file.named(name).some((site) => isDeclared(site) && isWritten(change, file, site.term.at))) return true;
  }
  return false;
}

async function isHandedOver(change: Change, type: Declared, member: string): Promise<boolean> {
  const { resolver } = change.now;
  const { name = "" } = type.term;
  const sites = new Set((await sitesNamed(resolver, type.file.path, name)) ?? type.file.named(name));
  for (const path of change.edits.keys())
    for (const site of (await resolver.files.open(path)).named(name)) sites.add(site);
  for (const site of [...sites].filter(isName)) {
    const parent = parentOf(site);
    if (parent && isName(parent) && parent.term.role === "write" && parent.term.name === member) return true;
    const taker = takerOf(site);
    if (!taker) continue;
    const isNew = isWritten(change, site.file, site.term.at);
    const isExtender = type.file.rules.checks?.extenders?.test(calleeOf(taker.call)?.term.name ?? "") === true;
    // An old call explains only a member that the change has moved to what that call adds.
    if (isExtender && isNew) return true;
    if ((isExtender || (isNew && taker.isArgument)) && (await declaresAnew(change, member))) return true;
  }
  return false;
}

function gainsMark(change: Change, site: Declared): boolean {
  const { file, term } = site;
  const isNew = (id: number): boolean => isWritten(change, file, (file.site(id) as Site<CallTerm>).term.at);
  return file.rules.checks?.marksAddMembers === true && isRewritten(site) && (term.annotations ?? []).some(isNew);
}

/** Whether the type may get the member by an assignment, a new decorator, or a call that mixes something into it. */
export async function mayBeMixedIn(change: Change, type: Declarative, member: string): Promise<boolean> {
  for (const { site } of await lineageOf(change.now.resolver, type)) {
    if (!site.file.rules.checks?.extenders || site.file.isLibrary || site.term.name === undefined) continue;
    if (gainsMark(change, site) || (await isHandedOver(change, site, member))) return true;
  }
  return false;
}

/** Whether some class lets the module's methods come before its own, as Ruby's `prepend` does. */
export async function isPutInFront(resolver: Resolver, { file, term }: Declared): Promise<boolean> {
  const word = file.rules.checks?.prependsBy;
  const sites = word && term.form === "interface" ? await sitesNamed(resolver, file.path, word) : [];
  const names = (site: Site): boolean => {
    const call = callOf(site)?.term;
    const isWithin = (each: Site): boolean =>
      isName(each) && each.term.at >= (call?.at ?? 0) && each.term.at < (call?.end ?? 0);
    return site.file.named(term.name ?? "").some(isWithin);
  };
  return !sites || sites.some(names);
}
