import type { Node } from "@babel/types";
import type { Script } from "./script.js";
import { type Span, touches } from "./spans.js";

/** A node with its chain of ancestors. */
export interface Path {
  readonly node: Node;
  readonly parent?: Path;
}

const TEXT_NODES = new Set(["StringLiteral", "DirectiveLiteral", "TemplateElement", "RegExpLiteral", "JSXText"]);

/**
 * Visits only the nodes that contain the start of a match, in no set order. It does not recurse, because Babel parses a
 * chain of 10,000 calls, which would overflow the stack here.
 */
export function walkTo(
  script: Script,
  matches: readonly { readonly index: number }[],
  visit: (path: Path) => void,
): void {
  const starts = matches.map(({ index }): Span => ({ start: index, end: index + 1 }));
  const pending: Path[] = [];
  const consider = (value: unknown, parent?: Path): void => {
    const node = value as Node | null | undefined;
    if (node?.type && touches(starts, node.start ?? 0, node.end ?? 0)) pending.push({ node, parent });
  };
  if (starts.length > 0) for (const statement of script.statements) consider(statement);
  for (let path = pending.pop(); path; path = pending.pop()) {
    visit(path);
    for (const value of Object.values(path.node)) {
      if (Array.isArray(value)) for (const element of value) consider(element, path);
      else if (typeof value === "object") consider(value, path);
    }
  }
}

/** The matches of a global pattern that start outside comments and literal text. A string's opening quote is code. */
export function matchInCode(script: Script, pattern: RegExp): RegExpExecArray[] {
  return keepInCode(script, [...script.text.matchAll(pattern)]);
}

export function isCodeAt(script: Script, index: number): boolean {
  return keepInCode(script, [{ index }]).length > 0;
}

function keepInCode<Match extends { readonly index: number }>(script: Script, all: readonly Match[]): Match[] {
  const matches = all.filter(({ index }) => !touches(script.comments, index, index + 1));
  const texts: Span[] = [];
  walkTo(script, matches, ({ node: { type, start, end } }) => {
    if (TEXT_NODES.has(type)) texts.push({ start: (start ?? 0) + (type === "StringLiteral" ? 1 : 0), end: end ?? 0 });
  });
  texts.sort((a, b) => a.start - b.start);
  return matches.filter(({ index }) => !touches(texts, index, index + 1));
}
