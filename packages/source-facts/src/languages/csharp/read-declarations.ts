// The captures of `occurrences.scm` that declare a type or a member.
import type { Details } from "../../occurrences/term-builder.js";
import type { TermId } from "../../occurrences/terms.js";
import { childOf, type Node } from "../../tree-sitter/nodes.js";
import { childrenOf } from "../../tree-sitter/term-items.js";
import { declareComponent, declareName, spanOf } from "../../tree-sitter/term-members.js";
import type { ReadItem, Terms } from "../../tree-sitter/term-rules.js";
import { after, field, modifiersOf, readType } from "./parts.js";
import { readCall } from "./read-expressions.js";
import { declarePattern } from "./read-locals.js";

/** A member that is private, static or `new` overrides nothing, unless it names the interface that it implements. */
function marksOf(node: Node, terms: Terms): Details {
  if (childOf(node, "explicit_interface_specifier")) return {};
  const modifiers = modifiersOf(node, terms);
  const has = (...wanted: string[]): boolean => wanted.some((each) => modifiers.includes(each));
  const isPrivate =
    !has("public", "protected", "internal") &&
    (has("private") || node.parent?.parent?.type !== "interface_declaration");
  const isField = node.type === "field_declaration";
  return {
    isPrivate: isPrivate || undefined,
    isOwn: isPrivate || undefined,
    hides: isPrivate || isField || has("static", "new") || undefined,
  };
}

/** `Base(a)` after a primary constructor calls the base's. */
function basesOf(list: Node, terms: Terms): TermId[] {
  const children = childrenOf(list).flatMap((each) =>
    each.type === "primary_constructor_base_type" ? childrenOf(each) : [each],
  );
  return children.flatMap((each, at) => {
    if (each.type === "argument_list") return [];
    const next = children[at + 1];
    const type = terms.type(each);
    if (next?.type === "argument_list") readCall(terms, [each.startIndex, next.endIndex], type, next, { isNew: true });
    return type;
  });
}

const readClass: ReadItem = ({ node }, terms) => {
  const [name, list] = [field(node, "name"), childOf(node, "base_list")];
  const form = node.type === "interface_declaration" ? "interface" : "class";
  return name && declareName(terms, form, name, { bases: list && basesOf(list, terms) }, { ...spanOf(node), from: 0 });
};

/** A delegate is a name for a function type. */
const readDelegate: ReadItem = ({ node }, terms) => {
  const [name, list] = [field(node, "name"), field(node, "parameters")];
  if (!name || !list) return undefined;
  const result = terms.type(field(node, "type"));
  const type = terms.out.declare({ form: "function", at: list.startIndex, ...spanOf(list) }, { type: result });
  return declareName(terms, "alias", name, { type }, { ...spanOf(node), from: 0 });
};

const readFunction: ReadItem = ({ node }, terms) => {
  const [name, list] = [field(node, "name"), field(node, "parameters")];
  const body = field(node, "body") ?? field(node, "value");
  if (list?.type === "implicit_parameter") declareName(terms, "parameter", list);
  const first = list && childOf(list, "parameter");
  const isExtension = node.type === "method_declaration" && first && modifiersOf(first, terms).includes("this");
  const details: Details = {
    type: readType(field(node, "returns") ?? field(node, "type"), terms),
    values: body && body.type !== "block" ? [terms.value(body)] : undefined,
    head: name && [name.endIndex, body?.startIndex ?? node.endIndex],
    owner: isExtension ? terms.type(field(first, "type")) : undefined,
    ...(node.type === "method_declaration" && { ...marksOf(node, terms), isPrivate: undefined }),
  };
  const keyword = node.type === "indexer_declaration" && node.children.find(({ type }) => type === "this");
  if (keyword) return declareName(terms, "function", keyword, details, spanOf(node));
  if (name && node.type !== "destructor_declaration")
    return declareName(terms, "function", name, details, { ...spanOf(node), from: 0 });
  return terms.out.declare({ form: "function", at: node.startIndex, ...spanOf(node) }, details);
};

/** The grammar has no node for a `params` parameter: its type and name are fields of the list. */
const readParameters: ReadItem = ({ node }, terms) => {
  const isRecord = node.parent?.type === "record_declaration";
  for (const each of [...childrenOf(node).filter(({ type }) => type === "parameter"), node]) {
    const [name, written] = [field(each, "name"), field(each, "type")];
    if (!name) continue;
    const value = after(each, "=");
    const details: Details = {
      type: readType(written, terms),
      values: value && [terms.value(value)],
      isOptional: value && true,
      isRest: each === node || undefined,
    };
    if (isRecord) declareComponent(terms, name, written, details);
    else declareName(terms, "parameter", name, details);
  }
  return undefined;
};

/** A type parameter's bounds are in the `where` clause that names it. */
const readTypeParameters: ReadItem = ({ node }, terms) => {
  const clauses = node.parent?.namedChildren.filter(({ type }) => type === "type_parameter_constraints_clause") ?? [];
  const byName = new Map(clauses.map((clause) => [terms.text(clause.firstNamedChild ?? clause), clause]));
  for (const name of childrenOf(node).flatMap((each) => field(each, "name") ?? [])) {
    const bounds = byName.get(terms.text(name))?.namedChildren.flatMap((each) => field(each, "type") ?? []) ?? [];
    const parts = bounds.map((bound) => terms.type(bound));
    const type = parts.length > 1 ? terms.out.add({ kind: "both", parts }) : parts[0];
    declareName(terms, "type-parameter", name, { type }, { from: 0 });
  }
  return undefined;
};

const readProperty: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  const [name, written, value] = [field(node, "name"), field(node, "type"), field(node, "value")];
  if (!name || !written) return undefined;
  const type = terms.type(written);
  const accessors = field(node, "accessors")?.namedChildren.filter((each) => field(each, "body")) ?? [];
  for (const accessor of accessors) {
    if (accessor.children.some((keyword) => keyword.type === "get")) continue;
    const { start, end } = spanOf(accessor);
    out.block(start, end);
    out.declare({ form: "variable", name: "value", at: start, start, end: start }, { type });
  }
  const head = [written.startIndex, written.endIndex] as const;
  const details = { ...marksOf(node, terms), type, head, values: value && [terms.value(value)] };
  const hasBody = accessors.length > 0 || value?.type === "arrow_expression_clause";
  return declareName(terms, "field", name, details, { ...spanOf(node), hasBody });
};

/** Fields and locals. */
const readDeclarators: ReadItem = ({ node }, terms) => {
  const [written, around] = [field(node, "type"), node.parent];
  const member = around?.type.endsWith("field_declaration") ? around : undefined;
  const head = written && ([written.startIndex, written.endIndex] as const);
  const marks = member && { ...marksOf(member, terms), head };
  for (const declarator of childrenOf(node).filter(({ type }) => type === "variable_declarator")) {
    const [target, given] = [declarator.firstNamedChild, after(declarator, "=")];
    const values = given && [terms.value(given)];
    if (target?.type !== "identifier") declarePattern(target, values?.[0], terms);
    else
      declareName(
        terms,
        "variable",
        target,
        { ...marks, type: readType(written, terms), values },
        spanOf(around ?? node),
      );
  }
  return undefined;
};

/** In `new { Total = sum, cart.Id }`, a member without a name takes that of its value. */
const readAnonymousObject: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  const children = node.children.filter(({ type }) => type !== "comment");
  for (const [at, each] of children.entries()) {
    if (!each.isNamed || children[at - 1]?.type === "=") continue;
    const isNamed = children[at + 1]?.type === "=";
    const name = each.type === "identifier" ? each : field(each, "name");
    const values = [terms.value(isNamed ? children[at + 2] : each)];
    if (isNamed) declareName(terms, "field", each, { values, hides: true });
    else if (name)
      out.declare(
        { form: "field", name: terms.text(name), at: name.startIndex, ...spanOf(name) },
        { values, hides: true },
      );
  }
  return out.declare({ form: "object", at: node.startIndex, ...spanOf(node) });
};

export const declarations: Readonly<Record<string, ReadItem>> = {
  class: readClass,
  delegate: readDelegate,
  function: readFunction,
  "parameter-list": readParameters,
  "type-parameter-list": readTypeParameters,
  property: readProperty,
  declarators: readDeclarators,
  "anonymous-object": readAnonymousObject,
};
