import type { Collector } from "../../tree-sitter/collector.js";
import { fieldText, type Node } from "../../tree-sitter/nodes.js";
import { type Item, itemsWithAttributes } from "./items.js";

const BUILT_COMMAND = /\bCommand::new\("([\w-]+)"\)\s*\.about\(\s*"([^"]*)"/g;
const BUILT_FLAG = /\.long\("([\w-]+)"\)/g;

function kebabCase(name: string): string {
  return name.replace(/(?<=[a-z\d])(?=[A-Z])|_/g, "-").toLowerCase();
}

function labelFlags(fields: Node | null, out: Collector): void {
  for (const { node, attributes } of itemsWithAttributes(fields)) {
    const long = /#\[(?:arg|clap|structopt)\((?:[^\]]*,)?\s*long\b(?:\s*=\s*"([\w-]+)")?/.exec(attributes);
    if (long) out.label("flag", `--${long[1] ?? kebabCase(fieldText(node, "name"))}`);
  }
}

/** Enum variants, and clap's derived commands and flags. */
export function labelItem({ node, attributes }: Item, out: Collector): void {
  const isClap = /derive\([^()]*\b(Parser|Subcommand|Args|StructOpt)\b/.test(attributes);
  if (node.type === "struct_item" && isClap) labelFlags(node.childForFieldName("body"), out);
  if (node.type !== "enum_item") return;
  const variants = [...itemsWithAttributes(node.childForFieldName("body"))];
  if (!isClap) out.labelKeys(variants.map((variant) => fieldText(variant.node, "name")));
  for (const variant of isClap ? variants : []) {
    const name = /\bname\s*=\s*"([\w-]+)"/.exec(variant.attributes)?.[1] ?? kebabCase(fieldText(variant.node, "name"));
    out.label("command", name, variant.doc);
    labelFlags(variant.node.childForFieldName("body"), out);
  }
}

export function labelCalls(root: Node, out: Collector): void {
  for (const [, name, help] of out.matches(root, BUILT_COMMAND)) out.label("command", name, help);
  for (const [, flag] of out.matches(root, BUILT_FLAG)) out.label("flag", `--${flag}`);
}
