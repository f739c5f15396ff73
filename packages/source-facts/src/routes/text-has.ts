import type { SourceFile } from "../language.js";

const known = new WeakMap<SourceFile, Map<string, boolean>>();

/** A framework asks this at each call of a file, and to search the text each time would take time by the square of its size. */
export function textHas(source: SourceFile, wanted: RegExp | string): boolean {
  const answers = known.get(source) ?? new Map<string, boolean>();
  const key = String(wanted);
  const answer =
    answers.get(key) ?? (typeof wanted === "string" ? source.text.includes(wanted) : wanted.test(source.text));
  known.set(source, answers.set(key, answer));
  return answer;
}
