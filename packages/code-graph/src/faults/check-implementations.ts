// Types that lack a method which their interface requires, or override one that no base has, and did not before the change.
import { type Declared, holderOf, isDeclared, parentOf } from "../files/code-file.js";
import { ownerNameOf } from "../files/inner-symbols.js";
import { nameOfSite } from "../uses/targets.js";
import { type Change, type Fault, isAdded, listOf } from "./change.js";
import { nameOfBase } from "./closed-types.js";
import { baseNamesOf, derivedIn, findDerived } from "./derived-types.js";
import { mayBeGenerated } from "./explained.js";
import type { Losses } from "./losses.js";
import { isUnsound } from "./marks.js";
import { findStrays, type Stray } from "./stray-overrides.js";
import { findUnfulfilled } from "./unfulfilled.js";
import { findGaps, type Gap, isRequired } from "./unimplemented.js";

function nameOfType(site: Declared): string | undefined {
  const { file, term } = site;
  return (
    (term.form === "object" ? (parentOf(site) as Declared) : site).term.name ??
    (term.owner === undefined ? undefined : nameOfBase(file.site(term.owner)))
  );
}

function toFault({ edits }: Change, site: Declared, gaps: readonly Gap[]): Fault {
  const type = nameOfType(site) ?? "This anonymous class";
  const { required, rival } = gaps[0] as Gap;
  const place = { path: site.file.path, line: site.term.line, kind: "implementation" } as const;
  if (gaps.length > 1)
    return {
      ...place,
      message: `${type} lacks ${listOf(gaps.map((gap) => nameOfSite(gap.required)))}, which it must implement.`,
    };
  const signature = required.file.symbolOf(required)?.signature ?? required.term.name;
  const wanted = `${signature}, which ${ownerNameOf(required)} requires (${required.file.path}:${required.term.line}).`;
  if (!rival) return { ...place, message: `${type} lacks ${wanted}` };
  const message = `${type}.${rival.term.name} has other parameters than ${wanted}`;
  const missingFrom = edits.has(required.file.path) ? undefined : required.file.path;
  return { ...place, path: rival.file.path, line: rival.term.line, message, missingFrom };
}

function describeStray({ edits }: Change, site: Declared, { method, ancestors, rival }: Stray): Fault {
  const names = [...new Set(ancestors.map(({ term }) => term.name ?? ""))];
  const lack = rival
    ? `${ownerNameOf(rival)} declares ${rival.file.symbolOf(rival)?.signature ?? "other parameters"} (${rival.file.path}:${rival.term.line})`
    : `${listOf(names)} ${names.length > 1 ? "have" : "has"} no such method`;
  // Of several bases, any may be the one that was meant to have it.
  const [home, other] = new Set((rival ? [rival] : ancestors).map(({ file }) => file.path));
  return {
    path: site.file.path,
    line: method.term.line,
    kind: "implementation",
    message: `${nameOfSite(method)} is marked as an override, but ${lack}.`,
    missingFrom: home === undefined || other !== undefined || edits.has(home) ? undefined : home,
  };
}

/** The type as it was, which may have been in another file of the change. */
async function findEarlier({ earlier, edits }: Change, site: Declared): Promise<Declared[]> {
  const [{ path }, name] = [site.file, nameOfType(site)];
  const isSame = (other: Declared): boolean =>
    nameOfType(other) === name && (site.term.name !== undefined || baseNamesOf(other)[0] === baseNamesOf(site)[0]);
  const found: Declared[] = [];
  for (const other of name && !earlier.codebase.has(path) ? edits.keys() : [path])
    found.push(...derivedIn(await earlier.resolver.files.open(other)).filter(isSame));
  return found;
}

async function findNewGaps(change: Change, site: Declared): Promise<Gap[]> {
  const { now, earlier } = change;
  const { path, rules } = site.file;
  const all = isUnsound(site.file) || now.codebase.isGenerated(path) ? [] : await findGaps(now.resolver, site);
  const twins = all.length > 0 ? await findEarlier(change, site) : [];
  const old = new Set<string | undefined>();
  for (const twin of twins)
    for (const { required } of await findGaps(earlier.resolver, twin)) old.add(required.term.name);
  const gaps = all.filter(({ required }) => !old.has(required.term.name));
  if (!rules.checks?.isAbstractByLack) return gaps;
  // Only a class that lacked no method and has no heir is known not to be abstract.
  if (twins.length === 0 || old.size > 0 || (await findDerived(change, [site])).size > 0) return [];
  for (const { required } of gaps) if (await mayBeGenerated(change, required.term.name ?? "", path)) return [];
  return gaps;
}

async function findNewStrays(change: Change, site: Declared): Promise<Stray[]> {
  const { now, earlier } = change;
  const { path } = site.file;
  const all = now.codebase.isGenerated(path) ? [] : await findStrays(now.resolver, site);
  const old = new Set<string | undefined>();
  for (const twin of all.length > 0 ? await findEarlier(change, site) : [])
    for (const { method } of await findStrays(earlier.resolver, twin)) old.add(method.term.name);
  const strays: Stray[] = [];
  for (const stray of all.filter(({ method }) => !old.has(method.term.name)))
    if (!(await mayBeGenerated(change, stray.method.term.name ?? "", path))) strays.push(stray);
  return strays;
}

/** The types that ask more of those that derive from them, or give them less. */
async function findRoots({ now, edits }: Change, { file, gone, resigned, added }: Losses): Promise<Declared[]> {
  const asking = [...added, ...resigned]
    .filter((site) => isRequired(now.resolver, site))
    .flatMap((site) => holderOf(site) ?? []);
  const rebased = derivedIn(file).filter(({ term }) => isAdded(edits.get(file.path), term.line));
  // An override of a method with a body must follow its parameters too.
  const lost = file.rules.checks?.overrideMark ? [...gone, ...resigned] : gone;
  const poorer = lost.flatMap((site) => (site.term.form === "function" && holderOf(site)?.term.name) || []);
  const kept = [...new Set(poorer)].flatMap((name) => file.named(name).filter(isDeclared));
  return [
    ...asking,
    ...rebased,
    ...kept.filter(
      ({ term }) => term.form === "class" || (term.form === "interface" && file.rules.checks?.overrideMark),
    ),
  ];
}

/** `losses` are those of each edited file. Files past a limit are added to `unchecked`. */
export async function checkImplementations(
  change: Change,
  losses: readonly Losses[],
  unchecked: Set<string>,
): Promise<Fault[]> {
  const roots = new Set<Declared>();
  for (const each of losses)
    for (const site of change.earlier.codebase.has(each.file.path) ? await findRoots(change, each) : [])
      roots.add(site);
  const named = [...roots].filter(({ file }) => file.rules.checks?.abstractMark);
  const faults: Fault[] = [];
  for (const site of new Set([
    ...losses.flatMap(({ file }) => derivedIn(file)),
    ...(await findDerived(change, named, unchecked)),
  ])) {
    await change.now.codebase.pause();
    const gaps = await findNewGaps(change, site);
    if (gaps.length > 0) faults.push(toFault(change, site, gaps));
    // After a renaming, the method that is lacking stands for the one that is left over.
    else for (const stray of await findNewStrays(change, site)) faults.push(describeStray(change, site, stray));
  }
  const implied = [...roots].filter(
    ({ file, term }) => file.rules.typing === "structural" && term.form === "interface",
  );
  for (const [site, gaps] of await findUnfulfilled(change, implied, unchecked))
    faults.push(toFault(change, site, gaps));
  return faults;
}
