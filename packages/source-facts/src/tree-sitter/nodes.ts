import type { Node } from "web-tree-sitter";

export type { Node };

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

const NO_WRAPPERS = wordSet("");

/** The named children in source order, with wrappers such as `if` and `#ifdef` replaced by what they hold. */
export function* itemsOf(parent: Node | null | undefined, wrappers = NO_WRAPPERS): Generator<Node> {
  const pending = parent ? contentOf(parent).toReversed() : [];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.type !== "ERROR" && !wrappers.has(node.type)) yield node;
    else for (const child of contentOf(node).toReversed()) pending.push(child);
  }
}

function contentOf(node: Node): Node[] {
  if (node.type !== "ERROR") return node.namedChildren;
  // An error node flattens what it swallowed, so only indentation tells a declaration from a local or a member.
  return node.namedChildren.filter((child) => child.startPosition.column <= node.startPosition.column);
}

/** Where the grammar lost its way: the starts of the outermost error nodes, and of the nodes that it made up. */
export function findErrors(root: Node): number[] {
  const starts: number[] = [];
  const pending = root.hasError ? [root] : [];
  for (let node = pending.pop(); node; node = pending.pop()) {
    const inner = node.isError ? [] : node.children.filter((child) => child.hasError);
    if (inner.length === 0) starts.push(node.startIndex);
    for (const child of inner) pending.push(child);
  }
  return starts;
}

export function childOf(node: Node | null | undefined, ...types: string[]): Node | undefined {
  return node?.namedChildren.find((child) => types.includes(child.type));
}

export function textsOf(parent: Node | null | undefined): string[] {
  return parent?.namedChildren.filter(({ type }) => type !== "access_specifier").map(({ text }) => text) ?? [];
}

export function fieldText(node: Node | null | undefined, field: string): string {
  return node?.childForFieldName(field)?.text ?? "";
}

/** The text of `node` from the start of one of its parts up to the start of another, or to its end. */
export function textBetween(node: Node, from: Node | null | undefined, until?: Node | null): string {
  const start = (from ?? node).startIndex - node.startIndex;
  return node.text.slice(start, until ? until.startIndex - node.startIndex : undefined);
}

/** From a declaration's name up to its body. */
export function headOf(node: Node, body = node.childForFieldName("body")): string {
  return textBetween(node, node.childForFieldName("name"), body);
}

/** The content of a plain string literal; undefined for any other expression. */
export function unquote(literal: string | undefined): string | undefined {
  return /^[rRuU]?("""|'''|["'`])([\s\S]*)\1$/.exec(literal ?? "")?.[2];
}

/** For languages that write the type first: a signature starts with the name, so the type moves to the end. */
export function typedHead(head: string, type: string): string {
  return type === "" || type === "void" ? head : `${head}: ${type}`;
}
