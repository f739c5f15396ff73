import type { ImpliedFact } from "@project-map/core-model";
import type { LinkedFile } from "../../language.js";
import { familyOf } from "../../registry.js";
import { nearest } from "../../resolution/targets.js";
import type { Collector } from "../../tree-sitter/collector.js";
import type { ImpliedRules } from "../../tree-sitter/define-reader.js";
import { findFreeNames, isField, type NameRules, TYPE_NAME } from "../../tree-sitter/free-names.js";
import { type Node, wordSet } from "../../tree-sitter/nodes.js";
import { visibility } from "./visibility.js";

/** Nearly every file has some of these, and no package declares its own. */
const BUILT_IN = wordSet(`
  String Object Override Integer Long Boolean Double Float Void Class Exception RuntimeException Throwable System Math
  SuppressWarnings Deprecated IllegalArgumentException IllegalStateException StringBuilder Int Unit Any
`);
const VIEW = /\b(?:return|ModelAndView\(|\w{0,80}VIEW\w{0,80} =) *"(\w[\w/-]*)"/g;

const LOCAL_TYPE = /\b(?:class|interface|enum|record|object|trait|type|typealias) +\w+/g;
/** Nodes of the three grammars that hold a declared name and no other. */
const NAME_HOLDERS = wordSet("enum_entry variable_declaration type_alias");
const DECLARATION = /_(declaration|definition|declarator)$|enum_(constant|case)$/;
const HEADER = /^(import|package)|^(qualified_identifier|namespace_selectors)$/;

function roleOf(node: Node): ReturnType<NameRules["roleOf"]> {
  const parent = node.type.endsWith("identifier") ? node.parent : null;
  if (!parent) return undefined;
  const { type } = parent;
  if (type === "type_parameter") return { scope: parent.parent?.parent };
  if (type === "type_parameters") return { scope: parent.parent };
  const isDeclared = DECLARATION.test(type) && (isField(node, parent, "name") || isField(node, parent, "pattern"));
  if (isDeclared || NAME_HOLDERS.has(type)) return { scope: undefined };
  return HEADER.test(type) ? undefined : "use";
}

const NAMES: NameRules = { candidates: TYPE_NAME, hoisted: LOCAL_TYPE, builtIn: BUILT_IN, roleOf };

function find(root: Node, out: Collector): ImpliedFact[] {
  const scope = out.result().provides?.find((name) => name.endsWith("*"));
  // Java's types without a modifier are for their package alone.
  for (const { name, owner } of out.file.path.endsWith(".java") ? out.symbols : []) {
    if (scope && !owner) out.provide(scope.slice(0, -1) + name);
  }
  const names = findFreeNames(root, out, NAMES);
  const views =
    [...out.matches(root, /@Controller\b/g)].length > 0
      ? [...out.matches(root, VIEW)].map(([, view]) => `${view}.html`)
      : [];
  return [{ names }, { names: views, templates: true }];
}

function findType(name: string, scope: string, { path, tree }: LinkedFile): string | undefined {
  if (scope.endsWith("*")) return nearest(tree.providersOf(scope.slice(0, -1) + name), path);
  return tree.declarersIn(scope, name).find((other) => familyOf(other) === familyOf(path));
}

/** The types of a file's own package, in Java or Kotlin, and the views that a Spring controller returns. */
export const samePackage: ImpliedRules = {
  find,
  resolve: ({ names }, file) =>
    visibility.sees(file).flatMap((scope) => names.flatMap((name) => findType(name, scope, file) ?? [])),
};
