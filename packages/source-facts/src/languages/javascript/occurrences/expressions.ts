import type * as t from "@babel/types";
import type { TermId } from "../../../occurrences/terms.js";
import { readCall } from "./calls.js";
import { readClass } from "./classes.js";
import { readCondition } from "./conditions.js";
import { readFunction } from "./functions.js";
import { readElement } from "./jsx.js";
import { isExportsObject, readModule } from "./modules.js";
import { readObject } from "./objects.js";
import { assignTo } from "./patterns.js";
import { childrenOf, endOf, startOf, type Walk } from "./walk.js";

/** A short array is often a pair or a hook's result, whose items differ. */
const MAX_TUPLE = 8;
/** In Svelte, `$cart` is the value of the store `cart`, unless it is a rune. */
const STORE = /^\$(?!\$|$|(?:state|derived|props|effect|bindable|inspect|host)$)/;

function readIdentifier(walk: Walk, node: t.Identifier): TermId {
  const { name } = node;
  if (name === "undefined") return walk.terms.nothing;
  if (walk.framework !== "svelte" || !STORE.test(name)) return walk.name({ name, at: startOf(node) });
  return walk.terms.add({ kind: "unwrap", of: walk.name({ name: name.slice(1), at: startOf(node) + 1 }) });
}

function readReceiver(walk: Walk, node: t.Node): TermId {
  const { terms } = walk;
  if (isExportsObject(node)) return terms.add({ kind: "module", at: startOf(node), end: startOf(node) });
  const of = readExpression(walk, node);
  // A Vue template takes the value out of a ref.
  const mayBeRef = walk.isInTemplate && walk.framework === "vue" && node.type === "Identifier";
  return mayBeRef ? terms.add({ kind: "unwrap", of }) : of;
}

function readMember(walk: Walk, node: t.MemberExpression | t.OptionalMemberExpression): TermId {
  const { terms } = walk;
  const { object, property, computed } = node;
  const of = readReceiver(walk, object);
  const named = !computed || property.type === "StringLiteral" ? walk.nameOf(property) : undefined;
  if (named) return walk.name(named, "value", of);
  if (property.type === "NumericLiteral") return terms.add({ kind: "item", of, position: property.value });
  return terms.add({ kind: "index", of, key: readExpression(walk, property) });
}

function readArray(walk: Walk, { elements }: t.ArrayExpression): TermId {
  const parts = elements.map((element) => readExpression(walk, element));
  const isTuple = parts.length > 1 && parts.length <= MAX_TUPLE && elements.every((e) => e?.type !== "SpreadElement");
  return walk.terms.add({ kind: isTuple ? "tuple" : "list", parts });
}

function readTemplate(walk: Walk, node: t.TemplateLiteral): TermId {
  const id = walk.terms.add({ kind: "string", at: startOf(node), end: endOf(node) });
  for (const [at, hole] of node.expressions.entries()) {
    const [before = hole, after = hole] = [node.quasis[at], node.quasis[at + 1]];
    walk.terms.hole(id, readExpression(walk, hole), endOf(before), startOf(after));
  }
  return id;
}

function readCast(walk: Walk, expression: t.Node, written: t.Node): TermId {
  const of = readExpression(walk, expression);
  const isConst =
    written.type === "TSTypeReference" && written.typeName.type === "Identifier" && written.typeName.name === "const";
  return isConst ? of : walk.terms.add({ kind: "cast", of, type: walk.type(written) });
}

function readBranches(walk: Walk, node: t.ConditionalExpression): TermId {
  const { ifTrue, ifFalse } = readCondition(walk, node.test);
  const parts = [
    walk.narrowing.within(ifTrue, () => readExpression(walk, node.consequent)),
    walk.narrowing.within(ifFalse, () => readExpression(walk, node.alternate)),
  ];
  return walk.terms.add({ kind: "either", parts });
}

export function readExpression(walk: Walk, node: t.Node | null | undefined): TermId {
  const { terms } = walk;
  if (!node) return terms.nothing;
  switch (node.type) {
    case "Identifier":
      return readIdentifier(walk, node);
    case "MemberExpression":
    case "OptionalMemberExpression":
      return readMember(walk, node);
    case "CallExpression":
    case "OptionalCallExpression":
    case "NewExpression":
    case "TaggedTemplateExpression":
      return readCall(walk, node);
    case "TemplateLiteral":
      return readTemplate(walk, node);
    case "StringLiteral":
      return terms.add({ kind: "string", at: startOf(node), end: endOf(node) });
    case "RegExpLiteral":
    case "JSXText":
      terms.text(startOf(node), endOf(node));
      return terms.plain;
    case "NumericLiteral":
    case "BigIntLiteral":
    case "BooleanLiteral":
      return terms.plain;
    case "NullLiteral":
    case "JSXEmptyExpression":
      return terms.nothing;
    case "ThisExpression":
      return walk.readSelf("self", startOf(node));
    case "Super":
      return walk.readSelf("super", startOf(node));
    case "ArrowFunctionExpression":
    case "FunctionExpression":
      return readFunction(walk, node);
    case "ClassExpression":
      return readClass(walk, node);
    case "ObjectExpression":
      return readObject(walk, node);
    case "ArrayExpression":
      return readArray(walk, node);
    case "JSXElement":
    case "JSXFragment":
      return readElement(walk, node);
    case "LogicalExpression":
    case "BinaryExpression":
      return readCondition(walk, node).value;
    case "ConditionalExpression":
      return readBranches(walk, node);
    case "AssignmentExpression": {
      const value = readExpression(walk, node.right);
      const given = /^(\?\?|\|\||&&)?=$/.test(node.operator) ? value : terms.plain;
      assignTo(walk, node.left, given, endOf(node), node.operator === "+=" ? value : undefined);
      return value;
    }
    case "UpdateExpression":
      assignTo(walk, node.argument, terms.plain, endOf(node));
      return terms.plain;
    case "UnaryExpression":
      readExpression(walk, node.argument);
      return terms.plain;
    case "AwaitExpression":
      return terms.add({ kind: "unwrap", of: readModule(walk, node.argument) ?? readExpression(walk, node.argument) });
    case "SpreadElement":
      return terms.add({ kind: "spread", of: readExpression(walk, node.argument) });
    case "SequenceExpression":
      return node.expressions.map((each) => readExpression(walk, each)).at(-1) ?? terms.unknown;
    case "TSAsExpression":
    case "TSTypeAssertion":
    case "TypeCastExpression":
      return readCast(walk, node.expression, node.typeAnnotation);
    case "TSSatisfiesExpression": {
      // The type is what the value's place expects, and the value keeps its own.
      const of = readExpression(walk, node.expression);
      terms.add({ kind: "cast", of, type: walk.type(node.typeAnnotation) });
      return terms.add({ kind: "either", parts: [of] });
    }
    case "TSInstantiationExpression":
      for (const type of node.typeParameters?.params ?? []) walk.type(type);
      return readExpression(walk, node.expression);
    case "TSNonNullExpression":
    case "ParenthesizedExpression":
    case "JSXExpressionContainer":
      return readExpression(walk, node.expression);
    case "MetaProperty":
      return terms.unknown;
    default:
      for (const child of childrenOf(node)) readExpression(walk, child);
      return terms.unknown;
  }
}
