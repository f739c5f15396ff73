import type { ImportFact } from "@project-map/core-model";
import { type Code, NOTHING, named, text } from "../../../routes/code.js";
import { childrenOf, defineLowering, type Lowering, lineOf } from "../../../routes/lower-tree.js";
import { fieldText, type Node } from "../../../tree-sitter/nodes.js";

function isTestOnly(node: Node): boolean {
  return /^#\[(cfg\(test\)|(tokio::)?test)/.test(node.previousNamedSibling?.text ?? "");
}

/** `a::b::make` is a name in the module `a::b`, and `a::Type::new` is a member of a type. */
function lowerPath(path: string, imports: readonly ImportFact[]): Code {
  const parts = path.replace(/::<.*>|\s/gs, "").split("::");
  const type = parts.findIndex((part) => /^[A-Z]/.test(part));
  const modules = parts.splice(0, type < 0 ? parts.length - 1 : type);
  for (const { specifier, bindings } of imports) {
    const used = bindings?.find(({ name, as = name }) => as === modules[0]);
    if (used) modules[0] = used.name === "*" || used.name === specifier ? specifier : `${specifier}::${used.name}`;
  }
  const [head = "", ...rest] = modules.length > 0 ? [`<${modules.join("::")}>`, ...parts] : parts;
  return rest.reduce((object, name): Code => ({ kind: "member", object, name }), named(head));
}

const RULES: Lowering = {
  identifier: (node) => named(node.text),
  string_literal: (node) => text(node.text.slice(1, -1)),
  field_expression: (node, lower) => ({ kind: "member", object: lower(node, "value"), name: fieldText(node, "field") }),
  "reference_expression await_expression try_expression generic_function parenthesized_expression": (node, lower) =>
    lower(childrenOf(node)[0]),
  call_expression: (node, lower) => ({
    kind: "call",
    callee: lower(node, "function"),
    args: lower.all(node.childForFieldName("arguments")),
    line: lineOf(node.childForFieldName("arguments")),
  }),
  "let_declaration const_item static_item": (node, lower) => ({
    kind: "assign",
    name: fieldText(node, "pattern") || fieldText(node, "name"),
    value: lower(node, "value"),
    declares: true,
  }),
  assignment_expression: (node, lower) => ({
    kind: "assign",
    name: fieldText(node, "left"),
    value: lower(node, "right"),
  }),
  function_item(node, lower) {
    if (isTestOnly(node)) return NOTHING;
    const items = lower.all(node.childForFieldName("body"));
    const parameters = childrenOf(node.childForFieldName("parameters")).map((one) => ({
      name: fieldText(one, "pattern"),
      type: fieldText(one, "type"),
    }));
    const result: Code = { kind: "return", value: items.pop() ?? NOTHING };
    return { kind: "function", name: fieldText(node, "name"), parameters, items: [...items, result] };
  },
  return_expression: (node, lower) => ({ kind: "return", value: lower(childrenOf(node)[0]) }),
  impl_item: (node, lower) => ({
    kind: "class",
    name: fieldText(node, "type"),
    self: "Self",
    items: [lower(node, "body")],
  }),
  mod_item: (node, lower) => (isTestOnly(node) ? NOTHING : lower(node, "body")),
  "use_declaration macro_invocation attribute_item struct_item enum_item": () => NOTHING,
};

export function lowerRust(root: Node, imports: readonly ImportFact[]): Code[] {
  return defineLowering({ ...RULES, scoped_identifier: (node) => lowerPath(node.text, imports) })(root);
}
