import { compareText } from "@project-map/core-model";
import { areaOfFile } from "@project-map/source-facts";
import { type Declaration, shortOwnerOf } from "../declarations.js";
import type { Declared } from "../files/code-file.js";
import { symbolsOn } from "../files/fact-index.js";
import { remember } from "../remember.js";
import type { Resolver } from "../resolver/values.js";
import { rankOfUse, readUses } from "./read-uses.js";
import { Targets } from "./targets.js";
import type { FoundUse } from "./use.js";
import { CALLS, DEFAULT, Worklist } from "./worklist.js";

export interface FoundUses {
  /** Certain ones first, and product code before tests. At most one for each line. */
  readonly uses: readonly FoundUse[];
  /** How many files were read. One that has the name hundreds of times counts as several. */
  readonly read: number;
  /** How many files that may hold a use were not read, because of `maxFiles`. */
  readonly unread: number;
}

export interface UseOptions {
  /** The likeliest files are read first. */
  readonly maxFiles?: number;
  /** A name to look for beside those of the definitions, of which there may be none. */
  readonly name?: string;
  /** Only these files are read for uses. */
  readonly isWanted?: (path: string) => boolean;
}

const WORDS_PER_READ = 500;
/** The index proposes files that only have the words of a name. Such a one is not parsed, and counts this much. */
const SHARE_OF_MISS = 0.1;

function sortUses(uses: Iterable<FoundUse>): FoundUse[] {
  const isProduct = new Map<string, boolean>();
  const rankOf = (use: FoundUse): number =>
    2 * rankOfUse(use) + (remember(isProduct, use.path, () => areaOfFile(use.path) === "product") ? 0 : 1);
  return [...uses].sort((a, b) => rankOf(a) - rankOf(b) || compareText(a.path, b.path) || a.line - b.line);
}

async function openTargets(resolver: Resolver, definitions: readonly Declaration[]): Promise<Targets> {
  const sites: Declared[] = [];
  for (const definition of definitions) sites.push(await resolver.files.siteOf(definition));
  return new Targets(resolver, sites);
}

/** Adds the files that may use the definitions without their name, or under a second one. */
async function addUnnamed(worklist: Worklist, targets: Targets, definitions: readonly Declaration[]): Promise<void> {
  const seen = new Set<string>();
  for (const [at, { path, symbol }] of definitions.entries()) {
    const site = targets.sites[at] as Declared;
    const { file } = site;
    if (seen.size === seen.add(`${path}\0${symbol.line}\0${symbol.name}`).size) continue;
    // `export { total as sum }` gives the facts a second symbol for one declaration.
    for (const twin of symbolsOn(file.facts.symbols, symbol.line).slice(0, 8)) {
      if (file.siteOf(twin) !== site) continue;
      await worklist.addHolding(twin.name);
      if (twin.default) await worklist.addImporters(path);
    }
    if (site.term.name !== undefined && site.term.name !== DEFAULT) await worklist.addHolding(site.term.name);
    for (const spelling of file.rules.spellings?.(symbol.name) ?? []) {
      await worklist.addHolding(spelling);
      // The terms may have the name as it is declared.
      await worklist.addHolding(spelling, symbol.name);
    }
    for (const { name, files } of file.rules.accessors?.writtenFor(site.term) ?? []) {
      // An accessor that is written out is a declaration of its own.
      const isWritten = name !== symbol.name && file.declarationsOf(name).get(site.term.inside) !== undefined;
      if (!isWritten || site.term.form === "function") await worklist.addHolding(name, name, files);
    }
    const type = shortOwnerOf(symbol);
    if (type && targets.constructors.includes(site)) await worklist.addHolding(type);
    if (type && (targets.operators.includes(site) || (file.rules.hasImpliedNew && targets.constructors.includes(site))))
      await worklist.addHolding(type, CALLS);
  }
}

/** The uses of any of the definitions, under their own name or an alias. `current` may give a new resolver at any time. */
export async function findUses(
  current: () => Resolver,
  definitions: readonly Declaration[],
  options: UseOptions = {},
): Promise<FoundUses> {
  const { maxFiles = Number.POSITIVE_INFINITY } = options;
  let targets = await openTargets(current(), definitions);
  const worklist = new Worklist(targets.resolver.codebase, definitions, options.isWanted);
  const asked = new Set([...definitions.map(({ symbol }) => symbol.name), ...(options.name ? [options.name] : [])]);
  for (const name of asked) await worklist.addHolding(name);
  await addUnnamed(worklist, targets, definitions);
  const spell = targets.sites[0]?.file.rules.spellings;

  const byLine = new Map<string, FoundUse>();
  let read = 0;
  let passed = 0;
  for (const [path, names] of worklist.take(() => passed < maxFiles)) {
    if (current() !== targets.resolver) targets = await openTargets(current(), definitions);
    read++;
    let isOpened = names.has(CALLS) || names.has(DEFAULT);
    for (const name of names) {
      const { uses, aliases, count } = await readUses(targets, path, name, spell?.(name) ?? []);
      read += Math.floor(count / WORDS_PER_READ);
      isOpened ||= count > 0 || uses.length > 0;
      // An alias means nothing where it is not tied to a definition.
      for (const use of uses.filter(({ definition }) => definition !== undefined || asked.has(name))) {
        const known = byLine.get(`${path}\0${use.line}`);
        if (!known || rankOfUse(use) < rankOfUse(known)) byLine.set(`${path}\0${use.line}`, use);
      }
      for (const alias of aliases) {
        names.add(alias.name);
        if (alias.name === DEFAULT) await worklist.addImporters(path);
        else if (alias.isPassedOn) await worklist.addHolding(alias.name);
      }
    }
    passed += isOpened ? 1 : SHARE_OF_MISS;
  }
  return { uses: sortUses(byLine.values()), read, unread: worklist.size };
}
