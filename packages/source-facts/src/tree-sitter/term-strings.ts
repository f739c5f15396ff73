// How strings are put together: the holes of a literal, a sum of strings, and an assignment that appends.
import type { TermId } from "../occurrences/terms.js";
import type { Node } from "./nodes.js";
import { childrenOf, type TermItem } from "./term-items.js";
import type { Terms } from "./term-rules.js";

/** Delimiters and plain text. Any other child of a string is a hole. */
const NO_HOLE =
  /content$|fragment$|_text$|escape|^(string|interpolation)_(start|end|quote)$|^raw_string|encoding|^heredoc|^nowdoc/;
const WRAPPER = /^(interpolation|interpolated_expression|template_substitution)$/;
/** Dart's grammar spreads an operand over siblings, and the first stands for the whole. */
const NO_OPERAND = /^additive_operator$|selector$|brace$/;

function operandsOf(node: Node): Node[] {
  return childrenOf(node).filter(({ type }) => !NO_OPERAND.test(type));
}

/** `typed` is what the node's other captures give. A sum with a number and no string is left as that. */
export function readJoined(item: TermItem, terms: Terms, typed = terms.out.unknown): TermId {
  const { node } = item;
  const parts = operandsOf(node).map((operand) => terms.value(operand));
  const id = terms.out.join(parts, node.startIndex, node.endIndex, typed);
  if (id !== typed && item.has("format")) Object.assign(terms.out.get(id), { isFormat: true });
  return id;
}

/** Call it once the node's children have been read. */
export function readHoles({ node }: TermItem, id: TermId, terms: Terms): void {
  const string = terms.out.get(id);
  if (string.kind !== "string" || !/[${]|\\\(/.test(terms.text(node))) return;
  for (const hole of childrenOf(node).filter(({ type }) => !NO_HOLE.test(type) && !type.endsWith("string"))) {
    const of = terms.value(WRAPPER.test(hole.type) ? operandsOf(hole)[0] : hole);
    // Some grammars leave the marks around a hole out of its node.
    const [before, after] = [hole.previousSibling, hole.nextSibling];
    const isMarked = /^(\{|\\\()$/.test(before?.type ?? "") && after && !after.isNamed;
    const [first, last] = isMarked && before ? [before, after] : [hole, hole];
    terms.out.hole(id, of, first.startIndex, last.endIndex);
  }
}

/** Call it once the assignment has been read. */
export function readAppended({ node }: TermItem, terms: Terms): void {
  const [target, value] = operandsOf(node);
  terms.out.append(terms.value(target), terms.value(value));
}
