import type { ImpliedFact } from "@project-map/core-model";
import { nearest } from "../../resolution/targets.js";
import { findTemplates } from "../../resolution/templates.js";
import type { Collector } from "../../tree-sitter/collector.js";
import type { ImpliedRules } from "../../tree-sitter/define-reader.js";
import { codeOf, findFreeNames } from "../../tree-sitter/free-names.js";
import { fieldText, type Node } from "../../tree-sitter/nodes.js";

const NOT_CODE = "comment string encapsed_string heredoc nowdoc text namespace_use_declaration";
/** Not a variable, a member, or a part of a longer name. */
const CLASS = /(?<![\w$\\]|->|::|\b(?:namespace|function|const|case) )[A-Z][A-Z\d]*[a-z]\w*(?![\w\\])/g;
const VIEW = /(?<![\w$>:])(?:view|View::make)\(\s*["']([\w./-]+)["']/g;

function find(root: Node, out: Collector): ImpliedFact[] {
  const scopes = root.namedChildren
    .filter(({ type }) => type === "namespace_definition")
    .map((node) => fieldText(node, "name"));
  const names = scopes.length === 1 ? findFreeNames(codeOf(root, out, NOT_CODE), CLASS, out) : [];
  const views = [...out.matches(root, VIEW)].map(([, view = ""]) => `${view.replaceAll(".", "/")}.blade.php`);
  return [
    { names, scopes },
    { names: views, templates: true },
  ];
}

/** The classes of a file's own namespace, and the Blade views that it renders. */
export const sameNamespace: ImpliedRules = {
  find,
  resolve: ({ names, scopes: [namespace] = [], templates }, from, tree) =>
    templates
      ? findTemplates("resources/views", names, from, tree)
      : names.flatMap((name) => nearest(tree.providersOf(`php:${namespace}\\${name}`), from) ?? []),
};
