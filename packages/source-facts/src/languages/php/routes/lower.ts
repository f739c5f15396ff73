import { NOTHING, named, SPREAD, text } from "../../../routes/code.js";
import { childrenOf, defineLowering, type Lowering, lineOf, splitEntries } from "../../../routes/lower-tree.js";
import { fieldText, type Node, unquote } from "../../../tree-sitter/nodes.js";

function shortName(name: string): string {
  return name.replace(/^.*\\/, "");
}

function parametersOf(node: Node): { name: string }[] {
  return childrenOf(node.childForFieldName("parameters")).map((one) => ({ name: fieldText(one, "name") }));
}

export const LOWERING: Lowering = {
  "name qualified_name": (node) => named(shortName(node.text)),
  "variable_name boolean": (node) => named(node.text),
  "string encapsed_string": (node) =>
    text(node.type === "string" ? node.text.slice(1, -1) : node.text.slice(1, -1).replace(/\{?\$.*/s, "…")),
  class_constant_access_expression(node) {
    const [type = "", constant] = node.text.split("::");
    return named(constant === "class" ? shortName(type) : `${shortName(type)}.${constant}`);
  },
  binary_expression: (node, lower) => ({
    kind: fieldText(node, "operator") === "." ? "join" : "other",
    items: lower.all(node),
  }),
  "argument parenthesized_expression array_element_initializer": (node, lower) => lower(childrenOf(node).at(-1)),
  array_creation_expression(node, lower) {
    const { args, named: fields } = splitEntries(childrenOf(node), lower, (element) => {
      const [key, value] = childrenOf(element);
      if (key?.type === "variadic_unpacking") return [SPREAD, key];
      return value && [unquote(key?.text) ?? "…", value];
    });
    return fields.size > 0 ? { kind: "table", fields } : { kind: "list", items: args };
  },
  "scoped_call_expression member_call_expression function_call_expression"(node, lower) {
    const object = node.childForFieldName("scope") ?? node.childForFieldName("object");
    const list = node.childForFieldName("arguments");
    return {
      kind: "call",
      callee: object
        ? { kind: "member", object: lower(object), name: fieldText(node, "name") }
        : lower(node, "function"),
      ...splitEntries(childrenOf(list), lower, (one) =>
        fieldText(one, "name") ? [fieldText(one, "name"), one] : undefined,
      ),
      line: lineOf(list),
    };
  },
  "require_expression require_once_expression include_expression include_once_expression": (node, lower) => ({
    kind: "call",
    callee: named("require"),
    args: lower.all(node),
    line: lineOf(node),
  }),
  "anonymous_function arrow_function": (node, lower) => ({
    kind: "function",
    parameters: parametersOf(node),
    items: [lower(node, "body")],
  }),
  method_declaration(node, lower) {
    // Laravel's routes may be loaded by a static method, from a path that its caller completes.
    const isLoader = childrenOf(node).some(({ type }) => type === "static_modifier") && node.text.includes("Route::");
    if (!isLoader) return { kind: "other", items: lower.all(node) };
    // A parameter that is assigned to no longer holds what the caller gave.
    const assigned = node
      .descendantsOfType(["assignment_expression", "augmented_assignment_expression"])
      .map((one) => fieldText(one, "left"));
    return {
      kind: "function",
      name: fieldText(node, "name"),
      parameters: parametersOf(node).map((one) => (assigned.includes(one.name) ? { name: "" } : one)),
      items: [lower(node, "body")],
    };
  },
  namespace_use_declaration: () => NOTHING,
};

export const lowerPhp = defineLowering(LOWERING);
