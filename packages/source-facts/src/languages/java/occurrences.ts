import type { TermId } from "../../occurrences/terms.js";
import { childOf, type Node } from "../../tree-sitter/nodes.js";
import { parentsInCondition } from "../../tree-sitter/term-conditions.js";
import { DECLARATIONS } from "../../tree-sitter/term-declarations.js";
import { childrenOf } from "../../tree-sitter/term-items.js";
import { declareComponent, declareName, delegateTo, readAssignment, spanOf } from "../../tree-sitter/term-members.js";
import type { TermRules } from "../../tree-sitter/term-reader.js";
import type { ReadItem, Terms } from "../../tree-sitter/term-rules.js";
import { extendEnum } from "./enums.js";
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

/** A call of a constructor that does not spell its type. The name counts as standing at `start`. */
function construct(terms: Terms, name: string, start: Node, list: Node): TermId {
  const callee = delegateTo(terms, name, start);
  const given = childrenOf(list).map((each) => terms.value(each));
  return terms.out.add({
    kind: "call",
    at: start.startIndex,
    end: list.endIndex,
    callee,
    arguments: given,
    isNew: true,
  });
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

/** Whether the code after a statement may be out of its reach. */
function mayLeave(statement: Node | undefined): boolean {
  const last = statement?.type === "block" ? childrenOf(statement).at(-1) : statement;
  return last !== undefined && !/^(expression_statement|local_variable_declaration)$/.test(last.type);
}

/** Its variables last as long as the test holds: through the branch or, if it is negated, through what follows. */
const readInstanceof: ReadItem = ({ node }, terms) => {
  const name = field(node, "name");
  if (!name && !field(node, "pattern")) return terms.out.plain;
  const parentOf = parentsInCondition(node, terms);
  let [test, around, isNegated] = [node, parentOf(node), false];
  for (let steps = 0; around && steps < MAX_CLIMB && /^(binary|unary|parenthesized)_/.test(around.type); steps++) {
    if (around.type === "unary_expression") isNegated = !isNegated;
    [test, around] = [around, parentOf(around)];
  }
  const isCondition = field(around, "condition")?.id === test.id;
  const branch = isCondition ? (field(around, "consequence") ?? field(around, "body")) : undefined;
  const last = isCondition ? branch : test;
  if (last && !isNegated && around?.type !== "guard") terms.out.block(test.startIndex, last.endIndex);
  if (isNegated && around?.type === "if_statement" && !mayLeave(branch))
    terms.out.block(test.startIndex, around.endIndex);
  const hiddenIn = isNegated && branch ? ([branch.startIndex, branch.endIndex] as const) : undefined;
  if (name) declareName(terms, "variable", name, { type: terms.type(field(node, "right")) }, { hiddenIn });
  return terms.out.plain;
};

/** A constant with arguments calls a constructor, and one with a body is an object of a class that extends its enum. */
const readEnumConstant: ReadItem = ({ node }, terms) => {
  const [name, body, list] = [field(node, "name"), field(node, "body"), field(node, "arguments")];
  const type = node.parent?.parent ?? undefined;
  const typeName = field(type, "name");
  if (list && typeName) construct(terms, terms.text(typeName), list, list);
  if (body) terms.out.declare({ form: "class", at: body.startIndex, ...spanOf(body) }, { bases: [terms.type(type)] });
  return name && declareName(terms, "case", name, {}, spanOf(node));
};

const readClass: ReadItem = (item, terms, asType) => {
  const id = DECLARATIONS.class?.(item, terms, asType);
  if (id !== undefined && item.node.type === "enum_declaration") extendEnum(terms, id, item.node);
  return id;
};

/** What a `switch` gives in one of its arms. */
function resultOf(arm: readonly Node[]): Node | undefined {
  const last = arm.at(-1);
  return last?.type === "block" ? childrenOf(last).at(-1) : last;
}

/** `case RED` names a constant of the subject's enum, with no import. */
const readSwitch: ReadItem = ({ node }, terms) => {
  const subject = terms.value(field(node, "condition"));
  const body = field(node, "body");
  const arms = body ? childrenOf(body).map(childrenOf) : [];
  for (const arm of arms) {
    for (const label of arm.filter(({ type }) => type === "switch_label")) {
      for (const name of childrenOf(label)) if (name.type === "identifier") terms.name(name, "case", subject);
      // The groups share their locals, but not the variables of a pattern.
      if (childOf(label, "pattern")) terms.out.block(label.startIndex, (arm.at(-1) ?? label).endIndex);
    }
  }
  return terms.out.add({ kind: "either", parts: arms.map((arm) => terms.value(resultOf(arm))) });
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
  return construct(terms, terms.text(name), keyword, list);
};

/** The grammar knows no annotation in `String @Nullable ... names`. */
function prepare(text: string): string {
  return text.replace(/@\w{1,80}(?= ?\.\.\.)/g, (annotation) => " ".repeat(annotation.length));
}

export const occurrences: TermRules = {
  query,
  prepare,
  captures: {
    class: readClass,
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
