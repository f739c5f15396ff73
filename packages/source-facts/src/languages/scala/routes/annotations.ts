import { childrenOfType, defineAnnotations, toAnnotation } from "../../../routes/annotated-tree.js";
import { NOTHING, named, text } from "../../../routes/code.js";
import { lowerSum, unescapeText } from "../../../routes/lower-tree.js";
import { fieldText, unquote } from "../../../tree-sitter/nodes.js";

export const scalaAnnotations = defineAnnotations({
  types: "class_definition trait_definition object_definition",
  methods: "function_definition function_declaration",
  constants: "val_definition",
  lowering: {
    identifier: (node) => named(node.text),
    field_expression: (node, lower) => ({
      kind: "member",
      object: lower(node, "value"),
      name: fieldText(node, "field"),
    }),
    string: (node) => text(unescapeText(unquote(node.text) ?? "")),
    infix_expression: lowerSum,
    call_expression: (node, lower) =>
      fieldText(node, "function") === "Array"
        ? { kind: "list", items: lower.all(node.childForFieldName("arguments")) }
        : NOTHING,
  },
  annotationsOf: (declaration, lower) =>
    childrenOfType(declaration, "annotation").map((node) =>
      toAnnotation(node.childForFieldName("name"), node.childForFieldName("arguments"), lower, (one) =>
        one.type === "assignment_expression" ? [fieldText(one, "left"), one.childForFieldName("right")] : undefined,
      ),
    ),
  basesOf: (type) =>
    type
      .childForFieldName("extend")
      ?.childrenForFieldName("type")
      .filter(({ isNamed }) => isNamed) ?? [],
  constantOf: (node) => [fieldText(node, "pattern"), node.childForFieldName("value")],
});
