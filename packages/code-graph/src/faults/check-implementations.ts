// Types that lack a method which their interface requires, and did not lack it before the change.
import { type CodeFile, type Declared, holderOf, isDeclared, parentOf } from "../files/code-file.js";
import { findWord } from "../files/find-word.js";
import { ownerNameOf } from "../files/inner-symbols.js";
import { once } from "../remember.js";
import { nameOfSite } from "../uses/targets.js";
import { type Change, type Fault, isAdded, listOf } from "./change.js";
import { nameOfBase } from "./closed-types.js";
import { mayBeGenerated } from "./explained.js";
import { holdersOf } from "./holders.js";
import type { Losses } from "./losses.js";
import { isUnsound } from "./marks.js";
import { findUnfulfilled } from "./unfulfilled.js";
import { basesOf, findGaps, type Gap, isRequired } from "./unimplemented.js";

/** How many files are read for the types that derive from changed ones. */
const MAX_FILES = 300;
/** What stands before a base's name. Most files that name a type only use it, and need not be parsed. */
const IN_HEAD = /\b(class|interface|object|struct|record|enum|impl|extension|protocol|new|const)\b[^{;]*$/;
const MAX_HEAD = 400;

const derivedIn = once((file: CodeFile): Declared[] =>
  file
    .all()
    .filter(isDeclared)
    .filter((site) => basesOf(site).length > 0),
);

const baseNamesOf = (site: Declared): string[] => basesOf(site).map(nameOfBase);

function nameOfType(site: Declared): string | undefined {
  const { file, term } = site;
  return (
    (term.form === "object" ? (parentOf(site) as Declared) : site).term.name ??
    (term.owner === undefined ? undefined : nameOfBase(file.site(term.owner)))
  );
}

/** The types that name one of these as a base, and those that derive from them. */
async function findDerived(
  { now: { codebase, resolver } }: Change,
  roots: readonly Declared[],
): Promise<Set<Declared>> {
  const found = new Set<Declared>();
  const queue = new Map(roots.map(({ file, term }) => [term.name ?? "", file.path]));
  let left = MAX_FILES;
  for (const [name, home] of queue) {
    for (const path of name ? await holdersOf(codebase, home, name) : []) {
      const { text } = codebase.text(path);
      const isBase = findWord(text, name).some((at) => IN_HEAD.test(text.slice(Math.max(0, at - MAX_HEAD), at)));
      if (!isBase || !codebase.isMapped(path) || left-- <= 0) continue;
      for (const site of derivedIn(await resolver.files.open(path))) {
        if (!baseNamesOf(site).includes(name)) continue;
        found.add(site);
        queue.set(site.term.name ?? "", path);
      }
    }
  }
  return found;
}

function toFault(site: Declared, gaps: readonly Gap[]): Fault {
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
  return { ...place, path: rival.file.path, line: rival.term.line, message };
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

/** The types that ask more of those that derive from them, or give them less. */
async function findRoots({ now, edits }: Change, { file, gone, resigned, added }: Losses): Promise<Declared[]> {
  const asking = [...added, ...resigned]
    .filter((site) => isRequired(now.resolver, site))
    .flatMap((site) => holderOf(site) ?? []);
  const rebased = derivedIn(file).filter(({ term }) => isAdded(edits.get(file.path), term.line));
  const poorer = gone.flatMap((site) => (site.term.form === "function" && holderOf(site)?.term.name) || []);
  const kept = [...new Set(poorer)].flatMap((name) => file.named(name).filter(isDeclared));
  return [...asking, ...rebased, ...kept.filter(({ term }) => term.form === "class")];
}

/** `losses` are those of each edited file. */
export async function checkImplementations(change: Change, losses: readonly Losses[]): Promise<Fault[]> {
  const roots = new Set<Declared>();
  for (const each of losses)
    for (const site of change.earlier.codebase.has(each.file.path) ? await findRoots(change, each) : [])
      roots.add(site);
  const named = [...roots].filter(({ file }) => file.rules.checks?.abstractMark);
  const faults: Fault[] = [];
  for (const site of new Set([
    ...losses.flatMap(({ file }) => derivedIn(file)),
    ...(await findDerived(change, named)),
  ])) {
    await change.now.codebase.pause();
    const gaps = await findNewGaps(change, site);
    if (gaps.length > 0) faults.push(toFault(site, gaps));
  }
  const implied = [...roots].filter(
    ({ file, term }) => file.rules.typing === "structural" && term.form === "interface",
  );
  for (const [site, gaps] of await findUnfulfilled(change, implied)) faults.push(toFault(site, gaps));
  return faults;
}
