// `var` and `const`, which may declare several names at once.
import type { TermId } from "../../occurrences/terms.js";
import type { Node } from "../../tree-sitter/nodes.js";
import { childrenOf } from "../../tree-sitter/term-items.js";
import { declareAt, fieldOf } from "../../tree-sitter/term-nodes.js";
import type { ReadItem, Terms } from "../../tree-sitter/term-rules.js";

/** `model` has the type and the values. */
function declareNames(spec: Node, model: Node, terms: Terms): void {
  const [written, list] = [fieldOf(model, "type"), fieldOf(model, "value")];
  const [type, of] = [written && terms.type(written), list && terms.value(list)];
  const names = spec.childrenForFieldName("name").filter(({ isNamed }) => isNamed);
  const head = written && ([written.startIndex, written.endIndex] as const);
  for (const [position, name] of names.entries()) {
    const partOf = (whole: TermId): TermId =>
      names.length > 1 || spec !== model ? terms.out.add({ kind: "item", of: whole, position, isLoose: true }) : whole;
    const values = of === undefined ? undefined : [partOf(of)];
    declareAt(terms, "variable", spec, name, { from: spec.endIndex }, { type, head, values });
  }
}

export const readVariables: ReadItem = ({ node }, terms) => void declareNames(node, node, terms);

/** A constant without a value repeats the one above, as after `iota`. */
export const readConstants: ReadItem = ({ node }, terms) => {
  let model: Node | undefined;
  for (const spec of childrenOf(node).filter(({ type }) => type === "const_spec")) {
    if (!model || fieldOf(spec, "value")) model = spec;
    declareNames(spec, model, terms);
  }
  return undefined;
};
