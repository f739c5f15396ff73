// Small steps that the code for a language's own captures shares.
import type { Declaring, Details } from "../occurrences/term-builder.js";
import type { Form, TermId } from "../occurrences/terms.js";
import type { Node } from "./nodes.js";
import type { Terms } from "./term-rules.js";

export function fieldOf(node: Node | undefined, field: string): Node | undefined {
  return node?.childForFieldName(field) ?? undefined;
}

/** A node, or a run of siblings. */
export type Extent = Pick<Node, "startIndex" | "endIndex">;

/** Declares `name`, which may be missing, with the extent of `node`. */
export function declareAt(
  terms: Terms,
  form: Form,
  node: Extent,
  name: Node | undefined,
  more: Partial<Declaring> = {},
  details?: Details,
): TermId {
  const [start, end] = [node.startIndex, node.endIndex];
  const at = name?.startIndex ?? start;
  const id = terms.out.declare({ form, name: name && terms.text(name), at, start, end, ...more }, details);
  if (name) terms.claim(name, id);
  return id;
}
