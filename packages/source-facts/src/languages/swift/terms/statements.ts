// The statements of Swift that bind names, or that hand a value on.
import type { TermId } from "../../../occurrences/terms.js";
import { childOf, type Node } from "../../../tree-sitter/nodes.js";
import type { ReadItem, Terms } from "../../../tree-sitter/term-rules.js";
import { bindPattern, isName, splitAtCommas, tokensOf, variablesFrom } from "./patterns.js";

export function fieldOf(node: Node, name: string): Node | undefined {
  return node.childForFieldName(name) ?? undefined;
}

/** One of `let cart = find()`, `let cart` and `case .open(let door) = state`. */
function readCondition(run: readonly Node[], otherwise: readonly [number, number] | undefined, terms: Terms): void {
  const { out } = terms;
  const end = run.at(-1)?.endIndex ?? 0;
  const sign = run.findIndex(({ type }) => type === "=");
  const pattern = (sign < 0 ? run : run.slice(0, sign)).filter(({ type }) => type !== "type_annotation");
  const annotation = run.find(({ type }) => type === "type_annotation");
  const given = sign < 0 ? pattern[1] : run.slice(sign + 1).find(({ isNamed }) => isNamed);
  const value = terms.value(given);
  const source = annotation ? out.add({ kind: "cast", of: value, type: terms.type(annotation) }) : value;
  const declare = (node: Node, part: TermId): void => {
    const [name, at] = [terms.text(node), node.startIndex];
    if (name === "self") return;
    const variable = { form: "variable", name, at, start: at, end, from: end, hiddenIn: otherwise } as const;
    const id = out.declare(variable, { values: [part] });
    if (sign >= 0) terms.claim(node, id);
  };
  bindPattern(pattern, source, { isDeclaring: false, declare }, terms);
}

/** What a `guard` binds lives on after it, and what any condition binds is not seen in the `else`. */
const readConditions: ReadItem = ({ node }, terms) => {
  const tokens = tokensOf(node);
  const otherwise = tokens.find(({ type }) => type === "else");
  const isGuard = node.type === "guard_statement";
  if (!isGuard) terms.out.block(node.startIndex, otherwise?.startIndex ?? node.endIndex);
  const end = tokens.findIndex(({ type }) => type === "{" || type === "else");
  for (const run of splitAtCommas(tokens.slice(1, end))) {
    if (run[0]?.type === "case" || run[0]?.type === "value_binding_pattern")
      readCondition(run, isGuard && otherwise ? [otherwise.startIndex, node.endIndex] : undefined, terms);
  }
  return undefined;
};

const readLoop: ReadItem = ({ node }, terms) => {
  const [item, collection] = [
    fieldOf(node, "item"),
    node.childrenForFieldName("collection").find(({ isNamed }) => isNamed),
  ];
  if (!item || !collection) return undefined;
  terms.out.block(node.startIndex, node.endIndex);
  const annotation = childOf(node, "type_annotation");
  const source = annotation ? terms.type(annotation) : terms.out.add({ kind: "element", of: terms.value(collection) });
  bindPattern([item], source, variablesFrom(collection.endIndex, terms, item.firstChild?.type !== "case"), terms);
  return undefined;
};

const readSwitch: ReadItem = ({ node }, terms) => {
  const subject = terms.value(fieldOf(node, "expr"));
  for (const entry of node.namedChildren.filter(({ type }) => type === "switch_entry")) {
    terms.out.block(entry.startIndex, entry.endIndex);
    for (const pattern of entry.namedChildren.filter(({ type }) => type === "switch_pattern"))
      bindPattern(tokensOf(pattern), subject, variablesFrom(pattern.endIndex, terms), terms);
  }
  return undefined;
};

const readCatch: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  const [pattern, at] = [fieldOf(node, "error"), node.startIndex];
  out.block(at, node.endIndex);
  if (pattern) bindPattern([pattern], out.unknown, variablesFrom(pattern.endIndex, terms), terms);
  else out.declare({ form: "variable", name: "error", at, start: at, end: at });
  return undefined;
};

export const STATEMENTS: Readonly<Record<string, ReadItem>> = {
  conditions: readConditions,
  loop: readLoop,
  switch: readSwitch,
  catch: readCatch,
  transfer({ node }, terms) {
    const result = fieldOf(node, "result");
    if (result && node.firstChild?.type === "return") terms.out.returns(node.startIndex, terms.value(result));
    // After `break` and `continue` it is a label.
    else if (isName(result) && node.firstChild?.type !== "throw_keyword") terms.claim(result);
    return undefined;
  },
  assignment({ node }, terms) {
    const [target, value] = [terms.value(fieldOf(node, "target")), terms.value(fieldOf(node, "result"))];
    return void terms.out.assign({ target, value, end: node.endIndex });
  },
};
