import type * as t from "@babel/types";
import { shorten } from "../../../text/doc-text.js";
import { keyOf, nameIn, type Script, textOf } from "../syntax/script.js";

const MAX_SIGNATURE = 200;

interface Callable {
  readonly params: readonly t.Node[];
  readonly typeParameters?: t.Node | null;
  readonly returnType?: t.Node | null;
}

export function signFunction(script: Script, name: string, node: Callable): string {
  const parameters = node.params.map((parameter) => signParameter(script, parameter)).join(", ");
  return fit(`${name}${textOf(script, node.typeParameters)}(${parameters})${textOf(script, node.returnType)}`);
}

export function signClass(script: Script, name: string, node: t.Class): string {
  const parent = node.superClass;
  const parentName = parent?.type === "CallExpression" ? `${nameIn(parent.callee) ?? ""}(…)` : nameIn(parent);
  const base = parentName ? ` extends ${parentName}${textOf(script, node.superTypeParameters)}` : "";
  const interfaces = signList(script, "implements", node.implements);
  return fit(`class ${name}${textOf(script, node.typeParameters)}${base}${interfaces}`);
}

export function signType(
  script: Script,
  keyword: string,
  node: { id: t.Identifier; typeParameters?: t.Node | null; extends?: readonly t.Node[] | null },
): string {
  const bases = signList(script, "extends", node.extends);
  return fit(`${keyword} ${node.id.name}${textOf(script, node.typeParameters)}${bases}`);
}

export function signVariable(script: Script, keyword: string, name: string, type?: t.Node | null): string {
  return fit(`${keyword} ${name}${textOf(script, type)}`);
}

/** What a class or an interface extends and implements. Each name in a call of a mixin counts. */
export function listBases(node: t.Node | undefined): string[] | undefined {
  const isClass = node?.type === "ClassDeclaration" || node?.type === "ClassExpression";
  const isInterface = node?.type === "TSInterfaceDeclaration" || node?.type === "InterfaceDeclaration";
  const written = isClass ? [node.superClass, ...(node.implements ?? [])] : isInterface ? (node.extends ?? []) : [];
  const bases = written.flatMap(nameBases);
  return bases.length > 0 ? bases : undefined;
}

/** A class's decorators, or the names in the call that makes a value: `z` and `object` for `z.object({})`. */
export function listMarks(node: t.Node | undefined): string[] | undefined {
  const isClass = node?.type === "ClassDeclaration" || node?.type === "ClassExpression";
  const isMade = node?.type === "CallExpression" || node?.type === "NewExpression";
  const makers = isClass ? (node.decorators ?? []).map(({ expression }) => expression) : isMade ? [node] : [];
  const marks = makers.flatMap((maker) => firstCalleeOf(maker)?.split(".") ?? []);
  return marks.length > 0 ? marks : undefined;
}

/** `z.object` for `z.object({}).strict()`. */
function firstCalleeOf(call: t.Node): string | undefined {
  let [node, callee] = [call, call];
  while (node.type === "CallExpression" || node.type === "NewExpression" || node.type === "MemberExpression") {
    if (node.type !== "MemberExpression") callee = node.callee;
    node = node.type === "MemberExpression" ? node.object : node.callee;
  }
  return nameIn(callee);
}

function nameBases(node: t.Node | null | undefined): string[] {
  switch (node?.type) {
    case "Identifier":
    case "MemberExpression":
      return [nameIn(node) ?? []].flat();
    case "CallExpression":
      return [node.callee, ...node.arguments].flatMap(nameBases);
    case "TSQualifiedName":
      return [`${nameBases(node.left)}.${node.right.name}`];
    case "TSExpressionWithTypeArguments":
    case "TSInstantiationExpression":
    case "TSAsExpression":
      return nameBases(node.expression);
    case "ClassImplements":
    case "InterfaceExtends":
      return nameBases(node.id);
    default:
      return [];
  }
}

function signList(script: Script, keyword: string, nodes: readonly t.Node[] | null | undefined): string {
  return nodes?.length ? ` ${keyword} ${nodes.map((node) => textOf(script, node)).join(", ")}` : "";
}

/** A parameter with a default value is shown as optional, without the value. */
function signParameter(script: Script, node: t.Node, hasDefault = false): string {
  if (node.type === "TSParameterProperty") return signParameter(script, node.parameter);
  if (node.type === "AssignmentPattern") return signParameter(script, node.left, true);
  const mark = hasDefault || ("optional" in node && node.optional) ? "?" : "";
  return `${signPattern(node)}${mark}${"typeAnnotation" in node ? textOf(script, node.typeAnnotation) : ""}`;
}

function signPattern(node: t.Node | null): string {
  switch (node?.type) {
    case "RestElement":
      return `...${signPattern(node.argument)}`;
    case "AssignmentPattern":
      return signPattern(node.left);
    case "ArrayPattern":
      return `[${node.elements.map(signPattern).join(", ")}]`;
    case "ObjectPattern":
      return `{ ${node.properties.map((property) => keyOf(property) ?? signPattern(property)).join(", ")} }`;
    default:
      return nameIn(node) ?? "_";
  }
}

/**
 * Shortens a long signature by folding inline object types to `{…}`, innermost first, so that the return type is kept.
 */
function fit(signature: string): string {
  let text = signature;
  for (let pass = 0; pass < 3 && text.length > MAX_SIGNATURE; pass++) {
    text = text.replace(/\{(?!…)(?:[^{}]|\{…\})+\}/g, "{…}");
  }
  return shorten(text, MAX_SIGNATURE);
}
