// What the root says of the whole product. Below the root, the same words say nothing of the directory.
import type { FileFacts } from "../../facts.js";
import { splitWords } from "../../words.js";
import { wordsBeyond } from "../prose.js";
import type { DirectoryFile } from "../types.js";

/** Of the words of the shorter sentence. */
const SHARED_WORDS = 0.6;
/** A sentence with one of these says which part of the product the directory is. */
const PART = /\b(api|server|backend|client|front-?end|cli|service|worker|extension|plugin)\b/i;
const INTRODUCTION = /^(?:welcome to )?(.{1,40}?)(?: is (?:an?|the|your) | [-–—] )/i;

function sentencesOf(name: string, { manifest, doc, lead }: FileFacts): (string | undefined)[] {
  return /^readme(\.\w+)?$/i.test(name) ? [doc, lead] : [manifest?.name, manifest?.description];
}

/** The product's names and descriptions, from files at the root. */
export function slogansOf(files: readonly DirectoryFile[]): string[] {
  return files.flatMap(({ name, facts }) => sentencesOf(name, facts).flatMap((text) => text ?? []));
}

/** An application's description that speaks to its users is a slogan too, even if the root has another. */
export function isSlogan(text: string, slogans: readonly string[], isApplication: boolean): boolean {
  if (isApplication && /\byour\b/i.test(text) && !PART.test(text)) return true;
  const subjectOf = (sentence: string): string | undefined => INTRODUCTION.exec(sentence)?.[1];
  const plain = (name: string): string => splitWords(name.replace(/^.*\//, "")).join("");
  const subject = subjectOf(text);
  if (subject && slogans.some((slogan) => plain(subjectOf(slogan) ?? slogan) === plain(subject))) return true;
  const words = new Set(wordsBeyond(text, ""));
  return slogans.some((slogan) => {
    const theirs = new Set(wordsBeyond(slogan, ""));
    const shared = [...theirs].filter((word) => words.has(word)).length;
    return shared >= 3 && shared >= SHARED_WORDS * Math.min(words.size, theirs.size);
  });
}
