import type { TermRules } from "../../tree-sitter/term-reader.js";
import query from "./occurrences.scm?raw";
import { declarations } from "./read-declarations.js";
import { expressions } from "./read-expressions.js";
import { locals } from "./read-locals.js";

export const occurrences: TermRules = { query, captures: { ...declarations, ...locals, ...expressions } };
