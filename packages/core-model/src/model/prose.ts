// Sentences that people wrote. They are chosen and cut here, and never assembled.
import { singularOf } from "../inflect.js";
import { splitWords } from "../words.js";

const LEAD_IN =
  /^(this(?= is )|this (module|file|package|crate|class|script|directory|folder|library)|(the )?module|package [\w.]+) ((which|that) )?(is( responsible for| used for)? |(provides|providing|contains|containing|implements|defines|holds|has) )?/i;
const TRAILING_LINK = /( (at|by|for|from|in|of|on|per|to|via))?[\s:,-]+[(<]?https?:\/\/\S+$/;

const INSTRUCTION =
  /^\S+$|\b(should|must|do not|don't|please|see)\b.*\b(only|not|here|instead|edit)\b|^(note|warning|important|keep|(make|be) sure|do not|don't|if|when|see|read more|learn more|this (document|guide|page|shall)|uncomment)\b|\b(see|here|following)$|\b(must|should)\b.*\b(these|the following)\b|\bplease (see|refer|read|visit|check)\b|^\w+: ?(noqa|disable|ignore)/i;
/** What a scaffolder or a generator leaves behind. */
const BOILERPLATE =
  /\b(auto-?generated|(generated|bootstrapped|scaffolded) (by|with|using|from))\b|^(this (template|readme|website is built)|initializes a new instance|demo project for|generic single-database)\b/i;
/** A comment that addresses its reader tells them what to do with the file, as those of a project's scaffold do. */
const ADDRESS = /\b(you|your)\b/i;
/** What an editor writes where a comment is required: "Class Cart", "Defines the Cart". */
const PLACEHOLDER = /^(Class|Interface|Enum|Struct|Defines the) [A-Z]\w+( class)?$/;
/** Words of grammar, and words for kinds of code. With a file's name they make a sentence that adds nothing to it. */
const FILLER = new Set(
  splitWords(
    "a an the this of for to in on with and is are that all i class interface enum type struct module file package " +
      "component function method object helper util utility implementation definition test unit represent define " +
      "provide contain implement related folder directory guide readme",
  ),
);

/** False for text that instructs or points elsewhere instead of describing, or that is one bare name. */
export function isDescription(text: string | undefined): text is string {
  if (text === undefined || PLACEHOLDER.test(text) || BOILERPLATE.test(text)) return false;
  return !INSTRUCTION.test(text) || /\p{Lo}/u.test(text);
}

/** As `isDescription`, for a comment in code. A README may well address its reader. */
export function isDescriptiveComment(text: string | undefined): text is string {
  return isDescription(text) && !ADDRESS.test(text);
}

/** The words of a text that a reader could not have taken from the path. */
export function wordsBeyond(text: string, path: string): string[] {
  const known = splitWords(path).map(singularOf);
  const joined = known.join("");
  const isKnown = (word: string): boolean => known.includes(word) || (word.length > 3 && joined.includes(word));
  return splitWords(text).filter((word) => ![word, singularOf(word)].some((form) => FILLER.has(form) || isKnown(form)));
}

/** Drops the words that only say a doc comment is one: "This module provides", "Package auth implements". */
export function tidyProse(text: string, limit: number): string {
  const rest = text.replace(LEAD_IN, "").replace(TRAILING_LINK, "");
  const phrase = clip(rest.length > 2 ? rest : text, limit);
  // In "gh is a tool", the first word is a name.
  const opensWithName = (text.startsWith(rest) && /^\S+ is /.test(text)) || !/^[a-z]+(\s|,|$)/.test(phrase);
  return opensWithName ? phrase : phrase.charAt(0).toUpperCase() + phrase.slice(1);
}

const CLAUSE_MARKS = [", ", "; ", " (", " - ", " — ", ": ", " that ", " which ", " so "];
const DANGLING =
  /(,? (a|an|the|of|to|and|or|in|into|for|from|with|is|are|be|by|on|at|as|its|that|which|can|either|both|all))+$|[,;:]$/;

/** Cuts at a clause if one starts late enough, else at a word, and marks the cut. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text.endsWith("…") ? `${text.slice(0, -1).replace(DANGLING, "")}…` : text;
  const head = text.slice(0, limit + 1);
  const end = [Math.max(...CLAUSE_MARKS.map((mark) => head.lastIndexOf(mark))), head.lastIndexOf(" ")].find(
    (at) => at > limit / 2,
  );
  const kept = head.slice(0, end ?? limit).replace(/ \([^)]*$|[\ud800-\udbff]$/, "");
  return `${kept.replace(DANGLING, "")}…`;
}
