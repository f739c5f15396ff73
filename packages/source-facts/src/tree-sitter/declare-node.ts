import type { Declaring } from "../occurrences/term-builder.js";
import type { Form, TermId } from "../occurrences/terms.js";
import type { Node } from "./nodes.js";
import type { Terms } from "./term-rules.js";

export type Extent = Pick<Node, "startIndex" | "endIndex">;

/** Declares what a node or a run of siblings holds, and claims its name. */
export function declare(
  form: Form,
  extent: Extent,
  name: Node | undefined,
  terms: Terms,
  more?: Partial<Declaring>,
): TermId {
  const [start, end] = [extent.startIndex, extent.endIndex];
  const id = terms.out.declare({
    form,
    name: name && terms.text(name),
    at: name?.startIndex ?? start,
    start,
    end,
    ...more,
  });
  if (name) terms.claim(name, id);
  return id;
}
