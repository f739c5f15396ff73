import { type ImpliedFact, isWithin } from "@project-map/core-model";
import type { Collector } from "../../tree-sitter/collector.js";
import type { ImpliedRules } from "../../tree-sitter/define-reader.js";
import { codeOf, findFreeNames, TYPE_NAME } from "../../tree-sitter/free-names.js";
import type { Node } from "../../tree-sitter/nodes.js";
import { moduleOf } from "./visibility.js";

const NOT_CODE = "comment multiline_comment line_str_text multi_line_str_text raw_string_literal import_declaration";
/** Local types, and the parameters of generics. */
const LOCAL_TYPE =
  /\b(?:class|struct|enum|actor|typealias|associatedtype) +(\w+)|(?<=(?:\b(?:func|class|struct|enum|actor) \w+|\binit)<(?:[^<>\n]{0,200}, )?)(\w+)/g;

function find(root: Node, out: Collector): ImpliedFact[] {
  for (const { name, kind, owner, exported } of out.symbols) {
    if (exported && (kind === "class" || kind === "type")) out.provide(`swift-${owner ? "nested" : "type"}:${name}`);
  }
  return [{ names: findFreeNames(codeOf(root, out, NOT_CODE), TYPE_NAME, out, LOCAL_TYPE) }];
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
