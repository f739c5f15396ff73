// Reads a condition, and says what it shows of the names in it where it holds and where it fails.
import type * as t from "@babel/types";
import type { TermId, TestedTerm } from "../../../occurrences/terms.js";
import { createFinding, type Finding } from "./narrowing.js";
import { endOf, startOf, type Walk } from "./walk.js";

export interface Condition {
  readonly value: TermId;
  readonly ifTrue: readonly Finding[];
  readonly ifFalse: readonly Finding[];
}

/** Of a longer chain of `&&` or `||`, the last findings are kept. */
const MAX_FINDINGS = 8;

type Test = Pick<TestedTerm, "by" | "field">;

function plain(value: TermId): Condition {
  return { value, ifTrue: [], ifFalse: [] };
}

function negate({ value, ifTrue, ifFalse }: Condition): Condition {
  return { value, ifTrue: ifFalse, ifFalse: ifTrue };
}

function tests({ terms }: Walk, of: TermId | undefined, test: () => Test, value = terms.plain): Condition {
  if (of === undefined || terms.get(of).kind !== "name") return plain(value);
  const find = (isNot?: true): Finding[] => [
    createFinding(of, () => terms.add({ kind: "tested", subject: of, ...test(), isNot })),
  ];
  return { value, ifTrue: find(), ifFalse: find(true) };
}

/** What `shape.kind === "circle"` shows of `shape`. */
export function compare(walk: Walk, member: TermId, other: TermId): Condition {
  const [term, { kind }] = [walk.terms.get(member), walk.terms.get(other)];
  if (term.kind !== "name" || (kind !== "string" && kind !== "name")) return plain(walk.terms.plain);
  return tests(walk, term.receiver, () => ({ field: term.name, by: other }));
}

/** What is known if one of two sets of findings holds. */
export function eitherOf(walk: Walk, some: readonly Finding[], others: readonly Finding[]): Finding[] {
  return some.flatMap(({ of, type }) => {
    const other = others.findLast((each) => walk.narrowing.isSame(of, each.of))?.type;
    return type && other ? createFinding(of, () => walk.terms.add({ kind: "either", parts: [type(), other()] })) : [];
  });
}

function readLogical(walk: Walk, node: t.LogicalExpression): Condition {
  const { operator } = node;
  const operands: t.Node[] = [];
  let first: t.Node = node;
  for (; first.type === "LogicalExpression" && first.operator === operator; first = first.left)
    operands.push(first.right);
  operands.push(first);
  const parts: TermId[] = [];
  let passed: Finding[] = [];
  let stopped: readonly Finding[] | undefined;
  walk.narrowing.within([], () => {
    for (const operand of operands.reverse()) {
      const read = readCondition(walk, operand);
      // `a || b` goes on where `a` fails, as `a && b` does where it holds.
      const { value, ifTrue, ifFalse } =
        operator === "&&" ? read : operator === "||" ? negate(read) : plain(read.value);
      parts.push(value);
      walk.narrowing.assume(ifTrue);
      passed = [...passed, ...ifTrue].slice(-MAX_FINDINGS);
      stopped = stopped ? eitherOf(walk, stopped, ifFalse) : ifFalse;
    }
  });
  const value =
    operator === "&&" ? (parts.at(-1) as TermId) : walk.terms.add({ kind: "either", parts, isFallback: true });
  const condition = { value, ifTrue: passed, ifFalse: stopped ?? [] };
  return operator === "&&" ? condition : negate(condition);
}

function readBinary(walk: Walk, node: t.BinaryExpression): Condition {
  const { terms } = walk;
  const { operator } = node;
  if (operator === "instanceof") {
    const [left, type] = [walk.expression(node.left), walk.expression(node.right)];
    return tests(walk, left, () => ({ by: terms.add({ kind: "instance", type }) }));
  }
  if (/^[!=]==?$/.test(operator)) {
    const [left, right] = [walk.expression(node.left), walk.expression(node.right)];
    const equal = terms.get(left).kind === "string" ? compare(walk, right, left) : compare(walk, left, right);
    return operator.startsWith("!") ? negate(equal) : equal;
  }
  // A sum may have thousands of parts, each a level of the tree.
  let first: t.Node = node;
  const parts: TermId[] = [];
  let isSum = true;
  for (; first.type === "BinaryExpression"; first = first.left) {
    isSum &&= first.operator === "+";
    parts.push(walk.expression(first.right));
  }
  if (first.type !== "PrivateName") parts.push(walk.expression(first));
  return plain(isSum ? terms.join(parts.reverse(), startOf(node), endOf(node), terms.plain) : terms.plain);
}

/** What a call shows of its first argument, if the callee turns out to be a type guard. */
function readGuard(walk: Walk, node: t.Node): Condition {
  const value = walk.expression(node);
  const call = walk.terms.get(value);
  if (call.kind !== "call") return plain(value);
  return tests(walk, call.arguments[0], () => ({ by: walk.terms.add({ kind: "guarded", of: value }) }), value);
}

export function readCondition(walk: Walk, node: t.Node): Condition {
  if (node.type === "LogicalExpression") return readLogical(walk, node);
  if (node.type === "BinaryExpression") return readBinary(walk, node);
  if (node.type !== "UnaryExpression" || node.operator !== "!") return readGuard(walk, node);
  return { ...negate(readCondition(walk, node.argument)), value: walk.terms.plain };
}
