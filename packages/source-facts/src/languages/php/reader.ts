import { dirOf, type ImportFact, type ImportTarget, type SourceTree } from "@project-map/core-model";
import { isOwnName, ownerKeyOf } from "../../resolution/own-names.js";
import { directoryTargets, fileTarget, findFile, nearest, packageTarget } from "../../resolution/targets.js";
import { type Collector, EVERY_NAME } from "../../tree-sitter/collector.js";
import { defineReader } from "../../tree-sitter/define-reader.js";
import { childOf, fieldText, itemsOf, type Node } from "../../tree-sitter/nodes.js";
import query from "./declarations.scm?raw";
import { phpAttributes } from "./routes/attributes.js";
import { laravel } from "./routes/laravel.js";
import { lowerPhp } from "./routes/lower.js";
import { slim } from "./routes/slim.js";
import { symfony, symfonyConfigurator } from "./routes/symfony.js";
import { sameNamespace } from "./same-namespace.js";

const INCLUDE =
  /\b(?:require|include)(?:_once)?[ (]+((?:__DIR__|dirname\(__FILE__\))\s*\.\s*)?["']([^"'$\n]+\.php)["']/g;
const COMMAND =
  /(?:#\[AsCommand\(\s*(?:name:\s*)?|\$(?:signature|defaultName)\s*=\s*)["']([\w:-]+)(?:["'],\s*(?:description:\s*)?["']([^"']+))?/g;
const FLAG = /->addOption\(\s*["']([\w-]+)["']/g;

function readUse(node: Node, out: Collector): void {
  const group = node.childForFieldName("body");
  const prefix = group ? `${childOf(node, "namespace_name")?.text}\\` : "";
  for (const clause of itemsOf(group ?? node)) {
    const name = childOf(clause, "qualified_name", "name")?.text;
    const bindings = [{ name: name?.replace(/^.*\\/, "") ?? "", as: fieldText(clause, "alias") }];
    if (name) out.import(`${prefix}${name}`.replace(/^\\/, ""), { bindings });
  }
}

function vendorKeyOf(name: string): string {
  return ownerKeyOf("php", name.split("\\", 1)[0] ?? "");
}

function provideNames(root: Node, out: Collector): void {
  const namespaces = root.namedChildren.filter(({ type }) => type === "namespace_definition");
  for (const { name, owner, line } of out.symbols) {
    const namespace = fieldText(
      namespaces.findLast((node) => out.rowOf(node) < line),
      "name",
    );
    if (owner) continue;
    out.provide(namespace ? `php:${namespace}\\${name}` : `php:${name}`);
  }
  for (const namespace of namespaces.map((node) => fieldText(node, "name")).filter(Boolean)) {
    out.provide(`php:${namespace}\\*`);
    out.provide(vendorKeyOf(namespace));
  }
}

function finish(root: Node, out: Collector): void {
  out.doc = out.namesakeDoc() ?? out.headerDoc();
  provideNames(root, out);
  for (const [, base, path = ""] of out.matches(root, INCLUDE))
    out.import(base ? `.${path.replace(/^\/?/, "/")}` : path, { bindings: EVERY_NAME });
  out.readRoutes(root, [laravel, slim, symfony, symfonyConfigurator], lowerPhp, phpAttributes);
  for (const [, name, help] of out.matches(root, COMMAND)) out.label("command", name, help);
  for (const [, flag] of out.matches(root, FLAG)) out.label("flag", `--${flag}`);
}

function resolve({ specifier }: ImportFact, from: string, tree: SourceTree): ImportTarget[] {
  if (specifier.endsWith(".php"))
    return fileTarget(findFile(tree, dirOf(from), specifier) ?? findFile(tree, ".", specifier));
  const file = nearest(tree.providersOf(`php:${specifier}`), from);
  if (file) return fileTarget(file);
  const members = tree.providersOf(`php:${specifier}\\*`);
  if (members.length > 0) return directoryTargets(members);
  // A name outside any namespace is built in.
  if (!specifier.includes("\\")) return [];
  // A missing class below the project's own namespace is generated.
  if (isOwnName(vendorKeyOf(specifier), from, tree)) return [];
  const segments = specifier.replace("\\Component\\", "\\").split("\\");
  return packageTarget(segments.slice(0, segments.length > 2 ? 2 : 1).join("\\"));
}

export const php = defineReader({
  grammar: "php",
  syntax: "slash",
  recovery: { opening: "<?php " },
  declarations: {
    query,
    isPublic: ({ modifiers }) => !modifiers.includes("private") && !modifiers.includes("protected"),
    tidy: (head) => head.replace(/\b(public|protected|private|readonly) /g, ""),
    captures: { directive: readUse },
  },
  finish,
  occurrences: async () => (await import("./occurrences.js")).occurrences,
  resolve,
  implied: sameNamespace,
});
