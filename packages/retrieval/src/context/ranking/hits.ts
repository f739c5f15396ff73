// Finds a request's words in a text with one regular expression. In a process that has just started, that is many times
// faster than splitting the text into words in JavaScript.
import { stemmer } from "stemmer";
import { pairOf, type Term, termAt, termOf } from "../../search/terms.js";
import { findWordEnd } from "../../search/words.js";
import type { Concept } from "../request/request.js";

/** Visits the term of each word that may be wanted, and of each pair of such neighbours, in order. */
export type FindHits = (text: string, visit: (term: Term, offset: number) => void) => void;

/** Two words are neighbours if only punctuation and words too small to be indexed come between them. */
const BETWEEN_NEIGHBOURS = /^(?:[^\p{L}\n]|\b(?:[a-z]{1,2}|the|for|and)\b)*$/iu;
const MAX_GAP = 12;

/** A stem is not always a prefix of its word: "proxy" gives `proxi`. */
function rootOf(word: string): string {
  const stem = stemmer(word);
  return word.startsWith(stem) ? stem : stem.slice(0, -1);
}

export function createHitFinder(words: readonly Concept[]): FindHits {
  // The text may compose its letters and syllables where the request does not, or the other way round.
  const spellings = words.flatMap(({ text }) => [text, text.normalize("NFC"), text.normalize("NFD")]);
  const roots = [...new Set([...new Set(spellings)].map(rootOf))].filter(Boolean).sort((a, b) => b.length - a.length);
  const compounds = new Map(words.map(({ text }) => [rootOf(text), termOf(text)]));
  if (roots.length === 0) return () => {};
  const pattern = new RegExp(roots.join("|"), "gi");
  return (text, visit) => {
    let previous = { term: 0, end: 0 };
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const start = match.index;
      const end = findWordEnd(text, start);
      pattern.lastIndex = Math.max(end, start + 1);
      if (end === start) continue;
      const term = termAt(text, start, end);
      visit(term, start);
      // "sourcemap" in the request, and `sourceMap` here.
      if (end < start + match[0].length) visit(compounds.get(match[0].toLowerCase()) ?? 0, start);
      const gap = start - previous.end;
      if (gap <= MAX_GAP && (gap === 0 || BETWEEN_NEIGHBOURS.test(text.slice(previous.end, start)))) {
        visit(pairOf(previous.term, term), start);
      }
      previous = { term, end };
    }
  };
}
