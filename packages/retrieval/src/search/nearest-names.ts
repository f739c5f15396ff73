import { compareText } from "@project-map/core-model";
import { distance } from "fastest-levenshtein";
import type { Graph } from "../graph.js";
import type { FileRow } from "./file-entry.js";
import { FIELD } from "./postings.js";
import { declarationOf, simplifyName, visitTerms } from "./terms.js";

const MAX_NAMES = 5;
const MAX_FILES = 30;
const MAX_NAME_LENGTH = 60;
const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];

/** The name, and every spelling that is one slip of the hand away. */
function listSlips(name: string): string[] {
  return Array.from({ length: name.length + 1 }, (_, at) => {
    const [head, tail] = [name.slice(0, at), name.slice(at)];
    const typed = LETTERS.flatMap((letter) => [head + letter + tail, head + letter + tail.slice(1)]);
    return [name, head + tail.slice(1), head + tail.slice(1, 2) + tail.slice(0, 1) + tail.slice(2), ...typed];
  }).flat();
}

/** Declared names that are spelled much like one that is not, nearest first. */
export async function findNearestNames(graph: Graph, name: string): Promise<string[]> {
  const wanted = simplifyName(name);
  if (wanted.length > MAX_NAME_LENGTH) return [];
  // The index holds hashes and no names, so it can only say which files are worth a look.
  const corpus = await graph.corpus();
  const scores = new Map<number, number>();
  const raise = (files: readonly number[], by: number): void => {
    for (const file of files) scores.set(file, (scores.get(file) ?? 0) + by);
  };
  const declaring = (term: number): number[] => {
    const files: number[] = [];
    corpus.scan(term, (file, value) => value & FIELD.symbol && files.push(file));
    return files;
  };
  for (const slip of new Set(listSlips(wanted))) raise(declaring(declarationOf(slip)), 10);
  visitTerms(name, (term) => {
    const files = declaring(term);
    raise(files, 1 / Math.log(2 + files.length));
  });

  const best = [...scores].sort(([a, first], [b, second]) => second - first || a - b).slice(0, MAX_FILES);
  const facts = await Promise.all(best.map(([file]) => graph.facts((corpus.rows[file] as FileRow)[0])));
  return sortByNearness(
    name,
    facts.flatMap(({ symbols }) => symbols.map((symbol) => symbol.name)),
  );
}

/** The few of the names that are spelled much like one that is not among them, nearest first. */
export function sortByNearness(name: string, names: readonly string[]): string[] {
  const wanted = simplifyName(name);
  const gapTo = (other: string): number => {
    const gap = distance(wanted, other) / Math.max(wanted.length, other.length);
    return other.includes(wanted) || (wanted.includes(other) && 2 * other.length > wanted.length) ? gap / 2 : gap;
  };
  return [...new Set(names)]
    .map((other) => ({ other, gap: gapTo(simplifyName(other)) }))
    .filter(({ other, gap }) => other !== name && gap <= 0.4)
    .sort((a, b) => a.gap - b.gap || compareText(a.other, b.other))
    .slice(0, MAX_NAMES)
    .map(({ other }) => other);
}
