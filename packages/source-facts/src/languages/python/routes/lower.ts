import { type Code, dottedName, NOTHING, named, text } from "../../../routes/code.js";
import { childrenOf, defineLowering, lineOf, splitEntries } from "../../../routes/lower-tree.js";
import { fieldText, unquote } from "../../../tree-sitter/nodes.js";

export const lowerPython = defineLowering({
  identifier: (node) => named(node.text),
  attribute: (node, lower) => ({ kind: "member", object: lower(node, "object"), name: fieldText(node, "attribute") }),
  string(node, lower) {
    const isFormat = /^r?f/i.test(node.text);
    const items = node.namedChildren.slice(1, -1).map((part): Code => {
      if (part.type === "interpolation") return lower(part, "expression");
      return text(isFormat ? part.text.replace(/([{}])\1/g, "$1") : part.text);
    });
    return { kind: "join", items };
  },
  concatenated_string: (node, lower) => ({ kind: "join", items: lower.all(node) }),
  binary_operator: (node, lower) => ({
    kind: fieldText(node, "operator") === "+" ? "join" : "other",
    items: lower.all(node),
  }),
  "list tuple set": (node, lower) => ({ kind: "list", items: lower.all(node) }),
  "parenthesized_expression list_splat await": (node, lower) => lower(childrenOf(node)[0]),
  dictionary(node, lower) {
    const entries = splitEntries(childrenOf(node), lower, (pair) => [
      unquote(fieldText(pair, "key")) ?? "",
      pair.childForFieldName("value"),
    ]);
    return { kind: "table", fields: entries.named };
  },
  call: (node, lower) => ({
    kind: "call",
    callee: lower(node, "function"),
    ...splitEntries(childrenOf(node.childForFieldName("arguments")), lower, (one) =>
      one.type === "keyword_argument" ? [fieldText(one, "name"), one.childForFieldName("value")] : undefined,
    ),
    line: lineOf(node),
  }),
  assignment: (node, lower) => ({
    kind: "assign",
    name: dottedName(lower(node, "left")) ?? "",
    value: lower(node, "right"),
  }),
  augmented_assignment: (node, lower) => ({
    kind: "assign",
    name: fieldText(node, "left"),
    value: { kind: "join", items: lower.all(node) },
  }),
  function_definition: (node, lower) => ({
    kind: "function",
    name: fieldText(node, "name"),
    parameters: childrenOf(node.childForFieldName("parameters"))
      .map((one) => ({ name: /\w*/.exec(one.text)?.[0] ?? "", type: fieldText(one, "type") }))
      .filter(({ name }) => name !== "self"),
    items: lower.all(node.childForFieldName("body")),
  }),
  decorated_definition(node, lower) {
    const definition = lower(node, "definition");
    const decorators = node.namedChildren.filter(({ type }) => type === "decorator").flatMap(lower.all);
    return definition.kind === "function" ? { ...definition, decorators } : definition;
  },
  class_definition: (node, lower) => ({
    kind: "class",
    name: fieldText(node, "name"),
    self: "self",
    items: [lower(node, "body")],
  }),
  return_statement: (node, lower) => ({ kind: "return", value: lower(childrenOf(node)[0]) }),
  for_statement: (node, lower) => ({
    kind: "each",
    name: fieldText(node, "left"),
    list: lower(node, "right"),
    items: [lower(node, "body")],
  }),
  "if_statement except_clause": (node, lower) => ({ kind: "branch", items: lower.all(node) }),
  "import_statement import_from_statement": () => NOTHING,
});
