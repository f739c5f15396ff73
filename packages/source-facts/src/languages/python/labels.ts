import type { Collector } from "../../tree-sitter/collector.js";
import type { Node } from "../../tree-sitter/nodes.js";

const COMMAND = /^@(?:[\w.]+\.)?(?:command|group)\b(?:\(\s*(?:name=)?["']([\w:-]+)["'])?/;
const HELP = /\b(?:short_)?help=\s*(["'])(.+?)\1/;
const FLAG = /\b(?:add_argument|add_option|addoption|[oO]ption)\(\s*(?:(?:["']-\w["']|[\w.]+),\s*)?["'](--[\w-]+)/g;
const SUBCOMMAND = /\badd_parser\(\s*["']([\w:-]+)["']([^()]{0,400})/g;

/** Commands of click and typer. */
export function labelDecorators(decorated: Node, name: string, doc: string | undefined, out: Collector): void {
  for (const { text } of decorated.namedChildren.filter(({ type }) => type === "decorator")) {
    const command = COMMAND.exec(text);
    if (command) out.label("command", command[1] ?? name.replaceAll("_", "-"), HELP.exec(text)?.[2] ?? doc);
  }
}

export function labelCalls(root: Node, out: Collector): void {
  for (const [, name, rest = ""] of out.matches(root, SUBCOMMAND)) out.label("command", name, HELP.exec(rest)?.[2]);
  for (const [, flag] of out.matches(root, FLAG)) out.label("flag", flag);
}
