// Dart's expressions. These take the place of the shared captures, which would count each selector as a part.
import type { TermId } from "../../../occurrences/terms.js";
import { childOf, type Node } from "../../../tree-sitter/nodes.js";
import { childrenOf } from "../../../tree-sitter/term-items.js";
import type { ReadItem, Terms } from "../../../tree-sitter/term-rules.js";
import { headsOf, join, readCall, readConstructor, readTypes, valueIn } from "./chains.js";

function valuesIn(node: Node, terms: Terms): TermId[] {
  return headsOf(node.children).map((head) => terms.value(head));
}

/** Braces hold a map if they hold a pair or name two types, and otherwise a set. */
const readBraces: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  const written = readTypes(childOf(node, "type_arguments"), terms);
  const pair = childOf(node, "pair");
  const given = pair ? headsOf(join(pair, terms)).map((head) => terms.value(head)) : valuesIn(node, terms);
  const kind = written.length === 2 || pair ? "map" : "list";
  return out.add({ kind, parts: written.length > 0 ? written : given });
};

export const EXPRESSIONS: Readonly<Record<string, ReadItem>> = {
  new({ node }, terms) {
    const callee = readConstructor(node.namedChildren, terms);
    return readCall(callee, node.startIndex, childOf(node, "arguments"), terms, childOf(node, "type_arguments"));
  },
  member: ({ node }, terms) => readConstructor(node.namedChildren, terms),
  same({ node }, terms) {
    const label = node.type === "record_field" ? childOf(node, "label")?.firstNamedChild : undefined;
    if (label) terms.name(label, "label", terms.out.plain);
    return valuesIn(node, terms)[0];
  },
  unwrap: ({ node }, terms) => terms.out.add({ kind: "unwrap", of: valueIn(node, terms) }),
  spread: ({ node }, terms) => terms.out.add({ kind: "spread", of: valueIn(node, terms) }),
  cast({ node }, terms) {
    const [type = terms.out.unknown] = readTypes(childOf(node, "type_cast"), terms);
    return terms.out.add({ kind: "cast", of: valueIn(node, terms), type });
  },
  either: ({ node }, terms) => terms.out.add({ kind: "either", parts: valuesIn(node, terms) }),
  list({ node }, terms) {
    const written = readTypes(childOf(node, "type_arguments"), terms);
    return terms.out.add({ kind: "list", parts: written.length > 0 ? written : valuesIn(node, terms) });
  },
  map: readBraces,
  tuple({ node }, terms) {
    const read = (field: Node): TermId =>
      node.type === "record_type" ? (readTypes(field, terms)[0] ?? terms.out.unknown) : terms.value(field);
    return terms.out.add({ kind: "tuple", parts: childrenOf(node).map(read) });
  },
};
