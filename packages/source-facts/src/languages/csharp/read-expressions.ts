// The captures of `occurrences.scm` for expressions, written types and statements.
import type { CallTerm, Span, TermId } from "../../occurrences/terms.js";
import { childOf, type Node } from "../../tree-sitter/nodes.js";
import { childrenOf } from "../../tree-sitter/term-items.js";
import { declareName, delegateTo, readAssignment, spanOf } from "../../tree-sitter/term-members.js";
import type { ReadItem, Terms } from "../../tree-sitter/term-rules.js";
import { field } from "./parts.js";

const EXPRESSION_TREE = /^Expression<(Func|Action)</;

/** `name:` labels a parameter. In an attribute, `Name =` sets a property. */
function labelOf(argument: Node, terms: Terms): TermId | null {
  const first = argument.firstChild;
  const sign = argument.child(1)?.type;
  if (first && (sign === ":" || sign === "=")) return terms.name(first, sign === ":" ? "label" : "key");
  const isKey = argument.type === "attribute_argument" && first?.type === "assignment_expression";
  const [key, item] = isKey ? [field(first, "left"), terms.itemOf(first, "assignment")] : [];
  if (item) terms.skip(item);
  return key ? terms.name(key, "key") : null;
}

export function readCall(
  terms: Terms,
  [at, end]: Span,
  callee: TermId,
  list: Node | undefined,
  more?: Pick<CallTerm, "isNew" | "typeArguments">,
): TermId {
  const given = list ? childrenOf(list) : [];
  const labels = given.map((argument) => labelOf(argument, terms));
  const values = given.map((argument, position) => {
    const last = argument.lastChild ?? undefined;
    const isKey = labels[position] !== null && argument.childCount === 1;
    return terms.value(isKey ? field(last, "right") : last);
  });
  const isLabelled = labels.some((label) => label !== null);
  return terms.out.add({
    kind: "call",
    at,
    end,
    callee,
    arguments: values,
    labels: isLabelled ? labels : undefined,
    ...more,
  });
}

function typeArgumentsOf(name: Node | undefined, terms: Terms): TermId[] | undefined {
  const list = name?.type === "generic_name" ? childOf(name, "type_argument_list") : undefined;
  // `typeof(Map<,>)` leaves them out.
  if (list?.namedChildCount === 0) return list.children.slice(1).map(() => terms.out.unknown);
  return list && childrenOf(list).map((each) => terms.type(each));
}

/** The last name of `a.b`, `a?.b` or `b`. */
function lastNameOf(node: Node | undefined): Node | undefined {
  if (node?.type === "conditional_access_expression") return field(node.lastNamedChild, "name");
  return field(node, "name") ?? node;
}

/** As a type, `List<Cart>` has its arguments. Those of a method are read with its call. */
function readName(
  name: Node | undefined,
  receiver: TermId | undefined,
  terms: Terms,
  asType: boolean,
): TermId | undefined {
  const isGeneric = name?.type === "generic_name";
  const item = isGeneric && terms.itemOf(name, "generic-name");
  if (item) terms.skip(item);
  const word = isGeneric ? name.firstNamedChild : name;
  if (word?.type !== "identifier") return undefined;
  const type = terms.name(word, asType ? "type" : "value", receiver);
  if (!isGeneric || !asType) return type;
  const typeArguments = typeArgumentsOf(name, terms);
  // A lambda is given to an expression tree as it is to the delegate.
  if (EXPRESSION_TREE.test(terms.text(name))) return typeArguments?.[0];
  return terms.out.add({ kind: "instance", type, typeArguments });
}

const readAccess: ReadItem = ({ node }, terms, asType) => {
  const before = node.firstChild ?? undefined;
  // What stands before a type is no field, and neither is a generic name before a dot.
  const isType = asType || node.type === "qualified_name";
  if (before?.type === "identifier" && isType) terms.name(before, "type");
  const receiver = before?.type === "generic_name" ? terms.type(before) : terms.value(before);
  if (node.lastNamedChild?.type === "element_binding_expression") return terms.out.add({ kind: "index", of: receiver });
  return readName(lastNameOf(node), receiver, terms, isType);
};

/** `: this(…)` and `: base(…)` after a constructor's head. A base class comes first in its list. */
function delegateOf(node: Node, terms: Terms): TermId {
  const keyword = node.children.find(({ type }) => type === "this" || type === "base");
  const type = node.parent?.parent?.parent ?? undefined;
  const named = keyword?.type === "this" ? type : childOf(type, "base_list")?.firstNamedChild;
  const name = named?.type === "identifier" ? named : (field(named, "name") ?? named?.firstNamedChild);
  const count = childOf(named, "type_argument_list", "type_parameter_list")?.namedChildCount ?? 0;
  const isPlain = keyword && name?.type === "identifier" && named?.type !== "qualified_name";
  return isPlain ? delegateTo(terms, terms.text(name), keyword, count) : terms.out.unknown;
}

const readInvocation: ReadItem = ({ node }, terms) => {
  const [span, list] = [[node.startIndex, node.endIndex] as const, childOf(node, "argument_list")];
  if (node.type === "invocation_expression") {
    const callee = field(node, "function");
    return readCall(terms, span, terms.value(callee), list, {
      typeArguments: typeArgumentsOf(lastNameOf(callee), terms),
    });
  }
  const written = field(node, "type");
  const implied = (): TermId =>
    node.type === "constructor_initializer" ? delegateOf(node, terms) : terms.out.add({ kind: "expected" });
  return readCall(terms, span, written ? terms.type(written) : implied(), list, { isNew: true });
};

const readAttribute: ReadItem = ({ node }, terms) => {
  const name = field(node, "name");
  const last = name?.type === "qualified_name" ? name : undefined;
  const item = last && terms.itemOf(last, "access");
  if (item) terms.skip(item);
  const callee = readName(lastNameOf(name), last && terms.value(last.firstChild ?? undefined), terms, false);
  const span = [node.startIndex, node.endIndex] as const;
  const call = readCall(terms, span, callee ?? terms.out.unknown, childOf(node, "attribute_argument_list"));
  return void terms.out.annotate(call, ...span);
};

/** In `{ Total = 1 }` and `with { Total = 1 }`, the name is a member of what is made. Other entries are its elements. */
const readInitializer: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  const entries = childrenOf(node);
  if (node.type === "with_expression") {
    const copied = terms.value(node.firstChild ?? undefined);
    for (const { type, firstChild } of entries)
      if (type === "with_initializer" && firstChild) terms.name(firstChild, "write", copied);
    return copied;
  }
  const around = node.parent;
  const isMade = around?.type.endsWith("object_creation_expression") || around?.type === "array_creation_expression";
  const whole = isMade ? around : around?.type === "assignment_expression" ? field(around, "left") : undefined;
  const type = whole ? terms.value(whole) : undefined;
  const parts: TermId[] = [];
  for (const entry of entries) {
    const target = entry.type === "assignment_expression" ? field(entry, "left") : undefined;
    if (!target) parts.push(terms.value(entry));
    else if (target.type === "identifier" && type !== undefined) terms.name(target, "write", type);
    else if (type !== undefined) {
      // `[key] = new()` makes what the brackets hold.
      const held = out.add({ kind: "index", of: type });
      out.add({ kind: "cast", of: terms.value(field(entry, "right")), type: held });
    }
  }
  const of = out.add({ kind: "list", parts });
  return type === undefined ? of : out.add({ kind: "cast", of, type });
};

const readBranches: ReadItem = ({ node }, terms) => {
  const isBinary = node.type === "binary_expression";
  if (isBinary && field(node, "operator")?.type !== "??") return undefined;
  const names = isBinary ? ["left", "right"] : ["consequence", "alternative"];
  const branches =
    node.type === "switch_expression"
      ? node.namedChildren.filter(({ type }) => type === "switch_expression_arm")
      : names.map((name) => field(node, name));
  return terms.out.add({ kind: "either", parts: branches.map((branch) => terms.value(branch)) });
};

/** One with names, as in `(Cart Cart, int Count)` or `(Count: 1, cart)`, is an object that has each part twice. */
const readTuple: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  const elements = childrenOf(node);
  const parts = elements.map((each) =>
    node.type === "tuple_type" ? terms.type(field(each, "type")) : terms.value(each.lastChild ?? undefined),
  );
  if (!elements.some((each) => field(each, "name"))) return out.add({ kind: "tuple", parts });
  for (const [position, element] of elements.entries()) {
    const [name, details] = [field(element, "name"), { type: parts[position], hides: true } as const];
    if (name) declareName(terms, "field", name, details);
    const at = element.endIndex - 1;
    out.declare({ form: "field", name: `__item${position}`, at, start: at, end: at }, details);
  }
  return out.declare({ form: "object", at: node.startIndex, ...spanOf(node) });
};

/** `string` is the library's `String`, and an `object` may be anything. */
const readPredefined: ReadItem = ({ node }, { out, text }) => {
  const word = text(node);
  return word === "string" ? out.name("String", node.startIndex, "type") : word === "object" ? out.unknown : out.plain;
};

/** The name of a namespace or a label refers to nothing. */
const readUnnamed: ReadItem = ({ node }, terms) => {
  const name = field(node, "name") ?? node.firstNamedChild;
  if (!name || (name.type !== "identifier" && name.type !== "qualified_name")) return undefined;
  for (const part of [name, ...name.descendantsOfType(["identifier", "qualified_name"])]) {
    const item = terms.itemOf(part, "identifier", "access");
    if (item) terms.skip(item);
  }
  return undefined;
};

/** The last child may be `this`, which is not a named node. */
const readSame: ReadItem = ({ node }, terms, asType) => {
  const inner = node.children.findLast(({ isNamed, type }) => (isNamed && type !== "comment") || type === "this");
  return asType ? terms.type(inner) : terms.value(inner);
};

export const expressions: Readonly<Record<string, ReadItem>> = {
  access: readAccess,
  "generic-name": ({ node }, terms, asType) => readName(node, undefined, terms, asType),
  invocation: readInvocation,
  attribute: readAttribute,
  initializer: readInitializer,
  assignment: readAssignment,
  branches: readBranches,
  tuple: readTuple,
  "array-type": ({ node }, terms) => terms.out.add({ kind: "list", parts: [terms.type(field(node, "type"))] }),
  predefined: readPredefined,
  unnamed: readUnnamed,
  same: readSame,
  typed: ({ node }, terms) => terms.type(field(node, "type")),
  subscript: ({ node }, terms) => terms.out.add({ kind: "index", of: terms.value(field(node, "expression")) }),
  as: ({ node }, terms) =>
    terms.out.add({ kind: "cast", of: terms.value(field(node, "left")), type: terms.type(field(node, "right")) }),
};
