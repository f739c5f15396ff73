import { dirOf, type ImportFact, type ImportTarget, type SourceTree } from "@project-map/core-model";
import { fileTarget, findFile, nearest, packageTarget } from "../../resolution/targets.js";
import type { Collector } from "../../tree-sitter/collector.js";
import { defineReader } from "../../tree-sitter/define-reader.js";
import { childOf, type Node } from "../../tree-sitter/nodes.js";
import query from "./declarations.scm?raw";

/** The first two stand before the name, and so land in the return type's place. The others fill parameter lists. */
const MODIFIERS = /\b(?:static|external) |\b[gs]et$|\brequired |\b(?:this|super)\./g;

function tidy(head: string): string {
  return head
    .replace(MODIFIERS, "")
    .replace(/: void *$/, "")
    .replace(/(?<=\{)\s+|,\s*(?=\})/g, "");
}

function finish(root: Node, out: Collector): void {
  const library = childOf(root, "library_name");
  out.doc = (library && out.docAbove(library)) ?? out.namesakeDoc() ?? out.headerDoc();
}

function resolve({ specifier }: ImportFact, from: string, tree: SourceTree): ImportTarget[] {
  // Flutter generates `flutter_gen` from the project's own translations.
  if (/^(dart:|package:flutter_gen\/)/.test(specifier)) return [];
  const [, name, path] = /^package:([^/]+)\/(.*)/.exec(specifier) ?? [];
  if (!name) return fileTarget(findFile(tree, dirOf(from), specifier));
  const pubspec = nearest(tree.providersOf(`pub:${name}`), from);
  return pubspec ? fileTarget(findFile(tree, dirOf(pubspec), `lib/${path}`)) : packageTarget(name);
}

export const dart = defineReader({
  grammar: "dart",
  syntax: "slash",
  declarations: {
    query,
    // Operators are not called by name.
    isPublic: ({ name }) => !name.startsWith("_") && name !== "operator",
    tidy,
  },
  finish,
  occurrences: async () => (await import("./occurrences.js")).occurrences,
  resolve,
});
