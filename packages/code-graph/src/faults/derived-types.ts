// The types that derive from others.
import { once } from "@project-map/core-model";
import { type CodeFile, type Declared, isDeclared } from "../files/code-file.js";
import { findWord } from "../files/find-word.js";
import type { Change } from "./change.js";
import { nameOfBase } from "./closed-types.js";
import { holdersOf } from "./holders.js";
import { basesOf } from "./unimplemented.js";

/** How many files are read for the types that derive from changed ones. */
const MAX_FILES = 300;
/** What stands before a base's name. Most files that name a type only use it, and need not be parsed. */
const IN_HEAD = /\b(class|interface|object|struct|record|enum|impl|extension|protocol|new|const)\b[^{;]*$/;
const MAX_HEAD = 400;

export const derivedIn = once((file: CodeFile): Declared[] =>
  file
    .all()
    .filter(isDeclared)
    .filter((site) => basesOf(site).length > 0),
);

export const baseNamesOf = (site: Declared): string[] => basesOf(site).map(nameOfBase);

/** The types that name one of these as a base, and those that derive from them. Files past the limit go to `unchecked`. */
export async function findDerived(
  { now: { codebase, resolver }, edits }: Change,
  roots: readonly Declared[],
  unchecked?: Set<string>,
): Promise<Set<Declared>> {
  const found = new Set<Declared>();
  const queue = new Map(roots.map(({ file, term }) => [term.name ?? "", file.path]));
  const read = new Set<string>();
  for (const [name, home] of queue) {
    for (const path of name ? await holdersOf(codebase, home, name) : []) {
      const { text } = codebase.text(path);
      const isBase = findWord(text, name).some((at) => IN_HEAD.test(text.slice(Math.max(0, at - MAX_HEAD), at)));
      if (!isBase || !codebase.isMapped(path)) continue;
      if (read.size >= MAX_FILES && !read.has(path) && !edits.has(path)) {
        unchecked?.add(path);
        continue;
      }
      read.add(path);
      for (const site of derivedIn(await resolver.files.open(path))) {
        if (!baseNamesOf(site).includes(name)) continue;
        found.add(site);
        queue.set(site.term.name ?? "", path);
      }
    }
  }
  return found;
}
