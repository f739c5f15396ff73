import { compareText } from "@project-map/core-model";

const K1 = 1.2;
const B = 0.75;
const FILLER =
  /^(a|an|and|are|as|at|be|by|for|from|in|into|is|it|not|of|on|or|the|to|when|with|add|fix|feat|use|support|should)$/;

/** A text as the reader sees it. */
export interface Passage {
  readonly length: number;
  readonly counts: ReadonlyMap<string, number>;
}

function dropEnding(word: string): string {
  if (word.length <= 3) return word;
  if (word.length === 4) return word.replace(/[se]$/, "");
  return word.replace(/ies$/, "y").replace(/(?:ing|e[ds]?|s)$/, "");
}

/** `filler` matches the words to leave out: by default, those that most commit subjects hold. */
export function readPassage(text: string, filler: RegExp = FILLER): Passage {
  const spaced = text.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, " ").toLowerCase();
  const words = (spaced.match(/[a-z][a-z\d]+/g) ?? []).filter((word) => !filler.test(word)).map(dropEnding);
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return { length: words.length, counts };
}

/** The documents that share a word with the request, best first by BM25. */
export function rank(request: Passage, documents: ReadonlyMap<string, Passage>): string[] {
  const words = [...request.counts.keys()];
  const rows = [...documents].map(([id, { length, counts }]) => ({
    id,
    length,
    hits: words.map((word) => counts.get(word) ?? 0),
  }));
  const meanLength = rows.reduce((sum, { length }) => sum + length, 0) / rows.length;
  const rarity = words.map((_, at) => {
    const holders = rows.filter(({ hits }) => hits[at]).length;
    return Math.log(1 + (rows.length - holders + 0.5) / (holders + 0.5));
  });
  const scored = rows.map(({ id, length, hits }) => {
    const damping = K1 * (1 - B + (B * length) / meanLength);
    return {
      id,
      score: hits.reduce((sum, count, at) => sum + ((rarity[at] ?? 0) * count * (K1 + 1)) / (count + damping), 0),
    };
  });
  return scored
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score || compareText(a.id, b.id))
    .map(({ id }) => id);
}
