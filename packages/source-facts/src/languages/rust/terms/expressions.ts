// Expressions. Blocks, `if` and `match` are among them, and have the value of their last one.
import type { TermId } from "../../../occurrences/terms.js";
import type { Node } from "../../../tree-sitter/nodes.js";
import { childrenOf } from "../../../tree-sitter/term-items.js";
import { declareAt, fieldOf } from "../../../tree-sitter/term-nodes.js";
import type { ReadItem, Terms } from "../../../tree-sitter/term-rules.js";
import { isCapitalised, readPath } from "./paths.js";
import { bindPattern, isBinding } from "./patterns.js";

/** `Vec<_>` says less than the value that it is written for. */
function isUnfinished(type: Node, terms: Terms): boolean {
  return terms.text(type) === "Vec<_>";
}

function typeArgumentsOf(node: Node | undefined, terms: Terms): TermId[] | undefined {
  const list = fieldOf(node, "type_arguments");
  return (
    list &&
    childrenOf(list).flatMap((each) =>
      each.type === "lifetime"
        ? []
        : node?.type === "generic_function" && isUnfinished(each, terms)
          ? terms.out.unknown
          : terms.type(each),
    )
  );
}

function valuesIn(list: Node | undefined): Node[] {
  return list ? childrenOf(list).filter(({ type }) => type !== "attribute_item") : [];
}

const readName: ReadItem = ({ node }, terms) => {
  const text = terms.text(node);
  if (text === "Self") return terms.out.add({ kind: "self", at: node.startIndex });
  const id = terms.name(node, node.type === "type_identifier" ? "type" : "value");
  return text === "None" ? terms.out.nothing : id;
};

const readMember: ReadItem = ({ node }, terms, asType) => {
  if (node.type === "scoped_type_identifier" || (asType && node.type === "scoped_identifier"))
    return readPath(node, "type", terms);
  // `Cart::total` is the method even where it is not called, and never the field.
  if (node.type === "scoped_identifier")
    return readPath(node, isCapitalised(terms.text(fieldOf(node, "name") ?? node)) ? "value" : "call", terms);
  const [of, field] = [terms.value(fieldOf(node, "value")), fieldOf(node, "field")];
  if (field?.type !== "integer_literal") return field && terms.name(field, "value", of);
  return terms.out.add({ kind: "item", of, position: Number(terms.text(field)) });
};

const readCall: ReadItem = ({ node }, terms) => {
  const written = fieldOf(node, "function");
  const isGeneric = written?.type === "generic_function";
  return terms.out.add({
    kind: "call",
    at: node.startIndex,
    end: node.endIndex,
    callee: terms.value(isGeneric ? fieldOf(written, "function") : written),
    arguments: valuesIn(fieldOf(node, "arguments")).map((each) => terms.value(each)),
    typeArguments: isGeneric ? typeArgumentsOf(written, terms) : undefined,
  });
};

/** In `Cart { total }` one word is both the field and a variable. */
const readLiteral: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  const callee = terms.type(fieldOf(node, "name"));
  const labels: (TermId | null)[] = [];
  const values = valuesIn(fieldOf(node, "body")).map((each) => {
    const value = fieldOf(each, "value") ?? childrenOf(each).at(-1);
    const key = each.type === "shorthand_field_initializer" ? value : fieldOf(each, "field");
    labels.push(key ? out.name(terms.text(key), key.startIndex, "key") : null);
    return terms.value(value);
  });
  const [at, end] = [node.startIndex, node.endIndex];
  return out.add({ kind: "call", at, end, callee, arguments: values, labels, isNew: true });
};

const readIndex: ReadItem = ({ node }, terms) => {
  const [value, index] = childrenOf(node);
  return index?.type === "range_expression"
    ? terms.value(value)
    : terms.out.add({ kind: "index", of: terms.value(value) });
};

const readLet: ReadItem = ({ node }, terms) => {
  const [pattern, written, given] = ["pattern", "type", "value"].map((field) => fieldOf(node, field));
  const [type, value] = [
    written && !isUnfinished(written, terms) ? terms.type(written) : undefined,
    given && terms.value(given),
  ];
  const from = node.endIndex;
  if (!isBinding(pattern, terms)) bindPattern(pattern, type ?? value ?? terms.out.unknown, from, terms);
  else declareAt(terms, "variable", node, pattern, { from }, { type, values: value === undefined ? value : [value] });
  return undefined;
};

const readBlock: ReadItem = ({ node }, terms) => {
  terms.out.block(node.startIndex, node.endIndex);
  const last = childrenOf(node).at(-1);
  if (last?.type !== "expression_statement") return last ? terms.value(last) : terms.out.nothing;
  return last.lastChild?.type === ";" ? terms.out.nothing : terms.value(childrenOf(last)[0]);
};

const readLoop: ReadItem = ({ node }, terms) => {
  const value = fieldOf(node, "value");
  terms.out.block(node.startIndex, node.endIndex);
  const element = terms.out.add({ kind: "element", of: terms.value(value) });
  bindPattern(fieldOf(node, "pattern"), element, value?.endIndex ?? node.startIndex, terms);
  return terms.out.nothing;
};

/** What `if let` declares cannot be named after `else`. */
const readBranch: ReadItem = ({ node }, terms) => {
  const [first, second] = [fieldOf(node, "consequence"), fieldOf(node, "alternative")];
  terms.out.block(node.startIndex, (first ?? node).endIndex);
  return second ? terms.out.add({ kind: "either", parts: [terms.value(first), terms.value(second)] }) : undefined;
};

/** `end` is where the `match` ends in the file, which one that stands for a macro's tokens would reach past. */
export function readMatch(node: Node, terms: Terms, end = node.endIndex): TermId {
  const source = terms.value(fieldOf(node, "value"));
  const parts = valuesIn(fieldOf(node, "body")).map((arm) => {
    const whole = fieldOf(arm, "pattern");
    const [pattern] = whole ? childrenOf(whole) : [];
    terms.out.block(arm.startIndex, Math.min(end, arm.endIndex));
    // `_` is no named node, so the first one may be the guard.
    if (pattern && pattern.id !== fieldOf(whole, "condition")?.id)
      bindPattern(pattern, source, pattern.endIndex, terms);
    return terms.value(fieldOf(arm, "value"));
  });
  return terms.out.add({ kind: "either", parts });
}

/** In `Iterator<Item = Cart>`, `Item` is a member of the trait. */
const readBinding: ReadItem = ({ node }, terms) => {
  const name = fieldOf(node, "name");
  if (name) terms.name(name, "type", terms.out.unknown);
  return terms.type(fieldOf(node, "type"));
};

/** A lifetime or a loop's label refers to nothing that can be searched for. */
const readLabel: ReadItem = ({ node }, terms) => {
  for (const name of node.namedChildren) terms.claim(name);
  terms.out.comment(node.startIndex, node.endIndex);
  return terms.out.plain;
};

export const EXPRESSIONS: Readonly<Record<string, ReadItem>> = {
  identifier: readName,
  member: readMember,
  call: readCall,
  new: readLiteral,
  generic: ({ node }, terms) => terms.type(fieldOf(node, "type"), typeArgumentsOf(node, terms)),
  index: readIndex,
  "array-type": ({ node }, terms) => terms.out.add({ kind: "list", parts: [terms.type(fieldOf(node, "element"))] }),
  let: readLet,
  block: readBlock,
  loop: readLoop,
  branch: readBranch,
  match: ({ node }, terms) => readMatch(node, terms),
  "type-binding": readBinding,
  "label-name": readLabel,
};
