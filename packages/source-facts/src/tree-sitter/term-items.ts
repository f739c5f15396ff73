// Runs a language's `occurrences.scm` over a whole tree, and merges what its patterns say of each node.
import type { Query } from "web-tree-sitter";
import type { Node } from "./nodes.js";

/** What the patterns with one main capture say of one node. */
export class TermItem {
  readonly settings: Record<string, string | null> = {};
  #parts: Map<string, Map<number, Node>> | undefined;

  constructor(
    /** The main capture's name. */
    readonly is: string,
    readonly node: Node,
  ) {}

  add(name: string, part: Node): void {
    this.#parts ??= new Map();
    this.#parts.set(name, (this.#parts.get(name) ?? new Map<number, Node>()).set(part.id, part));
  }

  /** In source order. */
  all(name: string): Node[] {
    return [...(this.#parts?.get(name)?.values() ?? [])].sort((a, b) => a.startIndex - b.startIndex);
  }

  /** The captured nodes or, if there are none, the node's fields of that name. */
  parts(name: string): Node[] {
    return this.#parts?.has(name)
      ? this.all(name)
      : this.node.childrenForFieldName(name).filter((part) => part.isNamed);
  }

  /** The nodes captured as `@argument`, say, and the children of those captured as `@arguments`. */
  list(name: string): Node[] {
    const nodes = [...this.all(name), ...this.all(`${name}s`).flatMap(childrenOf)];
    return nodes.sort((a, b) => a.startIndex - b.startIndex);
  }

  has(setting: string): boolean {
    return setting in this.settings;
  }
}

export function childrenOf(node: Node): Node[] {
  return node.namedChildren.filter(({ type }) => !type.includes("comment"));
}

/** By node. A node's items are in the order of `mains`, which lists the names of the main captures. */
export function matchItems(query: Query, root: Node, mains: readonly string[]): Map<number, TermItem[]> {
  const ranks = new Map(mains.map((name, rank) => [name, rank]));
  const byNode = new Map<number, TermItem[]>();
  for (const { captures, setProperties } of query.matches(root)) {
    for (const main of captures) {
      if (!ranks.has(main.name)) continue;
      const items = byNode.get(main.node.id) ?? [];
      byNode.set(main.node.id, items);
      let item = items.find(({ is }) => is === main.name);
      if (!item) {
        item = new TermItem(main.name, main.node);
        if (items.push(item) > 1) items.sort((a, b) => (ranks.get(a.is) ?? 0) - (ranks.get(b.is) ?? 0));
      }
      if (setProperties) Object.assign(item.settings, setProperties);
      for (const { name, node } of captures) if (!ranks.has(name)) item.add(name, node);
    }
  }
  return byNode;
}
