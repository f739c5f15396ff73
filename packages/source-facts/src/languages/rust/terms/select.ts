// The branches of `select!`, each written `pattern = future => handler`.
import type { Node } from "../../../tree-sitter/nodes.js";
import { declareAt } from "../../../tree-sitter/term-nodes.js";
import type { Terms } from "../../../tree-sitter/term-rules.js";
import { isBinding } from "./patterns.js";

/** Declares the variables of each pattern for its handler, and gives the other tokens. */
export function bindBranches(all: readonly Node[], terms: Terms): Node[] {
  const patterns = new Set<Node>();
  let [start, sign, arrow] = [0, -1, -1];
  for (const [at, token] of all.entries()) {
    if (token.type === "=" && sign < 0 && arrow < 0) sign = at;
    if (token.type === "=>" && arrow < 0) arrow = at;
    const isBlock = at === arrow + 1 && token.firstChild?.type === "{";
    if (arrow < 0 || !(isBlock || token.type === "," || at === all.length - 1)) continue;
    const pattern = all.slice(start, Math.max(start, sign));
    const from = all[arrow]?.endIndex;
    terms.out.block(all[start]?.startIndex ?? token.startIndex, token.endIndex);
    for (const part of pattern) {
      const names = part.descendantsOfType("identifier").filter((name) => isBinding(name, terms));
      for (const name of names) declareAt(terms, "variable", name, name, { from });
      if (names.length > 0) patterns.add(part);
    }
    [start, sign, arrow] = [at + 1, -1, -1];
  }
  return all.filter((token) => !patterns.has(token));
}
