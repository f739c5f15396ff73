import type { TermRules } from "../../tree-sitter/term-reader.js";
import { coverMacros } from "./macros.js";
import query from "./occurrences.scm?raw";
import cppQuery from "./occurrences-cpp.scm?raw";
import { createContext } from "./terms/context.js";
import { declarationsIn } from "./terms/declarations.js";
import { EXPRESSIONS } from "./terms/expressions.js";
import { readHiddenMacros, readMacro } from "./terms/macros.js";

/** For one file, whose text before any macro was hidden is `written`. */
export function occurrencesOf(grammar: string, written: string, isHeader: boolean): TermRules {
  const context = createContext(isHeader);
  return {
    query: grammar === "c" ? query : query + cppQuery,
    // The text that the facts are read from has lost its columns, so this starts again.
    prepare: () => coverMacros(written.endsWith("\n") ? written : `${written}\n`),
    captures: {
      ...declarationsIn(context),
      ...EXPRESSIONS,
      macro: ({ node }, terms) => void readMacro(node, context, terms),
    },
    readHidden: (terms, parsed) => readHiddenMacros(terms, parsed, written),
  };
}
