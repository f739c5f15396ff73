// A name that the change made up is in no other file, but its words say what the change is about.
import type { FileRow } from "../../search/file-entry.js";
import { ONE_USE } from "../../search/postings.js";
import { listTerms, type Term } from "../../search/terms.js";
import { type Candidates, USUAL_WORDS } from "./candidates.js";
import type { Clues, Role } from "./clue.js";

const ROLES: readonly Role[] = ["added", "whole", "body", "signature"];
/** A name that more files have is not new, and a word that a greater share of them has says nothing. */
const MAX_HOLDERS = { name: 2, word: 0.15 };
/** Keeps a change of one or two common words from being matched in full. */
const FEW_WORDS = 20;

export function scoreWords(candidates: Candidates, { names }: Clues): void {
  const { corpus } = candidates;
  const counts = new Map<Term, number>();
  for (const { name, roles, holders, sources } of names.values()) {
    if (holders.length > MAX_HOLDERS.name || !ROLES.some((role) => roles.has(role))) continue;
    for (const word of listTerms(name)) counts.set(word, (counts.get(word) ?? 0) + sources.size);
  }
  const sums = new Map<string, number>();
  let total = FEW_WORDS;
  for (const [word, count] of counts) {
    const holders: [path: string, uses: number][] = [];
    corpus.scan(word, (file, value) => {
      if (value >= ONE_USE) holders.push([(corpus.rows[file] as FileRow)[0], value / ONE_USE]);
    });
    if (holders.length > MAX_HOLDERS.word * corpus.rows.length) continue;
    const weight = Math.log(corpus.rows.length / (holders.length + 1)) ** 2 * Math.sqrt(count);
    total += weight;
    for (const [path, uses] of holders.filter(([each]) => candidates.has(each)))
      sums.set(path, (sums.get(path) ?? 0) + (weight * uses) / (uses + 1 + candidates.wordsIn(path) / USUAL_WORDS));
  }
  for (const [path, sum] of sums) candidates.add(path, "newWords", (sum / total) ** 2);
}
