import type * as t from "@babel/types";
import type { Declaring, Details } from "../../../occurrences/term-builder.js";
import type { TermId } from "../../../occurrences/terms.js";
import { readAnnotation, readDecorators, readTypeParameters } from "./annotations.js";
import { declarePattern } from "./patterns.js";
import { endOf, type Self, spanOf, startOf, type Walk } from "./walk.js";

export type Signature =
  | t.Function
  | t.TSDeclareFunction
  | t.TSDeclareMethod
  | t.TSMethodSignature
  | t.TSFunctionType
  | t.TSConstructorType
  | t.TSCallSignatureDeclaration
  | t.TSConstructSignatureDeclaration;

export type Marks = Pick<Details, "isPrivate" | "isStatic" | "isOptional">;

/** What a function's place says of it, where the function itself does not. */
export interface Role extends Partial<Pick<Declaring, "name" | "at" | "start">>, Pick<Details, "owner">, Marks {
  /** Its `this`. Without it, only an arrow has one. */
  readonly self?: Self | undefined;
}

function isFixed(written: t.Node | null | undefined): boolean {
  const type = written?.type === "TSTypeAnnotation" ? written.typeAnnotation : undefined;
  const isOpen = (item: t.Node): boolean =>
    /^TS(?:Rest|Optional)Type$/.test(item.type) || ("optional" in item && item.optional === true);
  return type?.type === "TSTupleType" && !type.elementTypes.some(isOpen);
}

/** Gives its written type. */
function readParameter(walk: Walk, node: t.Node): TermId | undefined {
  const { terms } = walk;
  readDecorators(walk, node);
  const whole = node.type === "TSParameterProperty" ? node.parameter : node;
  const target =
    whole.type === "AssignmentPattern" ? whole.left : whole.type === "RestElement" ? whole.argument : whole;
  const { type, head } = readAnnotation(walk, whole.type === "RestElement" ? whole : target);
  const name = target.type === "Identifier" ? target.name : undefined;
  if (name === "this") {
    walk.self = type === undefined ? undefined : { value: type };
    return type;
  }
  const tuple = type === undefined ? undefined : terms.get(type);
  if (whole.type === "RestElement" && tuple?.kind === "tuple" && isFixed(whole.typeAnnotation)) {
    // `...given: [A, B]` is two parameters.
    const place = { at: startOf(whole), ...spanOf(whole) };
    for (const part of tuple.parts) terms.declare({ form: "parameter", ...place }, { type: part });
    declarePattern(walk, target, type as TermId);
    return type;
  }
  const values = whole.type === "AssignmentPattern" ? [walk.expression(whole.right)] : undefined;
  const isOptional = values !== undefined || ("optional" in target && target.optional === true) || undefined;
  const place = { name, at: startOf(target), ...spanOf(whole) };
  const isRest = whole.type === "RestElement" || undefined;
  const id = terms.declare({ form: "parameter", ...place }, { type, values, isOptional, isRest });
  if (name === undefined) declarePattern(walk, target, id);
  if (node.type === "TSParameterProperty") {
    const isPrivate = node.accessibility === "private" || undefined;
    terms.declare({ form: "field", ...place, reach: "type" }, { type, head, values, isPrivate });
  }
  return type;
}

export function readReturn(walk: Walk, node: t.Node): void {
  const of = walk.expression(node);
  // The offset of a returned function or literal lies in its own scope, and the one before it does not.
  walk.terms.returns(startOf(node) - 1, walk.isPromised ? walk.terms.add({ kind: "promised", of }) : of);
}

function readResult(walk: Walk, written: t.Node | null | undefined): Pick<Details, "type" | "guards"> {
  const inner = written?.type === "TSTypeAnnotation" ? written.typeAnnotation : written;
  if (inner?.type !== "TSTypePredicate") return { type: inner ? walk.type(inner) : undefined };
  if (inner.parameterName.type === "Identifier") walk.expression(inner.parameterName);
  const guards = inner.typeAnnotation ? walk.type(inner.typeAnnotation) : undefined;
  return { type: walk.terms.plain, guards: inner.parameterName.type === "Identifier" ? guards : undefined };
}

/** A function, a method or the type of one. An accessor is a field with a body. */
export function readFunction(
  walk: Walk,
  node: Signature,
  { self, owner, isPrivate, isStatic, isOptional, ...place }: Role = {},
): TermId {
  const { terms, isPromised } = walk;
  const own = "id" in node && node.id ? node.id : undefined;
  const accessor = "kind" in node && (node.kind === "get" || node.kind === "set") ? node.kind : undefined;
  const id = terms.declare({
    form: accessor ? "field" : "function",
    hasBody: true,
    name: own?.name,
    at: startOf(own ?? node),
    ...spanOf(node),
    reach: own && node.type === "FunctionExpression" && place.name === undefined ? "itself" : undefined,
    ...place,
  });
  const [parameters, written] =
    "params" in node ? [node.params, node.returnType] : [node.parameters, node.typeAnnotation];
  const body = "body" in node ? node.body : undefined;
  const named = "key" in node ? node.key : own;
  const headStart = named ? endOf(named) : walk.text.slice(startOf(node), endOf(node)).search(/[(<]|$/) + startOf(node);
  const headEnd = body ? startOf(body) : endOf(node);
  const inner =
    node.type === "ArrowFunctionExpression" || !body ? walk.self : owner === undefined ? self : { inside: id };
  walk.withSelf(inner, () => {
    readTypeParameters(walk, node.typeParameters);
    const [first] = parameters.map((parameter) => readParameter(walk, parameter));
    const result = accessor === "set" ? { type: first ?? terms.nothing } : readResult(walk, written);
    const head = headStart < headEnd ? ([headStart, headEnd] as const) : undefined;
    terms.describe(id, { ...result, head, owner, isPrivate, isStatic, isOptional });
    if ("generator" in node && node.generator) terms.describe(id, { values: [terms.unknown] });
    walk.isPromised = "async" in node && node.async === true && !written;
    if (body?.type === "BlockStatement") readBody(walk, body);
    else if (body) readReturn(walk, body);
    walk.isPromised = isPromised;
  });
  return id;
}

function readBody(walk: Walk, { directives, body }: t.BlockStatement): void {
  for (const directive of directives) walk.terms.text(startOf(directive), endOf(directive));
  walk.statements(body);
}
