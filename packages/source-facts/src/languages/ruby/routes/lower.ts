import { UNKNOWN_PART } from "@project-map/core-model";
import { named, SPREAD, text } from "../../../routes/code.js";
import { childrenOf, defineLowering, lineOf, splitEntries } from "../../../routes/lower-tree.js";
import { fieldText, type Node } from "../../../tree-sitter/nodes.js";

function pairOf(node: Node): [string, Node | null] | undefined {
  if (node.type === "hash_splat_argument") return [SPREAD, node];
  if (node.type !== "pair") return undefined;
  const key = fieldText(node, "key");
  // A key that is a string keeps its opening quote, which tells `"photos" => "a#b"` from an option.
  return [
    key
      .replace(/^:|["']$/g, "")
      .replace(/^'/, '"')
      .replace(/#\{[^}]{0,200}\}/g, UNKNOWN_PART),
    node.childForFieldName("value"),
  ];
}

export const lowerRuby = defineLowering({
  "identifier constant scope_resolution true false nil": (node) => named(node.text),
  string: (node) =>
    text(node.namedChildren.map((part) => (part.type === "interpolation" ? UNKNOWN_PART : part.text)).join("")),
  "simple_symbol bare_symbol bare_string": (node) => text(node.text.replace(/^:/, "")),
  "array symbol_array string_array": (node, lower) => ({ kind: "list", items: lower.all(node) }),
  hash: (node, lower) => ({ kind: "table", fields: splitEntries(childrenOf(node), lower, pairOf).named }),
  "method singleton_method": (node, lower) => ({ kind: "function", parameters: [], items: [lower(node, "body")] }),
  class: (node, lower) => ({ kind: "class", name: fieldText(node, "name"), items: [lower(node, "body")] }),
  call(node, lower) {
    const name = fieldText(node, "method");
    const block = node.childForFieldName("block");
    return {
      kind: "call",
      callee: node.childForFieldName("receiver")
        ? { kind: "member", object: lower(node, "receiver"), name }
        : named(name),
      ...splitEntries(childrenOf(node.childForFieldName("arguments")), lower, pairOf),
      block: block ? lower.all(block.childForFieldName("body")) : undefined,
      line: lineOf(node),
    };
  },
});
