import { type ImpliedFact, stemOf } from "@project-map/core-model";
import type { LinkedFile } from "../../language.js";
import { nearest } from "../../resolution/targets.js";
import type { Collector } from "../../tree-sitter/collector.js";
import type { ImpliedRules } from "../../tree-sitter/define-reader.js";
import { findDeclared, findFreeNames, isField, type NameRules } from "../../tree-sitter/free-names.js";
import { type Node, wordSet } from "../../tree-sitter/nodes.js";
import { GLOBAL } from "../../use-rules.js";
import { namespacesAround } from "./visibility.js";

/** Members are capitalised too. A word before `(`, `=` or `;` is one, unless what precedes it asks for a type. */
const CANDIDATE = /(?<![\w.])[A-Z][A-Z\d]*[a-z]\w*\b(?:(?! ?[(=;]| \{ get)|(?<=(?:\b(?:new|is|as|not) |: )\w{1,80}))/g;
const LOCAL_TYPE = /\b(?:class|struct|interface|enum|record) +\w+/g;
const MEMBER = /[\w>?\]] [A-Z]\w*(?=\s*(?:\{\s*(?:get|set|init)\b|=|[;,)]))/g;
const TYPE_LISTS = wordSet("type_argument_list base_list explicit_interface_specifier");
const TYPE_DECLARATION = /^(class|struct|interface|enum|record)_declaration$/;

function isType(node: Node, parent: Node): boolean {
  const { type } = parent;
  if (TYPE_LISTS.has(type) || isField(node, parent, "type") || isField(node, parent, "returns")) return true;
  if (type === "as_expression" || type === "is_expression") return isField(node, parent, "right");
  if (type === "constant_pattern") return true;
  const outer = type === "generic_name" || type === "qualified_name" ? parent.parent : null;
  return outer !== null && (isType(parent, outer) || outer.type === "member_access_expression");
}

function findTypeNames(root: Node, out: Collector): string[] {
  let members: ReadonlySet<string> | undefined;
  const roleOf: NameRules["roleOf"] = (node) => {
    const parent = node.type === "identifier" ? node.parent : null;
    if (!parent) return undefined;
    if (parent.type === "type_parameter") return { scope: parent.parent?.parent };
    if (TYPE_DECLARATION.test(parent.type)) return { scope: undefined };
    // The grammar takes the `A || b` of `a is A || b` for one constant.
    if (out.file.text.endsWith(" is ", node.startIndex) && parent.type === "binary_expression") return "use";
    if (parent.type !== "member_access_expression") return isType(node, parent) ? "use" : undefined;
    // `Name.Member` starts with a type, unless the file has a property or a field of that name.
    members ??= new Set(findDeclared(root, out.file.text, MEMBER, (name) => isField(name, name.parent, "name")));
    return members.has(node.text) ? undefined : "use";
  };
  return findFreeNames(root, out, { candidates: CANDIDATE, hoisted: LOCAL_TYPE, roleOf });
}

function find(root: Node, out: Collector): ImpliedFact[] {
  const namespaces = (out.result().provides ?? []).filter((name) => name.startsWith("dotnet:"));
  const kind = namespaces.length > 0 ? "type" : "global";
  for (const { name, owner, exported } of out.symbols) if (exported && !owner) out.provide(`dotnet-${kind}:${name}`);
  return namespaces.length > 1 ? [] : [{ names: findTypeNames(root, out) }];
}

function findType(name: string, scopes: readonly string[], { path: from, tree }: LinkedFile): string | undefined {
  const declarers = tree.providersOf(`dotnet-type:${name}`);
  for (const scope of declarers.length > 0 ? scopes.filter((one) => one !== GLOBAL) : []) {
    const members = tree.providersOf(scope);
    const files = declarers.filter((path) => members.includes(path));
    // A partial class has several files.
    const namesakes = files.filter((path) => stemOf(path) === name);
    if (files.length > 0) return nearest(namesakes.length > 0 ? namesakes : files, from);
  }
  // Each project has a global namespace of its own, so two such types cannot be told apart.
  const globals = tree.providersOf(`dotnet-global:${name}`);
  return globals.length === 1 && declarers.length === 0 ? globals[0] : undefined;
}

/** The types that a file sees without a `using`, which has an edge of its own. */
export const sameNamespace: ImpliedRules = {
  find,
  resolve({ names }, file) {
    const scopes = namespacesAround(file);
    return names.flatMap((name) => findType(name, scopes, file) ?? []);
  },
};
