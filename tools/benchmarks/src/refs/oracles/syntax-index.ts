import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Node, Parser } from "web-tree-sitter";
import type { Kind } from "../answers.js";
import type { Position } from "./language-server.js";

export interface Found {
  readonly kind: Kind;
  readonly name: string;
  readonly owner?: string;
  readonly at: Position;
}

const NAMES = ["identifier", "field_identifier", "type_identifier", "package_identifier"];

export function positionOf(path: string, { startPosition }: Node): Position {
  return { path, line: startPosition.row, character: startPosition.column };
}

/** Where each identifier stands in code, by its text. `visit` sees each file's tree, which is freed afterwards. */
export function indexIdentifiers(
  root: string,
  files: readonly string[],
  parser: Parser,
  visit: (path: string, tree: Node) => void,
): Map<string, Position[]> {
  const index = new Map<string, Position[]>();
  for (const path of files) {
    const tree = parser.parse(readFileSync(join(root, path), "utf8"));
    if (!tree) continue;
    for (const node of tree.rootNode.descendantsOfType(NAMES)) {
      const { text } = node;
      if (!index.has(text)) index.set(text, []);
      index.get(text)?.push(positionOf(path, node));
    }
    visit(path, tree.rootNode);
    tree.delete();
  }
  return index;
}
