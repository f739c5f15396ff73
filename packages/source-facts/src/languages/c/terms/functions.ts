// Functions, methods and lambdas.
import type { TermId } from "../../../occurrences/terms.js";
import { childOf, type Node } from "../../../tree-sitter/nodes.js";
import { childrenOf } from "../../../tree-sitter/term-items.js";
import { declareAt, fieldOf } from "../../../tree-sitter/term-nodes.js";
import type { ReadItem, Terms } from "../../../tree-sitter/term-rules.js";
import { type Context, namespaceAround } from "./context.js";
import {
  applyWrappers,
  type Declarator,
  declareParameters,
  declareVariable,
  trailingTypeOf,
  unwrap,
} from "./declarators.js";
import { readBraces } from "./expressions.js";
import { readPath, readQualifiers, splitPath } from "./names.js";
import { anchorOf } from "./records.js";

/** One declarator of a declaration. `whole` is the `template` around `node`, or `node` itself. */
export interface Declared extends Declarator {
  readonly node: Node;
  readonly whole: Node;
  readonly base: TermId | undefined;
  /** Such as `static` and `virtual`. */
  readonly marks: ReadonlySet<string>;
  readonly extent: { readonly start: number; readonly end: number };
}

/** In `total(total)` the first is the field. Any other name may be a base class, and is looked up bare. */
function readInitialisers(node: Node, list: Node | undefined, terms: Terms): void {
  const { out } = terms;
  const initialisers = childOf(node, "field_initializer_list");
  if (!initialisers || !list) return;
  const parameters = new Set(
    childrenOf(list).map((each) => terms.text(unwrap(fieldOf(each, "declarator")).name ?? each)),
  );
  for (const [written, given] of childrenOf(initialisers).map(childrenOf)) {
    if (!written) continue;
    const self = parameters.has(terms.text(written)) ? out.add({ kind: "self", at: written.startIndex }) : undefined;
    const callee = readPath(splitPath(written, terms), "write", terms, self);
    if (given && self === undefined && /^\p{Lu}|::/u.test(terms.text(written))) readBraces(given, given, callee, terms);
  }
}

/** `TEST_F(CartTest, Adds) { … }` is a macro's call, and its body is that of a method of the first argument. */
function readMacroBody({ node, name, call }: Declared, namespace: string | undefined, terms: Terms): void {
  const list = fieldOf(call, "parameters");
  const [first, ...others] = list?.descendantsOfType("type_identifier") ?? [];
  const isTest = name !== undefined && terms.text(name).includes("TEST");
  const hasFixture = isTest && first && /_[FP]$|^TYPED_/.test(terms.text(name));
  for (const each of isTest && first ? (hasFixture ? others : [first, ...others]) : []) terms.claim(each);
  declareAt(terms, "function", node, undefined, {}, { namespace, owner: hasFixture ? terms.type(first) : undefined });
}

/** What `->` and brackets give is kept in the fields with reserved names. */
function declareOperator(name: Node, result: TermId, at: number, terms: Terms): void {
  const { out } = terms;
  const operator = terms.text(name).replace(/\s/g, "");
  if (operator !== "operator->" && operator !== "operator[]") return;
  const isArrow = operator === "operator->";
  const type = isArrow ? out.add({ kind: "unwrap", of: result }) : result;
  out.declare(
    { form: "field", name: isArrow ? "__unwrap" : "__index", at, start: at, end: at, reach: "type" },
    { type },
  );
}

export function readFunction(declared: Declared & { readonly name: Node }, context: Context, terms: Terms): void {
  const { node, whole, call, extent, marks } = declared;
  const { out } = terms;
  const access = context.members.get(whole.startIndex);
  const path = splitPath(declared.name, terms);
  const { names, isHidden } = namespaceAround(context, node);
  const qualifiers = path.qualifiers.flatMap((each) => (each ? terms.text(each) : []));
  const namespace = [...names, ...qualifiers].join("::") || undefined;
  const isPrototype = node.type !== "function_definition";
  if (!access && !fieldOf(node, "type") && qualifiers.length === 0 && /^[A-Z\d_]+$/.test(terms.text(path.name))) {
    readMacroBody(declared, namespace, terms);
    return;
  }
  // A prototype outside a header only asks for a function, as an import does.
  const isRequest =
    isPrototype && (access ? access === "friend" : !context.isHeader || node.startIndex < context.blockEnd);
  if (isRequest) readPath(path, "import", terms);
  const name = isRequest || path.name.type === "operator_cast" ? undefined : path.name;
  const qualifier = name && readQualifiers(path, terms);
  const isTyped = qualifier === undefined || out.get(qualifier).kind === "instance";
  const list = fieldOf(call, "parameters");
  const type = trailingTypeOf(call, terms) ?? applyWrappers(declared.base, declared.wrappers, terms);
  const isVirtual = marks.has("virtual") || childOf(call, "virtual_specifier");
  declareAt(terms, "function", node, name, extent, {
    anchor: anchorOf(whole),
    head: name && call && [name.endIndex, call.endIndex],
    type,
    owner: isTyped ? qualifier : out.add({ kind: "instance", type: qualifier }),
    namespace: access ? undefined : namespace,
    isPrototype: isPrototype || undefined,
    isSealed: (access && !isVirtual) || undefined,
    isPrivate: (!access && qualifier === undefined && (isHidden || marks.has("static"))) || undefined,
  });
  declareParameters(list, terms);
  if (!isPrototype) readInitialisers(node, list, terms);
  if (access && name && type !== undefined) declareOperator(name, type, name.startIndex, terms);
}

export const readLambda: ReadItem = ({ node }, terms) => {
  const [call, captures] = [fieldOf(node, "declarator"), fieldOf(node, "captures")];
  const id = declareAt(terms, "function", node, undefined, {}, { type: trailingTypeOf(call, terms) });
  declareParameters(fieldOf(call, "parameters"), terms);
  for (const capture of captures ? childrenOf(captures) : []) {
    const name = capture.type === "lambda_capture_initializer" ? fieldOf(capture, "left") : undefined;
    if (name) declareVariable(name, undefined, terms.value(fieldOf(capture, "right")), capture.endIndex, terms);
  }
  return id;
};
