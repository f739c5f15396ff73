import type { TermRules } from "../../tree-sitter/term-reader.js";
import query from "./occurrences.scm?raw";
import { DECLARATIONS } from "./terms/declarations.js";
import { EXPRESSIONS } from "./terms/expressions.js";
import { MACROS } from "./terms/macros.js";
import { readUse } from "./terms/paths.js";

export const occurrences: TermRules = {
  query,
  captures: { ...DECLARATIONS, ...EXPRESSIONS, ...MACROS, use: readUse },
};
