// A function's help and parameters may lie inside its body, so this is code and no query.
import { dirOf, type ImportFact, type ImportTarget, type SourceTree } from "@project-map/core-model";
import { fileTarget, findFile, packageTarget } from "../../resolution/targets.js";
import { firstSentence } from "../../text/doc-text.js";
import { type Collector, type Declaration, EVERY_NAME } from "../../tree-sitter/collector.js";
import { defineReader } from "../../tree-sitter/define-reader.js";
import { childOf, itemsOf, type Node, textsOf, wordSet } from "../../tree-sitter/nodes.js";

const WRAPPERS = wordSet(`
  statement_list statement_block if_statement elseif_clauses elseif_clause else_clause try_statement named_block_list
  named_block
`);
const IMPORT = /(?=\S)(?<=^[ \t]*)(?:\.|Import-Module(?: -Name)?|using module)[ \t]+["']?([\w$./\\:-]+)/gim;
const ENV_READ = /\$env:([A-Z][A-Z\d_]+)\b/g;
const MAX_HELP_LINES = 2000;

function helpIn(comment: string): string | undefined {
  const text = comment.replace(/^[ \t]*<#|#>\s*$|^[ \t]*#+/gm, "");
  const section = /^[ \t]*\.(?:SYNOPSIS|DESCRIPTION)\s+([\s\S]*)/im.exec(text)?.[1] ?? text;
  return firstSentence(section.replace(/^[ \t]*\.[A-Z]{4,}\b[\s\S]*/im, ""));
}

function leadOf(node: Node, out: Collector): Pick<Declaration, "doc" | "startRow"> {
  const inside = /^[^\n]{0,1000}?(?:\n\s*(?:\{\s*)?)?(<#[\s\S]*?(?:#>|$))/.exec(node.text)?.[1];
  const row = out.rowOf(node);
  const endRow = out.lines[row - 1]?.trim() === "" ? row - 1 : row;
  if (inside) return { doc: helpIn(inside) };
  if (!out.lines[endRow - 1]?.trimEnd().endsWith("#>")) return {};
  const from = Math.max(0, endRow - MAX_HELP_LINES);
  const startRow = from + out.lines.slice(from, endRow).findLastIndex((line) => line.includes("<#"));
  return startRow < from ? {} : { doc: helpIn(out.lines.slice(startRow, endRow).join("\n")), startRow };
}

function parametersIn(holder: Node | undefined): string[] {
  const list = childOf(holder, "parameter_list", "class_method_parameter_list");
  return list?.namedChildren.flatMap((parameter) => childOf(parameter, "variable")?.text ?? []) ?? [];
}

function readType(node: Node, out: Collector): void {
  const [name = "", ...bases] = textsOf(node).slice(
    0,
    node.namedChildren.findLastIndex(({ type }) => type === "simple_name") + 1,
  );
  const head = `${node.type === "enum_statement" ? "enum" : "class"} ${name}${bases.length > 0 ? ` : ${bases.join(", ")}` : ""}`;
  out.declare(node, { name, kind: "class", exported: true, head, bases, ...leadOf(node, out) });
  for (const member of node.namedChildren) {
    const own = childOf(member, "simple_name")?.text ?? "";
    if (member.type === "enum_member") out.labelKeys([own]);
    if (member.type !== "class_method_definition") continue;
    const owner = { name, exported: !/^(static\s+)?hidden\b/i.test(member.text) };
    out.declareMethod(member, owner, { name: own, head: `${own}(${parametersIn(member).join(", ")})` });
  }
}

function readStatements(root: Node, out: Collector): void {
  for (const node of itemsOf(root, WRAPPERS)) {
    if (/^(class|enum)_statement$/.test(node.type)) readType(node, out);
    if (node.type !== "function_statement") continue;
    const [, scope = "", name = ""] = /^(?:(\w+):)?(.*)/.exec(childOf(node, "function_name")?.text ?? "") ?? [];
    const holder =
      childOf(node, "function_parameter_declaration") ?? childOf(childOf(node, "script_block"), "param_block");
    const head = `${name}(${parametersIn(holder).join(", ")})`;
    out.declare(node, {
      name,
      kind: "function",
      exported: !/^(private|script)$/i.test(scope),
      head,
      ...leadOf(node, out),
    });
  }
}

function finish(root: Node, out: Collector): void {
  const { text } = out.file;
  // Help that stands right on top of a function is that function's.
  const header = /^(?:#.*\n|\s)*(<#(?:(?!#>)[\s\S])*#>)(?![ \t]*\n{1,2}function\b)/i.exec(text)?.[1];
  out.doc = (header && helpIn(header)) ?? out.symbols.find(({ name }) => out.isNamesake(name))?.doc ?? out.headerDoc();
  const parameters = parametersIn(childOf(root, "param_block"));
  out.entry = text.startsWith("#!") || parameters.length > 0;
  for (const parameter of parameters) out.label("flag", parameter.replace("$", "-"));
  for (const [, path = ""] of out.matches(root, IMPORT)) {
    const specifier = path.replaceAll("\\", "/").replace(/^\$PSScriptRoot/i, ".");
    if (!/^[$-]/.test(specifier)) out.import(specifier, { bindings: EVERY_NAME });
  }
  for (const [, name] of out.matches(root, ENV_READ)) out.label("env", name);
}

function resolve({ specifier }: ImportFact, from: string, tree: SourceTree): ImportTarget[] {
  if (!/\/|\.ps[md]?1$/.test(specifier)) return packageTarget(specifier);
  return fileTarget(findFile(tree, dirOf(from), specifier.replace(/\.psd1$/, ".psm1"), specifier, `${specifier}.psm1`));
}

export const powershell = defineReader({
  grammar: "powershell",
  syntax: "hash",
  // The grammar cannot read a path that starts with a variable and has no quotes.
  prepare: (text) => text.replace(/(?<=^[ \t]*(?:\.|Import-Module) )\$PSScriptRoot(?=[\\/])/gim, "."),
  recovery: { pattern: /^(?:function|filter|class|enum) (?:\w+:)?([\w-]+)/gim },
  declarations: readStatements,
  finish,
  leaves: { accessSigns: [".", "::"], isLabel: (type) => type === "generic_token" },
  resolve,
});
