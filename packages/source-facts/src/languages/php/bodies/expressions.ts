// Members, calls, arrays and what gives a variable its value.
import type { TermId } from "../../../occurrences/terms.js";
import { childOf, type Node } from "../../../tree-sitter/nodes.js";
import { EXPRESSIONS } from "../../../tree-sitter/term-expressions.js";
import { childrenOf } from "../../../tree-sitter/term-items.js";
import type { ReadItem, Terms } from "../../../tree-sitter/term-rules.js";
import { claimWords, stateOf } from "./names.js";

const MAX_PARTS = 32;
const MAX_DEPTH = 32;

/** The value of an expression, kept from being read as the name of a method or a type. */
function computed(id: TermId, terms: Terms): TermId {
  return terms.out.add({ kind: "either", parts: [id] });
}

function readScope(node: Node | undefined, terms: Terms): TermId {
  const id = terms.value(node);
  const term = terms.out.get(id);
  if (term.kind === "name" && /^(qualified_|relative_)?name$/.test(node?.type ?? "")) term.role = "type";
  return id;
}

export const readMember: ReadItem = ({ node }, terms) => {
  const [before, name] = childrenOf(node);
  const receiver = readScope(before, terms);
  if (name?.type === "variable_name" && node.type === "scoped_property_access_expression") {
    claimWords(name, terms);
    return terms.out.name(terms.text(name).slice(1), name.startIndex + 1, "value", receiver);
  }
  if (name?.type !== "name") return terms.out.unknown;
  if (node.type !== "class_constant_access_expression" || terms.text(name) !== "class")
    return terms.name(name, "value", receiver);
  terms.claim(name);
  return computed(receiver, terms);
};

function addCall(node: Node, callee: TermId, list: Node | null | undefined, terms: Terms, isNew?: true): TermId {
  const nodes = list ? childrenOf(list) : [];
  // `total(...)` is the function itself.
  if (nodes[0]?.type === "variadic_placeholder") {
    const named = terms.out.get(callee);
    if (named.kind === "name") named.role = "call";
    return callee;
  }
  const labels = nodes.map((argument) => {
    const label = argument.childForFieldName("name");
    return label && terms.name(label, "label");
  });
  return terms.out.add({
    kind: "call",
    at: node.startIndex,
    end: node.endIndex,
    callee,
    arguments: nodes.map((argument) => terms.value(argument)),
    labels: labels.some((label) => label !== null) ? labels : undefined,
    isNew,
  });
}

export const readCall: ReadItem = (item, terms) => {
  const { node } = item;
  const [first] = childrenOf(node);
  const isNamed = /^(qualified_|relative_)?name$/.test(first?.type ?? "");
  const callee =
    node.type !== "function_call_expression"
      ? readMember(item, terms, false)
      : isNamed
        ? terms.value(first)
        : computed(terms.value(first), terms);
  return addCall(node, callee ?? terms.out.unknown, node.childForFieldName("arguments"), terms);
};

export const readNew: ReadItem = ({ node }, terms) => {
  const [type] = childrenOf(node);
  const isComputed = !/^((qualified_|relative_)?name|anonymous_class)$/.test(type?.type ?? "");
  const callee = isComputed ? computed(terms.value(type), terms) : terms.type(type);
  // No name of the class stands here by which its constructor's uses could be found.
  if (type?.type === "name" && /^(self|static|parent)$/.test(terms.text(type)))
    terms.out.name("__construct", node.startIndex, "call", callee);
  return addCall(node, callee, childOf(type?.type === "anonymous_class" ? type : node, "arguments"), terms, true);
};

export const readArray: ReadItem = ({ node }, terms) => {
  const values = childrenOf(node).slice(0, MAX_PARTS);
  return terms.out.add({ kind: "list", parts: values.map((element) => terms.value(childrenOf(element).at(-1))) });
};

export const readEither: ReadItem = (item, terms, asType) => {
  const { node } = item;
  const either = (nodes: (Node | null | undefined)[]): TermId =>
    terms.out.add({ kind: "either", parts: nodes.map((each) => terms.value(each ?? undefined)) });
  if (node.type === "conditional_expression") return either(childrenOf(node).slice(-2));
  if (node.type === "binary_expression")
    return node.childForFieldName("operator")?.type === "??" ? either(childrenOf(node)) : terms.out.plain;
  if (node.type !== "match_expression") return EXPRESSIONS.either?.(item, terms, asType);
  return either(childrenOf(node.childForFieldName("body") ?? node).map((arm) => arm.lastNamedChild));
};

/** An assignment declares a property only where no base could have. */
function assign(target: Node | null | undefined, value: TermId, end: number, terms: Terms, depth = 0): void {
  const { out } = terms;
  if (!target || depth > MAX_DEPTH) return;
  if (target.type === "list_literal") {
    const part = out.add({ kind: "index", of: value });
    for (const child of childrenOf(target)) assign(child, part, end, terms, depth + 1);
  } else if (target.type === "subscript_expression") {
    // `$carts[] = $cart` makes the array if there is none.
    const [array] = childrenOf(target);
    if (array?.type === "variable_name")
      assign(array, out.add({ kind: "list", parts: [value] }), end, terms, depth + 1);
  } else {
    const isOwn = target.type === "member_access_expression" && stateOf(terms).classes.around(target)?.standsAlone;
    out.assign({ target: terms.value(target), value, declares: isOwn ? "member" : "variable", end });
  }
}

export const readAssignment: ReadItem = ({ node }, terms) => {
  const field = (name: string): Node | undefined => node.childForFieldName(name) ?? undefined;
  const isComputed = node.type === "augmented_assignment_expression" && field("operator")?.type !== "??=";
  const given =
    node.type === "catch_clause" ? terms.type(field("type")) : terms.value(field("right") ?? field("value"));
  const value = isComputed ? terms.out.plain : given;
  const target = field("left") ?? field("name");
  assign(target, value, (node.type === "catch_clause" && target ? target : node).endIndex, terms);
  return node.type === "catch_clause" ? undefined : value;
};

export const readLoop: ReadItem = ({ node }, terms) => {
  const [collection, taken] = childrenOf(node);
  if (!taken) return undefined;
  const [key, element] = taken.type === "pair" ? childrenOf(taken) : [undefined, taken];
  assign(key, terms.out.unknown, taken.endIndex, terms);
  assign(element, terms.out.add({ kind: "element", of: terms.value(collection) }), taken.endIndex, terms);
  return undefined;
};

/** A generator is taken to return a list of what it yields. */
export const readYield: ReadItem = (item, terms) => {
  const parts = item.all("value").map((element) => terms.value(childrenOf(element).at(-1)));
  terms.out.returns(item.node.startIndex, terms.out.add({ kind: "list", parts }));
  return undefined;
};
