// What the readers of languages with classes share, where their own code declares a name.
import type { Declaring, Details } from "../occurrences/term-builder.js";
import type { Form, TermId } from "../occurrences/terms.js";
import type { Node } from "./nodes.js";
import type { ReadItem, Terms } from "./term-rules.js";

/** Declares the name that `node` spells. It can be named after `node`, unless `place` says otherwise. */
export function declareName(
  terms: Terms,
  form: Form,
  node: Node,
  details?: Details,
  place?: Partial<Declaring>,
): TermId {
  const [at, end] = [node.startIndex, node.endIndex];
  const id = terms.out.declare({ form, name: terms.text(node), at, start: at, end, from: end, ...place }, details);
  terms.claim(node, id);
  return id;
}

export function spanOf({ startIndex, endIndex }: Node): { start: number; end: number } {
  return { start: startIndex, end: endIndex };
}

/** A parameter in a type's head that is a field too. A bare name means the field. */
export function declareComponent(terms: Terms, node: Node, written: Node | undefined, details: Details): TermId {
  const { isRest, isOptional, values, ...ofField } = details;
  const head = written && ([written.startIndex, written.endIndex] as const);
  const id = declareName(terms, "field", node, { ...ofField, head });
  const from = Number.POSITIVE_INFINITY;
  declareName(terms, "parameter", node, { type: details.type, isRest, isOptional, values }, { from });
  terms.claim(node, id);
  return id;
}

/** A constructor's call of another, as in `super(…)`. It makes the type, whose name stands in for the keyword. */
export function delegateTo({ out }: Terms, name: string, keyword: Node, typeArgumentCount = 0): TermId {
  const typeArguments =
    typeArgumentCount > 0 ? Array.from({ length: typeArgumentCount }, () => out.unknown) : undefined;
  return out.add({ kind: "instance", type: out.name(name, keyword.startIndex, "type"), typeArguments });
}

/** An assignment whose target is read as any expression is, and not taken apart as a pattern. */
export const readAssignment: ReadItem = ({ node }, terms) => {
  const read = (side: string): TermId => terms.value(node.childForFieldName(side) ?? undefined);
  const target = read("left");
  terms.out.assign({ target, value: read("right"), end: node.endIndex });
  return target;
};
