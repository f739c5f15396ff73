// `Point = namedtuple("Point", "x y")` declares a class and its fields.
import { isQuotedName } from "../../../occurrences/term-builder.js";
import type { TermId } from "../../../occurrences/terms.js";
import type { Node } from "../../../tree-sitter/nodes.js";
import { childrenOf } from "../../../tree-sitter/term-items.js";
import type { Terms } from "../../../tree-sitter/term-rules.js";
import { lastNameOf } from "./types.js";

function declareWords(string: Node, terms: Terms): void {
  const content = string.type === "string" && string.namedChildCount === 3 ? string.namedChild(1) : null;
  if (content?.type !== "string_content") return;
  terms.claim(string);
  for (const { 0: name, index } of terms.text(content).matchAll(/[^\s,]+/g)) {
    const at = content.startIndex + index;
    if (isQuotedName(name)) terms.out.declare({ form: "field", name, at, start: at, end: at + name.length });
  }
}

/** The strings that name the fields, if the node is a call of `namedtuple`. */
function fieldsOf(node: Node, terms: Terms): Node[] {
  const [callee, list] = node.type === "call" ? childrenOf(node) : [];
  const fields = list && lastNameOf(callee, terms) === "namedtuple" ? childrenOf(list)[1] : undefined;
  return fields ? (/^(list|tuple)$/.test(fields.type) ? childrenOf(fields) : [fields]) : [];
}

/** They belong to the class around the call, which may be its base. */
export function declareTupleFields(call: Node, terms: Terms): void {
  for (const string of fieldsOf(call, terms)) declareWords(string, terms);
}

/** Undefined if the value is no call of `namedtuple`. */
export function declareNamedTuple(name: Node, value: Node, terms: Terms): TermId | undefined {
  if (name.type !== "identifier" || fieldsOf(value, terms).length === 0) return undefined;
  const [at, end] = [name.startIndex, value.endIndex];
  const id = terms.out.declare({ form: "class", name: terms.text(name), at, start: at, end, reach: "function" });
  terms.claim(name, id);
  declareTupleFields(value, terms);
  return id;
}
