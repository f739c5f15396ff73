import type { Query } from "web-tree-sitter";
import type { Node } from "./nodes.js";

/** All that a query's patterns say of one node. */
export interface Item {
  readonly node: Node;
  /** From `#set!`. */
  readonly settings: Readonly<Record<string, string | null>>;
  has(capture: string): boolean;
  /** In source order. */
  all(capture: string): readonly Node[];
  /** The captured nodes or, if there are none, the node's field of that name. */
  parts(name: string): readonly Node[];
}

/** Merges the patterns that start at the node itself. Undefined if none does. */
export function matchItem(query: Query, node: Node): Item | undefined {
  const matches = query.matches(node, { maxStartDepth: 0 });
  if (matches.length === 0) return undefined;
  const captured = new Map<string, Map<number, Node>>();
  for (const { name, node: part } of matches.flatMap(({ captures }) => captures)) {
    captured.set(name, (captured.get(name) ?? new Map<number, Node>()).set(part.id, part));
  }
  const all = (name: string): Node[] =>
    [...(captured.get(name)?.values() ?? [])].sort((a, b) => a.startIndex - b.startIndex);
  return {
    node,
    // Of two patterns that set the same key, the later in the query wins.
    settings: Object.assign(
      {},
      ...matches.sort((a, b) => a.patternIndex - b.patternIndex).map((match) => match.setProperties),
    ),
    has: (name) => captured.has(name),
    all,
    parts: (name) => (captured.has(name) ? all(name) : [node.childForFieldName(name) ?? []].flat()),
  };
}
