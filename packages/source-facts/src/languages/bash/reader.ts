import { ancestorsOf, type ImportFact, type ImportTarget, nameOf, type SourceTree } from "@project-map/core-model";
import { fileTarget, findFile, nearest } from "../../resolution/targets.js";
import { type Collector, EVERY_NAME } from "../../tree-sitter/collector.js";
import { defineReader } from "../../tree-sitter/define-reader.js";
import { fieldText, type Node } from "../../tree-sitter/nodes.js";
import query from "./declarations.scm?raw";

const SOURCE = /(?:\bsource|\.)(?<=(?:^|[;&|]|then)[ \t]*(?:source|\.))[ \t]+(?=\S)/gm;
const FLAG = /(?=--[a-z])(?<=^[ \t]*(?:-[\w-]{1,80} ?\| ?){0,20})(--[a-z][\w-]*)(?:=\*)?(?: ?\| ?-[\w=*-]+){0,20}\)/gm;
const ENV_DEFAULT = /\$\{([A-Z][A-Z\d_]{2,}):?[-=?]/g;

function finish(root: Node, out: Collector): void {
  out.doc = out.headerDoc();
  out.entry = out.file.text.startsWith("#!");
  out.provide(`sh:${nameOf(out.file.path)}`);
  for (const match of out.matches(root, SOURCE)) {
    const command = root.descendantForIndex(match.index, match.index + 1)?.parent?.parent;
    // Whatever is computed is taken to be a directory, and only the literal rest is kept.
    const path = fieldText(command, "argument")
      .replace(/["']/g, "")
      .replace(/^.*(?:[)}`]|\$\w+)/s, "$DIR");
    if (/^(\$DIR\/)?[\w./-]+$/.test(path)) out.import(path, { bindings: EVERY_NAME, reexport: true });
  }
  for (const [, flag] of out.matches(root, FLAG)) out.label("flag", flag);
  for (const [, name] of out.matches(root, ENV_DEFAULT)) out.label("env", name);
}

function resolve({ specifier }: ImportFact, from: string, tree: SourceTree): ImportTarget[] {
  if (specifier.startsWith("/")) return [];
  const path = specifier.replace("$DIR/", "");
  for (const dir of ancestorsOf(from)) {
    const file = findFile(tree, dir, path);
    if (file) return fileTarget(file);
  }
  const scripts = tree.providersOf(`sh:${nameOf(path)}`).filter((script) => script.endsWith(`/${path}`));
  return fileTarget(nearest(scripts, from));
}

export const bash = defineReader({
  grammar: "bash",
  syntax: "hash",
  // One misread quote turns the code after it into strings.
  recovery: { inStrings: true, pattern: /^(?:function +([\w:-]+)|([\w:-]+) *\(\))/gm },
  declarations: {
    query,
    isPublic: ({ name }) => !name.startsWith("_"),
  },
  finish,
  leaves: { isLabel: (type, parent) => type === "word" && parent !== "command_name" },
  resolve,
});
