// The parts of a node, for the readers of bodies.
import type { TermId } from "../../occurrences/terms.js";
import type { Node } from "../../tree-sitter/nodes.js";
import type { Terms } from "../../tree-sitter/term-rules.js";

export function field(node: Node | null | undefined, name: string): Node | undefined {
  return node?.childForFieldName(name) ?? undefined;
}

/** The child that follows a token, such as `=`. It may be a keyword, as `this` is. */
export function after(node: Node, token: string): Node | undefined {
  const { children } = node;
  const at = children.findIndex(({ type }) => type === token);
  return at < 0 ? undefined : children.slice(at + 1).find(({ type }) => type !== "comment");
}

export function modifiersOf(node: Node, terms: Terms): string[] {
  return node.namedChildren.filter(({ type }) => type === "modifier").map((mark) => terms.text(mark));
}

/** Undefined for `var`. */
export function readType(written: Node | undefined, terms: Terms): TermId | undefined {
  return !written || written.type === "implicit_type" ? undefined : terms.type(written);
}
