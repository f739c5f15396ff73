import { dirOf, type ImportFact, type ImportTarget, type SourceTree } from "@project-map/core-model";
import { textOf } from "../../manifests/manifest.js";
import { fileTarget, findFile, nearest, packageTarget } from "../../resolution/targets.js";
import { firstSentence, stripCommentMarkers } from "../../text/doc-text.js";
import type { Collector } from "../../tree-sitter/collector.js";
import { defineReader } from "../../tree-sitter/define-reader.js";
import type { Node } from "../../tree-sitter/nodes.js";
import query from "./declarations.scm?raw";

const IMPORT = /(?:\b(pub )?const (\w+) = )?@import\("([^"\n]+)"\)(?:\.(\w+))?/g;
/** At the top level, with no parameter but the one that the runtime or C passes. */
const MAIN = /^(?:pub fn main\((?:\w+: [\w.]*\bInit\b[\w.]*)?\)|(?:pub )?export fn main\()/gm;

function finish(root: Node, out: Collector): void {
  const header = /(?:^\/\/!.*\n)+/m.exec(out.file.text)?.[0];
  out.doc = (header && firstSentence(stripCommentMarkers(header))) ?? out.namesakeDoc();
  out.entry = [...out.matches(root, MAIN)].length > 0;
  for (const [, passed, as, specifier, name = "*"] of out.matches(root, IMPORT)) {
    out.import(specifier, { bindings: as ? [{ name, as }] : [], reexport: passed !== undefined });
  }
}

function resolve({ specifier }: ImportFact, from: string, tree: SourceTree): ImportTarget[] {
  if (/\.(zig|zon)$/.test(specifier)) return fileTarget(findFile(tree, dirOf(from), specifier));
  if (/^(std|builtin|root|build(_?options)?)$/.test(specifier)) return [];
  const script = nearest(tree.providersOf(`zig:${specifier}`), from);
  const root = script && textOf(tree.manifestAt(script)?.resolution?.[specifier]);
  return script && root ? fileTarget(findFile(tree, dirOf(script), root)) : packageTarget(specifier);
}

export const zig = defineReader({
  grammar: "zig",
  syntax: "slash",
  recovery: { pattern: /^(?:pub )?(?:inline )?fn (\w+)|^pub const (\w+)/gm },
  declarations: { query, isPublic: () => false },
  finish,
  resolve,
});
