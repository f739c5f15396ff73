// Expressions. `->` and `*` unwrap their operand, which gives what a pointer, a smart pointer or an iterator holds.
import type { TermId } from "../../../occurrences/terms.js";
import type { Node } from "../../../tree-sitter/nodes.js";
import { childrenOf } from "../../../tree-sitter/term-items.js";
import { fieldOf } from "../../../tree-sitter/term-nodes.js";
import type { ReadItem, Terms } from "../../../tree-sitter/term-rules.js";
import { typeOf, unwrap } from "./declarators.js";
import { readPath, readTypeArguments, splitPath } from "./names.js";

const CAST = /^(static|dynamic|const|reinterpret)_cast$/;
/** These hand their arguments to a constructor. */
const MAKER = /^make_(unique|shared)$/;

function pointerTo(value: TermId, { out }: Terms): TermId {
  return out.add({ kind: "list", parts: [value] });
}

function receiverOf(node: Node, terms: Terms): TermId {
  const { out } = terms;
  const argument = fieldOf(node, "argument");
  if (argument?.type === "this") {
    terms.claim(argument);
    return out.add({ kind: "self", at: argument.startIndex });
  }
  if (fieldOf(node, "operator")?.type !== "->") return terms.value(argument);
  // `(items + 1)->total`
  const inner = argument?.type === "parenthesized_expression" ? childrenOf(argument)[0] : undefined;
  const isMoved = inner?.type === "binary_expression" && /^[+-]$/.test(fieldOf(inner, "operator")?.type ?? "");
  return out.add({ kind: "unwrap", of: terms.value(isMoved ? fieldOf(inner, "left") : argument) });
}

const readMember: ReadItem = ({ node }, terms) => {
  if (node.type === "field_identifier") return terms.name(node, "value", terms.out.unknown);
  const isOffset = node.type === "offsetof_expression";
  const field = fieldOf(node, isOffset ? "member" : "field");
  const receiver = isOffset ? terms.type(fieldOf(node, "type")) : receiverOf(node, terms);
  return field && readPath(splitPath(field, terms), "value", terms, receiver);
};

const readCall: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  const [written, list] = [fieldOf(node, "function"), fieldOf(node, "arguments")];
  if (!written) return undefined;
  const isMember = written.type === "field_expression";
  const member = isMember ? terms.value(written) : undefined;
  const path = splitPath((isMember && fieldOf(written, "field")) || written, terms);
  const typeArguments = readTypeArguments(path.typeArguments, terms);
  const values = (list ? childrenOf(list) : []).map((each) => terms.value(each));
  const [[type], [of]] = [typeArguments ?? [], values];
  const isName = /identifier$|_name$/.test(path.name.type);
  if (type !== undefined && of !== undefined && isName && CAST.test(terms.text(path.name))) {
    terms.claim(path.name);
    return out.add({ kind: "cast", of, type });
  }
  const callee = member ?? (isName ? readPath(path, "value", terms) : terms.value(written));
  const [at, end] = [node.startIndex, node.endIndex];
  if (type !== undefined && isName && MAKER.test(terms.text(path.name)))
    out.add({ kind: "call", at, end, callee: type, arguments: values, isNew: true });
  return out.add({ kind: "call", at, end, callee, arguments: values, typeArguments });
};

/** `.first.second = value` has `first` as its key, and gives the value to `second`. */
function readPair(pair: Node, terms: Terms): { readonly key: TermId | null; readonly value: TermId } {
  const { out } = terms;
  const value = terms.value(fieldOf(pair, "value"));
  const names: TermId[] = [];
  const designators = pair.childrenForFieldName("designator");
  for (const designator of designators) {
    const field = designator.type === "field_designator" ? childrenOf(designator)[0] : designator;
    const before = names.at(-1);
    if (field?.type === "field_identifier")
      names.push(terms.name(field, before === undefined ? "key" : "value", before));
    else names.push(before === undefined ? out.unknown : out.add({ kind: "index", of: before }));
  }
  const [first = out.unknown] = names;
  if (names.length > 1) out.assign({ target: names.at(-1) as TermId, value, end: pair.endIndex });
  return { key: first === out.unknown ? null : first, value: names.length > 1 ? out.unknown : value };
}

/** The object that `node` makes of the arguments in `list`. */
export function readBraces(node: Node, list: Node | undefined, callee: TermId, terms: Terms): TermId {
  const { out } = terms;
  if (list) terms.claim(list);
  const parts = (list ? childrenOf(list) : []).map((each) =>
    each.type === "initializer_pair" ? readPair(each, terms) : { key: null, value: terms.value(each) },
  );
  const made = out.add({
    kind: "call",
    at: node.startIndex,
    end: node.endIndex,
    callee,
    arguments: parts.map(({ value }) => value),
    labels: parts.some(({ key }) => key !== null) ? parts.map(({ key }) => key) : undefined,
    isNew: true,
  });
  // A key belongs to the call, even where a second designator has it as its receiver.
  for (const { key } of parts) if (key !== null) out.get(key).parent = made;
  return made;
}

/** Braces without a type make what their place expects. */
const readNew: ReadItem = ({ node }, terms) => {
  if (node.type === "initializer_list") return readBraces(node, node, terms.out.add({ kind: "expected" }), terms);
  const list = fieldOf(node, "value") ?? fieldOf(node, "arguments");
  const made = readBraces(node, list, terms.type(fieldOf(node, "type")), terms);
  return node.type === "new_expression" ? pointerTo(made, terms) : made;
};

const readQualified: ReadItem = ({ node }, terms, asType) => {
  const path = splitPath(node, terms);
  const type = readPath(path, asType ? "type" : "value", terms);
  const typeArguments = readTypeArguments(path.typeArguments, terms);
  return asType && typeArguments ? terms.out.add({ kind: "instance", type, typeArguments }) : type;
};

const readPointer: ReadItem = ({ node }, terms) => {
  const of = terms.value(fieldOf(node, "argument"));
  return fieldOf(node, "operator")?.type === "&" ? pointerTo(of, terms) : terms.out.add({ kind: "unwrap", of });
};

const readSame: ReadItem = ({ node }, terms, asType) => {
  const { out } = terms;
  if (node.type !== "assignment_expression") {
    const inner = childrenOf(node).at(-1);
    if (node.type !== "decltype") return asType ? terms.type(inner) : terms.value(inner);
    return out.add({ kind: "either", parts: [terms.value(inner)] });
  }
  const [target, value] = [terms.value(fieldOf(node, "left")), terms.value(fieldOf(node, "right"))];
  out.assign({ target, value, end: node.endIndex });
  return target;
};

export const EXPRESSIONS: Readonly<Record<string, ReadItem>> = {
  self: ({ node }, terms) => pointerTo(terms.out.add({ kind: "self", at: node.startIndex }), terms),
  member: readMember,
  call: readCall,
  new: readNew,
  generic: readQualified,
  index: ({ node }, terms) => terms.out.add({ kind: "index", of: terms.value(fieldOf(node, "argument")) }),
  either: ({ node }, terms) =>
    terms.out.add({
      kind: "either",
      parts: ["consequence", "alternative"].map((each) => terms.value(fieldOf(node, each))),
    }),
  pointer: readPointer,
  descriptor: ({ node }, terms) => typeOf(node, unwrap(fieldOf(node, "declarator")), terms),
  same: readSame,
};
