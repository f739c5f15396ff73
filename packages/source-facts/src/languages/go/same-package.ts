import type { ImpliedRules } from "../../tree-sitter/define-reader.js";
import { findFreeNames, isField, type NameRules } from "../../tree-sitter/free-names.js";
import { type Node, wordSet } from "../../tree-sitter/nodes.js";
import { visibility } from "./visibility.js";

const RESERVED = wordSet(`
  break case chan const continue default defer else fallthrough for func go goto if import interface map range return
  select struct switch type var any bool byte comparable error float32 float64 int int8 int16 int32 int64 rune string uint
  uint8 uint16 uint32 uint64 uintptr true false iota nil append cap clear close copy delete len make max min new panic recover
  init main
`);

/** Not a member, a label or the key of a field. */
const NAME = /(?<!\w|[^.]\.\s{0,40})[A-Za-z]\w+\b(?:(?!:(?!=))|(?<=\bcase [\w, ]{1,200}))/g;
const PARAMETERS = wordSet("parameter_declaration variadic_parameter_declaration type_parameter_declaration");
const SCOPES = wordSet(`
  block if_statement for_statement expression_switch_statement type_switch_statement expression_case type_case
  communication_case default_case
`);

function scopeAround(node: Node): Node | null {
  let scope = node.parent;
  while (scope && !SCOPES.has(scope.type)) scope = scope.parent;
  return scope;
}

function roleOf(node: Node): ReturnType<NameRules["roleOf"]> {
  const { type } = node;
  const parent = type === "identifier" || type === "type_identifier" ? node.parent : null;
  if (!parent) return undefined;
  const parentType = parent.type;
  if (type === "type_identifier") {
    const isDeclared = /^type_(spec|alias)$/.test(parentType) && isField(node, parent, "name");
    return isDeclared ? { scope: scopeAround(parent) } : "use";
  }
  if (PARAMETERS.has(parentType)) return { scope: parent.parent?.parent };
  if (parentType === "var_spec" || parentType === "const_spec")
    return { from: parent.endIndex, scope: scopeAround(parent) };
  const statement = parentType === "expression_list" ? parent.parent : null;
  if (!statement || parent.nextSibling?.type !== ":=") return "use";
  if (statement.type === "type_switch_statement")
    return { from: statement.childForFieldName("value")?.endIndex, scope: statement };
  // In `total := total(cart)`, the call is of the outer name.
  return { from: statement.endIndex, scope: scopeAround(statement) };
}

const NAMES: NameRules = { candidates: NAME, builtIn: RESERVED, roleOf };

/** The names that a file takes from the other files of its package. */
export const samePackage: ImpliedRules = {
  find: (root, out) => [{ names: findFreeNames(root, out, NAMES) }],
  resolve: ({ names }, file) =>
    visibility
      .sees(file)
      .flatMap((dir) => names.flatMap((name) => file.tree.declarersIn(dir, name)))
      .filter((path) => path.endsWith(".go")),
};
