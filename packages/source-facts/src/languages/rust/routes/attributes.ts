import { findAnnotation, pathsIn } from "../../../routes/annotated.js";
import { defineAnnotations, toAnnotation } from "../../../routes/annotated-tree.js";
import { text } from "../../../routes/code.js";
import type { Framework } from "../../../routes/framework.js";
import { childrenOf, unescapeText } from "../../../routes/lower-tree.js";
import type { Node } from "../../../tree-sitter/nodes.js";

/** The attributes of an item are the siblings before it, with comments among them. */
function attributesAbove(item: Node): Node[] {
  const found: Node[] = [];
  for (let node = item.previousNamedSibling; node; node = node.previousNamedSibling) {
    if (node.type === "attribute_item") found.push(...childrenOf(node));
    else if (!node.type.endsWith("comment")) break;
  }
  return found.reverse();
}

export const rustAttributes = defineAnnotations({
  methods: "function_item",
  lowering: {
    string_literal: (node) => text(unescapeText(node.text.slice(1, -1))),
    raw_string_literal: (node) => text(node.firstNamedChild?.text ?? ""),
  },
  annotationsOf: (item, lower) =>
    attributesAbove(item).map((node) =>
      toAnnotation(node.firstNamedChild, node.childForFieldName("arguments"), lower, () => undefined),
    ),
});

/** `#[get("/x")]` in Actix Web and Rocket. Their scopes and mounts are not traced, so these routes are partial. */
export const attributes: Framework = {
  signal: /#\[(?:\w+::)?(?:get|post|put|patch|delete)\(\s*(?:r#*)?"/,
  read(source, out) {
    const on = out.router();
    for (const method of source.annotated().flatMap(({ methods }) => methods)) {
      const verb = findAnnotation(method, /^(get|post|put|patch|delete)$/);
      const [path = ""] = pathsIn(verb?.args[0]);
      if (verb) out.route([verb.name], { on, path, handler: method.name, line: verb.line });
    }
  },
};
