import type { Span, TermId } from "../../../occurrences/terms.js";
import { childOf, type Node } from "../../../tree-sitter/nodes.js";
import { childrenOf } from "../../../tree-sitter/term-items.js";
import { declareAt, type Extent } from "../../../tree-sitter/term-nodes.js";
import type { ReadItem, Terms } from "../../../tree-sitter/term-rules.js";
import { headsOf, isAliasName, join, readCall, readConstructor, readTypes, tokensOf, typesOf } from "./chains.js";

const isName = ({ type }: Node): boolean => type === "identifier";
const isSignature = ({ type }: Node): boolean => type.endsWith("_signature");

/** The first written type among the tokens. */
function readWritten(tokens: readonly Node[], terms: Terms): { type?: TermId; head?: Span } {
  const [first] = typesOf(tokens);
  const last = tokens.findLast(({ type }) => /^type_|_type$/.test(type) && type !== "type_parameters");
  return first && last ? { type: terms.type(first), head: [first.startIndex, last.endIndex] } : {};
}

/** `this.total` and `super.total` name the field, which is also what the constructor's body means by `total`. */
function declareFieldParameter(node: Node, terms: Terms): TermId {
  const name = childOf(node, "identifier");
  const type = name && terms.name(name, "write", terms.value(childOf(node, "this", "super")));
  const id = declareAt(terms, "parameter", node, name, { from: Number.MAX_SAFE_INTEGER });
  terms.out.describe(id, { type });
  return id;
}

function declareParameter(node: Node, terms: Terms): TermId {
  const field = childOf(node, "constructor_param", "super_formal_parameter");
  if (field) return declareFieldParameter(field, terms);
  const tokens = join(childOf(node, "typed_identifier") ?? node, terms);
  const id = declareAt(terms, "parameter", node, tokens.find(isName));
  let { type } = readWritten(tokens, terms);
  // `void done(Cart cart)` is a function.
  const list = tokens.find((token) => token.type === "formal_parameter_list");
  if (list) type = declareFunctionType(list, list, type, terms);
  terms.out.describe(id, { type });
  return id;
}

/** Gives the written type of the first. */
function declareParameters(list: Node | undefined, terms: Terms, isOptional = false): TermId | undefined {
  const tokens = list ? join(list, terms) : [];
  const ids: TermId[] = [];
  for (const [at, token] of tokens.entries()) {
    if (/^(?:optional|named)_/.test(token.type)) declareParameters(token, terms, true);
    if (!/^(?:formal_parameter|normal_parameter_type|typed_identifier)$/.test(token.type)) continue;
    const id = declareParameter(token, terms);
    const isRequired = tokens[at - 1]?.type === "required" || token.firstChild?.type === "required";
    if (isOptional && !isRequired) terms.out.describe(id, { isOptional: true });
    ids.push(id);
  }
  const first = ids[0] === undefined ? undefined : terms.out.get(ids[0]);
  return first?.kind === "declaration" ? first.type : undefined;
}

function declareFunctionType(extent: Extent, list: Node | undefined, type: TermId | undefined, terms: Terms): TermId {
  const id = declareAt(terms, "function", extent, undefined);
  terms.out.describe(id, { type });
  declareParameters(list, terms);
  return id;
}

/** What a body with an arrow gives. */
function resultOf(body: Node | undefined, terms: Terms): TermId[] | undefined {
  const [head] = body ? headsOf(join(body, terms)) : [];
  return head && head.type !== "block" ? [terms.value(head)] : undefined;
}

/** A getter or a setter is a field with a body. A constructor goes by the last part of its name. */
function declareCallable(signature: Node, extent: Extent, body: Node | undefined, terms: Terms): void {
  const { out } = terms;
  const all = join(signature, terms);
  const list = all.find(({ type }) => type === "formal_parameter_list");
  const tokens = list ? all.slice(0, all.indexOf(list)) : all;
  const names = tokens.filter(isName);
  const name = names.at(-1);
  const isAccessor = /^[gs]etter/.test(signature.type);
  const isConstructor = signature.type.includes("constructor");
  if (names.length > 1) terms.name(names[0] as Node, "type");
  const id = declareAt(terms, isAccessor ? "variable" : "function", extent, name, { hasBody: true });
  const taken = declareParameters(list, terms);
  const written = readWritten(tokens, terms);
  if (signature.type.startsWith("redirecting") && list)
    readCall(readConstructor(all.slice(tokens.length), terms), list.endIndex, undefined, terms);
  if (signature.type === "operator_signature" && tokens.some(({ type }) => type === "[]")) {
    const at = signature.startIndex;
    out.declare({ form: "field", name: "__index", at, start: at, end: at, reach: "type" }, { type: written.type });
  }
  const result = signature.type === "setter_signature" ? taken : written.type;
  out.describe(id, {
    head: isAccessor ? written.head : name && [name.endIndex, signature.endIndex],
    type: isConstructor ? out.add({ kind: "self", at: signature.startIndex }) : result,
    values: resultOf(body, terms),
    isPrivate: (isAccessor && name?.text.startsWith("_")) || undefined,
  });
}

/** `item` holds a name and perhaps its value. `lead` are the tokens that may hold its type. */
function declareVariables(lead: readonly Node[], items: readonly Node[], terms: Terms): void {
  const written = readWritten(lead, terms);
  for (const item of items) {
    const tokens = join(item, terms);
    const name = tokens.find(isName);
    const sign = tokens.findIndex(({ type }) => type === "=");
    const given = sign < 0 ? undefined : tokens[sign + 1];
    if (!name) continue;
    const extent = { startIndex: (lead[0] ?? item).startIndex, endIndex: item.endIndex };
    const id = declareAt(terms, "variable", extent, name, { from: name.endIndex });
    const isPrivate = terms.text(name).startsWith("_") || undefined;
    terms.out.describe(id, { ...written, values: given && [terms.value(given)], isPrivate });
  }
}

const readDeclarations: ReadItem = ({ node }, terms) => {
  const tokens = tokensOf(node);
  let start = 0;
  for (const [at, token] of tokens.entries()) {
    if (/^(?:static_final_declaration|initialized_identifier)_list$/.test(token.type))
      declareVariables(tokens.slice(start, at), childrenOf(token), terms);
    else if (isSignature(token)) {
      const body = tokens[at + 1]?.type === "function_body" ? tokens[at + 1] : undefined;
      const extent =
        node.type === "declaration" ? node : { startIndex: token.startIndex, endIndex: (body ?? token).endIndex };
      declareCallable(token.namedChildren.find(isSignature) ?? token, extent, body, terms);
    }
    const isLead = token.isNamed
      ? /^type_(?:identifier|arguments)$|_type$|_builtin$/.test(token.type)
      : token.type !== ";";
    if (!isLead) start = at + 1;
  }
  return undefined;
};

const readNominal: ReadItem = ({ node }, terms) => {
  const application = childOf(node, "mixin_application_class");
  const id = declareAt(
    terms,
    node.type === "extension_declaration" ? "extension" : "class",
    node,
    childOf(application ?? node, "identifier"),
  );
  const own = typesOf(tokensOf(node)).map((each) => terms.type(each));
  if (node.type === "extension_declaration") {
    terms.out.describe(id, { owner: own[0] ?? terms.out.unknown });
    return id;
  }
  const parent = childOf(node, "superclass") ?? childOf(application, "mixin_application");
  // The last mixin is asked first, and the superclass after all of them.
  const bases = [
    ...readTypes(childOf(parent, "mixins") ?? childOf(node, "mixins"), terms).toReversed(),
    ...readTypes(parent, terms),
    ...own,
    ...readTypes(childOf(node, "interfaces") ?? childOf(parent, "interfaces"), terms),
  ];
  if (node.type === "enum_declaration") {
    const type = terms.out.name("__Enum", node.startIndex, "type");
    bases.push(terms.out.add({ kind: "instance", type }));
  }
  terms.out.describe(id, { bases: bases.length > 0 ? bases : undefined });
  const wrapped = childOf(node, "representation_declaration");
  if (wrapped) declareVariables(join(wrapped, terms), [wrapped], terms);
  return id;
};

const readAlias: ReadItem = ({ node }, terms) => {
  const tokens = tokensOf(node);
  const at = tokens.findIndex((_, each) => isAliasName(tokens, each));
  const id = declareAt(terms, "alias", node, tokens[at]);
  const list = childOf(node, "formal_parameter_list");
  const { type } = readWritten(list ? tokens.slice(0, at) : tokens.slice(at + 1), terms);
  terms.out.describe(id, { type: list ? declareFunctionType(list, list, type, terms) : type });
  return id;
};

export const DECLARATIONS: Readonly<Record<string, ReadItem>> = {
  declarations: readDeclarations,
  nominal: readNominal,
  "type-alias": readAlias,
  "generic-parameter"({ node }, terms) {
    const id = declareAt(terms, "type-parameter", node, childOf(node, "type_identifier"));
    terms.out.describe(id, { type: readTypes(childOf(node, "type_bound"), terms)[0] });
    return id;
  },
  case({ node }, terms) {
    const [name, constructorName] = node.namedChildren.filter(isName);
    const own = terms.out.add({ kind: "self", at: node.startIndex });
    const list = childOf(childOf(node, "argument_part") ?? node, "arguments");
    if (list)
      readCall(
        constructorName ? terms.name(constructorName, "value", own) : terms.out.unknown,
        node.startIndex,
        list,
        terms,
      );
    return declareAt(terms, "case", node, name);
  },
  lambda({ node }, terms) {
    const id = declareAt(terms, "function", node, undefined);
    declareParameters(childOf(node, "formal_parameter_list"), terms);
    terms.out.describe(id, { values: resultOf(childOf(node, "function_expression_body"), terms) });
    return id;
  },
  "function-type": ({ node }, terms) =>
    declareFunctionType(node, childOf(node, "parameter_type_list"), readWritten(tokensOf(node), terms).type, terms),
  locals({ node }, terms) {
    const tokens = tokensOf(node);
    const others = tokens.filter(({ type }) => type === "initialized_identifier");
    return void declareVariables(tokens.slice(0, tokens.findIndex(isName)), [node, ...others], terms);
  },
  metadata({ node }, terms) {
    const name = childOf(node, "identifier", "scoped_identifier");
    const callee = readConstructor(name?.descendantsOfType("identifier") ?? [], terms);
    const [at, list] = [node.startIndex, childOf(node, "arguments")];
    return void terms.out.annotate(list ? readCall(callee, at, list, terms) : callee, at, node.endIndex);
  },
};
