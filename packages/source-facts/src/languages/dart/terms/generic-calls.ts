// The grammar reads `find<Cart>(id)` as `find < Cart > (id)`. Dart cannot chain comparisons, so it is always a call.
import type { TermId } from "../../../occurrences/terms.js";
import type { Node } from "../../../tree-sitter/nodes.js";
import type { ReadItem, Terms } from "../../../tree-sitter/term-rules.js";
import { headsOf, join, tokensOf, valueIn } from "./chains.js";

/** `left` is `find < Cart`. An operator before `find` has been given only that name, so nothing is known then. */
function readMisread(left: Node, list: Node, terms: Terms): TermId {
  const { out } = terms;
  const [head, , written] = headsOf(join(left, terms));
  const given = valueIn(list, terms);
  if (!head || !/^(?:identifier|this|super)$/.test(head.type)) return out.unknown;
  const typeArguments = [out.add({ kind: "instance", type: terms.value(written) })];
  const [at, end] = [left.startIndex, list.endIndex];
  return out.add({ kind: "call", at, end, callee: terms.value(head), arguments: [given], typeArguments });
}

/** The call takes the place of the parentheses, which the rest of its chain follows. */
export const readComparison: ReadItem = ({ node }, terms) => {
  const [left, sign, list] = tokensOf(node);
  if (left?.type !== node.type || !sign || terms.text(sign) !== ">" || list?.type !== "parenthesized_expression")
    return undefined;
  terms.claim(list, readMisread(left, list, terms));
  join(node, terms);
  return terms.value(list);
};
