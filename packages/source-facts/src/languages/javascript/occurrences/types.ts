// Written types, of TypeScript and of Flow. Each becomes a term that stands for a value of that type.
import type * as t from "@babel/types";
import type { Role, TermId } from "../../../occurrences/terms.js";
import { nameIn } from "../syntax/script.js";
import { readTypeArguments, readTypeParameter, readTypeParameters } from "./annotations.js";
import { readInterface } from "./classes.js";
import { readFunction } from "./functions.js";
import { readSpecifier } from "./modules.js";
import { childrenOf, endOf, type Maybe, spanOf, startOf, type Walk } from "./walk.js";

/** The utility types that take something out of their argument, which the library cannot say. */
const TAKEN = new Map<string, "result" | "unwrap" | "parameters" | "instance">([
  ["ReturnType", "result"],
  ["Awaited", "unwrap"],
  ["Parameters", "parameters"],
  ["ConstructorParameters", "parameters"],
  ["InstanceType", "instance"],
]);
const EMPTY = /^(?:TS(?:Null|Undefined|Void|Never)Keyword|(?:NullLiteral|Void|Empty)TypeAnnotation)$/;
const PLAIN = /^(?:TS(?:Number|Boolean|BigInt|Symbol)Keyword|(?:Number|Boolean)TypeAnnotation)$/;

/** A name such as `shop.Cart`. `module` is what its first name is taken from. */
export function readEntity(walk: Walk, node: t.Node, role: Role, module?: TermId): TermId {
  const [before, last] =
    node.type === "TSQualifiedName"
      ? [node.left, node.right]
      : node.type === "QualifiedTypeIdentifier"
        ? [node.qualification, node.id]
        : [undefined, node];
  if (last.type !== "Identifier") return walk.expression(last);
  if (last.name === "this") return walk.readSelf("self", startOf(last));
  return walk.name(
    { name: last.name, at: startOf(last) },
    role,
    before ? readEntity(walk, before, role, module) : module,
  );
}

function readReference(walk: Walk, name: t.Node, node: { typeParameters?: Maybe }, module?: TermId): TermId {
  const { terms } = walk;
  const [type, typeArguments] = [readEntity(walk, name, "type", module), readTypeArguments(walk, node)];
  const kind = name.type === "Identifier" ? TAKEN.get(name.name) : undefined;
  const of = typeArguments?.[0];
  const keys = typeArguments?.[1];
  if (of !== undefined && keys !== undefined && name.type === "Identifier" && /^(?:Pick|Omit)$/.test(name.name))
    return terms.add({ kind: "picked", of, keys, isOmitted: name.name === "Omit" || undefined });
  if (!kind || of === undefined) return terms.add({ kind: "instance", type, typeArguments });
  return terms.add(kind === "instance" ? { kind, type: of } : { kind, of });
}

function readIndexed(walk: Walk, of: TermId, index: t.TSType): TermId {
  const { terms } = walk;
  if (index.type === "TSUnionType")
    return terms.add({ kind: "either", parts: index.types.map((each) => readIndexed(walk, of, each)) });
  const literal = index.type === "TSLiteralType" ? index.literal : undefined;
  if (literal?.type === "NumericLiteral") return terms.add({ kind: "item", of, position: literal.value });
  const named = literal && walk.nameOf(literal);
  return named
    ? terms.name(named.name, named.at, "value", of)
    : terms.add({ kind: "index", of, key: readType(walk, index) });
}

function isNamed(node: Maybe, name: string | undefined): boolean {
  return node?.type === "TSTypeReference" && nameIn(node.typeName) === name;
}

/** Whether the type has `T[K]` in it. */
function takesField(node: t.Node, type: string | undefined, key: string): boolean {
  const isOwn = node.type === "TSIndexedAccessType" && isNamed(node.indexType, key);
  if (isOwn && (type === undefined || isNamed(node.objectType, type))) return true;
  return childrenOf(node).some((child) => takesField(child, type, key));
}

/** One over the keys of a type has that type's fields. Any other is a table. */
function readMapped(walk: Walk, node: t.TSMappedType): TermId {
  const { terms } = walk;
  const { typeParameter: key, typeAnnotation: field } = node;
  const keys = readTypeParameter(walk, key) ?? terms.unknown;
  if (node.nameType) readType(walk, node.nameType);
  const type = readType(walk, field);
  const [over, held] = [terms.get(keys), terms.get(type)];
  if (
    held.kind === "index" &&
    field?.type === "TSIndexedAccessType" &&
    isNamed(field.indexType, key.name) &&
    over.kind !== "key"
  )
    return terms.add({ kind: "picked", of: held.of, keys });
  if (over.kind === "key" && key.constraint?.type === "TSTypeOperator") {
    const source = key.constraint.typeAnnotation;
    const name = source.type === "TSTypeReference" ? nameIn(source.typeName) : undefined;
    // A field that is made from the one of its name is taken to be like it.
    const holds = field && takesField(field, name, key.name) ? undefined : type;
    return terms.add({ kind: "picked", of: over.of, keys, holds });
  }
  const [start, end] = [endOf(node) - 1, endOf(node)];
  const table = terms.declare({ form: "interface", at: start, start, end });
  terms.declare({ form: "field", name: "__index", at: start, start, end }, { type });
  return terms.add({ kind: "instance", type: table });
}

export function readType(walk: Walk, node: Maybe): TermId {
  const { terms } = walk;
  if (!node) return terms.unknown;
  const readAll = (types: readonly t.Node[]): TermId[] => types.map((type) => readType(walk, type));
  switch (node.type) {
    case "TSTypeAnnotation":
    case "TypeAnnotation":
    case "TSParenthesizedType":
    case "TSOptionalType":
    case "NullableTypeAnnotation":
      return readType(walk, node.typeAnnotation);
    case "TSTypeReference":
      return readReference(walk, node.typeName, node);
    case "TSExpressionWithTypeArguments":
      return readReference(walk, node.expression, node);
    case "GenericTypeAnnotation":
    case "InterfaceExtends":
    case "ClassImplements":
      return readReference(walk, node.id, node);
    case "TSImportType": {
      const module = readSpecifier(walk, node.argument);
      return node.qualifier ? readReference(walk, node.qualifier, node, module) : module;
    }
    case "TSTypeQuery": {
      const { exprName: name } = node;
      readTypeArguments(walk, node);
      if (name.type !== "TSImportType") return terms.add({ kind: "either", parts: [readEntity(walk, name, "value")] });
      const module = readSpecifier(walk, name.argument);
      return name.qualifier ? readEntity(walk, name.qualifier, "value", module) : module;
    }
    case "TSUnionType":
    case "UnionTypeAnnotation":
      return terms.add({ kind: "either", parts: readAll(node.types) });
    case "TSIntersectionType":
    case "IntersectionTypeAnnotation":
      return terms.add({ kind: "both", parts: readAll(node.types) });
    case "TSArrayType":
    case "ArrayTypeAnnotation":
      return terms.add({ kind: "list", parts: [readType(walk, node.elementType)] });
    case "TSTupleType":
      return terms.add({ kind: "tuple", parts: readAll(node.elementTypes) });
    case "TSNamedTupleMember":
      return readType(walk, node.elementType);
    case "TSRestType":
      return terms.add({ kind: "element", of: readType(walk, node.typeAnnotation) });
    case "TSTypeLiteral":
    case "ObjectTypeAnnotation":
      return terms.add({ kind: "instance", type: readInterface(walk, node) });
    case "TSFunctionType":
    case "TSConstructorType":
      return readFunction(walk, node);
    case "TSIndexedAccessType":
      return readIndexed(walk, readType(walk, node.objectType), node.indexType);
    case "TSMappedType":
      return readMapped(walk, node);
    case "TSConditionalType":
      readAll([node.checkType, node.extendsType]);
      return terms.add({ kind: "either", parts: readAll([node.trueType, node.falseType]) });
    case "TSInferType":
      readTypeParameter(walk, node.typeParameter);
      return terms.unknown;
    case "TSTypeOperator": {
      const of = readType(walk, node.typeAnnotation);
      return node.operator === "keyof" ? terms.add({ kind: "key", of }) : of;
    }
    case "TSStringKeyword":
    case "StringTypeAnnotation":
      return walk.anyString;
    case "TSThisType":
      return walk.readSelf("self", startOf(node));
    case "TSLiteralType":
      if (node.literal.type !== "TemplateLiteral") return walk.expression(node.literal);
      readAll(node.literal.expressions);
      terms.text(startOf(node), endOf(node));
      return walk.anyString;
    case "StringLiteralTypeAnnotation":
      return terms.add({ kind: "string", at: startOf(node), end: endOf(node) });
    default:
      if (EMPTY.test(node.type)) return terms.nothing;
      if (PLAIN.test(node.type)) return terms.plain;
      readAll(childrenOf(node));
      return terms.unknown;
  }
}

export function readAlias(walk: Walk, node: t.TSTypeAliasDeclaration | t.TypeAlias): void {
  const id = walk.terms.declare({ form: "alias", name: node.id.name, at: startOf(node.id), ...spanOf(node) });
  readTypeParameters(walk, node.typeParameters);
  walk.terms.describe(id, { type: readType(walk, node.type === "TypeAlias" ? node.right : node.typeAnnotation) });
}
