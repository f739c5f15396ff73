// Types that lack a method which their interface requires, and did not lack it before the change.
import { familyOf } from "@project-map/source-facts";
import { type CodeFile, type Declared, holderOf, isDeclared } from "../files/code-file.js";
import { findWord } from "../files/find-word.js";
import { ownerNameOf } from "../files/inner-symbols.js";
import { nameOfSite } from "../uses/targets.js";
import { type Change, type Fault, isAdded, listOf } from "./change.js";
import { nameOfBase } from "./closed-types.js";
import { mayBeGenerated } from "./explained.js";
import { isUnsound } from "./marks.js";
import { findUnfulfilled } from "./unfulfilled.js";
import { findGaps, type Gap, isRequired } from "./unimplemented.js";

/** How many files are read for the types that derive from changed ones. */
const MAX_FILES = 300;

function derivedIn(file: CodeFile): Declared[] {
  return file
    .all()
    .filter(isDeclared)
    .filter(({ term }) => term.bases?.length && term.form !== "object");
}

const baseNamesOf = ({ file, term }: Declared): string[] => (term.bases ?? []).map((id) => nameOfBase(file.site(id)));

function nameOfType(site: Declared): string | undefined {
  return site.term.name ?? (site.term.owner === undefined ? undefined : nameOfBase(site.file.site(site.term.owner)));
}

/** The types that name one of these as a base, and those that derive from them. */
async function findDerived({ now }: Change, roots: readonly Declared[]): Promise<Declared[]> {
  const found = new Set<Declared>();
  const queue = new Map(roots.map((site) => [site.term.name, site.file.path]));
  let left = MAX_FILES;
  for (const [name, home] of queue) {
    for (const path of name === undefined ? [] : await now.codebase.holding(name)) {
      const { text } = now.codebase.text(path);
      const isBase = (at: number): boolean =>
        /\b(class|interface|object|struct|record|enum|impl|extension|protocol|new)\b[^{;]*$/.test(
          text.slice(Math.max(0, at - 400), at),
        );
      if (
        familyOf(path) !== familyOf(home) ||
        !now.codebase.isMapped(path) ||
        !findWord(text, name as string).some(isBase) ||
        left-- <= 0
      )
        continue;
      for (const site of derivedIn(await now.resolver.files.open(path)).filter((each) =>
        baseNamesOf(each).includes(name as string),
      )) {
        found.add(site);
        if (!queue.has(site.term.name)) queue.set(site.term.name, path);
      }
    }
  }
  return [...found];
}

function describe(type: string, gaps: readonly Gap[]): string {
  const { required, rival } = gaps[0] as Gap;
  const owner = `${ownerNameOf(required)} requires (${required.file.path}:${required.term.line})`;
  if (gaps.length > 1)
    return `${type} lacks ${listOf(gaps.map((gap) => nameOfSite(gap.required)))}, which it must implement.`;
  const wanted = required.file.symbolOf(required)?.signature ?? required.term.name;
  return rival
    ? `${type}.${rival.term.name} has other parameters than ${wanted}, which ${owner}.`
    : `${type} lacks ${wanted}, which ${owner}.`;
}

async function checkType(change: Change, site: Declared): Promise<Fault | undefined> {
  const { now, earlier } = change;
  const { path, rules } = site.file;
  const all = isUnsound(site.file) || now.codebase.isGenerated(path) ? [] : await findGaps(now.resolver, site);
  if (all.length === 0) return undefined;
  const name = nameOfType(site);
  const isTwin = (other: Declared): boolean =>
    nameOfType(other) === name && (site.term.name !== undefined || baseNamesOf(other)[0] === baseNamesOf(site)[0]);
  const twins: Declared[] = [];
  // The type may have come from another file of the change.
  for (const other of new Set([path, ...(name && !earlier.codebase.has(path) ? change.edits.keys() : [])]))
    twins.push(...derivedIn(await earlier.resolver.files.open(other)).filter(isTwin));
  const old = new Set<string | undefined>();
  for (const twin of twins)
    for (const { required } of await findGaps(earlier.resolver, twin)) old.add(required.term.name);
  // In Python a class is abstract by lacking a method, so only one that lacked none and has no heir is known not to be.
  if (rules.rebindsImports && (twins.length === 0 || old.size > 0 || (await findDerived(change, [site])).length > 0))
    return undefined;
  const gaps: Gap[] = [];
  for (const gap of all)
    if (
      !old.has(gap.required.term.name) &&
      !(rules.rebindsImports && (await mayBeGenerated(change, gap.required.term.name ?? "", path)))
    )
      gaps.push(gap);
  if (gaps.length === 0) return undefined;
  const line = (gaps.length === 1 && gaps[0]?.rival?.term.line) || site.term.line;
  return { path, line, kind: "implementation", message: describe(name ?? "This anonymous class", gaps) };
}

/** `reshaped` are the declarations that the change took away, added or gave other parameters. */
export async function checkImplementations(change: Change, reshaped: readonly Declared[]): Promise<Fault[]> {
  const { now, earlier, edits } = change;
  const types = new Set<Declared>();
  const roots = new Set<Declared>();
  const interfaces = new Set<Declared>();
  for (const edit of edits.values()) {
    const file = await now.resolver.files.open(edit.path);
    if (!file.rules.checks || isUnsound(file) || !now.codebase.isMapped(edit.path)) continue;
    for (const site of derivedIn(file)) {
      types.add(site);
      if (isAdded(edit, site.term.line) && earlier.codebase.has(edit.path)) roots.add(site);
    }
    for (const site of (file.terms?.declarations ?? []).map((id) => file.declared(id))) {
      const holder = holderOf(site);
      const isNew =
        edit.added.some(
          ({ start }) => start >= site.term.line && start <= site.term.line + (site.term.parameters?.length ?? 0),
        ) ||
        isAdded(edit, site.term.line) ||
        reshaped.includes(site);
      if (holder && isNew && earlier.codebase.has(edit.path) && isRequired(now.resolver, site))
        (file.rules.typing === "structural" ? interfaces : roots).add(holder);
    }
  }
  // A base that loses a method takes it from all that derive from it.
  for (const site of reshaped) {
    const holder = site.term.form === "function" && !(await isCurrent(change, site)) ? holderOf(site) : undefined;
    const file = holder?.term.name && (await now.resolver.files.open(site.file.path));
    for (const kept of file ? file.named(holder.term.name as string).filter(isDeclared) : [])
      if (kept.term.members) roots.add(kept);
  }
  const faults: Fault[] = [];
  for (const site of new Set([
    ...types,
    ...(await findDerived(
      change,
      [...roots].filter(({ file }) => file.rules.checks?.abstractMark),
    )),
  ])) {
    await now.codebase.pause();
    faults.push(...[(await checkType(change, site)) ?? []].flat());
  }
  for (const [site, gaps] of await findUnfulfilled(change, [...interfaces]))
    faults.push({
      path: site.file.path,
      line: (gaps.length === 1 && gaps[0]?.rival?.file === site.file && gaps[0].rival.term.line) || site.term.line,
      kind: "implementation",
      message: describe(site.term.name ?? "", gaps),
    });
  return faults;
}

async function isCurrent({ now }: Change, { file }: Declared): Promise<boolean> {
  return file === (await now.resolver.files.open(file.path));
}
