// What an answer reports as missing: the words that match nothing, and the files that were not searched.

import { splitWords } from "@project-map/core-model";
import type { Search } from "../search.js";
import type { Answer } from "../types.js";

const MAX_UNMATCHED = 5;

export function findUnmatched({ request: { title }, ranking: { evidence } }: Search): string[] {
  const inPaths = new Set(evidence.foundPaths.flatMap(({ text, isExact }) => (isExact ? splitWords(text) : [])));
  // In a script without spaces each character is a word to the index, and none to the reader.
  const unmatched = title.words.filter(
    (word) => !word.isFiller && word.text.length > 1 && evidence.weights.get(word) === 0 && !inPaths.has(word.text),
  );
  return unmatched.slice(0, MAX_UNMATCHED).map(({ text }) => text);
}

export function countUnsearched({ ranking, isWanted }: Search): NonNullable<Answer["unsearched"]> {
  const counts: Record<string, number> = {};
  for (const row of ranking.corpus.rows)
    if (row[5] !== "text" && isWanted(row[0])) counts[row[5]] = (counts[row[5]] ?? 0) + 1;
  return Object.fromEntries(Object.entries(counts).sort());
}
