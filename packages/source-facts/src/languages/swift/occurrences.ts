import type { TermRules } from "../../tree-sitter/term-reader.js";
import query from "./occurrences.scm?raw";
import { DECLARATIONS } from "./terms/declarations.js";
import { EXPRESSIONS } from "./terms/expressions.js";
import { STATEMENTS } from "./terms/statements.js";

export const occurrences: TermRules = { query, captures: { ...DECLARATIONS, ...STATEMENTS, ...EXPRESSIONS } };
