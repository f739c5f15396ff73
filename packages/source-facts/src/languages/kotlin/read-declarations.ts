// The captures of `occurrences.scm` that declare something.
import type { Details } from "../../occurrences/term-builder.js";
import type { Form, TermId } from "../../occurrences/terms.js";
import { childOf, type Node } from "../../tree-sitter/nodes.js";
import { childrenOf } from "../../tree-sitter/term-items.js";
import { declareComponent, declareName, spanOf } from "../../tree-sitter/term-members.js";
import type { ReadItem, Terms } from "../../tree-sitter/term-rules.js";
import { extendEnum } from "../java/enums.js";
import { readEntryCall } from "./read-expressions.js";

const TYPE = /^(user|nullable|non_nullable|function|parenthesized)_type$/;
const OBJECT = /^(object_declaration|companion_object)$/;

function typesIn(node: Node): Node[] {
  return node.namedChildren.filter(({ type }) => TYPE.test(type));
}

/** The named child that follows a token, such as `=`. */
function after(node: Node, token: string): Node | undefined {
  const { children } = node;
  const at = children.findIndex(({ type }) => type === token);
  return at < 0 ? undefined : children.slice(at + 1).find(({ isNamed, type }) => isNamed && !type.includes("comment"));
}

function modifiersOf(node: Node, terms: Terms): string[] {
  const marks = childOf(node, "modifiers")?.namedChildren ?? [];
  return marks.filter(({ type }) => type.endsWith("_modifier")).map((mark) => terms.text(mark));
}

function marksOf(node: Node, terms: Terms): Details {
  const modifiers = modifiersOf(node, terms);
  const isPrivate = modifiers.includes("private") || undefined;
  return { isPrivate, isOwn: isPrivate, hides: !modifiers.includes("override") || undefined };
}

/** The types before and after a node: an extension's receiver, and a result. */
function typesAround(node: Node, middle: Node | undefined, terms: Terms): Details {
  const types = typesIn(node);
  const owner = types.find(({ startIndex }) => startIndex < (middle?.startIndex ?? 0));
  const result = types.find(({ startIndex }) => startIndex > (middle?.startIndex ?? 0));
  return { owner: owner && terms.type(owner), type: result && terms.type(result) };
}

function declareBody(form: Form, node: Node, name: Node | null | undefined, terms: Terms): TermId {
  if (name) return declareName(terms, form, name, {}, { ...spanOf(node), from: node.startIndex });
  return terms.out.declare({ form, at: node.startIndex, ...spanOf(node) });
}

function basesOf(node: Node | undefined, terms: Terms): TermId[] {
  const list = childOf(node, "delegation_specifiers");
  return (list ? childrenOf(list) : []).map((specifier) => {
    const inner = childrenOf(specifier).at(-1) ?? specifier;
    // A base's constructor call is read first, so that the base's name is known to be called.
    return inner.type === "constructor_invocation"
      ? terms.value(inner)
      : terms.type(TYPE.test(inner.type) ? inner : typesIn(inner)[0]);
  });
}

/** A companion's members count as those of its class, as they do in the facts, and so do its bases. */
const readClass: ReadItem = ({ node }, terms) => {
  const form = node.children.some(({ type }) => type === "interface") ? "interface" : "class";
  const body = childOf(node, "class_body", "enum_class_body");
  const name = node.childForFieldName("name");
  const id = declareBody(form, name ? node : (body ?? node), name, terms);
  const bases = [...basesOf(node, terms), ...basesOf(childOf(body, "companion_object"), terms)];
  if (bases.length > 0) terms.out.describe(id, { bases });
  const companion = childOf(body, "companion_object")?.childForFieldName("name");
  if (companion) declareName(terms, "alias", companion, { type: terms.out.add({ kind: "instance", type: id }) });
  // `Rule { … }` makes a `fun interface` from a lambda, as if a constructor took one.
  if (name && node.children.some(({ type }) => type === "fun")) {
    const [at, type] = [name.endIndex, terms.out.add({ kind: "instance", type: id })];
    terms.out.declare({ form: "parameter", at, start: at, end: at }, { type });
  }
  if (body?.type === "enum_class_body") extendEnum(terms, id, node);
  return name ? id : terms.out.add({ kind: "instance", type: id });
};

const readAlias: ReadItem = ({ node }, terms) => {
  const id = declareBody("alias", node, childOf(node, "identifier"), terms);
  terms.out.describe(id, { type: terms.type(typesIn(node)[0]) });
  return id;
};

/** An entry with a body is an object of a class that extends its enum. */
const readEnumEntry: ReadItem = ({ node }, terms) => {
  const [name, body] = [childOf(node, "identifier"), childOf(node, "class_body")];
  const bases = body && [terms.type(node.parent?.parent ?? undefined)];
  readEntryCall(node, terms);
  if (body) terms.out.describe(declareBody("class", body, undefined, terms), { bases });
  return name && declareName(terms, "case", name, {}, spanOf(node));
};

const readFunction: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  const [name, parameters] = [node.childForFieldName("name"), childOf(node, "function_value_parameters")];
  const keyword = node.children.find(({ type }) => type === "constructor");
  // A constructor has its class's name, as in Java.
  const type = keyword && node.parent?.parent?.childForFieldName("name");
  const id = type
    ? out.declare({ form: "function", name: terms.text(type), at: keyword.startIndex, ...spanOf(node) })
    : declareBody("function", node, name, terms);
  const body = childOf(node, "function_body", "block");
  const value = body?.type === "function_body" ? after(body, "=") : undefined;
  out.describe(id, {
    ...typesAround(node, parameters, terms),
    ...marksOf(node, terms),
    isPrivate: undefined,
    isStatic: (name && terms.text(name) === "invoke" && OBJECT.test(node.parent?.parent?.type ?? "")) || undefined,
    head: parameters && [parameters.startIndex, body?.startIndex ?? node.endIndex],
    values: value && [terms.value(value)],
  });
  return id;
};

const readFunctionType: ReadItem = ({ node }, terms) => {
  const list = childOf(node, "function_type_parameters");
  const id = declareBody("function", node, undefined, terms);
  for (const each of list ? childrenOf(list) : []) {
    const name = each.type === "parameter" ? childOf(each, "identifier") : undefined;
    const type = terms.type(name ? typesIn(each)[0] : each);
    if (name) declareName(terms, "parameter", name, { type });
    // It is placed just before its type, which may be a function type with parameters of its own.
    else terms.out.declare({ form: "parameter", at: each.startIndex - 1, ...spanOf(each) }, { type });
  }
  terms.out.describe(id, typesAround(node, list, terms));
  return id;
};

/** `cart: Cart` or `(key, value)`. */
function declareVariables(node: Node, form: Form, value: TermId | undefined, from: number, terms: Terms): void {
  const { out } = terms;
  if (node.type === "multi_variable_declaration") {
    const whole = form === "parameter" ? out.declare({ form, at: node.startIndex, ...spanOf(node) }) : value;
    for (const [position, part] of childrenOf(node).entries()) {
      declareVariables(part, "variable", out.add({ kind: "item", of: whole ?? out.unknown, position }), from, terms);
    }
    return;
  }
  const [name, written] = [childOf(node, "identifier"), typesIn(node)[0]];
  const details = { type: written && terms.type(written), values: value === undefined ? undefined : [value] };
  if (name) declareName(terms, form, name, details, { from });
}

const readLambda: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  const id = declareBody("function", node, undefined, terms);
  const children = childrenOf(node);
  const list = children[0]?.type === "lambda_parameters" ? children.shift() : undefined;
  const at = node.startIndex;
  if (!list) out.declare({ form: "parameter", name: "it", at, start: at, end: at });
  for (const each of list ? childrenOf(list) : []) declareVariables(each, "parameter", undefined, at, terms);
  out.describe(id, { values: [terms.value(children.at(-1))] });
  return id;
};

function detailsOfParameter(node: Node, isRest: boolean, value: Node | undefined, terms: Terms): Details {
  const type = terms.type(typesIn(node)[0]);
  return {
    type: isRest ? terms.out.add({ kind: "list", parts: [type] }) : type,
    values: value && [terms.value(value)],
    isRest: isRest || undefined,
    isOptional: value && true,
  };
}

/** A parameter's modifiers and its default are its siblings. */
const readParameters: ReadItem = ({ node }, terms) => {
  const children = childrenOf(node);
  for (const [at, each] of children.entries()) {
    const name = each.type === "parameter" ? childOf(each, "identifier") : undefined;
    if (!name) continue;
    const [before, next] = [children[at - 1], children[at + 1]];
    const isRest =
      before?.type === "parameter_modifiers" && before.namedChildren.some((mark) => terms.text(mark) === "vararg");
    const value = next?.type.startsWith("parameter") ? undefined : next;
    const from = (value ?? each).endIndex;
    declareName(terms, "parameter", name, detailsOfParameter(each, isRest, value, terms), { from });
  }
  return undefined;
};

const readClassParameter: ReadItem = ({ node }, terms) => {
  const name = childOf(node, "identifier");
  if (!name) return undefined;
  const details = detailsOfParameter(node, modifiersOf(node, terms).includes("vararg"), after(node, "="), terms);
  return node.children.some(({ type }) => type === "val" || type === "var")
    ? declareComponent(terms, name, typesIn(node)[0], { ...details, ...marksOf(node, terms) })
    : declareName(terms, "parameter", name, details);
};

/** Its bounds follow its name, or stand in a `where` clause. */
const readTypeParameter: ReadItem = ({ node }, terms) => {
  const name = childOf(node, "identifier");
  if (!name) return undefined;
  const clauses = childOf(node.parent?.parent ?? undefined, "type_constraints")?.namedChildren ?? [];
  const own = clauses.filter((clause) => terms.text(childOf(clause, "identifier") ?? clause) === terms.text(name));
  const parts = [node, ...own].flatMap(typesIn).map((bound) => terms.type(bound));
  const type = parts.length > 1 ? terms.out.add({ kind: "both", parts }) : parts[0];
  return declareName(terms, "type-parameter", name, { type }, { from: 0 });
};

/** What a delegate gives is its `__index` in the library, as with `by lazy`. */
function valueOfProperty(node: Node, terms: Terms): TermId | undefined {
  const delegate = childOf(node, "property_delegate");
  if (delegate) return terms.out.add({ kind: "index", of: terms.value(childrenOf(delegate)[0]) });
  const getter = childOf(childOf(node, "getter"), "function_body");
  const value = after(node, "=") ?? (getter && after(getter, "="));
  return value && terms.value(value);
}

const readProperty: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  const variable = childOf(node, "variable_declaration", "multi_variable_declaration");
  const [name, value] = [childOf(variable, "identifier"), valueOfProperty(node, terms)];
  if (!variable) return undefined;
  if (!name) return void declareVariables(variable, "variable", value, node.endIndex, terms);
  const [written] = typesIn(variable);
  const type = written && terms.type(written);
  const { owner } = typesAround(node, variable, terms);
  const setter = childOf(node, "setter");
  const hasBody = owner !== undefined || childOf(node, "getter", "setter") !== undefined;
  const details: Details = {
    ...marksOf(node, terms),
    type,
    owner,
    head: written && [written.startIndex, written.endIndex],
    values: value === undefined ? undefined : [value],
  };
  declareName(terms, "variable", name, details, { ...spanOf(node), from: node.endIndex, hasBody });
  // In an accessor, `field` is where the property keeps its value.
  const at = (childOf(node, "getter", "setter") ?? node).startIndex;
  if (at > node.startIndex)
    out.declare({ form: "variable", name: "field", at, start: at, end: at, from: at }, { type: type ?? value });
  const given = childOf(setter, "identifier");
  if (setter && given) {
    out.block(setter.startIndex, setter.endIndex);
    declareName(terms, "variable", given, { type: type ?? value });
  }
  return undefined;
};

/** The variable of a loop, of a `catch` or of a `when`. */
const readLocal: ReadItem = ({ node }, terms) => {
  if (node.type === "catch_block") return void declareVariables(node, "variable", undefined, node.startIndex, terms);
  const variable = childOf(node, "variable_declaration", "multi_variable_declaration");
  const source = after(node, node.type === "for_statement" ? "in" : "=");
  if (!variable || !source) return undefined;
  const of = terms.value(source);
  const value = node.type === "for_statement" ? terms.out.add({ kind: "element", of }) : of;
  return void declareVariables(variable, "variable", value, source.endIndex, terms);
};

export const declarations: Readonly<Record<string, ReadItem>> = {
  class: readClass,
  alias: readAlias,
  "enum-entry": readEnumEntry,
  function: readFunction,
  "function-type": readFunctionType,
  lambda: readLambda,
  "parameter-list": readParameters,
  "class-parameter": readClassParameter,
  "type-parameter": readTypeParameter,
  property: readProperty,
  local: readLocal,
};
