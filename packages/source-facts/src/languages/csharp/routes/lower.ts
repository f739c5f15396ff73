import { NOTHING, named, text } from "../../../routes/code.js";
import { childrenOf, defineLowering, type Lowering, lineOf, unescapeText } from "../../../routes/lower-tree.js";
import { fieldText } from "../../../tree-sitter/nodes.js";

export const LOWERING: Lowering = {
  identifier: (node) => named(node.text),
  string_literal: (node) => text(unescapeText(node.text.slice(1, -1))),
  "verbatim_string_literal raw_string_literal": (node) => text(node.text.replace(/^@?"+|(?<!")"+$/g, "")),
  string_content: (node) => text(node.text.replace(/([{}])\1/g, "$1")),
  interpolated_string_expression: (node, lower) => ({
    kind: "join",
    items: node.namedChildren
      .filter(({ type }) => /^(string_content|interpolation)$/.test(type))
      .map((part) => lower(part)),
  }),
  interpolation: (node, lower) => lower(node.namedChildren.find(({ type }) => type !== "interpolation_brace")),
  binary_expression: (node, lower) => ({
    kind: fieldText(node, "operator") === "+" ? "join" : "other",
    items: lower.all(node),
  }),
  member_access_expression: (node, lower) => ({
    kind: "member",
    object: lower(node, "expression"),
    name: fieldText(node, "name").replace(/<.*/s, ""),
  }),
  argument: (node, lower) => lower(childrenOf(node).at(-1)),
  invocation_expression: (node, lower) => ({
    kind: "call",
    callee: lower(node, "function"),
    args: lower.all(node.childForFieldName("arguments")),
    line: lineOf(node.childForFieldName("arguments")),
  }),
  variable_declarator: (node, lower) => ({
    kind: "assign",
    name: fieldText(node, "name"),
    value: lower(childrenOf(node)[1]),
    declares: true,
  }),
  "method_declaration lambda_expression"(node, lower) {
    const list = node.childForFieldName("parameters");
    const parameters =
      list?.type === "implicit_parameter"
        ? [{ name: list.text }]
        : childrenOf(list).map((one) => ({ name: fieldText(one, "name"), type: fieldText(one, "type") }));
    return { kind: "function", name: fieldText(node, "name") || undefined, parameters, items: [lower(node, "body")] };
  },
  class_declaration: (node, lower) => ({ kind: "class", name: fieldText(node, "name"), items: [lower(node, "body")] }),
  "using_directive attribute_list": () => NOTHING,
};

export const lowerCsharp = defineLowering(LOWERING);
