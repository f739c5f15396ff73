import type { ImpliedFact } from "@project-map/core-model";
import type { LinkedFile } from "../../language.js";
import { nearest } from "../../resolution/targets.js";
import type { Collector } from "../../tree-sitter/collector.js";
import type { ImpliedRules } from "../../tree-sitter/define-reader.js";
import { findFreeNames } from "../../tree-sitter/free-names.js";
import { type Node, wordSet } from "../../tree-sitter/nodes.js";
import { GLOBAL } from "../../use-rules.js";
import { namespacesOf } from "./visibility.js";

/** Not a variable, a member, or a part of a longer name. */
const CLASS = /(?<![\w$\\]|->|::)[A-Z][A-Z\d]*[a-z]\w*(?![\w\\])/g;
const VIEW = /(?<![\w$>:])(?:view|View::make)\(\s*["']([\w./-]+)["']/g;

/** The nodes in which a bare name is a class. Anywhere else it is a function, a constant or a label. */
const CLASS_PLACES = wordSet(`
  named_type base_clause class_interface_clause use_declaration attribute object_creation_expression
  scoped_call_expression class_constant_access_expression scoped_property_access_expression
`);

function roleOf(node: Node): "use" | undefined {
  if (node.type !== "name") return undefined;
  return CLASS_PLACES.has(node.parent?.type ?? "") || node.previousSibling?.type === "instanceof" ? "use" : undefined;
}

function find(root: Node, out: Collector): ImpliedFact[] {
  const names = findFreeNames(root, out, { candidates: CLASS, roleOf });
  const views = [...out.matches(root, VIEW)].map(([, view = ""]) => `${view.replaceAll(".", "/")}.blade.php`);
  return [{ names }, { names: views, templates: true }];
}

function findClasses(names: readonly string[], file: LinkedFile): string[] {
  const [scope = GLOBAL, ...others] = namespacesOf(file);
  // The names are those of the whole file, so with several namespaces each is in doubt.
  if (others.length > 0) return [];
  const prefix = scope === GLOBAL ? "php:" : scope.slice(0, -1);
  return names.flatMap((name) => nearest(file.tree.providersOf(prefix + name), file.path) ?? []);
}

/** The classes of a file's own namespace, and the Blade views that it renders. */
export const sameNamespace: ImpliedRules = {
  find,
  resolve: ({ names }, file) => findClasses(names, file),
};
