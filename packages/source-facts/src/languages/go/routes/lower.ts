import { type Code, dottedName, lastName, NOTHING, named, text } from "../../../routes/code.js";
import { childrenOf, defineLowering, lineOf, splitEntries } from "../../../routes/lower-tree.js";
import { fieldText, type Node } from "../../../tree-sitter/nodes.js";

/** The member by which a loop's variable is known, where the loop calls each function of a list. */
export const ANY_ITEM = "[]";

function parametersOf(list: Node | null): { name: string; type: string }[] {
  return childrenOf(list).flatMap((one) =>
    one.childrenForFieldName("name").map((name) => ({ name: name.text, type: fieldText(one, "type") })),
  );
}

/** A value goes by the name of its type, which a constructor's name tells: `users.NewHandler()`. */
function constructed(callee: Code): string | undefined {
  const name = dottedName(callee) ?? "";
  const isType = /^New[A-Z]/.test(lastName(name)) && !/(Router|Mux|Engine|Routes)$/.test(name);
  return isType ? name.replace(/New(\w+)$/, "$1") : undefined;
}

export const lowerGo = defineLowering({
  identifier: (node) => named(node.text),
  "interpreted_string_literal raw_string_literal": (node) => text(node.text.slice(1, -1)),
  selector_expression: (node, lower) => ({
    kind: "member",
    object: lower(node, "operand"),
    name: fieldText(node, "field"),
  }),
  binary_expression: (node, lower) => ({
    kind: fieldText(node, "operator") === "+" ? "join" : "other",
    items: lower.all(node),
  }),
  "unary_expression parenthesized_expression literal_element": (node, lower) => lower(childrenOf(node)[0]),
  call_expression(node, lower) {
    const target = node.childForFieldName("function");
    const callee = lower(target);
    const args = lower.all(node.childForFieldName("arguments"));
    const line = lineOf(target?.childForFieldName("field") ?? node);
    if (dottedName(callee) === "new") return { kind: "call", callee, args: [], line, makes: dottedName(args[0]) };
    return { kind: "call", callee, args, line, makes: constructed(callee), isGuess: true };
  },
  composite_literal(node, lower) {
    const type = fieldText(node, "type");
    const entries = splitEntries(childrenOf(node.childForFieldName("body")), lower, (one) =>
      one.type === "keyed_element" ? [fieldText(one, "key"), one.childForFieldName("value")] : undefined,
    );
    if (type.startsWith("[")) return { kind: "list", items: entries.args };
    return { kind: "call", callee: named(type), ...entries, makes: type, line: lineOf(node) };
  },
  "short_var_declaration assignment_statement var_spec const_spec"(node, lower) {
    const isSpec = node.type.endsWith("spec");
    const names = isSpec ? node.childrenForFieldName("name") : childrenOf(node.childForFieldName("left"));
    const values =
      fieldText(node, "operator") === "+=" ? [] : lower.all(node.childForFieldName(isSpec ? "value" : "right"));
    const declares = node.type !== "assignment_statement";
    // A package's list of functions stands for itself, so that what fills it and what calls it name the same thing.
    const isRegistry = fieldText(node, "type").startsWith("[]func(") && node.parent?.parent?.type === "source_file";
    if (isRegistry && values.length === 0) values.push(...names.map((name) => named(name.text)));
    return {
      kind: "other",
      items: names.map((name, at) => ({ kind: "assign", name: name.text, value: values[at] ?? NOTHING, declares })),
    };
  },
  "function_declaration method_declaration func_literal"(node, lower) {
    const [self] = parametersOf(node.childForFieldName("receiver"));
    const owner = fieldText(childrenOf(node.childForFieldName("receiver"))[0], "type").replace(/^\*|\[.*/g, "");
    return {
      kind: "function",
      name: [owner, fieldText(node, "name")].filter(Boolean).join(".") || undefined,
      self: self?.name,
      parameters: parametersOf(node.childForFieldName("parameters")),
      items: [lower(node, "body")],
    };
  },
  return_statement: (node, lower) => ({ kind: "return", value: lower(childrenOf(childrenOf(node)[0])[0]) }),
  for_statement(node, lower) {
    const [clause] = childrenOf(node);
    const item = clause?.type === "range_clause" ? childrenOf(clause.childForFieldName("left"))[1]?.text : undefined;
    const items = lower.all(node);
    if (!clause || !item || !fieldText(node, "body").includes(`${item}(`)) return { kind: "other", items };
    const list = lower(clause, "right");
    if (list.kind !== "name") return { kind: "other", items };
    const value: Code = { kind: "member", object: list, name: ANY_ITEM };
    return { kind: "block", items: [{ kind: "assign", name: item, value, declares: true }, ...items] };
  },
  block: (node, lower) => ({ kind: "block", items: lower.all(node) }),
  "if_statement expression_switch_statement": (node, lower) => ({ kind: "branch", items: lower.all(node) }),
  "import_declaration type_declaration": () => NOTHING,
});
