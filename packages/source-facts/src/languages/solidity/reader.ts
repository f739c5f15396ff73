import { dirOf, type ImportFact, type ImportTarget, ROOT, type SourceTree } from "@project-map/core-model";
import { textsOf } from "../../manifests/manifest.js";
import { fileTarget, findFile, nearestManifest, packageTarget } from "../../resolution/targets.js";
import type { Collector } from "../../tree-sitter/collector.js";
import { defineReader } from "../../tree-sitter/define-reader.js";
import type { Node } from "../../tree-sitter/nodes.js";
import query from "./declarations.scm?raw";

function finish(_root: Node, out: Collector): void {
  out.doc = out.namesakeDoc() ?? out.symbols.find(({ kind, owner }) => kind === "class" && !owner)?.doc;
}

function resolve({ specifier }: ImportFact, from: string, tree: SourceTree): ImportTarget[] {
  if (specifier.startsWith(".")) return fileTarget(findFile(tree, dirOf(from), specifier));
  const project = nearestManifest(tree, from, "foundry.toml");
  const remapped = textsOf(project?.manifest.resolution?.remappings).flatMap((rule) => {
    const [prefix = "", target = ""] = rule.split("=");
    return specifier.startsWith(prefix) ? target + specifier.slice(prefix.length) : [];
  });
  const file = findFile(tree, project?.dir ?? ROOT, ...remapped, specifier);
  return file ? fileTarget(file) : packageTarget(/^(@[^/]+\/)?[^/]+(?=\/)/.exec(specifier)?.[0]);
}

export const solidity = defineReader({
  grammar: "solidity",
  syntax: "slash",
  // NatSpec tags the sentence that says what something does. A title mostly repeats the name.
  prepare: (text) =>
    text.replace(
      /@title .{0,500}(?=(?:\n[ \t]*(?:\*|\/\/\/).{0,500}){0,4}?@(?:notice|dev)\b)|@author .*|@(?:title|notice|dev) /g,
      "",
    ),
  recovery: { pattern: /^(?:abstract )?(?:contract|library|interface) (\w+)/gm },
  declarations: {
    query,
    isPublic: () => false,
    tidy: (head) => head.replace(/\s(virtual|override(\([^()]*\))?|memory|calldata)(?=\W|$)/g, ""),
  },
  finish,
  resolve,
});
