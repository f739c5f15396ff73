import type { TermRules } from "../../tree-sitter/term-reader.js";
import { readAssignment, readMatch, readTest } from "./bodies/bindings.js";
import { readClosure, readMethod, readNamespace, readReturn } from "./bodies/definitions.js";
import {
  readBlockArgument,
  readCall,
  readHash,
  readIndex,
  readPair,
  readResult,
  readScoped,
  readSuper,
  readWord,
} from "./bodies/expressions.js";
import { readAlias } from "./bodies/macros.js";
import { readComment } from "./bodies/yard.js";
import query from "./occurrences.scm?raw";

export const occurrences: TermRules = {
  query,
  captures: {
    test: readTest,
    match: readMatch,
    namespace: readNamespace,
    method: readMethod,
    closure: readClosure,
    renaming: readAlias,
    assignment: readAssignment,
    return: readReturn,
    comment: readComment,
    identifier: readWord,
    super: readSuper,
    member: readScoped,
    call: readCall,
    labelled: readPair,
    same: readBlockArgument,
    index: readIndex,
    map: readHash,
    either: readResult,
  },
};
