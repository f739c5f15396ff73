import type { TermId } from "../../occurrences/terms.js";
import { childOf, type Node } from "../../tree-sitter/nodes.js";
import { parentsInCondition } from "../../tree-sitter/term-conditions.js";
import { DECLARATIONS } from "../../tree-sitter/term-declarations.js";
import { childrenOf } from "../../tree-sitter/term-items.js";
import { declareComponent, declareName, delegateTo, readAssignment, spanOf } from "../../tree-sitter/term-members.js";
import type { TermRules } from "../../tree-sitter/term-reader.js";
import type { ReadItem, Terms } from "../../tree-sitter/term-rules.js";
import query from "./occurrences.scm?raw";

/** How far above a pattern the condition that holds it is looked for. */
const MAX_CLIMB = 32;

const field = (node: Node | null | undefined, name: string): Node | undefined =>
  node?.childForFieldName(name) ?? undefined;

function hasModifier(node: Node, ...wanted: string[]): boolean {
  return childOf(node, "modifiers")?.children.some(({ type }) => wanted.includes(type)) === true;
}

/** Undefined for `var`. `Cart carts[]` has its brackets after the name. */
function readType(written: Node | undefined, terms: Terms, declarator?: Node): TermId | undefined {
  if (!written || terms.text(written) === "var") return written && void terms.claim(written);
  const type = terms.type(written);
  return field(declarator, "dimensions") ? terms.out.add({ kind: "list", parts: [type] }) : type;
}

const readFunction: ReadItem = (item, terms, asType) => {
  const id = DECLARATIONS.function?.(item, terms, asType);
  if (id !== undefined && hasModifier(item.node, "static", "private"))
    terms.out.describe(id, { hides: true, isOwn: hasModifier(item.node, "private") || undefined });
  return id;
};

const readFormal: ReadItem = ({ node }, terms) => {
  const isRest = node.type === "spread_parameter" || undefined;
  const name = field(isRest ? childOf(node, "variable_declarator") : node, "name");
  const written = isRest ? childrenOf(node).find(({ type }) => type !== "modifiers") : field(node, "type");
  if (name?.type !== "identifier") return undefined;
  const element = readType(written, terms, node);
  const type = isRest && element !== undefined ? terms.out.add({ kind: "list", parts: [element] }) : element;
  return node.parent?.parent?.type === "record_declaration"
    ? declareComponent(terms, name, written, { type, isRest })
    : declareName(terms, "parameter", name, { type, isRest }, spanOf(node));
};

const readDeclarators: ReadItem = ({ node }, terms) => {
  const written = field(node, "type");
  const isField = node.type !== "local_variable_declaration";
  const isPrivate = (node.type === "field_declaration" && !hasModifier(node, "public", "protected")) || undefined;
  const isOwn = hasModifier(node, "private") || undefined;
  const marks =
    isField && written
      ? ({ isPrivate, isOwn, hides: true, head: [written.startIndex, written.endIndex] } as const)
      : {};
  for (const declarator of node.childrenForFieldName("declarator")) {
    const [name, value] = [field(declarator, "name"), field(declarator, "value")];
    const details = { ...marks, type: readType(written, terms, declarator), values: value && [terms.value(value)] };
    if (name) declareName(terms, "variable", name, details, spanOf(node));
  }
  return undefined;
};

/** The variable of a loop, a resource, a `catch` or a pattern. */
const readLocal: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  const children = childrenOf(node).filter(({ type }) => type !== "modifiers");
  const [name, value] = [field(node, "name") ?? children.at(-1), field(node, "value")];
  if (name?.type !== "identifier") return undefined;
  const isLoop = node.type === "enhanced_for_statement";
  if (isLoop) out.block(node.startIndex, node.endIndex);
  const values = value && [isLoop ? out.add({ kind: "element", of: terms.value(value) }) : terms.value(value)];
  const type = readType(field(node, "type") ?? children[0], terms, node);
  return void declareName(terms, "variable", name, { type, values }, { from: (value ?? name).endIndex });
};

/** Its variables last as long as the test holds: through the branch or, if it is negated, through what follows. */
const readInstanceof: ReadItem = ({ node }, terms) => {
  const name = field(node, "name");
  if (name) declareName(terms, "variable", name, { type: terms.type(field(node, "right")) });
  else if (!field(node, "pattern")) return terms.out.plain;
  const parentOf = parentsInCondition(node, terms);
  let [test, around, isNegated] = [node, parentOf(node), false];
  for (let steps = 0; around && steps < MAX_CLIMB && /^(binary|unary|parenthesized)_/.test(around.type); steps++) {
    if (around.type === "unary_expression") isNegated = !isNegated;
    [test, around] = [around, parentOf(around)];
  }
  const isCondition = field(around, "condition")?.id === test.id;
  const last = isCondition ? (field(around, "consequence") ?? field(around, "body")) : test;
  if (last && !isNegated && around?.type !== "guard") terms.out.block(test.startIndex, last.endIndex);
  return terms.out.plain;
};

/** A constant with a body is an object of a class that extends its enum. */
const readEnumConstant: ReadItem = ({ node }, terms) => {
  const [name, body] = [field(node, "name"), field(node, "body")];
  if (body) {
    const bases = [terms.type(node.parent?.parent ?? undefined)];
    terms.out.declare({ form: "class", at: body.startIndex, ...spanOf(body) }, { bases });
  }
  return name && declareName(terms, "case", name, {}, spanOf(node));
};

/** `case RED` names a constant of the subject's enum, with no import. */
const readSwitch: ReadItem = ({ node }, terms) => {
  const subject = terms.value(field(node, "condition"));
  const body = field(node, "body");
  const arms = body ? childrenOf(body).map(childrenOf) : [];
  for (const label of arms.flat().filter(({ type }) => type === "switch_label")) {
    for (const name of childrenOf(label)) if (name.type === "identifier") terms.name(name, "case", subject);
  }
  return terms.out.add({ kind: "either", parts: arms.map((arm) => terms.value(arm.at(-1))) });
};

/** `Outer.this` is an object of that type. */
const readFieldAccess: ReadItem = ({ node }, terms) => {
  const [object, name] = [field(node, "object"), field(node, "field")];
  return name?.type === "identifier" ? terms.name(name, "value", terms.value(object)) : terms.type(object);
};

/** `Cart::total` names a method, and `Cart::new` is as good as the type. */
const readReference: ReadItem = ({ node }, terms) => {
  const [receiver, name] = [node.firstNamedChild ?? undefined, node.lastChild];
  if (name?.type === "identifier") return terms.name(name, "call", terms.value(receiver));
  const { start: at, end } = spanOf(node);
  const made = terms.out.add({ kind: "call", at, end, callee: terms.type(receiver), arguments: [], isNew: true });
  return terms.out.declare({ form: "function", at: end, start: end, end }, { values: [made] });
};

const readDelegation: ReadItem = ({ node }, terms) => {
  const [keyword, list] = [field(node, "constructor"), field(node, "arguments")];
  const type = node.parent?.parent?.parent?.parent;
  let name = keyword?.type === "this" ? field(type, "name") : field(type, "superclass")?.lastNamedChild;
  if (name?.type === "generic_type") name = name.firstNamedChild;
  if (!keyword || !list || !name || name.type === "scoped_type_identifier") return undefined;
  const [callee, given] = [
    delegateTo(terms, terms.text(name), keyword),
    childrenOf(list).map((each) => terms.value(each)),
  ];
  return terms.out.add({
    kind: "call",
    at: node.startIndex,
    end: node.endIndex,
    callee,
    arguments: given,
    isNew: true,
  });
};

export const occurrences: TermRules = {
  query,
  captures: {
    function: readFunction,
    assignment: readAssignment,
    formal: readFormal,
    declarators: readDeclarators,
    local: readLocal,
    instanceof: readInstanceof,
    "enum-constant": readEnumConstant,
    switch: readSwitch,
    "field-access": readFieldAccess,
    reference: readReference,
    delegation: readDelegation,
    // A resource is gone by the time of `catch` and `finally`.
    resources: ({ node }, { out }) => void out.block(node.startIndex, (field(node, "body") ?? node).endIndex),
    // `Cart.class` is a `Class<Cart>`, which is how a generic method learns its type.
    "class-literal": ({ node }, terms) => {
      const typeArguments = [terms.type(node.firstNamedChild ?? undefined)];
      return terms.out.add({
        kind: "instance",
        type: terms.out.name("Class", node.endIndex - 5, "type"),
        typeArguments,
      });
    },
  },
};
