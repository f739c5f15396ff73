import type { EntryKind, Id, ViewData } from "@project-map/core/view";

/** A file or a directory. */
export interface Node {
  readonly id: Id;
  readonly name: string;
  /** From the root, whose own is empty. */
  readonly path: string;
  readonly parent: Node | undefined;
  readonly children: Node[];
  readonly kind: EntryKind;
  readonly language: string | undefined;
  /** It lies in or is a directory that gets a pair. */
  readonly isMapped: boolean;
  /** A directory's are those of all files below it. */
  bytes: number;
  files: number;
  readonly imports: Node[];
  readonly importers: Node[];
}

export interface Tree {
  readonly data: ViewData;
  readonly root: Node;
  /** By id, so each directory comes before what it holds. */
  readonly nodes: readonly Node[];
  readonly byPath: ReadonlyMap<string, Node>;
}

export const isDirectory = (node: Node): boolean => node.kind === "directory";

/** How a node is named away from its place in the tree. */
export const labelOf = (node: Node): string => `${node.path || node.name}${isDirectory(node) ? "/" : ""}`;
export const shortLabelOf = (node: Node): string => `${node.name}${isDirectory(node) ? "/" : ""}`;

export function buildTree(data: ViewData): Tree {
  const nodes: Node[] = [];
  const unmapped = new Set(data.unmapped);
  for (const [id, [name, parentId, kind, bytes = 0, language]] of data.entries.entries()) {
    const parent = nodes[parentId];
    const path = !parent ? "" : parent.path ? `${parent.path}/${name}` : name;
    const isMapped = !unmapped.has(id) && parent?.isMapped !== false;
    const own = { id, name, path, parent, kind, language, isMapped, bytes, files: kind === "directory" ? 0 : 1 };
    const node: Node = { ...own, children: [], imports: [], importers: [] };
    nodes.push(node);
    parent?.children.push(node);
  }
  for (const node of nodes.toReversed()) {
    if (!node.parent) continue;
    node.parent.bytes += node.bytes;
    node.parent.files += node.files;
  }
  for (const node of nodes) {
    for (const target of nodesOf({ nodes }, data.links[node.id]?.imports)) {
      node.imports.push(target);
      target.importers.push(node);
    }
  }
  return { data, root: nodes[0] as Node, nodes, byPath: new Map(nodes.map((node) => [node.path, node])) };
}

export function nodesOf({ nodes }: Pick<Tree, "nodes">, ids: readonly Id[] = []): Node[] {
  return ids.flatMap((id) => nodes[id] ?? []);
}

/** From the root down to the node itself. */
export function trailOf(node: Node): Node[] {
  return node.parent ? [...trailOf(node.parent), node] : [node];
}

/** The node itself, or the nearest directory above it, that passes. */
export function findUp(node: Node | undefined, passes: (node: Node) => boolean): Node | undefined {
  return !node || passes(node) ? node : findUp(node.parent, passes);
}

export function isWithin(node: Node, top: Node): boolean {
  return findUp(node, (above) => above === top) !== undefined;
}

/** The node and everything below it. */
export function subtreeOf(top: Node): Node[] {
  const nodes = [top];
  for (const node of nodes) for (const child of node.children) nodes.push(child);
  return nodes;
}

/** By id: each file's value, and each directory's sum of those below it. */
export function sumUp({ nodes }: Tree, measure: (file: Node) => number): Float64Array {
  const sums = Float64Array.from(nodes, (node) => (isDirectory(node) ? 0 : measure(node)));
  for (const { id, parent } of nodes.toReversed())
    if (parent) sums[parent.id] = (sums[parent.id] ?? 0) + (sums[id] ?? 0);
  return sums;
}

/** The keys with their summed amounts, largest first. */
export function tally<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key, amountOf = (_: T) => 1): [Key, number][] {
  const sums = new Map<Key, number>();
  for (const item of items) {
    const key = keyOf(item);
    sums.set(key, (sums.get(key) ?? 0) + amountOf(item));
  }
  return [...sums].sort(([, a], [, b]) => b - a);
}
