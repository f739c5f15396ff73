import type * as t from "@babel/types";
import { keyOf, type Script, unwrap } from "../syntax/script.js";
import { type Declared, declare, readValue } from "./declarations.js";
import { signFunction } from "./signatures.js";

export type Member = Declared & { readonly isPublic: boolean };

/** Where Vue and its stores keep the methods of an options object. */
const METHOD_GROUP = /^(?:methods|computed|actions|getters|mutations)$/;

/** The methods of a class, an interface or an object, with accessors and the functions in fields. */
export function readMembers(script: Script, { node }: Declared): Member[] {
  return listMemberNodes(node).flatMap((member) => {
    const name = "key" in member && member.key.type === "PrivateName" ? `#${member.key.id.name}` : keyOf(member);
    const method = name && readMethod(script, name, member);
    if (!method) return [];
    const isHidden = "accessibility" in member && member.accessibility && member.accessibility !== "public";
    // A constructor counts as private, since no code calls it by that name.
    const isPublic = !isHidden && !/^[_#]|^constructor$/.test(name);
    const accessor = "kind" in member && (member.kind === "get" || member.kind === "set") ? `${member.kind} ` : "";
    return [{ ...method, kind: "method", signature: accessor + method.signature, isPublic }];
  });
}

function listMemberNodes(node: t.Node | undefined): readonly t.Node[] {
  switch (node?.type) {
    case "ClassDeclaration":
    case "ClassExpression":
    case "TSInterfaceDeclaration":
      return node.body.body;
    case "ObjectExpression":
      return node.properties.flatMap((property) =>
        "value" in property && METHOD_GROUP.test(keyOf(property) ?? "") ? listMemberNodes(property.value) : [property],
      );
    case "CallExpression": {
      const options = node.arguments.map(unwrap).find(({ type }) => type === "ObjectExpression");
      const isDefinition = node.callee.type === "Identifier" && node.callee.name.startsWith("define");
      return isDefinition ? listMemberNodes(options) : [];
    }
    default:
      return [];
  }
}

function readMethod(script: Script, name: string, member: t.Node): Declared | undefined {
  if (member.type === "TSMethodSignature") {
    const { parameters: params, typeParameters, typeAnnotation: returnType } = member;
    const signature = signFunction(script, name, { params, typeParameters, returnType });
    return declare(script, member, { name, kind: "method", signature });
  }
  const value = "value" in member ? (member.value as t.Node | null) : member;
  // `onMove = throttle(() => …)` is called as any method is.
  const wrapped =
    value?.type === "CallExpression" ? value.arguments.find(({ type }) => /FunctionExpression$/.test(type)) : undefined;
  const method = value && readValue(script, name, wrapped ?? value, member);
  return method?.kind === "function" ? method : undefined;
}
