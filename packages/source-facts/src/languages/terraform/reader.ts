// A block's first word decides which label is its name, and its doc is an attribute, so this is code and no query.
import {
  dirOf,
  type ImportFact,
  type ImportTarget,
  resolvePath,
  type SourceTree,
  type SymbolKind,
} from "@project-map/core-model";
import { packageTarget } from "../../resolution/targets.js";
import { firstSentence } from "../../text/doc-text.js";
import type { Collector } from "../../tree-sitter/collector.js";
import { defineReader } from "../../tree-sitter/define-reader.js";
import { childOf, itemsOf, type Node, unquote, wordSet } from "../../tree-sitter/nodes.js";

const WRAPPERS = wordSet("body");
const KINDS = new Map<string, SymbolKind>([
  ["resource", "class"],
  ["module", "class"],
  ["data", "type"],
  ["ephemeral", "type"],
  ["variable", "constant"],
  ["output", "constant"],
]);

const partsOf = (block: Node | undefined, kind: string): Node[] =>
  childOf(block, "body")?.namedChildren.filter(({ type }) => type === kind) ?? [];
const wordOf = (node: Node): string => node.firstNamedChild?.text ?? "";

function textAt(block: Node, key: string): string | undefined {
  const value = partsOf(block, "attribute").find((attribute) => wordOf(attribute) === key)?.lastNamedChild?.text;
  return unquote(value) ?? /^<<-?\w+\n([\s\S]*)\n.*$/.exec(value ?? "")?.[1];
}

function readBlock(block: Node, out: Collector): void {
  const [word = "", ...labels] = block.namedChildren
    .filter(({ type }) => type === "identifier" || type === "string_lit")
    .map(({ text }) => unquote(text) ?? text);
  const kind = KINDS.get(word);
  const name = labels.at(-1);
  if (kind && name) {
    // A resource's description is a value that is sent to its provider.
    const doc = kind === "constant" ? firstSentence(textAt(block, "description") ?? "") : undefined;
    // The local name of a resource is mostly `this` or `main`, so it goes by its address.
    out.declare(block, {
      name: labels.join("."),
      kind,
      exported: true,
      head: `${word} ${labels.join(".")}`,
      ...(doc && { doc }),
    });
  }
  // The address of a private module may hold a password or a token.
  const source = word === "module" ? textAt(block, "source")?.replace(/(?<=\/\/)[^/]*@|\?.*/g, "") : undefined;
  out.import(source, { bindings: [{ name: "*", as: `module.${name}` }] });
  for (const local of word === "locals" ? partsOf(block, "attribute") : []) {
    out.declare(local, { name: wordOf(local), kind: "constant", exported: false, head: `local.${wordOf(local)}` });
  }
  const providers =
    word === "terraform" ? partsOf(block, "block").find((inner) => wordOf(inner) === "required_providers") : undefined;
  for (const provider of partsOf(providers, "attribute"))
    out.import(/\bsource\s*=\s*"([^"]+)"/.exec(provider.text)?.[1] ?? wordOf(provider));
}

function resolve({ specifier }: ImportFact, from: string, tree: SourceTree): ImportTarget[] {
  if (!/^\.\.?(\/|$)/.test(specifier))
    return packageTarget(specifier.replace(/^(\w+::)?(\w+:\/\/|git@)|(\.git)?(?<!:)\/\/.*|\.git$/g, ""));
  const path = resolvePath(dirOf(from), specifier);
  return path && tree.filesIn(path).length > 0 ? [{ kind: "directory", path }] : [];
}

export const terraform = defineReader({
  grammar: "hcl",
  syntax: "hash",
  recovery: { pattern: /^(?:resource|data|module|variable|output) "/gm },
  declarations: (root, out) => {
    for (const node of itemsOf(root, WRAPPERS)) if (node.type === "block") readBlock(node, out);
  },
  finish: (_root, out) => {
    out.doc = out.headerDoc();
  },
  leaves: { isLabel: (_, parent) => parent === "attribute" || parent === "block" },
  resolve,
});
