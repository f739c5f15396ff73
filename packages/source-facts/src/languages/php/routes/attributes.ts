import { defineAnnotations, toAnnotation } from "../../../routes/annotated-tree.js";
import { childrenOf } from "../../../routes/lower-tree.js";
import { fieldText } from "../../../tree-sitter/nodes.js";
import { LOWERING } from "./lower.js";

export const phpAttributes = defineAnnotations({
  types: "class_declaration interface_declaration trait_declaration",
  methods: "method_declaration function_definition",
  constants: "const_element",
  lowering: LOWERING,
  annotationsOf: (declaration, lower) =>
    childrenOf(declaration.childForFieldName("attributes"))
      .flatMap(childrenOf)
      .map((node) =>
        toAnnotation(node.firstNamedChild, node.childForFieldName("parameters"), lower, (one) =>
          fieldText(one, "name") ? [fieldText(one, "name"), one] : undefined,
        ),
      ),
  constantOf(node) {
    const [name, value = null] = childrenOf(node);
    return name && [name.text, value];
  },
});
