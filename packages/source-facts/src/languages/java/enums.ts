import type { TermId } from "../../occurrences/terms.js";
import type { Node } from "../../tree-sitter/nodes.js";
import type { Terms } from "../../tree-sitter/term-rules.js";

/** Gives an enum the members that the compiler writes, such as `valueOf`, from the library's `__Enum`. */
export function extendEnum({ out }: Terms, id: TermId, node: Node): void {
  const term = out.get(id);
  if (term.kind !== "declaration") return;
  const typeArguments = [out.add({ kind: "instance", type: id })];
  const base = out.add({ kind: "instance", type: out.name("__Enum", node.endIndex - 1, "type"), typeArguments });
  out.describe(id, { bases: [...(term.bases ?? []), base] });
}
