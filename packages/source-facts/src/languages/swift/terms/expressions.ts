// Swift's expressions and written types.
import type { TermId } from "../../../occurrences/terms.js";
import { childOf, type Node } from "../../../tree-sitter/nodes.js";
import { childrenOf } from "../../../tree-sitter/term-items.js";
import type { ReadItem, Terms } from "../../../tree-sitter/term-rules.js";
import { isName, isType } from "./patterns.js";
import { fieldOf } from "./statements.js";
import { isProjected, readValueName } from "./wrappers.js";

const OPERATION =
  /^(?:additive|multiplicative|comparison|equality|conjunction|disjunction|range|infix|nil_coalescing|open_start_range)_expression$|^bitwise_operation$/;

function isImplicitMember(node: Node): boolean {
  return node.type === "prefix_expression" && node.firstChild?.type === ".";
}

/** The grammar reads `a + b.total()` as `(a + b).total()`, and `!b.isOpen` as `(!b).isOpen`. This finds the `b`. */
function operandOf(written: Node | undefined): Node | undefined {
  let node = written;
  while (node && (OPERATION.test(node.type) || (node.type === "prefix_expression" && !isImplicitMember(node))))
    node = node.lastNamedChild ?? undefined;
  return node;
}

function readReceiver(written: Node | undefined, terms: Terms): TermId {
  const node = operandOf(written);
  if (node?.type === "key_path_expression" && node.firstNamedChild) return terms.type(node.firstNamedChild);
  return node && isType(node) ? terms.type(node) : terms.value(node);
}

const readNavigation: ReadItem = ({ node }, terms) => {
  const target = node.firstNamedChild ?? undefined;
  const value = readReceiver(target, terms);
  // The methods of `$cart` are the wrapper's, and not those of its value.
  const last = (target && fieldOf(target, "suffix")?.lastNamedChild) ?? target;
  const isWrapper = isName(last) && isProjected(terms.text(last)) && node.nextSibling?.type === "call_suffix";
  const receiver = isWrapper ? terms.out.unknown : value;
  const suffix = fieldOf(node, "suffix")?.lastNamedChild ?? undefined;
  if (!suffix) return undefined;
  if (!isName(suffix)) return terms.out.add({ kind: "item", of: receiver, position: Number(terms.text(suffix)) || 0 });
  if (terms.text(suffix) !== "self") return readValueName(suffix, terms, receiver);
  terms.claim(suffix);
  return receiver;
};

/** `.open` is a member of the type that its place expects. */
const readPrefix: ReadItem = ({ node }, terms) => {
  const target = fieldOf(node, "target");
  if (!isImplicitMember(node)) return node.firstChild?.type === "&" ? terms.value(target) : undefined;
  let first = target;
  while (first && /^(navigation|call|postfix)_expression$/.test(first.type)) first = first.firstNamedChild ?? undefined;
  if (isName(first)) terms.name(first, "value", terms.out.add({ kind: "expected" }));
  return terms.value(target);
};

/** `\.total` stands for `{ $0.total }`. */
function readArgument(node: Node | undefined, terms: Terms): TermId {
  const { out } = terms;
  let root = node;
  while (root?.type === "navigation_expression") root = root.firstNamedChild ?? undefined;
  if (!node || root?.type !== "key_path_expression" || root.firstNamedChild) return terms.value(node);
  const [start, end] = [node.startIndex, node.endIndex];
  const id = out.declare({ form: "function", at: start, start, end });
  terms.claim(root, out.declare({ form: "parameter", at: start, start, end: start }));
  out.describe(id, { values: [terms.value(node)] });
  return id;
}

/** The arguments in parentheses, and then the trailing closures. */
function readArguments(suffixes: readonly Node[], terms: Terms) {
  const [values, labels]: [TermId[], (TermId | null)[]] = [[], []];
  let label: Node | undefined;
  const add = (value: Node | undefined): void => {
    labels.push(label ? terms.name(label, "label") : null);
    values.push(readArgument(value, terms));
    label = undefined;
  };
  for (const part of suffixes.flatMap(childrenOf)) {
    if (isName(part)) label = part;
    else if (part.type === "lambda_literal") add(part);
    for (const argument of part.type === "value_arguments" ? childrenOf(part) : []) {
      const written = childOf(argument, "value_argument_label");
      label = written?.firstNamedChild ?? written;
      add(fieldOf(argument, "value"));
    }
  }
  return { arguments: values, labels: labels.some((each) => each !== null) ? labels : undefined };
}

const readInvocation: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  let [head, ...suffixes] = childrenOf(node);
  // The grammar may read `find(1) { … }` as a call of what `find(1)` gives.
  const inner = head?.type === "call_expression" && suffixes[0]?.firstNamedChild?.type === "lambda_literal";
  if (head && inner) {
    const item = terms.itemOf(head, "invocation");
    if (item) terms.skip(item);
    [head, ...suffixes] = [...childrenOf(head), ...suffixes];
  }
  const callee = readReceiver(head, terms);
  const given = readArguments(suffixes, terms);
  const list = suffixes[0]?.firstNamedChild;
  if (list?.firstChild?.type === "[") {
    const isSlice = fieldOf(list.firstNamedChild ?? list, "value")?.type.endsWith("range_expression");
    const element = out.add({ kind: "index", of: callee });
    return isSlice ? out.add({ kind: "list", parts: [element] }) : element;
  }
  const written = out.get(callee);
  // `[Cart]()` makes an empty list.
  if (written.kind === "list" || written.kind === "map") {
    const parts = written.parts.map((type) => out.add({ kind: "instance", type }));
    return out.add({ kind: written.kind, parts });
  }
  const isNew = written.kind === "instance" || written.kind === "self" || undefined;
  return out.add({ kind: "call", at: node.startIndex, end: node.endIndex, callee, ...given, isNew });
};

/** In `state == .open` and `state ?? .open`, the left side gives the right one its type. */
const readAlike: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  const parts = childrenOf(node);
  const isTest = node.type === "equality_expression";
  const left = terms.value(isTest ? operandOf(parts[0]) : parts[0]);
  const right = terms.value(parts.length > 1 ? parts.at(-1) : undefined);
  const cast = out.add({ kind: "cast", of: right, type: left });
  return isTest ? out.plain : cast;
};

/** `Shop.Cart<Item>`. `Cart.Type` has the members of `Cart`, and `Self` is the type of `self`. */
const readNamedType: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  let type: TermId | undefined;
  let typeArguments: TermId[] | undefined;
  for (const part of childrenOf(node)) {
    if (part.type === "type_arguments") typeArguments = childrenOf(part).map((each) => terms.type(each));
    else if (terms.text(part) === "Self") type = terms.value(part);
    else if (type !== undefined && terms.text(part) === "Type") terms.claim(part);
    else type = terms.name(part, "type", type);
  }
  return type === undefined || out.get(type).kind === "self"
    ? type
    : out.add({ kind: "instance", type, typeArguments });
};

const readFunctionType: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  const [list, ...rest] = childrenOf(node).filter(isType);
  const [start, end] = [node.startIndex, node.endIndex];
  const id = out.declare({ form: "function", at: start, start, end }, { type: terms.type(rest.at(-1)) });
  for (const each of list?.type === "tuple_type" ? childrenOf(list) : list ? [list] : []) {
    const at = each.startIndex;
    out.declare({ form: "parameter", at, start: at, end: each.endIndex }, { type: terms.type(each) });
  }
  return id;
};

function readName(role: "value" | "type"): ReadItem {
  return ({ node }, terms) => {
    if (/^[sS]elf$/.test(terms.text(node))) return terms.out.add({ kind: "self", at: node.startIndex });
    return role === "value" ? readValueName(node, terms) : terms.name(node, role);
  };
}

export const EXPRESSIONS: Readonly<Record<string, ReadItem>> = {
  navigation: readNavigation,
  prefix: readPrefix,
  invocation: readInvocation,
  alike: readAlike,
  ternary: ({ node }, terms) =>
    terms.out.add({ kind: "either", parts: ["if_true", "if_false"].map((name) => terms.value(fieldOf(node, name))) }),
  conversion: ({ node }, terms) =>
    terms.out.add({ kind: "cast", of: terms.value(fieldOf(node, "expr")), type: terms.type(childrenOf(node).at(-1)) }),
  // An optional has the members of what it holds.
  postfix: ({ node }, terms) => terms.value(fieldOf(node, "target")),
  tuple({ node }, terms) {
    const isWritten = node.type === "tuple_type";
    const nodes = isWritten ? childrenOf(node) : node.childrenForFieldName("value").filter(({ isNamed }) => isNamed);
    for (const label of isWritten ? [] : node.childrenForFieldName("name")) terms.name(label, "label", terms.out.plain);
    const parts = nodes.map((each) => (isWritten ? terms.type(each) : terms.value(each)));
    return parts.length === 1 ? parts[0] : terms.out.add({ kind: "tuple", parts });
  },
  "tuple-item"({ node }, terms) {
    const parts = childrenOf(node);
    for (const label of parts.filter(isName)) terms.name(label, "label", terms.out.plain);
    return terms.type(parts.findLast(isType));
  },
  "named-type": readNamedType,
  "function-type": readFunctionType,
  "type-name": readName("type"),
  identifier: readName("value"),
};
