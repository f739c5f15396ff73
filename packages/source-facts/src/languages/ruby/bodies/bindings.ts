// What gives a variable its value or its type: assignments, loops, `rescue`, patterns and tests.
import type { TermId } from "../../../occurrences/terms.js";
import type { Node } from "../../../tree-sitter/nodes.js";
import { childrenOf } from "../../../tree-sitter/term-items.js";
import type { ReadItem, Terms } from "../../../tree-sitter/term-rules.js";
import { isConstant, splitConstant } from "./definitions.js";
import { declareMadeType, isTypeMaker } from "./macros.js";

const MAX_DEPTH = 32;

function declareConstant(path: Node, value: TermId, end: number, terms: Terms): void {
  const { name, qualifier } = splitConstant(path, terms);
  const declared = { name: terms.text(name), at: name.startIndex, start: path.startIndex, end };
  terms.claim(
    name,
    terms.out.declare({ form: "variable", ...declared, reach: "function" }, { qualifier, values: [value] }),
  );
}

function assign(target: Node | null | undefined, value: TermId, end: number, terms: Terms, depth = 0): void {
  const { out } = terms;
  if (!target || depth > MAX_DEPTH) return;
  if (isConstant(target)) declareConstant(target, value, end, terms);
  else if (/left_assignment|rest_assignment/.test(target.type)) {
    let isCounted = target.type !== "rest_assignment";
    for (const [position, part] of childrenOf(target).entries()) {
      assign(part, isCounted ? out.add({ kind: "item", of: value, position }) : out.unknown, end, terms, depth + 1);
      isCounted &&= part.type !== "rest_assignment";
    }
  } else if (target.type === "call") {
    const [receiver, method] = [target.childForFieldName("receiver"), target.childForFieldName("method")];
    terms.claim(target);
    if (receiver && method) terms.name(method, "write", terms.value(receiver));
  } else {
    const declares = target.type === "global_variable" ? undefined : "visible";
    out.assign({ target: terms.value(target), value, declares, isPrivate: "protected", end });
  }
}

function readClasses(nodes: readonly Node[], terms: Terms): TermId {
  const parts = nodes.map((node) => (isConstant(node) ? terms.type(node) : terms.out.unknown));
  return terms.out.add({ kind: "either", parts });
}

export const readAssignment: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  const field = (name: string): Node | undefined => node.childForFieldName(name) ?? undefined;
  if (node.type === "rescue") {
    const variable = field("variable")?.firstNamedChild;
    const classes = field("exceptions")?.namedChildren;
    if (variable) assign(variable, classes ? readClasses(classes, terms) : out.unknown, variable.endIndex, terms);
    return undefined;
  }
  if (node.type === "for") {
    const value = out.add({ kind: "element", of: terms.value(field("value")?.firstNamedChild ?? undefined) });
    return void assign(field("pattern"), value, field("value")?.endIndex ?? node.endIndex, terms);
  }
  const [left, right, operator = "="] = [field("left"), field("right"), field("operator")?.type];
  if (isConstant(left) && right && isTypeMaker(right)) return declareMadeType(node, left, right, terms);
  const value = /^(\|\||&&)?=$/.test(operator) ? terms.value(right) : out.nothing;
  // `cart.total += 1` reads as well as writes.
  const method = operator !== "=" && left?.type === "call" ? left.childForFieldName("method") : null;
  if (method) out.name(terms.text(method), method.startIndex, "value", terms.value(left?.firstNamedChild ?? undefined));
  assign(left, value, node.endIndex, terms);
  if (operator === "=") return value;
  return out.add({
    kind: "either",
    parts: [value, operator === "||=" && left?.type !== "call" ? terms.value(left) : out.unknown],
  });
};

/** Binds the names that a pattern captures. It gives the class that the pattern tests for, if any. */
function bindPattern(node: Node, source: TermId, terms: Terms, depth = 0): TermId | undefined {
  const { out } = terms;
  const descend = (child: Node | null, value: TermId): TermId | undefined =>
    child && depth < MAX_DEPTH ? bindPattern(child, value, terms, depth + 1) : undefined;
  if (isConstant(node)) return terms.type(node);
  if (node.type === "identifier") assign(node, source, node.endIndex, terms);
  else if (node.type === "as_pattern") {
    const type = descend(node.childForFieldName("value"), source);
    descend(node.childForFieldName("name"), type ?? source);
    return type;
  } else if (node.type === "keyword_pattern" && node.namedChildCount === 1) {
    const target = out.name(terms.text(node).replace(/:$/, ""), node.startIndex);
    if (node.firstChild?.type === "hash_key_symbol")
      out.assign({ target, value: out.unknown, declares: "visible", end: node.endIndex });
  } else if (/^(array|find|hash|keyword|alternative|parenthesized)_pattern$|splat_parameter$/.test(node.type)) {
    for (const child of childrenOf(node)) descend(child, out.unknown);
    const tested = node.childForFieldName("class");
    return tested ? terms.type(tested) : undefined;
  }
  return undefined;
}

export const readMatch: ReadItem = ({ node }, terms) => {
  const subject = node.childForFieldName("value") ?? undefined;
  for (const clause of node.type === "case_match" ? node.childrenForFieldName("clauses") : [node]) {
    const pattern = clause.childForFieldName("pattern");
    const type = pattern ? bindPattern(pattern, terms.value(subject), terms) : undefined;
    if (pattern && type !== undefined && subject?.type === "identifier" && pattern.endIndex < clause.endIndex)
      terms.out.narrow(terms.text(subject), type, pattern.endIndex, clause.endIndex);
  }
  return undefined;
};

/** The calls of `is_a?` that have held if the test has the outcome. */
function findChecks(test: Node | null | undefined, outcome: boolean, depth = 0): Node[] {
  if (!test || depth > 8) return [];
  const within = (wanted: boolean): Node[] => childrenOf(test).flatMap((node) => findChecks(node, wanted, depth + 1));
  const operator = test.childForFieldName("operator")?.type ?? "";
  if (test.type === "parenthesized_statements") return within(outcome);
  if (test.type === "unary") return /^(!|not)$/.test(operator) ? within(!outcome) : [];
  if (test.type === "binary") return (outcome ? /^(&&|and)$/ : /^(\|\||or)$/).test(operator) ? within(outcome) : [];
  const method = test.type === "call" && outcome ? test.childForFieldName("method")?.text : undefined;
  return /^(is_a|kind_of|instance_of)\?$/.test(method ?? "") ? [test] : [];
}

function narrow(
  variable: Node | null | undefined,
  classes: readonly Node[],
  start: number,
  end: number,
  terms: Terms,
): void {
  if (variable?.type === "identifier" && classes.length > 0 && classes.every(isConstant) && start < end)
    terms.out.narrow(terms.text(variable), readClasses(classes, terms), start, end);
}

/** `/(?<year>\d+)/ =~ text` sets a variable for each named group. */
function bindGroups(regex: Node, end: number, terms: Terms): void {
  const { out } = terms;
  for (const { 1: name = "", index } of terms.text(regex).matchAll(/\(\?<([a-z_]\w*)>/g)) {
    const target = out.name(name, regex.startIndex + index + "(?<".length);
    out.assign({ target, value: out.plain, declares: "visible", end });
  }
}

export const readTest: ReadItem = ({ node }, terms) => {
  const field = (name: string): Node | null => node.childForFieldName(name);
  if (node.type === "case") {
    for (const clause of childrenOf(node).filter(({ type }) => type === "when")) {
      const classes = clause.childrenForFieldName("pattern").flatMap(({ namedChildren }) => namedChildren);
      narrow(field("value"), classes, classes.at(-1)?.endIndex ?? 0, clause.endIndex, terms);
    }
    return undefined;
  }
  const test = field("condition") ?? field("left");
  const within = (outcome: boolean, start: number, end: () => number): void => {
    for (const check of findChecks(test, outcome))
      narrow(check.firstNamedChild, check.childForFieldName("arguments")?.namedChildren ?? [], start, end(), terms);
  };
  const operator = field("operator")?.type;
  if (operator === "=~" && test?.type === "regex") bindGroups(test, node.endIndex, terms);
  if (operator && !/^(&&|and|\|\||or)$/.test(operator)) return undefined;
  const outcome = !/^(unless|\|\||or)/.test(operator ?? node.type);
  const [branch, other] = [field("consequence") ?? field("body") ?? field("right"), field("alternative")];
  if (branch) within(outcome, branch.startIndex, () => branch.endIndex);
  if (other) within(!outcome, other.startIndex, () => other.endIndex);
  const leaves = /^(return|next|break|raise)$/.test(
    (branch?.type === "call" ? branch.firstChild?.text : branch?.type) ?? "",
  );
  if (leaves) within(!outcome, node.endIndex, () => node.parent?.endIndex ?? 0);
  return undefined;
};
