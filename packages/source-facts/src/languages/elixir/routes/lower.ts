import { UNKNOWN_PART } from "@project-map/core-model";
import { NOTHING, named, text } from "../../../routes/code.js";
import { childrenOf, defineLowering, lineOf, splitEntries } from "../../../routes/lower-tree.js";
import { childOf, fieldText } from "../../../tree-sitter/nodes.js";

export const lowerElixir = defineLowering({
  "identifier alias boolean": (node) => named(node.text),
  atom: (node) => text(node.text.slice(1)),
  string: (node) =>
    text(node.namedChildren.map((part) => (part.type === "interpolation" ? UNKNOWN_PART : part.text)).join("")),
  list: (node, lower) => ({ kind: "list", items: lower.all(node) }),
  sigil: (node) => ({ kind: "list", items: (childOf(node, "quoted_content")?.text.match(/\S+/g) ?? []).map(text) }),
  // A module's attribute, such as `@doc "…"`, looks like a call.
  unary_operator: () => NOTHING,
  call(node, lower) {
    const written = childrenOf(childOf(node, "arguments")).flatMap((one) =>
      one.type === "keywords"
        ? childrenOf(one)
        : childOf(one, "keywords") && one.type === "list"
          ? childrenOf(childOf(one, "keywords"))
          : [one],
    );
    return {
      kind: "call",
      callee: lower(node, "target"),
      ...splitEntries(written, lower, (one) =>
        one.type === "pair" ? [fieldText(one, "key").replace(/:\s*$/, ""), one.childForFieldName("value")] : undefined,
      ),
      block: lower.all(childOf(node, "do_block")),
      line: lineOf(node),
    };
  },
});
