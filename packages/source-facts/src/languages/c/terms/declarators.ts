// Declarators, which wrap a name in its pointers, brackets and parameters. A pointer is a list, as an array is.
import type { Form, TermId } from "../../../occurrences/terms.js";
import { childOf, type Node } from "../../../tree-sitter/nodes.js";
import { childrenOf } from "../../../tree-sitter/term-items.js";
import { declareAt, fieldOf } from "../../../tree-sitter/term-nodes.js";
import type { Terms } from "../../../tree-sitter/term-rules.js";

const MAX_DEPTH = 32;

export interface Declarator {
  /** Outermost first, and without `call`. */
  readonly wrappers: readonly Node[];
  /** Undefined in a type that declares nothing. */
  readonly name: Node | undefined;
  /** The declarator with the parameters, if the name is a function's. */
  readonly call: Node | undefined;
}

function isWrapper({ type }: Node): boolean {
  return type.endsWith("_declarator") && type !== "structured_binding_declarator";
}

export function unwrap(declarator: Node | undefined): Declarator {
  const wrappers: Node[] = [];
  let name = declarator;
  while (name && isWrapper(name)) {
    // `int (max)(int a)` is a function too.
    if (!name.type.endsWith("parenthesized_declarator")) wrappers.push(name);
    const hasField = /(function|array|pointer|init)_declarator$/.test(name.type);
    name = hasField
      ? fieldOf(name, "declarator")
      : name.namedChildren.find(({ type }) => /declarator|identifier|operator_name/.test(type));
  }
  const call = name && wrappers.at(-1)?.type === "function_declarator" ? wrappers.pop() : undefined;
  return { wrappers, name, call };
}

/** Undefined for `auto`, and where no type is written. */
export function baseTypeOf(node: Node, terms: Terms): TermId | undefined {
  const written = fieldOf(node, "type");
  return !written || written.type === "placeholder_type_specifier" ? undefined : terms.type(written);
}

export function applyWrappers(
  base: TermId | undefined,
  wrappers: readonly Node[],
  terms: Terms,
  depth = 0,
): TermId | undefined {
  const { out } = terms;
  let type = base;
  let isFunction = false;
  for (const wrapper of depth < MAX_DEPTH ? wrappers : []) {
    const list = fieldOf(wrapper, "parameters");
    if (list) {
      type = declareAt(terms, "function", list, undefined, {}, { type });
      declareParameters(list, terms, "parameter", depth + 1);
    } else if (type !== undefined && (isFunction ? /array/ : /array|pointer/).test(wrapper.type))
      type = out.add({ kind: "list", parts: [type] });
    isFunction = list !== undefined;
  }
  return type;
}

/** The type of a parameter, or of a type that is written alone, as in a cast. */
export function typeOf(node: Node, { wrappers, call }: Declarator, terms: Terms, depth = 0): TermId | undefined {
  return applyWrappers(baseTypeOf(node, terms), call ? [...wrappers, call] : wrappers, terms, depth);
}

export function declareParameters(list: Node | undefined, terms: Terms, form: Form = "parameter", depth = 0): void {
  for (const node of list?.children ?? []) {
    const isDots = node.type === "..." || node.type === "variadic_parameter";
    if (!isDots && !node.type.endsWith("parameter_declaration") && node.type !== "identifier") continue;
    if (node.childCount === 1 && terms.text(node) === "void") continue;
    const declarator = unwrap(node.type === "identifier" ? node : fieldOf(node, "declarator"));
    const [written, value] = [typeOf(node, declarator, terms, depth), fieldOf(node, "default_value")];
    const isRest = isDots || node.type.startsWith("variadic") || undefined;
    const type = isRest && written !== undefined ? terms.out.add({ kind: "list", parts: [written] }) : written;
    const from = declarator.name?.endIndex;
    declareAt(terms, form, node, declarator.name, { from }, { type, isRest, isOptional: value && true });
  }
}

export function trailingTypeOf(call: Node | undefined, terms: Terms): TermId | undefined {
  const trailing = childOf(call, "trailing_return_type");
  return trailing && terms.type(childrenOf(trailing)[0]);
}

/** A variable, or the several of `auto [first, second]`. */
export function declareVariable(name: Node, type: TermId | undefined, value: TermId, from: number, terms: Terms): void {
  const isPattern = name.type === "structured_binding_declarator";
  for (const [position, each] of (isPattern ? childrenOf(name) : [name]).entries()) {
    const values = [isPattern ? terms.out.add({ kind: "item", of: value, position }) : value];
    declareAt(terms, "variable", each, each, { from }, { type, values });
  }
}
