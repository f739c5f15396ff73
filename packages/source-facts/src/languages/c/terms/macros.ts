// Macros: their definitions, whose bodies the grammar leaves unparsed, and their uses that were hidden from it.
import type { Node } from "../../../tree-sitter/nodes.js";
import { childrenOf } from "../../../tree-sitter/term-items.js";
import { declareAt, fieldOf } from "../../../tree-sitter/term-nodes.js";
import type { Terms } from "../../../tree-sitter/term-rules.js";
import type { Context } from "./context.js";

const WORD = /\/\/.*|\/\*.*?(?:\*\/|$)|"[^"]*"?|\w+/g;
const CONDITION = /^[ \t]*#[ \t]*(if|el)\w*/;

export function readMacro(node: Node, context: Context, terms: Terms): void {
  const [name, list, body] = ["name", "parameters", "value"].map((field) => fieldOf(node, field));
  // The facts have no symbol for a macro without a body, such as a header's guard.
  if (!body || terms.text(body).trim() === "") return;
  const extent = { end: body.endIndex, hasBody: true };
  const id = declareAt(terms, list ? "function" : "variable", node, name, extent, { isMacro: true });
  for (const each of list?.children ?? []) {
    if (each.type === "identifier") declareAt(terms, "parameter", each, each);
    else if (each.type === "...") declareAt(terms, "parameter", each, undefined, {}, { isRest: true });
  }
  // `#name` and `first##second` become other names than their parts.
  const text = terms.text(body).replaceAll("#", "_");
  if (/^[\s()-]*\d\w*[\s()]*$/.test(text)) return;
  context.blockEnd = Math.max(context.blockEnd, body.endIndex);
  const readValue = (root: Node): void => {
    const [statement, next] = childrenOf(root);
    const isValue = !root.hasError && !next && statement?.type === "expression_statement";
    if (isValue) terms.out.describe(id, { values: [terms.value(childrenOf(statement)[0])] });
  };
  terms.readPart(`${text};`, body.startIndex, readValue, true);
}

/**
 * The names in `#if` lines, and the macros that were blanked within a line of code. Both texts have the same offsets.
 * Words on other blanked lines are no terms, and match by name alone.
 */
export function readHiddenMacros({ out }: Terms, parsed: string, written: string): void {
  let start = 0;
  for (const line of written.split("\n")) {
    const kept = parsed.slice(start, start + line.length);
    const condition = kept === line ? undefined : CONDITION.exec(line)?.[0];
    for (const { 0: word, index } of kept !== line && (condition || kept.trim() !== "") ? line.matchAll(WORD) : []) {
      if (kept[index] !== " " || index < (condition?.length ?? 0)) continue;
      const at = start + index;
      if (word.startsWith("/")) out.comment(at, at + word.length);
      else if (word.startsWith('"')) out.text(at, at + word.length);
      else if (/^_*[A-Z][A-Z\d_]+$/.test(word) || (condition && /^(?!defined$)\D/.test(word))) out.name(word, at);
    }
    start += line.length + 1;
  }
}
