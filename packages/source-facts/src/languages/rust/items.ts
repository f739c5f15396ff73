import { firstSentence, stripCommentMarkers } from "../../text/doc-text.js";
import { itemsOf, type Node, wordSet } from "../../tree-sitter/nodes.js";

const STATEMENTS = wordSet("expression_statement");
const MAX_DOC_LINES = 12;

export interface Item {
  readonly node: Node;
  readonly attributes: string;
  readonly doc: string | undefined;
  /** Its first attribute, or the item itself. */
  readonly first: Node;
}

export function docOf(comments: readonly string[]): string | undefined {
  if (comments.length === 0) return undefined;
  const lines = comments.slice(0, MAX_DOC_LINES).map((comment) => comment.trimEnd());
  // A Markdown title or a row of badges may come before the prose.
  const prose = stripCommentMarkers(lines.join("\n")).replace(/^(?:(?:#+ |\[!\[|<[a-z]).*\n\s*)+/, "");
  return firstSentence(prose.replace(/\[(\w[\w:]*)\](?![[(])/g, "$1"));
}

/** The grammar makes attributes and doc comments the siblings of their item. */
export function* itemsWithAttributes(parent: Node | null): Generator<Item> {
  let attributes = "";
  let comments: string[] = [];
  let first: Node | undefined;
  for (const node of itemsOf(parent, STATEMENTS)) {
    if (node.type === "attribute_item") {
      attributes += node.text;
      first ??= node;
    } else if (node.type.endsWith("_comment")) {
      if (comments.length < MAX_DOC_LINES && /^\/(\/\/(?!\/)|\*\*)/.test(node.text)) comments.push(node.text);
    } else {
      yield { node, attributes, doc: docOf(comments), first: first ?? node };
      first = undefined;
      attributes = "";
      comments = [];
    }
  }
}
