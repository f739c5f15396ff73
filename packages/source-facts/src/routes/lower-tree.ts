import type { Node } from "../tree-sitter/nodes.js";
import { type Code, type Fields, NOTHING } from "./code.js";

/** Deeper code is left out, so that the result never depends on the size of the stack. */
export const MAX_DEPTH = 400;

/** Converts a node, or the child that a field names. */
export interface Lower {
  (node: Node | null | undefined, field?: string): Code;
  /** Converts the named children. */
  all(node: Node | null | undefined): Code[];
}

/** How to convert the nodes of each type, or of several that are separated by spaces. */
export type Lowering = Readonly<Record<string, (node: Node, lower: Lower) => Code>>;

export function lineOf(node: Node | null | undefined): number {
  return (node?.startPosition.row ?? 0) + 1;
}

export function childrenOf(node: Node | null | undefined): Node[] {
  return node?.namedChildren.filter(({ type }) => !type.endsWith("comment")) ?? [];
}

/** The text of a string literal, in which a backslash is written twice and a quote follows one. */
export function unescapeText(written: string): string {
  return written.replace(/\\([\\"'])/g, "$1");
}

/** Two operands with `+` between them, as a rule for a binary expression. */
export function lowerSum(node: Node, lower: Lower): Code {
  if (node.childForFieldName("operator")?.text !== "+") return NOTHING;
  return { kind: "join", items: [lower(node, "left"), lower(node, "right")] };
}

/** Splits arguments or entries into those with a key, by `entryOf`, and the rest. */
export function splitEntries(
  nodes: readonly Node[],
  lower: Lower,
  entryOf: (node: Node) => readonly [key: string, value: Node | null] | undefined,
): { args: Code[]; named: Fields } {
  const args: Code[] = [];
  const named = new Map<string, Code>();
  for (const node of nodes) {
    const entry = entryOf(node);
    if (entry) named.set(entry[0], lower(entry[1]));
    else args.push(lower(node));
  }
  return { args, named };
}

/** A function that converts a syntax tree to `Code`. */
export function defineLowering(lowering: Lowering): (root: Node) => Code[] {
  return defineLower(lowering).all;
}

/** A node without a rule keeps only its children. */
export function defineLower(lowering: Lowering): Lower {
  const rules = new Map(
    Object.entries(lowering).flatMap(([types, rule]) => types.split(" ").map((type) => [type, rule] as const)),
  );
  let depth = 0;
  const lower: Lower = (parent, field) => {
    const node = field ? parent?.childForFieldName(field) : parent;
    if (!node || depth > MAX_DEPTH) return NOTHING;
    depth++;
    try {
      return rules.get(node.type)?.(node, lower) ?? { kind: "other", items: lower.all(node) };
    } finally {
      depth--;
    }
  };
  lower.all = (node) => childrenOf(node).map((child) => lower(child));
  return lower;
}
