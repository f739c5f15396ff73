// Names, calls, and the value of whatever has one, which in Ruby is every statement.
import type { TermId } from "../../../occurrences/terms.js";
import type { Node } from "../../../tree-sitter/nodes.js";
import { childrenOf } from "../../../tree-sitter/term-items.js";
import type { ReadItem, Terms } from "../../../tree-sitter/term-rules.js";
import { isConstant, reopenType } from "./definitions.js";
import { declareDescribed, declareMadeType, isTypeMaker, readMacro, takeWord } from "./macros.js";
import { stateOf } from "./state.js";

const MAX_PARTS = 32;
const RUNS_ON_RECEIVER = /^((instance|class|module)_(eval|exec)|define_singleton_method)$/;

export const readIdentifier: ReadItem = ({ node }, terms) => {
  const isOwn = node.type === "instance_variable" || node.type === "class_variable";
  return terms.name(node, "value", isOwn ? terms.out.add({ kind: "self", at: node.startIndex }) : undefined);
};

/** The root in `::Cart` is a name too. */
export const readScoped: ReadItem = ({ node }, terms) => {
  const [scope, name] = [node.childForFieldName("scope"), node.childForFieldName("name")];
  return name
    ? terms.name(name, "value", scope ? terms.value(scope) : terms.out.name("::", node.startIndex))
    : undefined;
};

/** `super` calls the base's method of the name of the one around it. */
export const readSuper: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  const method = stateOf(terms).open.around(node)?.method;
  const at = node.startIndex;
  return method ? out.name(method.name, at, "value", out.add({ kind: "super", at })) : out.unknown;
};

/** `total:` without a value stands for `total: total`. */
export const readPair: ReadItem = ({ node }, terms) => {
  const [key, value] = [node.childForFieldName("key"), node.childForFieldName("value")];
  return value ? terms.value(value) : key ? terms.out.name(terms.text(key), key.startIndex) : undefined;
};

/** `&:total` is a block that calls that method of its argument. */
export const readBlockArgument: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  const inner = node.firstNamedChild ?? undefined;
  const word = inner?.type === "simple_symbol" ? takeWord(inner, terms) : undefined;
  if (!word) return terms.value(inner);
  const at = node.startIndex;
  const argument = out.declare({ form: "parameter", at, start: at, end: at });
  const values = [out.name(word.name, word.at, "value", argument)];
  return out.declare({ form: "function", at, start: at, end: node.endIndex }, { values });
};

function readCallee(node: Node, receiver: Node | null, method: Node | null, terms: Terms): TermId {
  const { out } = terms;
  if (!method) return out.add({ kind: "either", parts: [terms.value(receiver ?? undefined)] });
  if (method.type === "super") return terms.value(method);
  if (terms.text(method) !== "new") return terms.name(method, "call", receiver ? terms.value(receiver) : undefined);
  terms.claim(method);
  if (receiver?.type === "constant" || receiver?.type === "scope_resolution") return terms.type(receiver);
  const type = receiver ? terms.value(receiver) : out.add({ kind: "self", at: node.startIndex });
  // No name of the class stands here by which its constructor's uses could be found.
  const made = out.add({ kind: "instance", type });
  out.name("initialize", method.startIndex, "call", made);
  return made;
}

/** `raise Refused, "why"` makes an object of that class. */
function readRaise([first, ...rest]: readonly Node[], terms: Terms): TermId {
  const { out } = terms;
  if (isConstant(first)) {
    const [callee, given] = [terms.type(first), rest.slice(0, 1).map((each) => terms.value(each))];
    out.add({
      kind: "call",
      at: first.startIndex,
      end: (rest[0] ?? first).endIndex,
      callee,
      arguments: given,
      isNew: true,
    });
  }
  return out.nothing;
}

export const readCall: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  const [receiver = null, method = null, list, block = null] = ["receiver", "method", "arguments", "block"].map(
    (field) => node.childForFieldName(field),
  );
  const name = method ? terms.text(method) : "";
  const given = list ? childrenOf(list) : [];
  if (!receiver) readMacro(node, name, given, block, terms);
  if (block && name === "describe") declareDescribed(given, block, terms);
  if (block && isConstant(receiver) && /^(class|module)_(eval|exec)$/.test(name))
    return reopenType(block, receiver, terms);
  if (isTypeMaker(node)) return declareMadeType(node, undefined, node, terms);
  const callee = readCallee(node, receiver, method, terms);
  if (!receiver && (name === "raise" || name === "fail")) return readRaise(given, terms);
  if (name === "class" && receiver?.type === "self")
    return out.add({ kind: "self", at: node.startIndex, isType: true });
  if (block && receiver && RUNS_ON_RECEIVER.test(name))
    out.describe(terms.value(block), { owner: terms.value(receiver) });
  const nodes = block ? [...given, block] : given;
  const labels = nodes.map((each) => {
    const key = each.type === "pair" ? each.childForFieldName("key") : null;
    return key?.type === "hash_key_symbol" ? terms.name(key, "label") : null;
  });
  return out.add({
    kind: "call",
    at: node.startIndex,
    end: node.endIndex,
    callee,
    arguments: nodes.map((each) => terms.value(each)),
    labels: labels.some((label) => label !== null) ? labels : undefined,
    isNew: name === "new" || undefined,
  });
};

/** A bare `new` in a method of the class has no node of a call. */
export const readWord: ReadItem = (item, terms) => {
  const { node } = item;
  if (terms.text(node) !== "new" || !stateOf(terms).open.around(node)?.isStatic)
    return readIdentifier(item, terms, false);
  const callee = readCallee(node, null, node, terms);
  return terms.out.add({ kind: "call", at: node.startIndex, end: node.endIndex, callee, arguments: [], isNew: true });
};

export const readIndex: ReadItem = ({ node }, terms) => {
  const [object, first, second] = childrenOf(node);
  const of = terms.value(object);
  return second || first?.type === "range" ? of : terms.out.add({ kind: "index", of });
};

export const readHash: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  const pairs = childrenOf(node).slice(0, MAX_PARTS);
  const keys = out.add({
    kind: "either",
    parts: pairs.map((pair) => terms.value(pair.childForFieldName("key") ?? undefined)),
  });
  return out.add({
    kind: "map",
    parts: [keys, out.add({ kind: "either", parts: pairs.map((pair) => terms.value(pair)) })],
  });
};

/** The parts whose value a statement may have. */
function resultsOf(node: Node): (Node | null | undefined)[] {
  const field = (name: string): Node | null => node.childForFieldName(name);
  const children = childrenOf(node).filter(({ type }) => type !== "heredoc_body" && type !== "ensure");
  if (/^(if|elsif|unless|conditional)$/.test(node.type)) return [field("consequence"), field("alternative")];
  if (/^(if_modifier|unless_modifier|when|in_clause)$/.test(node.type)) return [field("body")];
  if (node.type.startsWith("case")) return children.filter(({ type }) => /^(when|in_clause|else)$/.test(type));
  if (node.type === "rescue_modifier") return children;
  if (node.type === "binary") return /^(&&|and)$/.test(field("operator")?.type ?? "") ? [field("right")] : children;
  const handlers = children.filter(({ type }) => type === "rescue").map((each) => each.childForFieldName("body"));
  return [children.findLast(({ type }) => type !== "rescue"), ...handlers];
}

export const readResult: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  if (node.type === "binary" && !/^(&&|and|\|\||or)$/.test(node.childForFieldName("operator")?.type ?? ""))
    return out.unknown;
  const parts = resultsOf(node).flatMap((each) => (each ? terms.value(each) : []));
  return parts.length === 1 ? parts[0] : out.add({ kind: "either", parts });
};
