// A new declaration that no other file names yet was written for a user, which is likely to know its file already.
import { groupBy, type SymbolFact } from "@project-map/core-model";
import { isTest } from "@project-map/source-facts";
import type { Change } from "../read-change.js";
import type { Candidates } from "./candidates.js";
import type { Clues } from "./clue.js";
import { keyOfName, keysBefore, namesOn } from "./names.js";

/** An interface and its class may each declare it. More is a use within the file. */
const MAX_OWN_MENTIONS = 2;

function findUnused(candidates: Candidates, change: Change, { names }: Clues): SymbolFact | undefined {
  const { path, touched } = change;
  const unheard = touched.filter(({ name }) => {
    const key = keyOfName(name);
    const clue = names.get(key);
    const isAlone = clue && [...clue.sources.keys()].every((source) => source === path || isTest(source));
    return isAlone && candidates.among(clue.holders).length === 0 && !keysBefore(change).has(key);
  });
  if (unheard.length === 0) return undefined;
  const own = candidates.graph.text(path).text.split("\n").flatMap(namesOn);
  const mentions = groupBy(own, (name) => name);
  return unheard.find(({ name }) => (mentions.get(name)?.length ?? 0) <= MAX_OWN_MENTIONS);
}

/** Returns, for each changed file that has one, such a declaration. */
export function scoreUnused(candidates: Candidates, changes: readonly Change[], clues: Clues): Map<string, SymbolFact> {
  const firsts = new Map<string, SymbolFact>();
  // Without its old text, nothing in a file is known to be new.
  for (const change of changes.filter(({ path, old }) => old && !isTest(path))) {
    const unused = findUnused(candidates, change, clues);
    if (!unused) continue;
    firsts.set(change.path, unused);
    const title = clues.names.get(keyOfName(candidates.nameInCode(change.path)));
    const naming = candidates.among(title?.holders ?? []);
    for (const path of naming) candidates.add(path, "mayAdopt", 1 / naming.length);
  }
  return firsts;
}
