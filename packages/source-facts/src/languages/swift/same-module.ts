import { type ImpliedFact, isWithin } from "@project-map/core-model";
import type { Collector } from "../../tree-sitter/collector.js";
import type { ImpliedRules } from "../../tree-sitter/define-reader.js";
import { findFreeNames, isField, type NameRules, TYPE_NAME } from "../../tree-sitter/free-names.js";
import type { Node } from "../../tree-sitter/nodes.js";
import { moduleOf } from "./visibility.js";

const LOCAL_TYPE = /\b(?:class|struct|enum|actor|typealias|associatedtype) +\w+/g;
/** An import's module, an argument's label, a variable and a case. */
const NO_USE = /^(identifier|value_argument_label|pattern|enum_entry)$/;

function roleOf(node: Node): ReturnType<NameRules["roleOf"]> {
  const parent = node.type.endsWith("_identifier") ? node.parent : null;
  if (!parent || NO_USE.test(parent.type)) return undefined;
  if (parent.type === "type_parameter") return { scope: parent.parent?.parent };
  return parent.type.endsWith("_declaration") && isField(node, parent, "name") ? { scope: undefined } : "use";
}

const NAMES: NameRules = { candidates: TYPE_NAME, hoisted: LOCAL_TYPE, roleOf };

function find(root: Node, out: Collector): ImpliedFact[] {
  for (const { name, kind, owner, exported } of out.symbols) {
    if (exported && (kind === "class" || kind === "type")) out.provide(`swift-${owner ? "nested" : "type"}:${name}`);
  }
  return [{ names: findFreeNames(root, out, NAMES) }];
}

/** The files of a module see each other's types. A name that it declares twice, even nested in a type, is in doubt. */
export const sameModule: ImpliedRules = {
  find,
  resolve({ names }, { path: from, tree }) {
    const module = moduleOf({ path: from, tree });
    const declarers = (key: string): string[] =>
      tree.providersOf(key).filter((path) => isWithin(path, module) && moduleOf({ path, tree }) === module);
    return names.flatMap((name) => {
      const files = declarers(`swift-type:${name}`);
      return files.length === 1 && declarers(`swift-nested:${name}`).length === 0 ? files : [];
    });
  },
};
