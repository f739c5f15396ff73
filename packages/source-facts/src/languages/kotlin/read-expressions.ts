// The captures of `occurrences.scm` for expressions, written types and statements.
import type { CallTerm, TermId } from "../../occurrences/terms.js";
import { childOf, type Node } from "../../tree-sitter/nodes.js";
import { parentsInCondition } from "../../tree-sitter/term-conditions.js";
import { childrenOf } from "../../tree-sitter/term-items.js";
import { delegateTo, readAssignment } from "../../tree-sitter/term-members.js";
import type { ReadItem, Terms } from "../../tree-sitter/term-rules.js";

const NAME = /^[\p{L}_][\p{L}\p{N}_]*/u;
/** The functions that return only if their argument holds. */
const ASSERTION = /^(require|check|assertTrue)$/;
/** These give `this` back, as in a builder's `fun name(…) = apply { … }`. */
const ON_THIS = /^(this\.)?(apply|also)$/;
/** How far above a test the condition that holds it is looked for. */
const MAX_CLIMB = 32;

const field = (node: Node, name: string): Node | undefined => node.childForFieldName(name) ?? undefined;

/** The grammar takes these keywords for names. */
const readIdentifier: ReadItem = ({ node }, terms) => {
  const text = terms.text(node);
  if (/^(null|break|continue)$/.test(text)) return terms.out.nothing;
  return text === "true" || text === "false" ? terms.out.plain : terms.name(node, "value");
};

/** In a string of one line, the grammar gives `$name` as two pieces of text. */
const readTemplate: ReadItem = ({ node }, terms) => {
  if (!terms.text(node).includes("$")) return undefined;
  const pieces = node.namedChildren;
  for (const [at, piece] of pieces.entries()) {
    const before = pieces[at - 1];
    const isHole = before?.type === "string_content" && piece.type === "string_content" && terms.text(before) === "$";
    const name = isHole ? NAME.exec(terms.text(piece))?.[0] : undefined;
    if (name === undefined || name === "this") continue;
    const start = piece.startIndex;
    terms.out.hole(terms.value(node), terms.out.name(name, start), start - 1, start + name.length);
  }
  return undefined;
};

/** The receiver of the extension function of this name that lies around a node. */
function receiverNamed(name: string, node: Node, terms: Terms): Node | undefined {
  let found: Node | undefined;
  for (let at: Node | null = node.tree.rootNode; at && at.id !== node.id; at = at.childWithDescendant(node)) {
    const own = at.type === "function_declaration" ? field(at, "name") : undefined;
    if (own && terms.text(own) === name)
      found = at.namedChildren.find(({ type, endIndex }) => type.endsWith("_type") && endIndex < own.startIndex);
  }
  return found;
}

/** `this@Cart` is a cart, and `this@total` the receiver of that function. That of a lambda is not followed. */
const readThis: ReadItem = ({ node }, terms) => {
  const label = childOf(node, "identifier");
  if (!label) return terms.out.add({ kind: "self", at: node.startIndex });
  const receiver = receiverNamed(terms.text(label), node, terms);
  if (!receiver && /^\p{Lu}/u.test(terms.text(label))) return terms.type(label);
  terms.claim(label);
  // The function has read the type already, and a name's parent is the object of it.
  const id = terms.value(receiver);
  const term = terms.out.get(id);
  return term.kind === "name" ? term.parent : id;
};

function typeArgumentsOf(list: Node | undefined, terms: Terms): TermId[] | undefined {
  return list && childrenOf(list).map((each) => terms.type(each));
}

/** `shop.Cart<Item>`, in a type or an import. */
const readPath: ReadItem = ({ node }, terms) => {
  const children = childrenOf(node);
  let type: TermId | undefined;
  for (const name of children) if (name.type === "identifier") type = terms.name(name, "type", type);
  const last = children.at(-1);
  if (type === undefined || last?.type !== "type_arguments") return type;
  return terms.out.add({ kind: "instance", type, typeArguments: typeArgumentsOf(last, terms) });
};

const readNavigation: ReadItem = ({ node }, terms) => {
  const children = childrenOf(node);
  const [before, name] = [children[0], children.at(-1)];
  const receiver = terms.value(before);
  if (name?.type !== "identifier" || name === before) return undefined;
  const isReference = node.children.some(({ type }) => type === "::");
  const text = terms.text(name);
  if (text !== "Companion" && !(isReference && text === "class"))
    return terms.name(name, isReference ? "call" : "value", receiver);
  terms.claim(name);
  return text === "Companion" ? receiver : undefined;
};

const readReference: ReadItem = ({ node }, terms) => {
  const children = childrenOf(node);
  const name = children.pop();
  return name?.type === "identifier" ? terms.name(name, "call", children[0] && terms.type(children[0])) : undefined;
};

/** `this(…)` and `super(…)` after a constructor's head. */
function delegateOf(node: Node, terms: Terms): TermId {
  const [keyword, type] = [node.firstChild, node.parent?.parent?.parent];
  const bases = childOf(type ?? undefined, "delegation_specifiers")?.namedChildren ?? [];
  // Of several bases, nothing here says which one is the class.
  const base = bases.length === 1 ? childOf(childOf(bases[0], "user_type"), "identifier") : undefined;
  const name = keyword?.type === "this" ? type?.childForFieldName("name") : base;
  return keyword && name ? delegateTo(terms, terms.text(name), keyword) : terms.out.unknown;
}

function readArguments(given: readonly Node[], terms: Terms): Pick<CallTerm, "arguments" | "labels"> {
  const labels = given.map((argument) => {
    const label = argument.child(1)?.type === "=" ? argument.firstChild : null;
    return label && terms.name(label, "label");
  });
  return {
    arguments: given.map((argument) => terms.value(argument)),
    labels: labels.some((label) => label !== null) ? labels : undefined,
  };
}

/** The arguments of an enum's entry go to its constructor. */
export function readEntryCall(entry: Node, terms: Terms): void {
  const list = childOf(entry, "value_arguments");
  const name = list && entry.parent?.parent?.childForFieldName("name");
  if (!list || !name) return;
  const [at, end, callee] = [list.startIndex, list.endIndex, delegateTo(terms, terms.text(name), list)];
  terms.out.add({ kind: "call", at, end, callee, ...readArguments(childrenOf(list), terms), isNew: true });
}

/** The grammar makes `run(1) { … }` a call of `run(1)`. */
const readInvocation: ReadItem = ({ node }, terms) => {
  const lambda = childOf(node, "annotated_lambda");
  const first = node.firstNamedChild;
  const isWrapped = lambda && first?.type === "call_expression" && node.namedChildCount === 2;
  const inner = isWrapped && !childOf(first, "annotated_lambda") ? first : node;
  const item = inner === node ? undefined : terms.itemOf(inner, "invocation");
  if (item) terms.skip(item);
  const [head] = childrenOf(inner);
  const isNew = node.type !== "call_expression" || undefined;
  const callee =
    node.type === "constructor_delegation_call"
      ? delegateOf(node, terms)
      : isNew
        ? terms.type(head)
        : terms.value(head);
  const list = childOf(inner, "value_arguments");
  const given = [...(list ? childrenOf(list) : []), ...(lambda ? [lambda] : [])];
  const call = terms.out.add({
    kind: "call",
    at: node.startIndex,
    end: node.endIndex,
    callee,
    ...readArguments(given, terms),
    typeArguments: typeArgumentsOf(childOf(inner, "type_arguments"), terms),
    isNew,
  });
  const givesThis = lambda && !list && head && ON_THIS.test(terms.text(head));
  return givesThis ? terms.out.add({ kind: "self", at: node.startIndex }) : call;
};

const readInfix: ReadItem = ({ node }, terms) => {
  const [left, name, right] = childrenOf(node);
  if (name?.type !== "identifier") return undefined;
  const callee = terms.name(name, "call", terms.value(left));
  return terms.out.add({
    kind: "call",
    at: node.startIndex,
    end: node.endIndex,
    callee,
    arguments: [terms.value(right)],
  });
};

/** A name, or `this` without a label. */
function isNarrowable(node: Node | undefined): node is Node {
  return node?.type === "identifier" || (node?.type === "this_expression" && node.namedChildCount === 0);
}

/** Where `this` has another type, the code is read as a lambda with that receiver. */
function narrowTo({ out, text }: Terms, subject: Node, type: TermId, start: number, end: number): void {
  if (start >= end) return;
  if (subject.type === "identifier") out.narrow(text(subject), type, start, end);
  else out.declare({ form: "function", at: start, start, end }, { owner: type });
}

/** In `is Cart ->`, the subject is a cart. */
function narrowEntries(node: Node, terms: Terms): void {
  const subject = childOf(node, "when_subject");
  const name = childOf(childOf(subject, "variable_declaration") ?? subject, "identifier", "this_expression");
  if (!isNarrowable(name)) return;
  for (const entry of childrenOf(node)) {
    const tests = entry.childrenForFieldName("condition").filter(({ isNamed }) => isNamed);
    const isTyped = tests.length > 0 && tests.every((test) => test.firstChild?.type === "is");
    if (!isTyped) continue;
    const type = terms.out.add({ kind: "either", parts: tests.map((test) => terms.type(childrenOf(test)[0])) });
    narrowTo(terms, name, type, (tests.at(-1) ?? entry).endIndex, entry.endIndex);
  }
}

/** The grammar reads `mock<Cart> { … }` as two comparisons. */
function readGenericCall(node: Node, terms: Terms): TermId | undefined {
  const [head, lambda] = [field(node, "left"), field(node, "right")];
  if (lambda?.type !== "lambda_literal" || head?.type !== "binary_expression") return undefined;
  if (field(head, "operator")?.type !== "<") return undefined;
  const [callee, typeArguments] = [terms.value(field(head, "left")), [terms.type(field(head, "right"))]];
  const [at, end] = [node.startIndex, node.endIndex];
  return terms.out.add({ kind: "call", at, end, callee, typeArguments, arguments: [terms.value(lambda)] });
}

const readBranches: ReadItem = ({ node }, terms) => {
  const operator = node.type === "binary_expression" ? field(node, "operator")?.type : "?:";
  if (operator !== "?:") return operator === ">" ? readGenericCall(node, terms) : undefined;
  if (node.type === "when_expression") narrowEntries(node, terms);
  const branches = childrenOf(node)
    .slice(node.type === "if_expression" ? 1 : 0)
    .filter(({ type }) => type !== "when_subject" && type !== "finally_block");
  return terms.out.add({ kind: "either", parts: branches.map((branch) => terms.value(branch)) });
};

function leaves(branch: Node | undefined, terms: Terms): boolean {
  const last = branch?.type === "block" ? childrenOf(branch).at(-1) : branch;
  if (last?.type === "identifier" || last?.type === "labeled_expression")
    return /^(break|continue)(@|$)/.test(terms.text(last));
  return last?.type === "return_expression" || last?.type === "throw_expression";
}

/** A smart cast lasts through the rest of its condition, and through the branch that is taken if the type fits. */
const readIs: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  let name = field(node, "left");
  // The grammar reads `a && b is C` as `(a && b) is C`.
  if (name?.type === "binary_expression") name = field(name, "right");
  if (!isNarrowable(name)) return out.plain;
  const [subject, type] = [name, terms.type(field(node, "right"))];
  const isNegated = node.children.some((child) => child.type === "!is");
  const parentOf = parentsInCondition(node, terms);
  let [test, around] = [node, parentOf(node)];
  for (let steps = 0; around && steps < MAX_CLIMB; steps++) {
    const joins = around.type === "binary_expression" && field(around, "operator")?.type === (isNegated ? "||" : "&&");
    if (!joins && around.type !== "parenthesized_expression") break;
    [test, around] = [around, parentOf(around)];
  }
  const narrow = (start: number, end: number): void => narrowTo(terms, subject, type, start, end);
  narrow(node.endIndex, test.endIndex);
  if (around?.type === "when_entry" && !isNegated && around.childrenForFieldName("condition").length === 1)
    narrow(test.endIndex, around.endIndex);
  const call = around?.type === "value_argument" && !isNegated ? around.parent?.parent : undefined;
  if (call && ASSERTION.test(terms.text(call.firstChild ?? call))) {
    // The grammar puts a second call around one that is followed by a lambda.
    const statement = call.parent?.type === "call_expression" ? call.parent : call;
    narrow(statement.endIndex, statement.parent?.endIndex ?? 0);
  }
  if (around?.type !== "if_expression" || field(around, "condition")?.id !== test.id) return out.plain;
  const [, then, otherwise] = childrenOf(around);
  const branch = isNegated ? otherwise : then;
  if (branch) narrow(branch.startIndex - 1, branch.endIndex);
  const block = isNegated && leaves(then, terms) ? around.parent : undefined;
  if (block?.type === "block" || block?.type === "lambda_literal") narrow(around.endIndex, block.endIndex);
  return out.plain;
};

/** Only a `return` with a label gives a lambda its value. A function that has one writes its type. */
const readReturn: ReadItem = ({ node }, terms) => {
  const [label, value] = [field(node, "label"), childrenOf(node).at(-1)];
  if (label) terms.claim(label);
  if (label && value && value.id !== label.id) terms.out.returns(node.startIndex, terms.value(value));
  return terms.out.nothing;
};

/** The grammar takes `continue@rows` for the name `rows` with a label. */
const readLabelled: ReadItem = ({ node }, terms) => {
  const [label, value] = [node.firstNamedChild, childrenOf(node).at(-1)];
  if (!label || !value || !/^(break|continue)@$/.test(terms.text(label))) return terms.value(value);
  terms.claim(value);
  return terms.out.nothing;
};

const readAnnotation: ReadItem = ({ node }, terms) =>
  void terms.out.annotate(terms.value(childrenOf(node).at(-1)), node.startIndex, node.endIndex);

export const expressions: Readonly<Record<string, ReadItem>> = {
  template: readTemplate,
  this: readThis,
  path: readPath,
  navigation: readNavigation,
  reference: readReference,
  invocation: readInvocation,
  infix: readInfix,
  branches: readBranches,
  is: readIs,
  return: readReturn,
  "with-label": readLabelled,
  assignment: readAssignment,
  annotation: readAnnotation,
  identifier: readIdentifier,
  subscript: ({ node }, terms) => terms.out.add({ kind: "index", of: terms.value(childrenOf(node)[0]) }),
  as: ({ node }, terms) =>
    terms.out.add({ kind: "cast", of: terms.value(field(node, "left")), type: terms.type(field(node, "right")) }),
};
