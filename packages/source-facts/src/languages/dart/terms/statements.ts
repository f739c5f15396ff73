// The statements of Dart that bind or narrow names, or that hand a value on.
import type { TermId } from "../../../occurrences/terms.js";
import { childOf, type Node } from "../../../tree-sitter/nodes.js";
import type { ReadItem, Terms } from "../../../tree-sitter/term-rules.js";
import { headsOf, join, readCall, readTypes, tokensOf, typesOf, valueIn } from "./chains.js";

const MAX_DEPTH = 32;

const isPattern = ({ type }: Node): boolean => type.endsWith("_pattern");

function after(tokens: readonly Node[], sign: string): Node[] {
  const at = tokens.findIndex(({ type }) => type === sign);
  return at < 0 ? [] : tokens.slice(at + 1);
}

function declareVariable(node: Node, value: TermId, from: number, terms: Terms): void {
  const [name, at, end] = [terms.text(node), node.startIndex, node.endIndex];
  terms.claim(node, terms.out.declare({ form: "variable", name, at, start: at, end, from }, { values: [value] }));
}

interface Binding {
  readonly from: number;
  /** In a declaration a bare name is a new variable. In a `case` it is a constant. */
  readonly isDeclaring: boolean;
}

function bindPattern(pattern: Node, source: TermId, binding: Binding, terms: Terms, depth = 0): void {
  const { out } = terms;
  if (depth > MAX_DEPTH) return;
  const tokens = join(pattern, terms);
  const [written] = typesOf(tokens);
  const whole = written ? terms.type(written) : source;
  if (pattern.type === "variable_pattern" || (pattern.type === "constant_pattern" && binding.isDeclaring)) {
    const name = childOf(pattern, "identifier");
    if (name) declareVariable(name, whole, binding.from, terms);
    return;
  }
  let position = 0;
  for (const [at, part] of tokens.entries()) {
    // In `total: > 0` a comparison stands where a pattern would.
    const isCompared = part.type.endsWith("_operator") && tokens[at - 1]?.type === ":";
    if (!isPattern(part) && !isCompared) continue;
    let value = whole;
    if (pattern.type === "map_pattern") value = out.add({ kind: "index", of: source });
    else if (tokens[at - 1]?.type === ":") {
      // `:total` is short for `total: total`.
      const label = tokens[at - 2]?.type === "identifier" ? tokens[at - 2] : part.descendantsOfType("identifier")[0];
      value = label ? terms.name(label, "value", whole) : out.unknown;
    } else if (pattern.type === "record_pattern") value = out.add({ kind: "item", of: source, position: position++ });
    else if (pattern.type === "list_pattern" && part.type !== "rest_pattern")
      value = out.add({ kind: "element", of: source });
    bindPattern(part, value, binding, terms, depth + 1);
  }
}

function bindPatterns(tokens: readonly Node[], source: TermId, terms: Terms, from?: number): void {
  for (const pattern of tokens.filter(isPattern))
    bindPattern(pattern, source, { from: from ?? pattern.endIndex, isDeclaring: from !== undefined }, terms);
}

/** The tests that all hold if a condition does or, with `||`, that all fail if it fails. */
function testsIn(condition: Node | undefined, joint: string, depth = 0): Node[] {
  if (condition?.type === "type_test_expression") return [condition];
  if (condition?.type !== joint || depth > MAX_DEPTH) return [];
  return condition.namedChildren.flatMap((part) => testsIn(part, joint, depth + 1));
}

function narrow(tests: readonly Node[], sign: "is" | "is!", end: () => number, terms: Terms, start?: number): void {
  for (const node of tests) {
    const [name, test] = node.namedChildren;
    if (name?.type !== "identifier" || test?.type !== "type_test" || test.firstChild?.text !== sign) continue;
    const [type] = readTypes(test, terms);
    if (type !== undefined) terms.out.narrow(terms.text(name), type, start ?? node.endIndex, end());
  }
}

function leaves(statement: Node): boolean {
  const last = statement.type === "block" ? headsOf(statement.children).at(-1) : statement;
  return (
    /^(?:return|break|continue)_statement$/.test(last?.type ?? "") || last?.firstChild?.type === "throw_expression"
  );
}

/** An `if`, with its `case` and its tests of types, or `a ? b : c`. */
const readBranches: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  const tokens = tokensOf(node);
  const [condition] = headsOf(tokens);
  const partsOf = (field: string): Node[] => node.childrenForFieldName(field);
  const [consequence, alternative] = [partsOf("consequence"), partsOf("alternative")];
  const end = consequence.at(-1)?.endIndex ?? node.endIndex;
  if (tokens.some(isPattern)) {
    out.block(node.startIndex, end);
    bindPatterns(tokens, terms.value(condition), terms);
  }
  narrow(testsIn(condition, "logical_and_expression"), "is", () => end, terms);
  const [first] = consequence;
  if (node.type === "if_statement" && first && leaves(first))
    narrow(testsIn(condition, "logical_or_expression"), "is!", () => node.parent?.endIndex ?? end, terms, end);
  if (node.type !== "conditional_expression") return undefined;
  return out.add({ kind: "either", parts: headsOf([...consequence, ...alternative]).map((each) => terms.value(each)) });
};

const readSwitch: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  const subject = terms.value(node.childForFieldName("condition") ?? undefined);
  const results: TermId[] = [];
  for (const entry of (childOf(node, "switch_block") ?? node).namedChildren) {
    if (!/^switch_\w+_(?:case|default)$/.test(entry.type)) continue;
    out.block(entry.startIndex, entry.endIndex);
    const tokens = join(entry, terms);
    bindPatterns(tokens, subject, terms);
    if (node.type === "switch_expression") results.push(terms.value(headsOf(after(tokens, "=>"))[0]));
  }
  return results.length > 0 ? out.add({ kind: "either", parts: results }) : undefined;
};

const readLoop: ReadItem = ({ node }, terms) => {
  const tokens = tokensOf(node);
  const [collection] = headsOf(after(tokens, "in"));
  if (!collection) return undefined;
  const [name, [written]] = [node.childForFieldName("name"), typesOf(tokens)];
  const element = written ? terms.type(written) : terms.out.add({ kind: "element", of: terms.value(collection) });
  // Without `final`, `var` or a type, the loop assigns to a variable that exists.
  if (name && name.startIndex > (tokens[0]?.startIndex ?? 0)) declareVariable(name, element, node.endIndex, terms);
  bindPatterns(tokens, element, terms, node.endIndex);
  return undefined;
};

/** The type, the variables and the block of a `catch` are siblings. */
const readTry: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  const tokens = tokensOf(node);
  let type = out.unknown;
  for (const [at, token] of tokens.entries()) {
    if (token.type === "on") type = terms.type(tokens[at + 1]);
    if (token.type === "block") type = out.unknown;
    if (token.type !== "catch_clause") continue;
    out.block(token.startIndex, tokens[at + 1]?.endIndex ?? token.endIndex);
    for (const [position, name] of token.descendantsOfType("identifier").entries())
      declareVariable(name, position === 0 ? type : out.unknown, 0, terms);
  }
  return undefined;
};

/** The type whose unnamed constructor `this(…)` or `super(…)` runs. */
function delegateOf(keyword: Node | undefined, terms: Terms): TermId {
  let type = keyword;
  while (type && !/^(?:class_definition|enum_declaration)$/.test(type.type)) type = type.parent ?? undefined;
  const base = childOf(type, "superclass");
  const name = keyword?.type === "this" ? childOf(type, "identifier") : childOf(base, "type_identifier");
  if (!keyword || !name || name.nextSibling?.type === ".") return terms.out.unknown;
  return terms.out.name(terms.text(name), keyword.startIndex);
}

/** After a constructor's colon: `total = 1`, `super.empty()` or `this(1)`. */
const readInitializer: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  const [name, list, at] = [childOf(node, "identifier"), childOf(node, "arguments"), node.startIndex];
  if (node.type === "field_initializer" && name) {
    const target = terms.name(name, "value", out.add({ kind: "self", at }));
    out.assign({ target, value: terms.value(headsOf(after(tokensOf(node), "="))[0]), end: node.endIndex });
  } else if (list) {
    const keyword = childOf(node, "this", "super");
    readCall(name ? terms.name(name, "value", terms.value(keyword)) : delegateOf(keyword, terms), at, list, terms);
  }
  return undefined;
};

export const STATEMENTS: Readonly<Record<string, ReadItem>> = {
  loop: readLoop,
  destructuring({ node }, terms) {
    const tokens = tokensOf(node);
    return void bindPatterns(tokens, terms.value(headsOf(after(tokens, "="))[0]), terms, node.endIndex);
  },
  branches: readBranches,
  switch: readSwitch,
  try: readTry,
  conjunction: ({ node }, terms) =>
    void narrow(testsIn(node.firstNamedChild ?? undefined, node.type), "is", () => node.endIndex, terms),
  "no-name": ({ node }, terms) => terms.name(node, "label", terms.out.plain),
  result: ({ node }, terms) => void terms.out.returns(node.startIndex, valueIn(node, terms)),
  assignment({ node }, terms) {
    const [target = terms.out.unknown, value = target] = headsOf(node.children).map((head) => terms.value(head));
    terms.out.assign({ target, value, end: node.endIndex });
    return value;
  },
  initializer: readInitializer,
};
