// Patterns. A name in lower case is a new variable, and a capitalised one is a variant or a constant.
import type { TermId } from "../../../occurrences/terms.js";
import type { Node } from "../../../tree-sitter/nodes.js";
import { declareAt, fieldOf } from "../../../tree-sitter/term-nodes.js";
import type { Terms } from "../../../tree-sitter/term-rules.js";
import { isCapitalised } from "./paths.js";

const MAX_DEPTH = 64;

export function isBinding(node: Node | undefined, terms: Terms): boolean {
  return node?.type === "identifier" && !isCapitalised(terms.text(node));
}

/** Declares the pattern's variables, each with its part of `source`. They can be named after the offset `from`. */
export function bindPattern(pattern: Node | undefined, source: TermId, from: number, terms: Terms): void {
  const { out } = terms;
  const declare = (name: Node, value: TermId): void => {
    declareAt(terms, "variable", name, name, { from }, { values: [value] });
  };
  const bind = (node: Node | undefined, value: TermId, depth: number): void => {
    if (!node || depth > MAX_DEPTH || node.type.startsWith("scoped_") || node.type === "macro_invocation") return;
    const type = fieldOf(node, "type");
    // `_` is no named node, but it takes a position.
    const parts = node.children.filter(
      (part) => (part.isNamed || part.type === "_") && part.id !== type?.id && !part.type.endsWith("comment"),
    );
    const bindItems = (of: TermId): void => {
      // What follows `..` is counted from the end.
      const rest = parts.findIndex((part) => part.type === "remaining_field_pattern");
      for (const [position, part] of parts.entries())
        bind(part, rest >= 0 && position > rest ? out.unknown : out.add({ kind: "item", of, position }), depth + 1);
    };
    if (isBinding(node, terms)) declare(node, value);
    else if (node.type === "tuple_pattern") bindItems(value);
    else if (node.type === "tuple_struct_pattern" && type) {
      const name = terms.text(type);
      const variant = terms.type(type);
      if (name === "Some" || name === "Ok") bind(parts[0], out.add({ kind: "unwrap", of: value }), depth + 1);
      else if (name === "Err") bind(parts[0], out.add({ kind: "item", of: value, position: 1 }), depth + 1);
      else bindItems(variant);
    } else if (node.type === "struct_pattern") {
      const whole = terms.type(type);
      for (const part of parts) {
        const [name, inner] = [fieldOf(part, "name"), fieldOf(part, "pattern")];
        const field = name && terms.name(name, "value", whole);
        if (name && field !== undefined && !inner) declare(name, field);
        else bind(inner, field ?? out.unknown, depth + 1);
      }
    } else if (node.type === "slice_pattern") {
      for (const part of parts)
        bind(part, part.type === "captured_pattern" ? value : out.add({ kind: "index", of: value }), depth + 1);
    } else for (const part of parts) bind(part, value, depth + 1);
  };
  bind(pattern, source, 0);
}
