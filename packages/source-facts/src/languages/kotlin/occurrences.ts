import type { TermRules } from "../../tree-sitter/term-reader.js";
import { disguiseNames, restoreNames } from "./keyword-names.js";
import query from "./occurrences.scm?raw";
import { declarations } from "./read-declarations.js";
import { expressions } from "./read-expressions.js";

/** A blank line above an annotation of the top level, or above the comment on that. */
const ABOVE_ANNOTATION =
  /(?<=\n)[ \t]*(?=\r?\n(?:\/\*(?:[^*]|\*(?!\/)){0,4000}\*\/\r?\n)?(?:\/\/.*\r?\n){0,20}@(?!file:))/g;

/** `@A(b)` above `private fun f()` may be taken for an expression with an infix call. After a modifier it is not. */
function prepare(text: string): string {
  return disguiseNames(text).replace(ABOVE_ANNOTATION, "final");
}

export const occurrences: TermRules = {
  query,
  prepare,
  readHidden: restoreNames,
  captures: { ...declarations, ...expressions },
};
