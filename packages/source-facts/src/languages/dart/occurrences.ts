// The grammar spreads one expression or pattern over siblings, so most terms are read by the code in `terms/`.
import type { TermRules } from "../../tree-sitter/term-reader.js";
import query from "./occurrences.scm?raw";
import { readChains } from "./terms/chains.js";
import { DECLARATIONS } from "./terms/declarations.js";
import { EXPRESSIONS } from "./terms/expressions.js";
import { readComparison } from "./terms/generic-calls.js";
import { STATEMENTS } from "./terms/statements.js";

const LOOP_LABEL = /^[ \t]*(?!default\b)\w+:(?=\s*(?:for|while|do)\s*[({])/gm;

export const occurrences: TermRules = {
  query,
  // The grammar knows no labels.
  prepare: (text) => text.replace(LOOP_LABEL, (label) => " ".repeat(label.length)),
  captures: { comparison: readComparison, chains: readChains, ...DECLARATIONS, ...STATEMENTS, ...EXPRESSIONS },
};
