// A field's name as other layers spell it: `TrackingURL`, `tracking_url`, `getTrackingUrl` and `tracking-url`.
import { pluralOf, singularOf, splitWords } from "@project-map/core-model";
import type { Graph } from "../../graph.js";

export interface Spelled {
  /** The whole name that holds the field's, and where that starts. */
  readonly name: string;
  readonly at: number;
  /** The words of that name before and after the field's. */
  readonly before: readonly string[];
  readonly after: readonly string[];
}

const MAX_NAME = 80;
const HEAD = /[\p{L}\p{N}_]*(?:-(?=\p{L}|$)[\p{L}\p{N}_]*)*$/u;
const TAIL = /^[\p{L}\p{N}_]*(?:-\p{L}[\p{L}\p{N}_]*)*/u;
const ACCESSORS = new Set(["get", "set", "is", "has", "with"]);
/** A column holds the id of what the field refers to. */
const KEYS = new Set(["id", "ids"]);
/** These say which layer a type belongs to, and not what it is. */
const LAYER_WORDS = new Set(
  "i dto model entity record base schema type interface request response data input params props out in create update db table row struct serializer".split(
    " ",
  ),
);

const isUpper = (letter = ""): boolean => letter !== letter.toLowerCase();
const isLower = (letter = ""): boolean => letter !== letter.toUpperCase();

function isBoundary(text: string, at: number): boolean {
  const [last = "", first = ""] = [text[at - 1], text[at]];
  if (!/[\p{L}\p{N}]/u.test(last) || !/[\p{L}\p{N}]/u.test(first)) return true;
  return isUpper(first) && (!isUpper(last) || isLower(text[at + 1]));
}

/** `isArchived` is `archived` on the wire. */
export function wordsOfField(name: string): string[] {
  const words = splitWords(name);
  return words[0] === "is" && words.length > 1 ? words.slice(1) : words;
}

/** The files that may have any of these names, each given as its words. */
export async function findHolding(graph: Graph, names: readonly (readonly string[])[]): Promise<Set<string>> {
  const paths = new Set<string>();
  for (const written of new Set(names.flatMap((words) => [words.join(" "), words.join("")])))
    for (const path of await graph.holding(written)) paths.add(path);
  return paths;
}

/** The files that may speak of a subject. The index takes most plurals for their singulars, but not `people` or `metadata`. */
export function findSpeaking(graph: Graph, subjects: readonly (readonly string[])[]): Promise<Set<string>> {
  return findHolding(graph, [...subjects, ...subjects.map((words) => words.map(pluralOf))]);
}

export function findSpelled(text: string, words: readonly string[]): Spelled[] {
  return [...text.matchAll(new RegExp(words.join("[-_]?"), "giu"))].flatMap(({ 0: found, index }) => {
    const end = index + found.length;
    if (!isBoundary(text, index) || !isBoundary(text, end)) return [];
    const head = (HEAD.exec(text.slice(Math.max(0, index - MAX_NAME), index))?.[0] ?? "").replace(/^-+/, "");
    const tail = TAIL.exec(text.slice(end, end + MAX_NAME))?.[0] ?? "";
    // Django's lookups join names with two underscores.
    const [before, after] = [head.replace(/^.+__/, ""), tail.replace(/__.+/, "")];
    return [
      { name: before + found + after, at: index - before.length, before: splitWords(before), after: splitWords(after) },
    ];
  });
}

/** It is the field, its accessor or its foreign key, and no longer name that has the field's in it. */
export function isSameName({ before, after }: Spelled): boolean {
  return before.every((word) => ACCESSORS.has(word)) && after.every((word) => KEYS.has(word));
}

/** A migration's types have its date in their names. */
const wordsIn = (text: string): string[] => splitWords(text.replace(/\d{2,}/g, " ")).map(singularOf);

/** What a type is about: `parcel` for `IParcel`, `ParcelDto` and the table `parcels`. */
export function subjectOf(type: string): string[] {
  const words = wordsIn(type);
  const own = words.filter((word) => !LAYER_WORDS.has(word));
  return own.length > 0 ? own : words;
}

/** Whether a name, a path or a line has one of the subjects, in any spelling and number. */
export function speaksOf(text: string, subjects: readonly (readonly string[])[]): boolean {
  const words = wordsIn(text.slice(0, 5 * MAX_NAME));
  return subjects.some((subject) =>
    words.some((word, at) => word === subject.join("") || subject.every((own, step) => own === words[at + step])),
  );
}
