// Brackets before a call. The grammar cannot tell `First[Item](items)` from `handlers[name](request)`, so each name
// in them is read as a value, and a call of a list or a map runs what it holds.
import type { TermId } from "../../occurrences/terms.js";
import type { Node } from "../../tree-sitter/nodes.js";
import { childrenOf } from "../../tree-sitter/term-items.js";
import { fieldOf } from "../../tree-sitter/term-nodes.js";
import type { ReadItem, Terms } from "../../tree-sitter/term-rules.js";

/** The grammar takes `rows[at.Row][at.Column]` for a generic type with its arguments. Each name in it is a value. */
export function readAsValue(node: Node, terms: Terms): TermId {
  if (node.type === "type_identifier") return terms.name(node, "value");
  if (!/^(type_instantiation_expression|generic_type|type_arguments|type_elem|pointer_type)$/.test(node.type))
    return terms.value(node);
  terms.claim(node);
  const [first = terms.out.unknown, ...rest] = childrenOf(node).map((child) => readAsValue(child, terms));
  return rest.length > 0 ? terms.out.add({ kind: "index", of: first }) : first;
}

function readTypeArgument(node: Node, terms: Terms): TermId {
  const type = readAsValue(node, terms);
  return terms.out.get(type).kind === "name" ? terms.out.add({ kind: "instance", type }) : type;
}

export const readGenericCall: ReadItem = ({ node }, terms) => {
  const written = fieldOf(node, "function") ?? fieldOf(node, "type");
  const [callee, inside] = written ? childrenOf(written) : [];
  if (!written || !callee || !inside) return undefined;
  terms.claim(node);
  terms.claim(written);
  const types = inside.type === "type_arguments" ? childrenOf(inside) : [inside];
  const list = fieldOf(node, "arguments");
  return terms.out.add({
    kind: "call",
    at: node.startIndex,
    end: node.endIndex,
    callee: readAsValue(callee, terms),
    typeArguments: types.map((each) => readTypeArgument(each, terms)),
    arguments: (list ? childrenOf(list) : [fieldOf(node, "operand")]).map((each) => terms.value(each)),
  });
};
