// What a name was before the change: what it was tied to, and whether the same mistake had been made.
import { groupBy } from "@project-map/core-model";
import { familyOf, type NameTerm } from "@project-map/source-facts";
import { type CodeFile, type Declared, isName, type Site } from "../files/code-file.js";
import { Answers } from "../remember.js";
import { isOneThing } from "../resolver/members/members.js";
import { isBound, type Resolver } from "../resolver/values.js";
import type { Change } from "./change.js";
import { holdersOf } from "./holders.js";
import { findLack, isUntied } from "./lacking-name.js";
import { placeOf } from "./losses.js";
import { linesOf } from "./marks.js";
import { findMisfit } from "./misfit-call.js";

/** How many unchanged files are searched for the same mistake, and how many like names in one file are compared. */
const MAX_PRECEDENTS = 8;
const MAX_TWINS = 8;

const twinsByName = new Answers<ReadonlyMap<string, Site<NameTerm>[]>>();
const mistakes = new Answers<ReadonlySet<string>>();

function spellingOf({ file, term }: Site<NameTerm>): string {
  const before = term.receiver === undefined ? undefined : file.site(term.receiver).term;
  return `${term.role} ${before?.kind === "name" ? before.name : before?.kind}`;
}

function spellingOnLine(resolver: Resolver, site: Site<NameTerm>): string {
  const lines = linesOf(resolver, site.file);
  return `${spellingOf(site)}\n${lines.slice(lines.lineAt(site.term.at)).trim().slice(0, 400)}`;
}

function groupTwins(resolver: Resolver, file: CodeFile, name: string): Map<string, Site<NameTerm>[]> {
  const sites = file.named(name).filter(isName);
  return new Map([...groupBy(sites, spellingOf), ...groupBy(sites, (site) => spellingOnLine(resolver, site))]);
}

/** The same name in the file as it was: on the same line or, if that was edited, wherever it was written alike. */
export async function twinsOf({ now, earlier, edits }: Change, site: Site<NameTerm>): Promise<Site<NameTerm>[]> {
  const { name } = site.term;
  const old = await earlier.resolver.files.open(site.file.path);
  if (!edits.has(old.path)) return [old.site(site.id) as Site<NameTerm>];
  const twins = await twinsByName.get(old, name, async () => groupTwins(earlier.resolver, old, name));
  return (twins.get(spellingOnLine(now.resolver, site)) ?? twins.get(spellingOf(site)) ?? []).slice(0, MAX_TWINS);
}

/** The one declaration that all of the twins were tied to. */
export async function tiedBefore({ earlier }: Change, twins: readonly Site<NameTerm>[]): Promise<Declared | undefined> {
  let tied: Declared | undefined;
  for (const twin of twins) {
    const resolution = await earlier.resolver.resolve(twin);
    const first = resolution.choices[0]?.find(isBound)?.site;
    if (!first || resolution.open || !isOneThing(resolution)) return undefined;
    if (tied && placeOf(tied) !== placeOf(first)) return undefined;
    tied = first;
  }
  return tied;
}

/** Whether the tree had the same mistake before, which is then either not the change's or not a mistake. */
export async function hasPrecedent(change: Change, { file, term }: Site<NameTerm>, key: string): Promise<boolean> {
  const { earlier, edits } = change;
  const made = await mistakes.get(change, `${familyOf(file.path)} ${term.name}`, async () => {
    const { resolver } = earlier;
    const holders = await holdersOf(earlier.codebase, file.path, term.name);
    const others = holders.filter((path) => !edits.has(path)).slice(0, MAX_PRECEDENTS);
    const keys = new Set<string>();
    for (const path of [...holders.filter((each) => edits.has(each)), ...others]) {
      for (const site of (await resolver.files.open(path)).named(term.name).filter(isName)) {
        const finding = await ((await isUntied(resolver, site)) ? findLack : findMisfit)(resolver, site);
        if (finding) keys.add(finding.key);
      }
    }
    return keys;
  });
  return made.has(key);
}
