// Where a declaration stands. Outer nodes are read first, and leave here what the inner ones need to know.
import type { Node } from "../../../tree-sitter/nodes.js";

interface Namespace {
  readonly names: readonly string[];
  readonly end: number;
  /** It has no name, or lies in one that has none. */
  readonly isHidden: boolean;
}

export interface Context {
  readonly isHeader: boolean;
  /** The namespaces that have been entered, outermost first. */
  readonly namespaces: Namespace[];
  /** The end of the outermost block that has been entered. */
  blockEnd: number;
  /** By where a declaration starts. */
  readonly members: Map<number, "public" | "private" | "friend">;
}

const GLOBAL: Namespace = { names: [], end: Number.POSITIVE_INFINITY, isHidden: false };

export function createContext(isHeader: boolean): Context {
  return { isHeader, namespaces: [], blockEnd: 0, members: new Map() };
}

export function namespaceAround({ namespaces }: Context, node: Node): Namespace {
  while ((namespaces.at(-1) ?? GLOBAL).end <= node.startIndex) namespaces.pop();
  return namespaces.at(-1) ?? GLOBAL;
}
