import type { TermId } from "../../occurrences/terms.js";
import type { Node } from "../../tree-sitter/nodes.js";
import { childrenOf } from "../../tree-sitter/term-items.js";
import { fieldOf } from "../../tree-sitter/term-nodes.js";
import type { TermRules } from "../../tree-sitter/term-reader.js";
import type { ReadItem, Terms } from "../../tree-sitter/term-rules.js";
import { readAsValue, readGenericCall } from "./generic-calls.js";
import query from "./occurrences.scm?raw";
import { readConstants, readVariables } from "./specs.js";

/** `Stack[T]` as a receiver declares `T`. It is left unknown, and kept from naming a type of the package. */
function declareReceiverTypes(type: Node, terms: Terms): void {
  for (const list of type.descendantsOfType("type_arguments")) {
    for (const node of list.descendantsOfType("type_identifier")) {
      const [at, end] = [node.startIndex, node.endIndex];
      terms.claim(node, terms.out.declare({ form: "type-parameter", name: terms.text(node), at, start: at, end }));
    }
  }
}

/** The grammar has one node for a receiver, for parameters and for results. Results are also the function's type. */
const readParameters: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  const isField = (field: string): boolean => node.parent?.childForFieldName(field)?.id === node.id;
  const form = isField("parameters") ? "parameter" : "variable";
  const parts = childrenOf(node).flatMap((declaration): TermId[] => {
    const written = declaration.childForFieldName("type") ?? undefined;
    if (written && isField("receiver")) declareReceiverTypes(written, terms);
    const isRest = declaration.type === "variadic_parameter_declaration" || undefined;
    const type = isRest ? out.add({ kind: "list", parts: [terms.type(written)] }) : terms.type(written);
    const names = declaration.childrenForFieldName("name").filter(({ isNamed }) => isNamed);
    const [start, end] = [declaration.startIndex, declaration.endIndex];
    return (names.length > 0 ? names : [undefined]).map((each) => {
      const [name, at] = [each && terms.text(each), each?.startIndex ?? start];
      const id = out.declare({ form, name, at, start, end, from: node.endIndex }, { type, isRest });
      if (each) terms.claim(each, id);
      return type;
    });
  });
  if (!isField("result")) return undefined;
  return parts.length === 1 ? parts[0] : out.add({ kind: "tuple", parts });
};

/** A struct or an interface takes the name that it is given. Any other type is a new one, built on what it names. */
const readTypeSpec: ReadItem = (item, terms) => {
  const { out } = terms;
  const [[nameNode], [type]] = [item.parts("name"), item.parts("type")];
  if (!nameNode || !type) return undefined;
  const literal = terms.itemOf(type, "class", "interface");
  const form = literal?.is === "interface" ? "interface" : "class";
  const [start, end] = [item.node.startIndex, item.node.endIndex];
  const id = out.declare({ form, name: terms.text(nameNode), at: nameNode.startIndex, start, end });
  terms.claim(nameNode, id);
  if (literal) terms.skip(literal);
  out.describe(id, { bases: (literal ? literal.list("base") : [type]).map((node) => terms.type(node)) });
  if (type.type === "function_type")
    out.declare({ form: "field", name: "__call", at: type.startIndex - 1, start, end }, { type: terms.type(type) });
  return id;
};

/** `new` takes a value too, where the grammar expects a type. A conversion is parsed in its place. */
const NEW_OF_VALUE =
  /(?<![\w.]|func |\) )new(?=\(\s*(?:["'`\d&!(-]|(?!(?:func|struct|interface|chan)\b)[\w.]+\s*[({+*/%=!|&>-]))/g;

export const occurrences: TermRules = {
  prepare: (text) => text.replace(NEW_OF_VALUE, "any"),
  query,
  isPrivate: (name) => !/^\p{Lu}/u.test(name),
  captures: {
    "parameter-list": readParameters,
    "type-spec": readTypeSpec,
    variables: readVariables,
    constants: readConstants,
    "generic-call": readGenericCall,
    // A loop over a channel has one variable, in the place of a key.
    channel({ node }, terms) {
      const element = terms.type(fieldOf(node, "value"));
      return terms.out.add({ kind: "map", parts: [element, element] });
    },
    subscripts: ({ node }, terms) => readAsValue(node, terms),
  },
};
