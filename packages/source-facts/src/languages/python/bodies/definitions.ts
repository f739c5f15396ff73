// Functions, classes and aliases. What a function is depends on its place and its decorators.
import type { Form, TermId } from "../../../occurrences/terms.js";
import type { Node } from "../../../tree-sitter/nodes.js";
import { perFile } from "../../../tree-sitter/open-nodes.js";
import { childrenOf, type TermItem } from "../../../tree-sitter/term-items.js";
import type { ReadItem, Terms } from "../../../tree-sitter/term-rules.js";
import { declareTupleFields } from "./named-tuples.js";
import { lastNameOf } from "./types.js";

interface Open {
  readonly end: number;
  readonly isClass: boolean;
  readonly typeParameters: Set<string>;
}

interface FileState {
  /** The definitions around the statement that is being read, outermost first. */
  readonly open: Open[];
  /** What `TypeVar` has made so far, each with its bound. */
  readonly typeVariables: Map<string, TermId | undefined>;
}

type Receiver = "object" | "class";

const CLASS_METHOD = /^__(new|init_subclass|class_getitem)__$/;
const GETTER = /^(\w*property|reify|getter)$/;
const ENUM = /(Enum|Flag|Choices)$/;

const stateOf = perFile((): FileState => ({ open: [], typeVariables: new Map() }));

export function stateAt(offset: number, terms: Terms): FileState {
  const state = stateOf(terms);
  while ((state.open.at(-1)?.end ?? Number.POSITIVE_INFINITY) <= offset) state.open.pop();
  return state;
}

/** Python renames `__total` after its class, so that a derived class has another. */
export function isRenamed(name: string): boolean {
  return name.startsWith("__") && !name.endsWith("__");
}

function declareName(node: Node, form: Form, terms: Terms, from?: number): TermId {
  const [at, end] = [node.startIndex, node.endIndex];
  const id = terms.out.declare({ form, name: terms.text(node), at, start: at, end, from });
  terms.claim(node, id);
  return id;
}

/** `[T, U: Cart]` after a name. */
function declareTypeParameters(list: Node | null | undefined, terms: Terms): void {
  for (const { firstNamedChild: each } of list ? childrenOf(list) : []) {
    const [name] = each?.descendantsOfType("identifier") ?? [];
    const bound = each?.type === "constrained_type" ? childrenOf(each)[1] : undefined;
    if (name) terms.out.describe(declareName(name, "type-parameter", terms), { type: bound && terms.type(bound) });
  }
}

/** A `TypeVar` belongs to the outermost definition whose head names it. */
function adoptTypeVariables(head: readonly (Node | null)[], at: number, terms: Terms): void {
  const { open, typeVariables } = stateAt(at, terms);
  for (const node of typeVariables.size > 0
    ? head.flatMap((part) => part?.descendantsOfType("identifier") ?? [])
    : []) {
    const name = terms.text(node);
    if (!typeVariables.has(name) || open.some(({ typeParameters }) => typeParameters.has(name))) continue;
    open.at(-1)?.typeParameters.add(name);
    terms.out.declare({ form: "type-parameter", name, at, start: at, end: at }, { type: typeVariables.get(name) });
  }
}

const patternOf = (node: Node): Node => (node.type.endsWith("_parameter") ? (node.firstNamedChild ?? node) : node);

/** A method's first parameter is no parameter for its callers. It becomes a variable that holds the object. */
function declareParameters(list: Node | null, receiver: Receiver | undefined, from: number, terms: Terms): void {
  const { out } = terms;
  const all = list ? childrenOf(list) : [];
  const nodes = all.filter(({ type }) => !type.endsWith("_separator"));
  const star = all.find((node) => node.type === "keyword_separator" || patternOf(node).type === "list_splat_pattern");
  for (const [position, node] of nodes.entries()) {
    const pattern = patternOf(node);
    const name = pattern.type === "identifier" ? pattern : pattern.firstNamedChild;
    if (!name) continue;
    const [written, fallback] = [node.childForFieldName("type"), node.childForFieldName("value")];
    const isRest = pattern.type.endsWith("_splat_pattern") || undefined;
    if (position === 0 && receiver && !isRest) {
      const isType = receiver === "class" || undefined;
      out.describe(declareName(name, "variable", terms, from), {
        values: [out.add({ kind: "self", at: from, isType })],
      });
      continue;
    }
    const each = written ? terms.type(written) : isRest && out.unknown;
    const isNamed = pattern.type === "dictionary_splat_pattern";
    const type =
      isRest && each !== undefined
        ? out.add(isNamed ? { kind: "map", parts: [out.plain, each] } : { kind: "list", parts: [each] })
        : each;
    const isNamedOnly = (star && !isRest && star.startIndex < node.startIndex) || undefined;
    out.describe(declareName(name, "parameter", terms, from), {
      type,
      isRest,
      isOptional: !!fallback || undefined,
      isNamedOnly,
    });
  }
}

function decoratorsOf(item: TermItem, terms: Terms): string[] {
  const nodes = item.all("decorated").flatMap(childrenOf);
  return nodes.flatMap((node) => (node.type === "decorator" ? lastNameOf(node.firstNamedChild, terms) : []));
}

function declareDefinition(node: Node, name: Node | null, form: Form, terms: Terms): TermId {
  const [start, end] = [node.startIndex, node.endIndex];
  const at = name?.startIndex ?? start;
  const text = name ? terms.text(name) : undefined;
  const id = terms.out.declare({ form, name: text, at, start, end, reach: "function", hasBody: true });
  if (name) terms.claim(name, id);
  return id;
}

function readLambda(node: Node, terms: Terms): TermId {
  const id = declareDefinition(node, null, "function", terms);
  const body = node.childForFieldName("body") ?? node;
  declareParameters(node.childForFieldName("parameters"), undefined, body.startIndex, terms);
  terms.out.describe(id, { head: [node.startIndex, body.startIndex], values: [terms.value(body)] });
  return id;
}

function readFunction(item: TermItem, terms: Terms, isMethod: boolean): TermId {
  const { node } = item;
  const [name, parameters, result] = ["name", "parameters", "return_type"].map((each) => node.childForFieldName(each));
  const decorators = isMethod ? decoratorsOf(item, terms) : [];
  const isSetter = decorators.includes("setter") || decorators.includes("deleter");
  const isField = isSetter || decorators.some((each) => GETTER.test(each));
  const id = declareDefinition(node, name ?? null, isField ? "field" : "function", terms);
  const headEnd = (result ?? parameters ?? node).endIndex;
  adoptTypeVariables([parameters ?? null, result ?? null], node.startIndex, terms);
  const isOnClass = decorators.includes("classmethod") || CLASS_METHOD.test(name?.text ?? "");
  const receiver = isOnClass ? "class" : "object";
  declareParameters(
    parameters ?? null,
    isMethod && !decorators.includes("staticmethod") ? receiver : undefined,
    headEnd,
    terms,
  );
  const type = result ? terms.type(result) : undefined;
  terms.out.describe(id, {
    head: [isField ? (result?.startIndex ?? headEnd) : (name?.endIndex ?? headEnd), headEnd],
    type: isSetter ? terms.out.nothing : type,
    isPrivate: (isMethod && isRenamed(name?.text ?? "")) || undefined,
  });
  return id;
}

function declareCases(body: Node | null, terms: Terms): void {
  for (const { firstNamedChild: assignment } of body ? childrenOf(body) : []) {
    const isSet = assignment?.type === "assignment" && assignment.childForFieldName("right");
    const name = isSet ? assignment.childForFieldName("left") : null;
    if (name?.type === "identifier" && !terms.text(name).startsWith("_")) declareName(name, "case", terms);
  }
}

function readClass(node: Node, terms: Terms): TermId {
  const list = node.childForFieldName("superclasses");
  const bases = list ? childrenOf(list).filter(({ type }) => type !== "keyword_argument") : [];
  const names = bases.map((base) => lastNameOf(base.type === "subscript" ? base.firstNamedChild : base, terms));
  const form = names.includes("Protocol") ? "interface" : "class";
  const id = declareDefinition(node, node.childForFieldName("name"), form, terms);
  // `Generic[K, V]` fixes the order of the parameters.
  const ordering = bases.filter((_, at) => names[at] === "Generic" || names[at] === "Protocol");
  adoptTypeVariables([...ordering, ...bases], node.startIndex, terms);
  if (names.some((name) => ENUM.test(name))) declareCases(node.childForFieldName("body"), terms);
  for (const base of bases) declareTupleFields(base, terms);
  if (bases.length > 0) terms.out.describe(id, { bases: bases.map((base) => terms.type(base)) });
  return id;
}

function readAlias(node: Node, terms: Terms): TermId {
  const [left, right] = childrenOf(node);
  const head = left?.firstNamedChild;
  const [name, parameters] = head?.type === "generic_type" ? childrenOf(head) : [head];
  const id = declareDefinition(node, name ?? null, "alias", terms);
  declareTypeParameters(parameters, terms);
  terms.out.describe(id, { type: terms.type(right) });
  return id;
}

export const readDefinition: ReadItem = (item, terms) => {
  const { node } = item;
  if (node.type === "lambda") return readLambda(node, terms);
  if (node.type === "type_alias_statement") return readAlias(node, terms);
  const { open } = stateAt(node.startIndex, terms);
  const [isMethod, isClass] = [open.at(-1)?.isClass === true, node.type === "class_definition"];
  open.push({ end: node.endIndex, isClass, typeParameters: new Set() });
  declareTypeParameters(node.childForFieldName("type_parameters"), terms);
  return isClass ? readClass(node, terms) : readFunction(item, terms, isMethod);
};
