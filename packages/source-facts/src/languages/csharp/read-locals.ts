// The variables of loops, patterns and LINQ's clauses.
import type { TermId } from "../../occurrences/terms.js";
import { childOf, type Node } from "../../tree-sitter/nodes.js";
import { childrenOf } from "../../tree-sitter/term-items.js";
import { declareName } from "../../tree-sitter/term-members.js";
import type { ReadItem, Terms } from "../../tree-sitter/term-rules.js";
import { after, field, readType } from "./parts.js";

const MAX_DEPTH = 32;

/** A name, or `(key, value)`. */
export function declarePattern(
  node: Node | null | undefined,
  value: TermId | undefined,
  terms: Terms,
  depth = 0,
): void {
  if (node?.type === "identifier") declareName(terms, "variable", node, { values: [value ?? terms.out.unknown] });
  else if (node && /^(tuple_pattern|parenthesized_variable_designation)$/.test(node.type) && depth < MAX_DEPTH) {
    for (const [position, part] of childrenOf(node).entries())
      declarePattern(part, terms.out.add({ kind: "item", of: value ?? terms.out.unknown, position }), terms, depth + 1);
  }
}

/** What a pattern is tested against. */
function subjectOf(pattern: Node, terms: Terms): TermId {
  let around = pattern.parent;
  if (around?.type === "negated_pattern") around = around.parent;
  if (around?.type === "list_pattern" && !around.parent?.type.endsWith("list_pattern"))
    return terms.out.add({ kind: "element", of: subjectOf(around, terms) });
  if (around?.type === "switch_expression_arm") return terms.value(around.parent?.firstChild ?? undefined);
  if (around?.type === "switch_section") return terms.value(field(around.parent?.parent, "value"));
  const isTest = around?.type === "is_pattern_expression" || around?.type === "subpattern";
  return terms.value((isTest && around?.firstChild) || undefined);
}

/** `out var cart` has the type that the call expects there. */
function readOut(node: Node, terms: Terms): TermId | undefined {
  return node.parent?.firstChild?.type === "out" ? terms.out.add({ kind: "expected" }) : undefined;
}

const readLocal: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  const isLoop = node.type === "foreach_statement";
  const target = field(node, isLoop ? "left" : "name") ?? childOf(node, "parenthesized_variable_designation");
  const type = readType(field(node, "type"), terms);
  let value = type;
  if (isLoop) value ??= out.add({ kind: "element", of: terms.value(field(node, "right")) });
  else value ??= node.type === "declaration_pattern" ? subjectOf(node, terms) : readOut(node, terms);
  if (target?.type !== "identifier") return void declarePattern(target, value, terms);
  // The value is given as the type, so that its `parent` is left for the call that takes it.
  declareName(terms, "variable", target, { type: value }, isLoop ? { from: field(node, "right")?.endIndex } : {});
  return isLoop ? undefined : value;
};

/** `Cart { Total: > 0, Owner.Name: var name } cart`. */
const readRecursivePattern: ReadItem = ({ node }, terms) => {
  const whole = readType(field(node, "type"), terms) ?? subjectOf(node, terms);
  for (const part of childOf(node, "property_pattern_clause")?.namedChildren ?? []) {
    let first = part.firstChild ?? undefined;
    while (first?.type === "member_access_expression") first = field(first, "expression");
    if (first?.type === "identifier") terms.name(first, "value", whole);
  }
  const name = field(node, "name");
  return void (name && declareName(terms, "variable", name, { type: whole }));
};

/** The query is a list of what it last selects. Of groups nothing is known. */
const readQuery: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  let selected = out.unknown;
  for (const clause of childrenOf(node)) {
    const source = after(clause, clause.type === "let_clause" ? "=" : "in");
    if (clause.type === "identifier") declarePattern(clause, selected, terms);
    else if (clause.type === "select_clause") selected = terms.value(after(clause, "select"));
    else if (clause.type === "group_clause") selected = out.unknown;
    if (!source || !/^(from|join|let)_clause$/.test(clause.type)) continue;
    const name = childrenOf(clause).findLast(({ startIndex }) => startIndex < source.startIndex);
    const of = terms.value(source);
    const value = clause.type === "let_clause" ? of : out.add({ kind: "element", of });
    const details = { type: readType(field(clause, "type"), terms), values: [value] };
    if (name) declareName(terms, "variable", name, details, { from: source.endIndex });
    declarePattern(childOf(clause, "join_into_clause")?.firstNamedChild, of, terms);
  }
  return out.add({ kind: "list", parts: [selected] });
};

/** The sections of a `switch` share their locals, but not the variables of a pattern. */
const readSection: ReadItem = ({ node }, { out }) => {
  const label = node.firstNamedChild?.type ?? "";
  if (label.endsWith("_pattern") && label !== "constant_pattern") out.block(node.startIndex, node.endIndex);
  return undefined;
};

export const locals: Readonly<Record<string, ReadItem>> = {
  local: readLocal,
  "recursive-pattern": readRecursivePattern,
  query: readQuery,
  section: readSection,
};
