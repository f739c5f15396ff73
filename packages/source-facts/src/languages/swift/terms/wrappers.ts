// A property with a wrapper, such as `@State var cart`, is also named `$cart` and `_cart`.
import type { TermId } from "../../../occurrences/terms.js";
import type { Node } from "../../../tree-sitter/nodes.js";
import type { Terms } from "../../../tree-sitter/term-rules.js";

/** The names that the file has given to a property with a wrapper, up to where it has been read. */
const wrapped = new WeakMap<Terms, Set<string>>();

export function noteWrapped(name: string, terms: Terms): void {
  wrapped.set(terms, (wrapped.get(terms) ?? new Set<string>()).add(name));
}

export function isProjected(text: string): boolean {
  return /^\$\D/.test(text);
}

/** A binding has the properties of its value, so `$cart` stands for that. `_cart` is the wrapper itself. */
export function readValueName(node: Node, terms: Terms, receiver?: TermId): TermId {
  const { out } = terms;
  const text = terms.text(node);
  const isStorage = text.startsWith("_") && wrapped.get(terms)?.has(text.slice(1));
  if (!isStorage && !isProjected(text)) return terms.name(node, "value", receiver);
  const name = out.name(text.slice(1), node.startIndex + 1, "value", receiver);
  const id = isStorage ? out.unknown : name;
  terms.claim(node, id);
  return id;
}
