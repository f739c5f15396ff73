// Classes, modules, methods and blocks.
import type { TermId } from "../../../occurrences/terms.js";
import type { Node } from "../../../tree-sitter/nodes.js";
import { declareFunctionType } from "../../../tree-sitter/quoted-types.js";
import { childrenOf } from "../../../tree-sitter/term-items.js";
import type { ReadItem, Terms } from "../../../tree-sitter/term-rules.js";
import { stateOf } from "./state.js";
import { startOf, type Tag, tagsOf } from "./yard.js";

const MAX_DEPTH = 32;

export function isConstant(node: Node | null | undefined): node is Node & { type: "constant" | "scope_resolution" } {
  return node?.type === "constant" || node?.type === "scope_resolution";
}

/** The name that a constant is declared under, and what is written before it, as `Shop` is in `class Shop::Cart`. */
export function splitConstant(path: Node, terms: Terms): { name: Node; qualifier: string | undefined } {
  const name = path.childForFieldName("name") ?? path;
  terms.claim(path);
  return { name, qualifier: terms.text(path).slice(0, name.startIndex - path.startIndex) || undefined };
}

/** The modules that a body mixes in with one of the words. They come before the superclass, and the last of them first. */
function mixinsOf(body: Node | null | undefined, words: RegExp, terms: Terms): TermId[] {
  const isMixing = (call: Node): boolean =>
    call.type === "call" && words.test(call.firstChild?.type === "identifier" ? call.firstChild.text : "");
  return (body ? childrenOf(body) : [])
    .filter(isMixing)
    .reverse()
    .flatMap((call) => childrenOf(call.childForFieldName("arguments") ?? call))
    .filter(isConstant)
    .map((module) => terms.type(module));
}

/** A module is an `interface`: it gives its members to others, and the code nested in it cannot call them bare. */
export function declareType(
  node: Node,
  path: Node | undefined,
  body: Node | null | undefined,
  base: Node | undefined,
  terms: Terms,
): TermId {
  const { name, qualifier } = path ? splitConstant(path, terms) : {};
  const form = node.type === "module" ? "interface" : "class";
  const [at, start, end] = [(name ?? node).startIndex, startOf(node, terms), node.endIndex];
  const id = terms.out.declare({ form, name: name?.text, at, start, end, reach: "function" });
  if (name) terms.claim(name, id);
  stateOf(terms).open.enter(node, { type: id, isStatic: false });
  tagsOf(node, terms);
  const extended = mixinsOf(body, /^extend$/, terms);
  const bases = [...extended, ...mixinsOf(body, /^(include|prepend)$/, terms), ...(base ? [terms.type(base)] : [])];
  const head = name && base && node.type === "class" ? ([name.endIndex, base.endIndex] as const) : undefined;
  terms.out.describe(id, {
    qualifier,
    head,
    bases: bases.length > 0 ? bases : undefined,
    classBases: extended.length > 0 ? extended : undefined,
  });
  return id;
}

/** `Cart.class_eval do … end`, and the methods of one object. They are read as a class that derives from it. */
export function reopenType(block: Node, base: Node | undefined, terms: Terms): TermId {
  skipClosure(block, terms);
  return declareType(block, undefined, block.childForFieldName("body"), base, terms);
}

export const readNamespace: ReadItem = ({ node }, terms) => {
  const path = node.childForFieldName("name");
  const base = node.childForFieldName("superclass")?.firstNamedChild ?? undefined;
  const body = node.childForFieldName("body");
  // Asking for the body's value would read its last method before that method's comments.
  if (body) terms.claim(body);
  if (path) return declareType(node, path, body, base, terms);
  if (node.childForFieldName("value")?.type !== "self") return reopenType(node, undefined, terms);
  const { open } = stateOf(terms);
  const around = open.around(node);
  open.enter(node, { type: around?.method ? undefined : around?.type, isStatic: true });
  return undefined;
};

function declareParts(pattern: Node, whole: TermId, terms: Terms, depth = 0): void {
  for (const [position, node] of depth < MAX_DEPTH ? childrenOf(pattern).entries() : []) {
    const value =
      pattern.type === "destructured_parameter"
        ? terms.out.add({ kind: "item", of: whole, position })
        : terms.out.unknown;
    if (node.type !== "identifier") declareParts(node, value, terms, depth + 1);
    else terms.out.describe(declareLocal(node, "variable", terms), { values: [value] });
  }
}

function declareLocal(name: Node, form: "variable" | "parameter", terms: Terms): TermId {
  const [at, end] = [name.startIndex, name.endIndex];
  const id = terms.out.declare({ form, name: terms.text(name), at, start: at, end, from: at, isLocal: true });
  terms.claim(name, id);
  return id;
}

function declareParameters(list: Node | null, tags: readonly Tag[], terms: Terms): void {
  const { out } = terms;
  const locals = new Set(list?.childrenForFieldName("locals").map(({ id }) => id));
  for (const node of list ? childrenOf(list) : []) {
    const name = node.type === "identifier" ? node : node.childForFieldName("name");
    if (name && (locals.has(node.id) || node.type === "block_parameter")) declareLocal(name, "variable", terms);
    if (locals.has(node.id) || /^(block_parameter|hash_splat_nil)$/.test(node.type)) continue;
    const at = node.startIndex;
    const id = name
      ? declareLocal(name, "parameter", terms)
      : out.declare({ form: "parameter", at, start: at, end: at });
    out.describe(id, {
      type: tags.find((tag) => tag.is === "param" && tag.name === name?.text)?.type,
      isRest: /splat|forward/.test(node.type) || undefined,
      isOptional: node.childForFieldName("value") !== null || undefined,
    });
    if (node.type === "destructured_parameter") declareParts(node, id, terms);
  }
}

/** What a method yields makes a last parameter, which takes the block. */
function declareYield(tags: readonly Tag[], at: number, terms: Terms): void {
  const { out } = terms;
  const taken = tags.filter(({ is }) => is === "yieldparam").map(({ type }) => type);
  if (taken.length === 0) return;
  const result = tags.find(({ is }) => is === "yieldreturn")?.type ?? out.unknown;
  const type = declareFunctionType(at - 1, taken, result, out);
  out.declare({ form: "parameter", at, start: at, end: at }, { type, isOptional: true });
}

export const readMethod: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  const [word, list, body] = ["name", "parameters", "body"].map((field) => node.childForFieldName(field));
  if (!word) return undefined;
  const { open } = stateOf(terms);
  const isStatic = node.type === "singleton_method" || open.around(node)?.isStatic === true;
  // `def cart.total` in a method has that object as its `self`.
  const object = open.around(node)?.method ? node.childForFieldName("object") : null;
  const owner = object && object.type !== "self" ? terms.value(object) : undefined;
  const [name, at, end] = [terms.text(word), word.startIndex, node.endIndex];
  const id = out.declare({ form: "function", name, at, start: startOf(node, terms), end, reach: "function" });
  for (const part of [word, ...word.namedChildren]) terms.claim(part, id);
  open.enter(node, { method: { name, at }, isStatic });
  const tags = tagsOf(node, terms);
  declareParameters(list ?? null, tags, terms);
  declareYield(tags, end - 1, terms);
  out.describe(id, {
    head: [word.endIndex, (list ?? word).endIndex],
    type: tags.find(({ is }) => is === "return")?.type,
    values: body ? [terms.value(body)] : undefined,
    isStatic: isStatic || undefined,
    owner,
  });
  return id;
};

export const readClosure: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  const [at, end] = [node.startIndex, node.endIndex];
  const inner = node.type === "lambda" ? node.childForFieldName("body") : null;
  if (inner) skipClosure(inner, terms);
  const id = out.declare({ form: "function", at, start: at, end });
  const list = node.childForFieldName("parameters");
  declareParameters(list, [], terms);
  if (!list && node.type !== "do_block") {
    const first = out.declare({ form: "parameter", name: "_1", at, start: at, end: at, isLocal: true });
    out.declare({ form: "variable", name: "it", at, start: at, end: at, isLocal: true }, { values: [first] });
  }
  const body = (inner ?? node).childForFieldName("body");
  if (body) out.describe(id, { values: [terms.value(body)] });
  return id;
};

/** For a block that is no function of its own, such as the body of `Struct.new`. */
export function skipClosure(block: Node, terms: Terms): void {
  const item = terms.itemOf(block, "closure");
  if (item) terms.skip(item);
}

/** A `return` in a block leaves the method around it. */
export const readReturn: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  const parts = (node.firstNamedChild?.namedChildren ?? []).map((each) => terms.value(each));
  const method = stateOf(terms).open.around(node)?.method;
  if (method && parts[0] !== undefined)
    out.returns(method.at, parts.length > 1 ? out.add({ kind: "tuple", parts }) : parts[0]);
  return out.nothing;
};
