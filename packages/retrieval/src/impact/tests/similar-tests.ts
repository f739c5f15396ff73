// Tests that resemble a change in their text, name or path. One that drives a server or a command has no other tie to it.

import { fullNameOf } from "@project-map/code-graph";
import { dirOf, nameOf, splitWords, stemOf } from "@project-map/core-model";
import type { Graph } from "../../graph.js";
import type { Corpus } from "../../search/corpus.js";
import { ONE_USE } from "../../search/postings.js";
import { listTerms, type Term, visitTerms } from "../../search/terms.js";
import type { Change } from "../read-change.js";
import type { Scores } from "./test-scores.js";

const MAX_TERMS = 1000;
/** A word that is in more of the files is no reason to run a test. */
const MAX_TELLING_SHARE = 0.1;
/** Nor is a name or a path of which less matches. */
const MIN_MATCHING_SHARE = 0.4;

interface Word {
  count: number;
  /** The first name in the change that holds it. A pair of words in two names has none. */
  spelling?: string;
}

/** The name if the test has it whole, and otherwise only the part that they share. */
function describeShared(text: string, name: string, term: Term): string {
  if (text.includes(name)) return name;
  const words = splitWords(name);
  const parts = [...words, ...words.slice(1).map((word, at) => `${words[at]} ${word}`)];
  const isShared = (part: string): boolean => {
    const terms: Term[] = [];
    visitTerms(part, (each) => terms.push(each));
    return terms.includes(term);
  };
  const part = parts.find(isShared);
  return part ? `"${part}"` : name;
}

function listWords(changes: readonly Change[]): Map<Term, Word> {
  const names = changes.flatMap(({ path, touched, removed }) => [
    stemOf(path),
    ...[...touched, ...removed].map(fullNameOf),
  ]);
  const text = [...names, ...changes.map((change) => change.text)].join("\n");
  const words = new Map<Term, Word>();
  visitTerms(text, (term) => {
    const word = words.get(term);
    if (word) word.count++;
    else if (words.size < MAX_TERMS) words.set(term, { count: 1 });
  });
  for (const name of new Set(text.match(/[\p{L}\p{N}_-]+/gu))) {
    visitTerms(name, (term) => {
      const word = words.get(term);
      if (word) word.spelling ??= name;
    });
  }
  return words;
}

function rarityOf(holders: number, all: number): number {
  return Math.log((all + 1) / (holders + 0.5));
}

/** A word counts if it is rare among the tests and among all files, and more the oftener the change and the test have it. */
function addTexts(scores: Scores, graph: Graph, { rows, fileAt, scan }: Corpus, words: ReadonlyMap<Term, Word>): void {
  const tests = new Set([...scores.tests].flatMap((path) => fileAt.get(path) ?? []));
  const lengthOf = (file: number): number => rows[file]?.[3] ?? 0;
  const meanLength = [...tests].reduce((sum, file) => sum + lengthOf(file), 1) / tests.size;
  const matches = new Map<number, { sum: number; most: number; spelling?: string; term?: Term }>();
  for (const [term, { count, spelling }] of words) {
    const holders: [file: number, uses: number][] = [];
    let files = 0;
    scan(term, (file, value) => {
      files++;
      if (value >= ONE_USE && tests.has(file)) holders.push([file, Math.floor(value / ONE_USE)]);
    });
    const weight = rarityOf(holders.length, tests.size) * rarityOf(files, rows.length) * Math.sqrt(count);
    const isTelling = spelling !== undefined && files <= MAX_TELLING_SHARE * rows.length;
    for (const [file, uses] of holders) {
      const value = (weight * Math.log(1 + uses)) / Math.sqrt(1 + lengthOf(file) / meanLength);
      const match = matches.get(file) ?? { sum: 0, most: 0 };
      match.sum += value;
      matches.set(file, isTelling && value > match.most ? { ...match, most: value, spelling, term } : match);
    }
  }
  const best = [...matches.values()].reduce((most, { sum }) => Math.max(most, sum), Number.MIN_VALUE);
  for (const [file, { sum, spelling, term }] of matches) {
    const path = rows[file]?.[0] ?? "";
    const shared = spelling && term !== undefined ? describeShared(graph.text(path).text, spelling, term) : undefined;
    scores.guess(path, "words", sum / best, shared && `has words like ${shared}`);
  }
}

/** How much of a test's name is in the change, as `dynamic-import.spec.ts` is in `dynamicImportPlugin`. */
function addTitles(scores: Scores, words: ReadonlyMap<Term, Word>): void {
  const holders = new Map<Term, number>();
  const titles = [...scores.tests].map((path) => {
    const terms = new Set<Term>();
    visitTerms(stemOf(path), (term) => terms.add(term));
    for (const term of terms) holders.set(term, (holders.get(term) ?? 0) + 1);
    return { path, terms: [...terms] };
  });
  const weigh = (terms: readonly Term[]): number =>
    terms.reduce((sum, term) => sum + rarityOf(holders.get(term) ?? 0, titles.length), 0);
  for (const { path, terms } of titles) {
    const share = weigh(terms.filter((term) => words.has(term))) / (weigh(terms) + 1);
    if (share > 0)
      scores.guess(path, "title", share, share >= MIN_MATCHING_SHARE ? "is named like the change" : undefined);
  }
}

/** Tests whose path has the words of a changed file's name, as `css/__tests__/build.spec.ts` has for `plugins/css.ts`. */
function addPaths(scores: Scores, changed: readonly string[]): void {
  const termsOf = (path: string): Set<Term> => new Set(listTerms(`${dirOf(path)} ${stemOf(path)}`));
  const tests = [...scores.tests].map((path) => ({ path, terms: termsOf(path) }));
  for (const path of changed) {
    const own = new Set(listTerms(stemOf(path)));
    const rarities = [...termsOf(path)].map((term) => {
      const holders = tests.filter(({ terms }) => terms.has(term));
      return { holders, weight: (own.has(term) ? 1 : 0.5) * Math.log((tests.length + 1) / (holders.length + 1)) };
    });
    const most = Math.log(tests.length + 1);
    const sums = new Map<string, number>();
    for (const { holders, weight } of rarities) {
      for (const holder of holders) sums.set(holder.path, (sums.get(holder.path) ?? 0) + weight / most);
    }
    for (const [test, sum] of sums) {
      const reason = sum >= MIN_MATCHING_SHARE ? `has a path like that of ${nameOf(path)}` : undefined;
      scores.guess(test, "path", Math.min(1, sum) / Math.sqrt(changed.length), reason);
    }
  }
}

export async function addSimilar(scores: Scores, graph: Graph, changes: readonly Change[]): Promise<void> {
  const words = listWords(changes);
  addTexts(scores, graph, await graph.corpus(), words);
  addTitles(scores, words);
  addPaths(
    scores,
    changes.map(({ path }) => path),
  );
}
