import { EXPRESSIONS } from "../../tree-sitter/term-expressions.js";
import { childrenOf } from "../../tree-sitter/term-items.js";
import type { TermRules } from "../../tree-sitter/term-reader.js";
import type { ReadItem } from "../../tree-sitter/term-rules.js";
import {
  readAssignment,
  readCaught,
  readComprehension,
  readDictionary,
  readEntered,
  readMatch,
} from "./bodies/bindings.js";
import { readDefinition } from "./bodies/definitions.js";
import { readGuard, readTest } from "./bodies/narrowing.js";
import { lastNameOf, readBrackets, readEither, readIdentifier, readString } from "./bodies/types.js";
import query from "./occurrences.scm?raw";

/** `super()` and `cast(Cart, value)` are written as calls. */
const readCall: ReadItem = (item, terms) => {
  const { out } = terms;
  const [callee] = item.all("callee");
  const name = lastNameOf(callee, terms);
  if (name === "super" && callee?.type === "identifier") return out.add({ kind: "super", at: callee.startIndex });
  const isCast = name === "cast" && callee && /^((t|typing)\.)?cast$/.test(terms.text(callee));
  const [type, value] = isCast ? item.list("argument") : [];
  if (type && value) return out.add({ kind: "cast", type: terms.type(type), of: terms.value(value) });
  return EXPRESSIONS.call?.(item, terms, false);
};

/** The words of a module's path name files, and no declaration. */
const readImport: ReadItem = ({ node }, terms) => {
  const paths = node.type === "import_statement" ? childrenOf(node) : node.childrenForFieldName("module_name");
  for (const each of paths) {
    const path = each.childForFieldName("name") ?? each;
    terms.out.text(path.startIndex, path.endIndex);
    for (const word of path.descendantsOfType("identifier")) terms.claim(word);
  }
  return undefined;
};

export const occurrences: TermRules = {
  query,
  declares: "function",
  captures: {
    test: readTest,
    guard: readGuard,
    definition: readDefinition,
    assignment: readAssignment,
    entered: readEntered,
    caught: readCaught,
    match: readMatch,
    comprehension: readComprehension,
    import: readImport,
    call: readCall,
    index: readBrackets,
    map: readDictionary,
    either: readEither,
    string: readString,
    identifier: readIdentifier,
  },
};
