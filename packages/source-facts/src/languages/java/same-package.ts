import type { ImpliedFact } from "@project-map/core-model";
import type { LinkedFile } from "../../language.js";
import { familyOf } from "../../registry.js";
import { nearest } from "../../resolution/targets.js";
import type { Collector } from "../../tree-sitter/collector.js";
import type { ImpliedRules } from "../../tree-sitter/define-reader.js";
import { codeOf, findFreeNames, TYPE_NAME } from "../../tree-sitter/free-names.js";
import { type Node, wordSet } from "../../tree-sitter/nodes.js";
import { visibility } from "./visibility.js";

const NOT_CODE = "line_comment block_comment string_literal multiline_string_literal import_declaration import";
/** Nearly every file has some of these, and no package declares its own. */
const BUILT_IN = wordSet(`
  String Object Override Integer Long Boolean Double Float Void Class Exception RuntimeException Throwable System Math
  SuppressWarnings Deprecated IllegalArgumentException IllegalStateException StringBuilder Int Unit Any
`);
const LOCAL_TYPE = /\b(?:class|interface|enum|record|object) +(\w+)/g;
const VIEW = /\b(?:return|ModelAndView\(|\w{0,80}VIEW\w{0,80} =) *"(\w[\w/-]*)"/g;

function find(root: Node, out: Collector): ImpliedFact[] {
  const code = codeOf(root, out, NOT_CODE);
  const packageName = /^[ \t]*package\s+([\w.]+)/m.exec(code)?.[1];
  // Java's types without a modifier are for their package alone.
  for (const { name, owner } of out.file.path.endsWith(".java") ? out.symbols : []) {
    if (packageName && !owner) out.provide(`jvm:${packageName}.${name}`);
  }
  const names = findFreeNames(code, TYPE_NAME, out, LOCAL_TYPE).filter((name) => !BUILT_IN.has(name));
  const views = /@Controller\b/.test(code) ? [...out.matches(root, VIEW)].map(([, view]) => `${view}.html`) : [];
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
