// The way up from a test to the condition that holds it. A node finds its parent by a walk down from the root, so asking
// each operand of a long chain would take quadratic time.
import type { Node } from "./nodes.js";
import type { Terms } from "./term-rules.js";

const OPERATOR = /^(binary|unary|parenthesized|is|instanceof)_expression$/;

const parentsByFile = new WeakMap<Terms, Map<number, Node>>();

/** Gives the parent of the test, and of each operator around it. */
export function parentsInCondition(test: Node, terms: Terms): (node: Node) => Node | null {
  const parents = parentsByFile.get(terms) ?? new Map<number, Node>();
  parentsByFile.set(terms, parents);
  let [around, whole] = [test.tree.rootNode, test];
  for (let at: Node | null = parents.has(test.id) ? null : around; at && at.id !== test.id; ) {
    const next: Node | null = at.childWithDescendant(test);
    if (next && !OPERATOR.test(at.type)) [around, whole] = [at, next];
    at = next;
  }
  const pending = parents.has(test.id) ? [] : [whole];
  if (pending.length > 0) parents.set(whole.id, around);
  for (let node = pending.pop(); node; node = pending.pop()) {
    for (const child of node.namedChildren.filter(({ type }) => OPERATOR.test(type))) {
      parents.set(child.id, node);
      pending.push(child);
    }
  }
  return (node) => parents.get(node.id) ?? null;
}
