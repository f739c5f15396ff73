import { stemmer } from "stemmer";
import { findNextWord, skipWord } from "./words.js";

/** A 30-bit hash of a stem, a pair of stems or a name. Postings hold only these, never the words. */
export type Term = number;

/** Stands for a line break among the terms of a text. No word has it. */
export const BREAK: Term = 0;

/** Numbers of this size are not boxed on any platform. */
const TERM_BITS = 0x3fffffff;
const MAX_WORD_LENGTH = 32;
const STOP_WORDS = new Set(
  "an and are as at be by for from in into is it its of on or that the this to was were with".split(" "),
);
const REMEMBERED_WORDS = 1 << 17;
/** Stemming is slow, so each slot holds two hashes of a word's spelling and then its term. */
const remembered = new Int32Array(3 * REMEMBERED_WORDS);
let buffer = new Uint32Array(1 << 12);

/** FNV-1a, never 0. */
export function hashText(text: string): Term {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash ^ (hash >>> 30)) & TERM_BITS || 1;
}

export function pairOf(first: Term, second: Term): Term {
  const mixed = Math.imul(first ^ (first >>> 15), 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 13) ^ second, 0xc2b2ae35) >>> 2 || 1;
}

/** 0 for a word that says nothing. */
export function termOf(word: string): Term {
  const lower = word.toLowerCase();
  if ((word.length === 1 && word < "\u0e00") || word.length > MAX_WORD_LENGTH || STOP_WORDS.has(lower)) return 0;
  return hashText(/^[a-z]+$/.test(lower) ? stemmer(lower) : lower.normalize());
}

/** As `termOf`, for the word in that range of a text. */
export function termAt(text: string, start: number, end: number): Term {
  let first = 0x811c9dc5 | 0;
  let second = end - start;
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at);
    first = Math.imul(first ^ code, 0x01000193);
    second = (Math.imul(second, 31) + code) | 0;
  }
  const slot = 3 * ((first ^ (first >>> 17)) & (REMEMBERED_WORDS - 1));
  if (remembered[slot] !== first || remembered[slot + 1] !== second) {
    remembered[slot] = first;
    remembered[slot + 1] = second;
    remembered[slot + 2] = termOf(text.slice(start, end));
  }
  return remembered[slot + 2] as number;
}

/** The term of each word that says something, and `BREAK` at the end of each line but the last. */
export function listTerms(text: string): Uint32Array {
  if (buffer.length < text.length) buffer = new Uint32Array(2 * text.length);
  const terms = buffer;
  let count = 0;
  for (let start = findNextWord(text, 0); start < text.length; ) {
    const end = skipWord(text, start);
    const term = start === end ? BREAK : termAt(text, start, end);
    if (term !== 0 || start === end) terms[count++] = term;
    start = findNextWord(text, start === end ? end + 1 : end);
  }
  return terms.slice(0, count);
}

/** Visits each word's term and each pair of neighbours, so `sourceMap`, `source_map` and "source maps" all meet. */
export function visitTerms(text: string, visit: (term: Term) => void): void {
  let previous = BREAK;
  for (const term of listTerms(text)) {
    if (term !== BREAK) visit(term);
    if (term !== BREAK && previous !== BREAK) visit(pairOf(previous, term));
    previous = term;
  }
}

/** A name without its case and separators. */
export function simplifyName(name: string): string {
  return name.toLowerCase().replace(/[-_$#]/g, "");
}

/** The term of a whole declared name, whatever its case and separators. */
export function declarationOf(name: string): Term {
  return hashText(`=${simplifyName(name)}`);
}
