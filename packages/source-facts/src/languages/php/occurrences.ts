import type { TermRules } from "../../tree-sitter/term-reader.js";
import { readClass, readFunction, readHook, readProperties } from "./bodies/declarations.js";
import { readComment } from "./bodies/doc-types.js";
import {
  readArray,
  readAssignment,
  readCall,
  readEither,
  readLoop,
  readMember,
  readNew,
  readYield,
} from "./bodies/expressions.js";
import { readDirective, readName, skipWords } from "./bodies/names.js";
import { readAssertion, readTest } from "./bodies/narrowing.js";
import query from "./occurrences.scm?raw";

export const occurrences: TermRules = {
  query,
  captures: {
    test: readTest,
    assertion: readAssertion,
    wordy: skipWords,
    directive: readDirective,
    "class-like": readClass,
    "function-like": readFunction,
    properties: readProperties,
    hook: readHook,
    assignment: readAssignment,
    yield: readYield,
    loop: readLoop,
    comment: readComment,
    identifier: readName,
    member: readMember,
    call: readCall,
    new: readNew,
    list: readArray,
    either: readEither,
  },
};
