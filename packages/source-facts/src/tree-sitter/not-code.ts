// The one answer to "is this a comment or a string?", for every grammar.
import type { Node } from "./nodes.js";

/** Grammars name these nodes alike. Code in a string has nodes of its own, so the smallest node at a place decides. */
const NOT_CODE = /comment|haddock|string|heredoc|nowdoc|quoted|quasi|sigil|str_text|template_literal|content$|^text$/;

export function isCommentOrText({ type }: Pick<Node, "type">): boolean {
  return NOT_CODE.test(type);
}

/** A node's text, without the comments in it. */
export function textWithoutComments(node: Node | null | undefined): string {
  if (!node) return "";
  const { text, startIndex } = node;
  let [kept, from] = ["", 0];
  for (const comment of node.descendantsOfType(["comment", "line_comment", "block_comment"])) {
    kept += text.slice(from, Math.max(from, comment.startIndex - startIndex));
    from = Math.max(from, comment.endIndex - startIndex);
  }
  return kept + text.slice(from);
}

/** Whether the character at an offset lies outside comments and the text of strings. */
export function isCodeAt(root: Node, index: number): boolean {
  const node = root.descendantForIndex(index, index + 1);
  return !node || !isCommentOrText(node);
}
