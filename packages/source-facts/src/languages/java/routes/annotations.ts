import { childrenOfType, defineAnnotations, toAnnotation } from "../../../routes/annotated-tree.js";
import { named, text } from "../../../routes/code.js";
import { childrenOf, lowerSum, unescapeText } from "../../../routes/lower-tree.js";
import { childOf, fieldText, unquote } from "../../../tree-sitter/nodes.js";

export const javaAnnotations = defineAnnotations({
  types: "class_declaration interface_declaration record_declaration enum_declaration",
  methods: "method_declaration",
  constants: "variable_declarator",
  lowering: {
    identifier: (node) => named(node.text),
    field_access: (node, lower) => ({ kind: "member", object: lower(node, "object"), name: fieldText(node, "field") }),
    // A text block starts on the line after its quotes.
    string_literal: (node) =>
      text(
        unescapeText(unquote(node.text) ?? "")
          .replace(/^[ \t]*\n\s*/, "")
          .trimEnd(),
      ),
    binary_expression: lowerSum,
    parenthesized_expression: (node, lower) => lower(childrenOf(node)[0]),
    element_value_array_initializer: (node, lower) => ({ kind: "list", items: lower.all(node) }),
  },
  annotationsOf: (declaration, lower) =>
    childrenOfType(childOf(declaration, "modifiers"), "annotation", "marker_annotation").map((node) =>
      toAnnotation(node.childForFieldName("name"), node.childForFieldName("arguments"), lower, (one) =>
        one.type === "element_value_pair" ? [fieldText(one, "key"), one.childForFieldName("value")] : undefined,
      ),
    ),
  basesOf: (type) =>
    childrenOfType(type, "superclass", "super_interfaces", "extends_interfaces").flatMap((clause) =>
      childrenOf(childOf(clause, "type_list") ?? clause),
    ),
  constantOf: (node) => [fieldText(node, "name"), node.childForFieldName("value")],
});
