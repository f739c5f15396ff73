import { type Code, dottedName, NOTHING, named, SPREAD, text } from "../../../routes/code.js";
import { childrenOf, defineLowering, type Lowering, lineOf, splitEntries } from "../../../routes/lower-tree.js";
import { fieldText, type Node, unquote } from "../../../tree-sitter/nodes.js";

/** The key and the value of a keyword argument, of a dictionary's pair, or of `**options`. */
export function entryOf(node: Node): [string, Node | null] | undefined {
  if (node.type === "dictionary_splat") return [SPREAD + node.startIndex, node.firstNamedChild];
  if (node.type === "pair") return [unquote(fieldText(node, "key")) ?? SPREAD, node.childForFieldName("value")];
  return node.type === "keyword_argument" ? [fieldText(node, "name"), node.childForFieldName("value")] : undefined;
}

export const LOWERING: Lowering = {
  "identifier true false none": (node) => named(node.text),
  subscript(node, lower) {
    const name = unquote(fieldText(node, "subscript"));
    return name ? { kind: "member", object: lower(node, "value"), name } : NOTHING;
  },
  attribute: (node, lower) => ({ kind: "member", object: lower(node, "object"), name: fieldText(node, "attribute") }),
  string(node, lower) {
    const isFormat = /^r?f/i.test(node.text);
    const items = node.namedChildren.slice(1, -1).map((part): Code => {
      if (part.type === "interpolation") return lower(part, "expression");
      return text(isFormat ? part.text.replace(/([{}])\1/g, "$1") : part.text);
    });
    return items.length === 1 && items[0]?.kind === "text" ? items[0] : { kind: "join", items };
  },
  concatenated_string: (node, lower) => ({ kind: "join", items: lower.all(node) }),
  binary_operator: (node, lower) => ({
    kind: fieldText(node, "operator") === "+" ? "join" : "other",
    items: lower.all(node),
  }),
  "list tuple set": (node, lower) => ({ kind: "list", items: lower.all(node) }),
  "parenthesized_expression list_splat await": (node, lower) => lower(childrenOf(node)[0]),
  dictionary: (node, lower) => ({ kind: "table", fields: splitEntries(childrenOf(node), lower, entryOf).named }),
  call(node, lower) {
    const entries = splitEntries(childrenOf(node.childForFieldName("arguments")), lower, entryOf);
    if (fieldText(node, "function") === "dict" && entries.args.length === 0)
      return { kind: "table", fields: entries.named };
    return { kind: "call", callee: lower(node, "function"), ...entries, line: lineOf(node) };
  },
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
    return definition.kind === "function" || definition.kind === "class" ? { ...definition, decorators } : definition;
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
};

export const lowerPython = defineLowering(LOWERING);
