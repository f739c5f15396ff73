// The grammar spreads one expression or pattern over siblings, so most terms are read by the code in `terms/`.
import type { TermRules } from "../../tree-sitter/term-reader.js";
import query from "./occurrences.scm?raw";
import { DECLARATIONS } from "./terms/declarations.js";
import { EXPRESSIONS } from "./terms/expressions.js";
import { STATEMENTS } from "./terms/statements.js";

export const occurrences: TermRules = {
  query,
  // The facts leave out some branches of an `#if`. In Swift each is whole code, and has uses of its own.
  prepare: (_, written) => `${written.replace(/^[ \t]*#(?:if|elseif|else|endif)\b.*/gm, "")}\n`,
  captures: { ...DECLARATIONS, ...STATEMENTS, ...EXPRESSIONS },
};
