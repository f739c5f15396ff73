import type { TermId } from "../../../occurrences/terms.js";
import type { Node } from "../../../tree-sitter/nodes.js";
import { OpenNodes, perFile } from "../../../tree-sitter/open-nodes.js";

/** A class's body, where `def` may declare a method of the class itself, or a method's. */
export type Open =
  | { readonly type: TermId | undefined; readonly isStatic: boolean; readonly method?: undefined }
  | { readonly method: { readonly name: string; readonly at: number }; readonly isStatic: boolean };

export const stateOf = perFile(() => ({
  open: new OpenNodes<Open>(),
  /** The comments that have a YARD tag, by their row. */
  tagged: new Map<number, Node>(),
  commentRows: new Set<number>(),
}));
