// Swift's declarations. The grammar puts a declaration's types in its field `name` too, so parts are found by their type.
import type { Details } from "../../../occurrences/term-builder.js";
import type { Form, Span, TermId } from "../../../occurrences/terms.js";
import { childOf, type Node } from "../../../tree-sitter/nodes.js";
import { childrenOf } from "../../../tree-sitter/term-items.js";
import { declareAt } from "../../../tree-sitter/term-nodes.js";
import type { ReadItem, Terms } from "../../../tree-sitter/term-rules.js";
import { bindPattern, isName, isType, splitAtCommas, tokensOf } from "./patterns.js";
import { fieldOf } from "./statements.js";
import { isProjected, noteWrapped } from "./wrappers.js";

const IMPLICIT_PARAMETERS = ["$0", "$1", "$2"];
const ACCESSOR_PARAMETERS = new Map([
  ["computed_setter", "newValue"],
  ["willset_clause", "newValue"],
  ["didset_clause", "oldValue"],
]);

/** A member that the code does not name. */
function declareReserved(name: string, at: number, type: TermId | undefined, terms: Terms): void {
  terms.out.declare({ form: "field", name, at, start: at, end: at, reach: "type" }, { type });
}

/** A body of one expression returns it. */
function resultOf(body: Node | undefined, terms: Terms): Details["values"] {
  const statements = childOf(body, "statements");
  const [only, second] = statements ? childrenOf(statements) : [];
  const value = only && !second && !/_(statement|declaration)$/.test(only.type) ? terms.value(only) : undefined;
  return value === undefined || value === terms.out.unknown ? undefined : [value];
}

const readNominal: ReadItem = ({ node }, terms) => {
  const name = fieldOf(node, "name");
  const keyword = fieldOf(node, "declaration_kind")?.type;
  // What an extension adds to, and conforms to, is named outside its scope.
  const body = fieldOf(node, "body") ?? node;
  const id =
    keyword === "extension"
      ? declareAt(terms, "extension", body, undefined)
      : declareAt(terms, keyword === "protocol" ? "interface" : "class", node, name);
  const bases = node.namedChildren
    .filter(({ type }) => type === "inheritance_specifier")
    .map((each) => terms.type(each));
  terms.out.describe(id, {
    owner: keyword === "extension" ? terms.type(name) : undefined,
    bases: bases.length > 0 ? bases : undefined,
  });
  return id;
};

/** An alias, an associated type or a type parameter, each with the type after its name. */
function readTypeName(form: Form): ReadItem {
  return ({ node }, terms) => {
    const id = declareAt(terms, form, node, childOf(node, "type_identifier"));
    const type = childrenOf(node).find(isType);
    terms.out.describe(id, { type: type && terms.type(type) });
    return id;
  };
}

function declareParameter(node: Node, given: Node | undefined, from: number, terms: Terms): void {
  const { out } = terms;
  const names = childrenOf(node).filter(isName);
  const written = childrenOf(node).find(isType);
  const isRest = node.lastChild?.type === "..." || undefined;
  const type = written && terms.type(written);
  const own = names.at(-1);
  // `{ $item in … }` declares `item` too.
  const more = own && isProjected(terms.text(own)) && { name: terms.text(own).slice(1), at: own.startIndex + 1 };
  const id = declareAt(terms, "parameter", node, own, { from, ...more });
  const [label] = names;
  if (label && names.length > 1) terms.name(label, "label", out.plain);
  out.describe(id, {
    type: isRest && type !== undefined ? out.add({ kind: "list", parts: [type] }) : type,
    values: given && [terms.value(given)],
    label: label && node.type === "parameter" && terms.text(label) !== "_" ? terms.text(label) : undefined,
    isRest,
    isOptional: given && true,
  });
}

/** `where Item: Priced` bounds a type parameter as `<Item: Priced>` does. */
function readConstraints(node: Node, terms: Terms): void {
  const constraints = childOf(node, "type_constraints")?.descendantsOfType("inheritance_constraint") ?? [];
  const bounds = new Map(constraints.map((each) => [each.firstNamedChild?.text, childrenOf(each).find(isType)]));
  for (const parameter of bounds.size > 0 ? (childOf(node, "type_parameters")?.namedChildren ?? []) : []) {
    const bound = bounds.get(parameter.text);
    if (bound && parameter.type === "type_parameter")
      terms.out.describe(terms.value(parameter), { type: terms.type(bound) });
  }
}

const readCallable: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  const tokens = tokensOf(node);
  const isInit = node.type === "init_declaration";
  const name = isInit || node.type.includes("function") ? fieldOf(node, "name") : undefined;
  const body = fieldOf(node, "body") ?? childOf(node, "computed_property");
  const id = declareAt(terms, "function", node, name);
  const headEnd = body?.startIndex ?? node.endIndex;
  for (const [at, token] of tokens.entries()) {
    if (token.type === "parameter")
      declareParameter(token, tokens[at + 1]?.type === "=" ? tokens[at + 2] : undefined, headEnd, terms);
  }
  const written = tokens.find(isType);
  const type = isInit ? out.add({ kind: "self", at: node.startIndex }) : written && terms.type(written);
  readConstraints(node, terms);
  if (node.type === "subscript_declaration") declareReserved("__index", node.startIndex, type, terms);
  if (body?.type === "computed_property") readAccessors(body, type, terms);
  out.describe(id, { head: name && [name.endIndex, headEnd], type, values: written && resultOf(body, terms) });
  return id;
};

/** A setter or an observer is given a value of the property's type, under a name of its own or the usual one. */
function readAccessors(body: Node, type: TermId | undefined, terms: Terms): void {
  for (const accessor of body.namedChildren) {
    const usual = ACCESSOR_PARAMETERS.get(accessor.type);
    if (!usual) continue;
    const name = childOf(accessor, "simple_identifier");
    declareAt(terms, "function", accessor, undefined);
    terms.out.describe(declareAt(terms, "parameter", accessor, name, name ? {} : { name: usual }), { type });
  }
}

const readProperty: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  const modifiers = childOf(node, "modifiers")?.text ?? "";
  const isPrivate = /\b(?:file)?private\b(?!\()/.test(modifiers) || undefined;
  const runs = splitAtCommas(tokensOf(node));
  for (const run of runs) {
    const partOf = (wanted: string): Node | undefined => run.find(({ type }) => type === wanted);
    const [pattern, annotation] = [partOf("pattern"), partOf("type_annotation")];
    const [getter, observers] = [partOf("computed_property"), partOf("willset_didset_block")];
    const sign = run.findIndex(({ type }) => type === "=");
    const given = sign < 0 ? undefined : run[sign + 1];
    if (!pattern) continue;
    const from = (given ?? pattern).endIndex;
    const written = annotation && childrenOf(annotation).find(isType);
    const [type, value] = [written && terms.type(written), given && terms.value(given)];
    const name = childOf(pattern, "simple_identifier");
    if (!name || pattern.firstChild?.type === "(") {
      const declarePart = (part: Node, of: TermId): void =>
        out.describe(declareAt(terms, "variable", node, part, { from }), { values: [of] });
      bindPattern([pattern], type ?? value ?? out.unknown, { isDeclaring: true, declare: declarePart }, terms);
      continue;
    }
    if (!getter && /@\p{Lu}/u.test(modifiers)) noteWrapped(terms.text(name), terms);
    const id = declareAt(terms, "variable", node, name, { from, hasBody: getter !== undefined });
    const head: Span | undefined = written && [written.startIndex, written.endIndex];
    const values = value === undefined ? resultOf(childOf(getter, "computed_getter") ?? getter, terms) : [value];
    out.describe(id, { head, type, values, isPrivate });
    for (const body of [getter, observers]) if (body) readAccessors(body, id, terms);
  }
  return undefined;
};

/** A case with a payload is called like a function. */
const readCases: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  for (const run of splitAtCommas(tokensOf(node))) {
    const [name, payload] = [run.find(isName), run.find(({ type }) => type === "enum_type_parameters")];
    if (!name) continue;
    const extent = { start: name.startIndex, end: (run.at(-1) as Node).endIndex, hasBody: payload !== undefined };
    const id = declareAt(terms, "case", node, name, extent);
    if (!payload) continue;
    out.describe(id, { type: out.add({ kind: "self", at: name.startIndex }) });
    for (const item of splitAtCommas(tokensOf(payload).slice(1, -1))) {
      const [label, written] = [item.find(isName), item.find(isType)];
      if (!written) continue;
      const isOptional = item.some(({ type }) => type === "=") || undefined;
      const details = { type: terms.type(written), label: label && terms.text(label), isOptional };
      out.describe(declareAt(terms, "parameter", written, label), details);
    }
  }
  return undefined;
};

const readClosure: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  const id = declareAt(terms, "function", node, undefined);
  const signature = childOf(node, "lambda_function_type");
  const [start, from] = [node.startIndex, signature?.endIndex ?? 0];
  for (const name of signature ? [] : IMPLICIT_PARAMETERS)
    out.declare({ form: "parameter", name, at: start, start, end: start });
  for (const parameter of childOf(signature, "lambda_function_type_parameters")?.namedChildren ?? [])
    if (parameter.type === "lambda_parameter") declareParameter(parameter, undefined, from, terms);
  const captures = childOf(node, "capture_list");
  for (const item of captures?.namedChildren ?? []) {
    const [name, value] = [fieldOf(item, "name"), fieldOf(item, "value")];
    if (name && value)
      out.describe(declareAt(terms, "variable", item, name, { from: captures?.endIndex }), {
        values: [terms.value(value)],
      });
  }
  const written = signature && childrenOf(signature).find(isType);
  out.describe(id, { type: written && terms.type(written), values: resultOf(node, terms) });
  return id;
};

/** The grammar has no node for an attribute's argument, so a label is a name before a colon. */
const readAttribute: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  const type = childOf(node, "user_type");
  const written = out.get(terms.type(type));
  if (!type || written.kind !== "instance") return undefined;
  // These take a name of Objective-C or of a platform.
  if (/^(objc|available)$/.test(terms.text(type)))
    for (const name of node.descendantsOfType("simple_identifier")) terms.name(name, "label", out.plain);
  const runs = splitAtCommas(
    tokensOf(node)
      .filter(({ startIndex }) => startIndex > type.endIndex)
      .slice(0, -1),
  ).filter((run) => run.length > 0);
  const labels = runs.map(([first, second]) =>
    isName(first) && second?.type === ":" ? terms.name(first, "label") : null,
  );
  const [at, end, given] = [node.startIndex, node.endIndex, runs.map((run) => terms.value(run.at(-1)))];
  const call = {
    at,
    end,
    callee: written.type,
    arguments: given,
    labels: labels.some((each) => each !== null) ? labels : undefined,
  };
  return void out.annotate(out.add({ kind: "call", ...call }), at, end);
};

export const DECLARATIONS: Readonly<Record<string, ReadItem>> = {
  nominal: readNominal,
  "type-alias": readTypeName("alias"),
  "generic-parameter": readTypeName("type-parameter"),
  callable: readCallable,
  property: readProperty,
  cases: readCases,
  closure: readClosure,
  attribute: readAttribute,
};
