// The statements and expressions that give a variable its value.
import type { TermId } from "../../../occurrences/terms.js";
import type { Node } from "../../../tree-sitter/nodes.js";
import { childrenOf } from "../../../tree-sitter/term-items.js";
import { bindPattern } from "../../../tree-sitter/term-patterns.js";
import type { ReadItem, Terms } from "../../../tree-sitter/term-rules.js";
import { isRenamed, stateAt } from "./definitions.js";
import { declareNamedTuple } from "./named-tuples.js";
import { lastNameOf } from "./types.js";

const CLASS_NAME = /^_?[A-Z]\w*[a-z]/;
const MAX_PARTS = 32;
const MAX_DEPTH = 32;

function privacyOf(name: string): true | "protected" | undefined {
  if (!name.startsWith("_")) return undefined;
  return isRenamed(name) || "protected";
}

function assign(pattern: Node, value: TermId, end: number, terms: Terms, written?: Node | null): void {
  const type = written ? terms.type(written) : undefined;
  bindPattern(pattern, value, terms, (node, source) => {
    const target = terms.value(node);
    const term = terms.out.get(target);
    const isPrivate = term.kind === "name" ? privacyOf(term.name) : undefined;
    const head = written ? ([written.startIndex, written.endIndex] as const) : undefined;
    terms.out.assign({ target, value: source, type, head, isPrivate, declares: "function", end });
  });
}

function noteTypeVariable(name: string, call: Node, terms: Terms): void {
  const given = childrenOf(call.childForFieldName("arguments") ?? call);
  const bound = given.find((each) => lastNameOf(each.childForFieldName("name"), terms) === "bound");
  const type = bound && terms.type(bound.childForFieldName("value") ?? undefined);
  stateAt(call.startIndex, terms).typeVariables.set(name, type);
}

/** `Carts = list[Cart]` and `Payment = Card | Cash` name types. */
function isAlias(name: string, value: Node, terms: Terms): boolean {
  if (!CLASS_NAME.test(name)) return false;
  if (value.type !== "subscript") return value.childForFieldName("operator")?.type === "|";
  const base = lastNameOf(value.firstNamedChild, terms);
  return CLASS_NAME.test(base) || /^(dict|frozenset|list|set|tuple|type)$/.test(base);
}

export const readAssignment: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  const [left, right, written] = ["left", "right", "type"].map((field) => node.childForFieldName(field));
  if (!left) return undefined;
  if (node.type === "augmented_assignment") {
    const target = out.get(terms.value(left));
    if (target.kind === "name") target.role = "write";
    return undefined;
  }
  const made = right ? declareNamedTuple(left, right, terms) : undefined;
  if (made !== undefined) return made;
  const name = left.type === "identifier" ? terms.text(left) : "";
  if (right?.type === "call" && lastNameOf(right.firstNamedChild, terms) === "TypeVar")
    noteTypeVariable(name, right, terms);
  // A bare `Final` leaves the type to the value.
  const mark = lastNameOf(written?.firstNamedChild, terms);
  const isType = right && (mark === "TypeAlias" || isAlias(name, right, terms));
  const value = isType ? terms.type(right) : right ? terms.value(right) : out.nothing;
  assign(left, value, node.endIndex, terms, /^(TypeAlias|Final|ClassVar)$/.test(mark) ? null : written);
  return value;
};

/** The variable has its new value from the end of the head, and so within the body. */
export const readLoop: ReadItem = ({ node }, terms) => {
  const [left, right] = [node.childForFieldName("left"), node.childForFieldName("right")];
  if (left && right) assign(left, terms.out.add({ kind: "element", of: terms.value(right) }), right.endIndex, terms);
  return undefined;
};

/** A generator is taken to return a list of what it yields. */
export const readYield: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  const value = terms.value(childrenOf(node)[0]);
  const element = node.child(1)?.type === "from" ? out.add({ kind: "element", of: value }) : value;
  out.returns(node.startIndex, out.add({ kind: "list", parts: [element] }));
  return undefined;
};

/** `with cart as opened` gives what the object's `__enter__` or `__aenter__` returns. */
export const readEntered: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  const [value, target] = childrenOf(node);
  if (!value || !target) return undefined;
  const statement = node.parent?.parent?.parent;
  const name = statement?.firstChild?.type === "async" ? "__aenter__" : "__enter__";
  const [at, end] = [statement?.startIndex ?? node.startIndex, node.endIndex];
  const callee = out.name(name, at, "call", terms.value(value));
  assign(target, out.add({ kind: "call", at, end, callee, arguments: [] }), end, terms);
  return undefined;
};

/** A class, or any of a tuple of classes, as `except` and `isinstance` take them. */
export function readClasses(node: Node, terms: Terms): TermId {
  const parts = (node.type === "tuple" ? childrenOf(node) : [node]).map((each) => terms.type(each));
  return terms.out.add({ kind: "either", parts });
}

/** Python deletes the variable at the end of the clause, so each clause has its own. */
export const readCaught: ReadItem = ({ node }, terms) => {
  const [classes, target] = childrenOf(node);
  const [name, clause] = [target?.firstNamedChild, node.parent];
  if (!classes || !name || !clause) return undefined;
  const [at, end] = [name.startIndex, name.endIndex];
  terms.out.block(at, clause.endIndex);
  const declared = { form: "variable", name: terms.text(name), at, start: at, end } as const;
  terms.claim(name, terms.out.declare(declared, { type: readClasses(classes, terms) }));
  return undefined;
};

function readPairs(entries: readonly Node[], terms: Terms): TermId {
  const { out } = terms;
  const read = (field: string): TermId => {
    const parts = entries.slice(0, MAX_PARTS).map((entry) => terms.value(entry.childForFieldName(field) ?? undefined));
    return out.add({ kind: "either", parts });
  };
  return out.add({ kind: "map", parts: [read("key"), read("value")] });
}

export const readDictionary: ReadItem = ({ node }, terms) => readPairs(childrenOf(node), terms);

/** Its variables can be named before their clause, though not in what the clause loops over. */
export const readComprehension: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  const [body, ...clauses] = childrenOf(node);
  out.block(node.startIndex, node.endIndex);
  for (const clause of clauses) {
    const [left, right] = [clause.childForFieldName("left"), clause.childForFieldName("right")];
    if (clause.type !== "for_in_clause" || !left || !right) continue;
    const hiddenIn = [clauses[0]?.startIndex ?? 0, right.endIndex] as const;
    bindPattern(left, out.add({ kind: "element", of: terms.value(right) }), terms, (name, value) => {
      if (name.type !== "identifier") return;
      const [at, end] = [name.startIndex, name.endIndex];
      const declared = { form: "variable", name: terms.text(name), at, start: at, end, hiddenIn } as const;
      terms.claim(name, out.declare(declared, { values: [value] }));
    });
  }
  return body?.type === "pair" ? readPairs([body], terms) : out.add({ kind: "list", parts: [terms.value(body)] });
};

/** `shop.Cart` in a pattern, where the grammar has a flat list of names. */
function readDotted(node: Node, terms: Terms): TermId {
  let id: TermId | undefined;
  for (const name of childrenOf(node)) id = terms.name(name, "value", id);
  return id ?? terms.out.unknown;
}

/** Binds the names that a pattern of `case` captures. It gives the class that the pattern tests for, if any. */
function bindCase(node: Node, source: TermId, terms: Terms, depth = 0): TermId | undefined {
  const { out } = terms;
  const children = depth < MAX_DEPTH ? childrenOf(node) : [];
  const [first, second] = children;
  const descend = (child: Node, value: TermId): TermId | undefined => bindCase(child, value, terms, depth + 1);
  if (node.type === "identifier") assign(node, source, node.endIndex, terms);
  if (!first || node.type.endsWith("string")) return undefined;
  switch (node.type) {
    case "dotted_name":
      if (!second) return descend(first, source);
      readDotted(node, terms);
      return undefined;
    case "case_pattern":
      return descend(first, source);
    case "as_pattern": {
      const type = descend(first, source);
      if (second) descend(second, type ?? source);
      return type;
    }
    case "union_pattern":
      return out.add({ kind: "either", parts: children.map((child) => descend(child, source) ?? out.unknown) });
    case "class_pattern": {
      const type = out.add({ kind: "instance", type: readDotted(first, terms) });
      for (const child of children.slice(1)) {
        // The grammar reads `total=int() as n` as `(total=int()) as n`.
        const inner = child.firstNamedChild;
        const keyword = inner?.type === "as_pattern" ? inner.firstNamedChild?.firstNamedChild : inner;
        descend(child, keyword?.type === "keyword_pattern" ? type : out.unknown);
      }
      return type;
    }
    case "keyword_pattern": {
      const field = terms.name(first, "value", source);
      return (second && descend(second, field)) ?? field;
    }
    default:
      for (const child of children) descend(child, out.unknown);
      return undefined;
  }
}

export const readMatch: ReadItem = ({ node }, terms) => {
  const subjects = node.childrenForFieldName("subject");
  const subject = subjects.length === 1 ? subjects[0] : undefined;
  for (const clause of childrenOf(node.childForFieldName("body") ?? node)) {
    const patterns = childrenOf(clause).filter(({ type }) => type === "case_pattern");
    for (const pattern of patterns) {
      const whole = patterns.length === 1 ? subject : undefined;
      const type = bindCase(pattern, terms.value(whole), terms);
      if (type !== undefined && whole?.type === "identifier")
        terms.out.narrow(terms.text(whole), type, pattern.endIndex, clause.endIndex);
    }
  }
  return undefined;
};
