// Classes, interfaces and enums, with their members.
import type * as t from "@babel/types";
import type { TermId } from "../../../occurrences/terms.js";
import { readAnnotation, readDecorators, readTypeArguments, readTypeParameters } from "./annotations.js";
import { type Marks, readFunction } from "./functions.js";
import { endOf, type Named, spanOf, startOf, type Walk } from "./walk.js";

/** The name of a member. A computed key is read as the expression that it is. */
export function readKey(walk: Walk, { key, computed }: { key: t.Node; computed?: boolean | null }): Named | undefined {
  const named = !computed || key.type === "StringLiteral" ? walk.nameOf(key) : undefined;
  if (!named) walk.expression(key);
  return named;
}

function isStatic(node: t.Node): boolean {
  return node.type === "StaticBlock" || ("static" in node && node.static === true);
}

function marksOf(node: t.Node, named: Named | undefined): Marks {
  const isPrivate = named?.name.startsWith("#") || ("accessibility" in node && node.accessibility === "private");
  return {
    isStatic: isStatic(node) || undefined,
    isPrivate: isPrivate || undefined,
    isOptional: ("optional" in node && node.optional === true) || undefined,
  };
}

function readMember(walk: Walk, node: t.Node): void {
  const { terms, self } = walk;
  readDecorators(walk, node);
  switch (node.type) {
    case "ClassMethod":
    case "ClassPrivateMethod":
    case "TSDeclareMethod":
    case "TSMethodSignature": {
      const named = readKey(walk, node);
      // Its decorators and a computed key cannot name its parameters.
      const start = named ? startOf(node.key) : endOf(node.key);
      readFunction(walk, node, { ...named, start, self, ...marksOf(node, named) });
      break;
    }
    case "ClassProperty":
    case "ClassPrivateProperty":
    case "ClassAccessorProperty":
    case "TSPropertySignature": {
      const named = readKey(walk, node);
      const values = "value" in node && node.value ? [walk.expression(node.value)] : undefined;
      const details = { ...readAnnotation(walk, node), values, ...marksOf(node, named) };
      if (named) terms.declare({ form: "field", ...named, ...spanOf(node) }, details);
      break;
    }
    case "TSCallSignatureDeclaration":
    case "TSConstructSignatureDeclaration":
      readFunction(walk, node, { name: "__call" });
      break;
    case "TSIndexSignature":
      for (const parameter of node.parameters) readAnnotation(walk, parameter);
      terms.declare({ form: "field", name: "__index", at: startOf(node), ...spanOf(node) }, readAnnotation(walk, node));
      break;
    case "ObjectTypeProperty": {
      const [named, type] = [readKey(walk, node), walk.type(node.value)];
      if (named) terms.declare({ form: "field", ...named, ...spanOf(node) }, { type, ...marksOf(node, named) });
      break;
    }
    case "StaticBlock":
      terms.declare({ form: "function", at: startOf(node), ...spanOf(node) });
      walk.statements(node.body);
      break;
    default:
      walk.type(node);
  }
}

/** `unnamed` is the name of a default export that has none of its own. */
export function readClass(walk: Walk, node: t.Class, unnamed?: Named): TermId {
  const { terms } = walk;
  readDecorators(walk, node);
  const named = node.id ? walk.nameOf(node.id) : unnamed;
  const reach = node.id && node.type === "ClassExpression" ? "itself" : undefined;
  const id = terms.declare({ form: "class", at: startOf(node), ...named, ...spanOf(node), reach });
  readTypeParameters(walk, node.typeParameters);
  const bases = (node.implements ?? []).map((base) => walk.type(base));
  if (node.superClass) {
    const typeArguments = readTypeArguments(walk, { typeParameters: node.superTypeParameters });
    bases.unshift(terms.add({ kind: "instance", type: walk.expression(node.superClass), typeArguments }));
  }
  if (bases.length > 0) terms.describe(id, { bases });
  for (const member of node.body.body) {
    const self = isStatic(member)
      ? { inside: id, isType: true as const }
      : { inside: id, declaresFields: !walk.isTyped };
    walk.withSelf(self, () => readMember(walk, member));
  }
  return id;
}

type Interface = t.TSInterfaceDeclaration | t.InterfaceDeclaration | t.TSTypeLiteral | t.ObjectTypeAnnotation;

function membersOf(node: Interface | t.TSInterfaceBody): readonly t.Node[] {
  if (node.type === "TSInterfaceBody") return node.body;
  return "members" in node ? node.members : "properties" in node ? node.properties : membersOf(node.body);
}

/** An interface, or the type of an object that is written in place. */
export function readInterface(walk: Walk, node: Interface): TermId {
  const named = "id" in node ? walk.nameOf(node.id) : undefined;
  const id = walk.terms.declare({ form: "interface", at: startOf(node), ...named, ...spanOf(node) });
  if ("id" in node) {
    readTypeParameters(walk, node.typeParameters);
    walk.terms.describe(id, { bases: node.extends?.map((base) => walk.type(base)) });
  }
  walk.withSelf(named ? { inside: id } : walk.self, () => {
    for (const member of membersOf(node)) readMember(walk, member);
  });
  return id;
}

export function readEnum(walk: Walk, node: t.TSEnumDeclaration): void {
  const { terms } = walk;
  const id = terms.declare({ form: "class", name: node.id.name, at: startOf(node.id), ...spanOf(node) });
  const earlier = new Set<string>();
  const readValue = (value: t.Node | null | undefined): TermId => {
    if (value?.type === "BinaryExpression") {
      for (const operand of [value.left, value.right]) readValue(operand);
      return terms.plain;
    }
    // A member's value may name the members before it bare.
    if (value?.type !== "Identifier" || !earlier.has(value.name)) return walk.expression(value);
    return terms.name(value.name, startOf(value), "value", terms.add({ kind: "self", at: startOf(value), inside: id }));
  };
  for (const member of node.members) {
    const [named, value] = [walk.nameOf(member.id), readValue(member.initializer)];
    if (named) terms.declare({ form: "case", ...named, ...spanOf(member) }, { values: [value] });
    if (named) earlier.add(named.name);
  }
}
