// What is written beside a declaration or a call: its type, type parameters, type arguments and decorators.
import type * as t from "@babel/types";
import type { Details } from "../../../occurrences/term-builder.js";
import type { TermId } from "../../../occurrences/terms.js";
import { endOf, type Maybe, spanOf, startOf, type Walk } from "./walk.js";

export function readDecorators(walk: Walk, node: t.Node): void {
  for (const decorator of ("decorators" in node && node.decorators) || []) {
    walk.terms.annotate(walk.expression(decorator.expression), startOf(decorator), endOf(decorator));
  }
}

/** The type after a colon. */
export function readAnnotation(walk: Walk, node: t.Node): Pick<Details, "type" | "head"> {
  const written = "typeAnnotation" in node ? node.typeAnnotation : undefined;
  return written ? { type: walk.type(written), head: [startOf(written), endOf(written)] } : {};
}

export function readTypeArguments(
  walk: Walk,
  node: { typeParameters?: Maybe; typeArguments?: Maybe },
): TermId[] | undefined {
  const list = node.typeParameters ?? node.typeArguments;
  return list && "params" in list ? list.params.map((type) => walk.type(type)) : undefined;
}

export function readTypeParameter(walk: Walk, node: t.TSTypeParameter | t.TypeParameter): TermId | undefined {
  const bound = node.type === "TSTypeParameter" ? node.constraint : node.bound;
  const type = bound ? walk.type(bound) : undefined;
  const values = node.default ? [walk.type(node.default)] : undefined;
  walk.terms.declare({ form: "type-parameter", name: node.name, at: startOf(node), ...spanOf(node) }, { type, values });
  return type;
}

export function readTypeParameters(walk: Walk, list: Maybe): void {
  if (list?.type !== "TSTypeParameterDeclaration" && list?.type !== "TypeParameterDeclaration") return;
  for (const parameter of list.params) readTypeParameter(walk, parameter);
}
