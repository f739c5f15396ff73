import type { AnnotatedType } from "../../../routes/annotated.js";
import { childrenOfType, defineAnnotations, toAnnotation } from "../../../routes/annotated-tree.js";
import { type Code, NOTHING, named, text } from "../../../routes/code.js";
import { childrenOf, lowerSum, unescapeText } from "../../../routes/lower-tree.js";
import { childOf, type Node } from "../../../tree-sitter/nodes.js";
import type { Parse } from "../../../tree-sitter/runtime.js";

/** The grammar takes `$NAME` for plain text. */
function lowerContent(content: string): Code[] {
  return content
    .split(/(?<!\\)\$([A-Za-z_]\w*)/)
    .map((part, at) => (at % 2 ? named(part) : text(unescapeText(part).replaceAll("\\$", "$"))));
}

const read = defineAnnotations({
  types: "class_declaration object_declaration",
  methods: "function_declaration",
  constants: "property_declaration",
  lowering: {
    identifier: (node) => named(node.text),
    navigation_expression: (node, lower) => ({
      kind: "member",
      object: lower(node.firstNamedChild),
      name: node.lastNamedChild?.text ?? "",
    }),
    "string_literal multiline_string_literal"(node, lower) {
      const items: Code[] = [];
      let content = "";
      for (const part of node.namedChildren) {
        if (part.type === "interpolation") items.push(...lowerContent(content), lower(part.firstNamedChild));
        content = part.type === "interpolation" ? "" : content + part.text;
      }
      return { kind: "join", items: [...items, ...lowerContent(content)] };
    },
    binary_expression: lowerSum,
    "value_argument parenthesized_expression": (node, lower) => lower(childrenOf(node).at(-1)),
    collection_literal: (node, lower) => ({ kind: "list", items: lower.all(node) }),
    call_expression: (node, lower) =>
      node.firstNamedChild?.text === "arrayOf" ? { kind: "list", items: lower.all(node.lastNamedChild) } : NOTHING,
  },
  annotationsOf: (declaration, lower) =>
    childrenOfType(childOf(declaration, "modifiers"), "annotation")
      .flatMap((node) => childrenOfType(node, "user_type", "constructor_invocation"))
      .map((node) =>
        toAnnotation(childOf(node, "user_type") ?? node, childOf(node, "value_arguments"), lower, (one) => {
          const [key, value] = childrenOf(one);
          return key && value && [key.text, value];
        }),
      ),
  basesOf: (type) =>
    childrenOf(childOf(type, "delegation_specifiers")).flatMap((base) => base.descendantsOfType("user_type")[0] ?? []),
  constantOf(node) {
    const name = childOf(childOf(node, "variable_declaration"), "identifier")?.text ?? "";
    return [name, node.children.some(({ type }) => type === "=") ? (childrenOf(node).at(-1) ?? null) : null];
  },
});

const PREAMBLE = /^(shebang|file_annotation|package_header|import)$/;

/**
 * At the top of a file, where a script may have expressions, the grammar often takes `@A("b")` above a class for one.
 * Such a file is parsed again as the body of an object, which can hold only declarations.
 */
export function kotlinAnnotations(root: Node, whole: string, parse: Parse): AnnotatedType[] {
  const items = childrenOf(root).filter(({ type }) => !PREAMBLE.test(type));
  if (!items.some(({ type }) => type.endsWith("_expression"))) return read(root);
  const start = items[0]?.startIndex;
  let types: AnnotatedType[] = [];
  parse(`${whole.slice(0, start)}object File { ${whole.slice(start)}\n}\n`, (wrapped) => {
    // The object is the first type with a name, and stands for what lies outside any type.
    types = read(wrapped).map((type, at) => (at === 1 ? { ...type, name: "" } : type));
  });
  return types;
}
