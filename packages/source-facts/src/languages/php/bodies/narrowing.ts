// Where `instanceof` has said what a variable holds.
import type { Node } from "../../../tree-sitter/nodes.js";
import { childrenOf } from "../../../tree-sitter/term-items.js";
import type { ReadItem, Terms } from "../../../tree-sitter/term-rules.js";

const EXIT = /^((return|continue|break|exit)_statement|throw_expression)$/;
const MAX_DEPTH = 8;

function operatorOf(node: Node): string {
  return (node.childForFieldName("operator") ?? node.firstChild)?.type ?? "";
}

/** The uses of `instanceof` that have held if the test has the outcome. */
function findChecks(test: Node | undefined, outcome: boolean, depth = 0): Node[] {
  if (!test || depth > MAX_DEPTH) return [];
  const within = (wanted: boolean): Node[] => childrenOf(test).flatMap((node) => findChecks(node, wanted, depth + 1));
  if (test.type === "parenthesized_expression") return within(outcome);
  if (test.type === "unary_op_expression") return operatorOf(test) === "!" ? within(!outcome) : [];
  if (test.type === "match_condition_list") return test.namedChildCount === 1 ? within(outcome) : [];
  if (test.type !== "binary_expression") return [];
  const operator = operatorOf(test);
  if (operator === "instanceof") return outcome ? [test] : [];
  return (outcome ? /^(&&|and)$/ : /^(\|\||or)$/).test(operator) ? within(outcome) : [];
}

function narrow(checks: readonly Node[], start: number, end: number, terms: Terms): void {
  for (const [variable, type] of checks.map(childrenOf)) {
    if (variable?.type === "variable_name" && type?.type !== "variable_name" && start < end)
      terms.out.narrow(terms.text(variable), terms.type(type), start, end);
  }
}

function leaves(body: Node): boolean {
  const last = body.type === "compound_statement" ? childrenOf(body).at(-1) : body;
  return EXIT.test((last?.type === "expression_statement" ? last.firstNamedChild : last)?.type ?? "");
}

export const readTest: ReadItem = ({ node }, terms) => {
  const isBinary = node.type === "binary_expression";
  if (isBinary && !/^(&&|and|\|\||or)$/.test(operatorOf(node))) return undefined;
  const [test, branch, other] = childrenOf(node);
  if (!branch || (node.type === "conditional_expression" && !other)) return undefined;
  const outcome = !isBinary || /^(&&|and)$/.test(operatorOf(node));
  narrow(findChecks(test, outcome), branch.startIndex, branch.endIndex, terms);
  const failed = other || node.type === "if_statement" ? findChecks(test, false) : [];
  if (other) narrow(failed, other.startIndex, node.endIndex, terms);
  if (failed.length > 0 && node.type === "if_statement" && leaves(branch))
    narrow(failed, node.endIndex, node.parent?.endIndex ?? 0, terms);
  return undefined;
};

/** An `assert` holds for the rest of its block. */
export const readAssertion: ReadItem = (item, terms) => {
  const { node } = item;
  const test = node.childForFieldName("arguments")?.firstNamedChild?.lastNamedChild ?? undefined;
  narrow(findChecks(test, true), node.endIndex, item.all("rest")[0]?.endIndex ?? 0, terms);
  return undefined;
};
