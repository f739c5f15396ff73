// The terms of a language without an `occurrences.scm`: the names, comments and strings among the leaves of its tree.
import { ShallowBuilder } from "../occurrences/shallow-builder.js";
import type { FileTerms, Role } from "../occurrences/terms.js";
import type { Node } from "./nodes.js";
import { isCommentOrText } from "./not-code.js";

export interface LeafRules {
  /** The signs between an object or a module and its member. Without this, only the dot. */
  readonly accessSigns?: readonly string[];
  /** Whether a leaf only looks like a name, as the key of a setting does. It is given the leaf's type and its parent's. */
  isLabel?(type: string, parent: string): boolean;
}

const NAME = /^\$?[\p{L}_][\p{L}\p{M}\p{N}_$'-]*(?:(?:\.|::?)[\p{L}_][\p{L}\p{M}\p{N}_$'-]*)*[?!]?$/u;
const MAX_NAME = 200;
const COMMENT = /comment|haddock/;
/** These are code, though they are named after strings. */
const CODE = /bitstring|_redirect$|_expression$|_name$/;
const IMPORT = /^(?:import|using)(?:_declaration|_directive|_statement)?$/;
/** The types of nodes, and the fields, in which grammars put a new local. */
const BINDER = /param|pattern|binding|payload|variable_(?:declaration|list|assignment)/;

export function readLeaves(root: Node, source: string, { accessSigns = ["."], isLabel }: LeafRules = {}): FileTerms {
  const out = new ShallowBuilder();
  const cursor = root.walk();
  const parents: string[] = [];
  let [stringEnd, importEnd] = [0, 0];

  const roleOf = (type: string, field: string, at: number): Role => {
    const parent = parents.at(-1) ?? "";
    if (at < importEnd) return "import";
    if (isLabel?.(type, parent)) return "label";
    return BINDER.test(`${type} ${parent} ${field}`) && !/type|value/.test(field) ? "write" : "value";
  };

  const readLeaf = (type: string): void => {
    const { startIndex, endIndex, nodeIsNamed } = cursor;
    const text = endIndex - startIndex > MAX_NAME ? "" : source.slice(startIndex, endIndex);
    if (!nodeIsNamed && accessSigns.includes(text)) out.access();
    else if (nodeIsNamed && NAME.test(text)) {
      const field = cursor.currentFieldName ?? "";
      // A message, as in `[cart total]`, has no sign.
      if (field === "method") out.access();
      out.name(text, startIndex, roleOf(type, field, startIndex));
    } else out.other(text);
  };

  /** Returns whether the cursor went down to the node's first child. */
  const enter = (): boolean => {
    const type = cursor.nodeType;
    const isText = isCommentOrText({ type }) && !CODE.test(type) && cursor.nodeIsNamed;
    if (isText && COMMENT.test(type)) {
      out.comment(cursor.startIndex, cursor.endIndex);
      return false;
    }
    if (isText && cursor.startIndex >= stringEnd) {
      stringEnd = cursor.endIndex;
      out.string(cursor.startIndex, stringEnd);
    }
    if (IMPORT.test(type)) importEnd = Math.max(importEnd, cursor.endIndex);
    if (cursor.gotoFirstChild()) return parents.push(type) > 0;
    if (!isText) readLeaf(type);
    return false;
  };

  try {
    for (;;) {
      if (enter()) continue;
      while (!cursor.gotoNextSibling()) {
        if (!cursor.gotoParent()) return out.finish();
        parents.pop();
      }
    }
  } finally {
    cursor.delete();
  }
}
