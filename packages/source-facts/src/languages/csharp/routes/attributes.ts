import { childrenOfType, defineAnnotations, toAnnotation } from "../../../routes/annotated-tree.js";
import { NOTHING, text } from "../../../routes/code.js";
import { childrenOf } from "../../../routes/lower-tree.js";
import { childOf, fieldText } from "../../../tree-sitter/nodes.js";
import { LOWERING } from "./lower.js";

export const csharpAttributes = defineAnnotations({
  types: "class_declaration interface_declaration record_declaration",
  methods: "method_declaration",
  constants: "variable_declarator",
  lowering: {
    ...LOWERING,
    attribute_argument: (node, lower) => lower(childrenOf(node).at(-1)),
    invocation_expression: (node) =>
      fieldText(node, "function") === "nameof"
        ? text(node.childForFieldName("arguments")?.descendantsOfType("identifier").at(-1)?.text ?? "")
        : NOTHING,
  },
  annotationsOf: (declaration, lower) =>
    childrenOfType(declaration, "attribute_list")
      .flatMap((list) => childrenOfType(list, "attribute"))
      .map((node) =>
        toAnnotation(node.childForFieldName("name"), childOf(node, "attribute_argument_list"), lower, (one) => {
          // `template: "a"` names a parameter, and `Name = "a"` a property.
          const [key, value] = childrenOf(childOf(one, "assignment_expression") ?? one);
          return key && value && [key.text, value];
        }),
      ),
  basesOf: (type) => childrenOf(childOf(type, "base_list")).filter((base) => base.type !== "argument_list"),
  constantOf: (node) => [fieldText(node, "name"), childrenOf(node)[1] ?? null],
});
