// Functions, types, `impl` blocks, modules and constants.
import type { Span, TermId } from "../../../occurrences/terms.js";
import { childOf, type Node } from "../../../tree-sitter/nodes.js";
import { childrenOf } from "../../../tree-sitter/term-items.js";
import { declareAt, fieldOf } from "../../../tree-sitter/term-nodes.js";
import type { ReadItem, Terms } from "../../../tree-sitter/term-rules.js";
import { enterModule } from "./paths.js";
import { bindPattern, isBinding } from "./patterns.js";

function spanOf(node: Node | undefined): Span | undefined {
  return node && [node.startIndex, node.endIndex];
}

/** A type parameter stands for all its bounds, those of the `where` clause included. */
function declareGenerics(node: Node, terms: Terms): void {
  const list = fieldOf(node, "type_parameters");
  if (!list) return;
  const clause = childOf(node, "where_clause");
  const bounds = new Map<string, Node | undefined>();
  for (const predicate of clause ? childrenOf(clause) : [])
    bounds.set(terms.text(fieldOf(predicate, "left") ?? predicate), fieldOf(predicate, "bounds"));
  for (const parameter of childrenOf(list)) {
    const name = fieldOf(parameter, "name");
    if (!name || parameter.type === "lifetime_parameter") continue;
    const written = [fieldOf(parameter, "bounds"), bounds.get(terms.text(name))].filter((each) => each !== undefined);
    const parts = written.map((each) => terms.type(each));
    const type = parts.length > 1 ? terms.out.add({ kind: "both", parts }) : parts[0];
    declareAt(terms, "type-parameter", parameter, name, {}, { type });
  }
}

/** `self` is no parameter. A closure's parameter may be a bare pattern, and that of a function type a bare type. */
function declareParameters(owner: Node, terms: Terms): void {
  const list = fieldOf(owner, "parameters");
  const from = list?.endIndex ?? 0;
  for (const node of list ? childrenOf(list) : []) {
    const isBare = node.type !== "parameter";
    const isType = isBare && owner.type === "function_type";
    const pattern = isType ? undefined : isBare ? node : fieldOf(node, "pattern");
    if (node.type === "self_parameter" || node.type === "attribute_item" || pattern?.type === "self") continue;
    const written = isType ? node : isBare ? undefined : fieldOf(node, "type");
    const name = isBinding(pattern, terms) ? pattern : undefined;
    const details = { type: written && terms.type(written), isRest: node.type === "variadic_parameter" || undefined };
    const id = declareAt(terms, "parameter", node, name, { from }, details);
    if (!name) bindPattern(pattern, id, from, terms);
  }
}

const readFunction: ReadItem = ({ node }, terms) => {
  const [name, body, result] = [fieldOf(node, "name"), fieldOf(node, "body"), fieldOf(node, "return_type")];
  const id = declareAt(terms, "function", node, name);
  declareGenerics(node, terms);
  declareParameters(node, terms);
  // The body of a named function is read only for what its last expression is expected to be.
  terms.out.describe(id, {
    head: name && [name.endIndex, body?.startIndex ?? node.endIndex],
    type: result ? terms.type(result) : name && terms.out.plain,
    values: body && [terms.value(body)],
  });
  return id;
};

/** The fields of a tuple struct get the reserved names of a pair's parts. */
function declareFields(body: Node | undefined, isPublic: boolean, terms: Terms): void {
  if (body?.type === "ordered_field_declaration_list") {
    for (const [position, type] of body.childrenForFieldName("type").entries())
      declareAt(terms, "field", type, undefined, { name: `__item${position}` }, { type: terms.type(type) });
  }
  for (const field of body?.type === "field_declaration_list" ? childrenOf(body) : []) {
    const [name, type] = [fieldOf(field, "name"), fieldOf(field, "type")];
    const isPrivate = (!isPublic && !childOf(field, "visibility_modifier")) || undefined;
    if (name) declareAt(terms, "field", field, name, {}, { type: terms.type(type), head: spanOf(type), isPrivate });
  }
}

/** A variant with data is a type of its own, which has the methods of its enum. */
function declareVariants(body: Node, enumId: TermId, terms: Terms): void {
  for (const variant of childrenOf(body).filter(({ type }) => type === "enum_variant")) {
    const fields = fieldOf(variant, "body");
    const id = declareAt(terms, fields ? "class" : "case", variant, fieldOf(variant, "name"));
    if (fields) terms.out.describe(id, { bases: [terms.out.add({ kind: "instance", type: enumId })] });
    declareFields(fields, true, terms);
  }
}

const readType: ReadItem = ({ node }, terms) => {
  const [body, bounds] = [fieldOf(node, "body"), fieldOf(node, "bounds")];
  const id = declareAt(terms, node.type === "trait_item" ? "interface" : "class", node, fieldOf(node, "name"));
  declareGenerics(node, terms);
  if (bounds) terms.out.describe(id, { bases: [terms.type(bounds)] });
  if (body?.type === "enum_variant_list") declareVariants(body, id, terms);
  else declareFields(body, false, terms);
  return id;
};

/** Brackets give the `Output` of an `impl Index`. */
function declareIndexed(body: Node, terms: Terms): void {
  const type = fieldOf(childOf(body, "type_item"), "type");
  if (type) declareAt(terms, "field", type, undefined, { name: "__index", reach: "type" }, { type: terms.type(type) });
}

/** The library takes a trait's `Item` or `Target` as its type argument, so `type Item = Cart` is given as one. */
const readImpl: ReadItem = ({ node }, terms) => {
  const [trait, body] = [fieldOf(node, "trait"), fieldOf(node, "body")];
  const id = declareAt(terms, "extension", node, undefined);
  declareGenerics(node, terms);
  const isItem = (each: Node): boolean =>
    each.type === "type_item" && /^(Item|Target)$/.test(terms.text(fieldOf(each, "name") ?? each));
  const item = trait && body && childrenOf(body).find(isItem);
  if (trait && body && /\bIndex</.test(terms.text(trait))) declareIndexed(body, terms);
  terms.out.describe(id, {
    owner: terms.type(fieldOf(node, "type")),
    bases: trait && [terms.type(trait, item && [terms.type(fieldOf(item, "type"))])],
  });
  return id;
};

const readAlias: ReadItem = ({ node }, terms) => {
  const written = fieldOf(node, "type") ?? fieldOf(node, "bounds");
  const id = declareAt(terms, "alias", node, fieldOf(node, "name"), {}, { type: written && terms.type(written) });
  declareGenerics(node, terms);
  return id;
};

/** The facts have no symbol for a private `mod name;`, which only imports a file. */
const readModule: ReadItem = ({ node }, terms) => {
  const [name, body] = [fieldOf(node, "name"), fieldOf(node, "body")];
  if (name && !body && !childOf(node, "visibility_modifier"))
    return terms.name(name, "type", terms.out.name("self", node.startIndex, "type"));
  const id = declareAt(terms, "module", node, name);
  if (body) enterModule(node, id, terms);
  return id;
};

const readConstant: ReadItem = ({ node }, terms) => {
  const [type, value] = [fieldOf(node, "type"), fieldOf(node, "value")];
  const details = { type: terms.type(type), head: spanOf(type), values: value && [terms.value(value)] };
  return declareAt(terms, "variable", node, fieldOf(node, "name"), {}, details);
};

export const DECLARATIONS: Readonly<Record<string, ReadItem>> = {
  function: readFunction,
  class: readType,
  extension: readImpl,
  alias: readAlias,
  module: readModule,
  constant: readConstant,
};
