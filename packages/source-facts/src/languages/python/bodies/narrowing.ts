// Where `isinstance` has said what a variable holds.
import type { Node } from "../../../tree-sitter/nodes.js";
import { childrenOf } from "../../../tree-sitter/term-items.js";
import type { ReadItem, Terms } from "../../../tree-sitter/term-rules.js";
import { readClasses } from "./bindings.js";
import { lastNameOf } from "./types.js";

const EXIT = /^(return|raise|continue|break)_statement$/;
const MAX_DEPTH = 8;

/** The arguments of the calls of `isinstance` that have held if the test has the outcome. */
function findChecks(test: Node | null | undefined, outcome: boolean, terms: Terms, depth = 0): Node[][] {
  const within = (node: Node, wanted: boolean): Node[][] => findChecks(node, wanted, terms, depth + 1);
  switch (depth < MAX_DEPTH && test?.type) {
    case "call": {
      const [callee, given] = outcome ? childrenOf(test as Node) : [];
      return given && lastNameOf(callee, terms) === "isinstance" ? [childrenOf(given)] : [];
    }
    case "not_operator":
      return childrenOf(test as Node).flatMap((node) => within(node, !outcome));
    case "parenthesized_expression":
      return childrenOf(test as Node).flatMap((node) => within(node, outcome));
    case "boolean_operator":
      return isAnd(test as Node) === outcome ? childrenOf(test as Node).flatMap((node) => within(node, outcome)) : [];
    default:
      return [];
  }
}

function isAnd(node: Node): boolean {
  return node.childForFieldName("operator")?.type === "and";
}

function narrow(checks: readonly Node[][], start: number, end: number, terms: Terms): void {
  for (const [subject, classes] of checks) {
    const name = subject?.type === "named_expression" ? subject.firstNamedChild : subject;
    if (name?.type === "identifier" && classes)
      terms.out.narrow(terms.text(name), readClasses(classes, terms), start, end);
  }
}

export const readTest: ReadItem = ({ node }, terms) => {
  const [first, second, third] = childrenOf(node);
  const within = (branch: Node | undefined, test: Node | undefined, outcome: boolean): void => {
    if (branch) narrow(findChecks(test, outcome, terms), branch.startIndex, branch.endIndex, terms);
  };
  if (node.type === "conditional_expression") {
    within(first, second, true);
    within(third, second, false);
  } else if (node.type === "boolean_operator") within(second, first, isAnd(node));
  else {
    within(second, first, true);
    if (third && node.type === "if_statement")
      narrow(findChecks(first, false, terms), third.startIndex, node.endIndex, terms);
  }
  return undefined;
};

/** An `assert`, or an `if` that leaves, holds for the rest of its block. */
export const readGuard: ReadItem = (item, terms) => {
  const { node } = item;
  const [[test, branch], [block]] = [childrenOf(node), item.all("rest")];
  const isAssert = node.type === "assert_statement";
  const checks = findChecks(test, isAssert, terms);
  if (!block || checks.length === 0 || node.endIndex >= block.endIndex) return undefined;
  if (!isAssert && !EXIT.test((branch && childrenOf(branch).at(-1)?.type) ?? "")) return undefined;
  narrow(checks, node.endIndex, block.endIndex, terms);
  return undefined;
};
