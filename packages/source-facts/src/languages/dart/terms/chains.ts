// Joins the siblings that make up one expression or one written type. The first of them then stands for the whole.
import type { TermId } from "../../../occurrences/terms.js";
import { childOf, type Node } from "../../../tree-sitter/nodes.js";
import { childrenOf } from "../../../tree-sitter/term-items.js";
import type { ReadItem, Terms } from "../../../tree-sitter/term-rules.js";

const LINK = /^(?:selector|cascade_section|cascade_selector|argument_part|(?:un)?conditional_assignable_selector)$/;
const TYPE = /^(?:type_identifier|function_type|record_type|void_type)$/;
const NO_EXPRESSION = /comment|^(?:label|type_arguments|nullable_type|const_builtin)$/;
/** In these, the names after a type may be those of a constructor. */
const CONSTRUCTION =
  /^(?:new_expression|const_object_expression|constructor_invocation|redirecting_factory_constructor_signature)$/;

export function tokensOf(node: Node): Node[] {
  return node.children.filter(({ type }) => !type.includes("comment"));
}

/** The first node of each expression. */
export function headsOf(nodes: readonly Node[]): Node[] {
  return nodes.filter(({ type, isNamed }) => isNamed && !LINK.test(type) && !NO_EXPRESSION.test(type));
}

/** The first node of each written type. */
export function typesOf(nodes: readonly Node[]): Node[] {
  return nodes.filter(({ type }, at) => TYPE.test(type) && nodes[at - 1]?.type !== ".");
}

/** Joins a node's children. Whoever reads them, other than an item of that node, must call this first. */
export function join(node: Node, terms: Terms): Node[] {
  if (terms.itemOf(node, "chains")) terms.value(node);
  return tokensOf(node);
}

/** The first expression among the node's children. */
export function valueIn(node: Node | undefined, terms: Terms): TermId {
  return terms.value(node && headsOf(join(node, terms))[0]);
}

export function readTypes(list: Node | undefined, terms: Terms): TermId[] {
  return list ? typesOf(join(list, terms)).map((node) => terms.type(node)) : [];
}

export function readCall(callee: TermId, at: number, list: Node | undefined, terms: Terms, types?: Node): TermId {
  const nodes = list ? childrenOf(list) : [];
  const labels = nodes.map((node) => {
    const label = node.type === "named_argument" ? node.firstNamedChild?.firstNamedChild : undefined;
    return label ? terms.name(label, "label") : null;
  });
  return terms.out.add({
    kind: "call",
    at,
    end: list?.endIndex ?? at,
    callee,
    arguments: nodes.map((node) => terms.value(node)),
    labels: labels.some((label) => label !== null) ? labels : undefined,
    typeArguments: types && readTypes(types, terms),
  });
}

/** `shop.Cart<Item>.empty`, as the callee of a call. */
export function readConstructor(nodes: readonly Node[], terms: Terms): TermId {
  let callee: TermId | undefined;
  for (const node of nodes) {
    if (node.type.endsWith("identifier") && terms.text(node) !== "new") callee = terms.name(node, "value", callee);
  }
  return callee ?? terms.out.unknown;
}

function readLink(of: TermId, at: number, link: Node, terms: Terms): TermId {
  if (link.type === "cascade_section") {
    readCascade(of, link, terms);
    return of;
  }
  const node = link.type === "selector" ? link.firstNamedChild : link;
  // `!` and type arguments leave the value as it is.
  if (!node || node.type === "type_arguments") return of;
  if (node.type === "argument_part")
    return readCall(of, at, childOf(node, "arguments"), terms, childOf(node, "type_arguments"));
  const name = childOf(node, "identifier");
  if (!name) return terms.out.add({ kind: "index", of });
  const position = /^\$(\d+)$/.exec(terms.text(name))?.[1];
  if (position) {
    terms.claim(name);
    return terms.out.add({ kind: "item", of, position: Number(position) - 1 });
  }
  if (terms.text(name) !== "new") return terms.name(name, "value", of);
  // `Cart.new` is the unnamed constructor, also where it is only handed on.
  readCall(of, at, undefined, terms);
  return of;
}

/** `..total = 1` and `..add(item)` act on the value before them. */
function readCascade(of: TermId, section: Node, terms: Terms): void {
  const [, ...tokens] = tokensOf(section);
  const sign = tokens.findIndex(({ type, isNamed }) => !isNamed || !LINK.test(type));
  let target = of;
  for (const link of sign < 0 ? tokens : tokens.slice(0, sign))
    target = readLink(target, section.startIndex, link, terms);
  if (sign >= 0) terms.out.assign({ target, value: valueIn(section, terms), end: section.endIndex });
}

/** Reads the type that starts at the position. */
function readType(tokens: readonly Node[], start: number, terms: Terms): TermId {
  let at = start;
  let type = terms.name(tokens[at] as Node, "type");
  for (; tokens[at + 1]?.type === "." && tokens[at + 2]?.type === "type_identifier"; at += 2)
    type = terms.name(tokens[at + 2] as Node, "type", type);
  const list = tokens[at + 1]?.type === "type_arguments" ? tokens[at + 1] : undefined;
  return terms.out.add({ kind: "instance", type, typeArguments: list && readTypes(list, terms) });
}

export const readChains: ReadItem = ({ node }, terms) => {
  const tokens = tokensOf(node);
  const hasTypes = !CONSTRUCTION.test(node.type);
  for (const [start, head] of tokens.entries()) {
    if (!head.isNamed || LINK.test(head.type)) continue;
    if (head.type === "type_identifier") {
      const isName = node.type === "type_parameter" || (node.type === "type_alias" && isAliasName(tokens, start));
      if (hasTypes && !isName && tokens[start - 1]?.type !== ".") terms.claim(head, readType(tokens, start, terms));
      continue;
    }
    let value: TermId | undefined;
    for (let at = start + 1; LINK.test(tokens[at]?.type ?? "") && node.type !== "enum_constant"; at++)
      value = readLink(value ?? terms.value(head), head.startIndex, tokens[at] as Node, terms);
    if (value !== undefined) terms.claim(head, value);
  }
  return undefined;
};

export function isAliasName(tokens: readonly Node[], at: number): boolean {
  return (
    tokens[at]?.type === "type_identifier" &&
    /^(?:=|type_parameters|formal_parameter_list)$/.test(tokens[at + 1]?.type ?? "")
  );
}
