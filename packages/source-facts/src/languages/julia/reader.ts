// A name lies at any depth in its head, a macro may wrap any declaration, and a doc is the string before it, so this is code and no query.

import { dirOf, type ImportFact, type ImportTarget, type SourceTree } from "@project-map/core-model";
import { fileTarget, findFile, nearest, packageTarget } from "../../resolution/targets.js";
import { firstSentence } from "../../text/doc-text.js";
import { type Collector, type Declaration, EVERY_NAME } from "../../tree-sitter/collector.js";
import { defineReader } from "../../tree-sitter/define-reader.js";
import { childOf, fieldText, itemsOf, type Node, textsOf, wordSet } from "../../tree-sitter/nodes.js";
import { textWithoutComments } from "../../tree-sitter/not-code.js";

const WRAPPERS = wordSet("if_statement elseif_clause else_clause compound_statement");
const INCLUDE = /\binclude\(\s*"([^"$\n]+)"\s*\)/g;
const STANDARD_LIBRARY = wordSet(`
  Base Base64 Core Dates Distributed InteractiveUtils Libdl LinearAlgebra Logging Main Markdown Mmap Pkg Printf REPL
  Random SHA Serialization Sockets SparseArrays Statistics TOML Test UUIDs Unicode
`);

type Lead = Pick<Declaration, "doc" | "startRow">;

/** By convention a docstring opens with an indented signature. */
function docIn(literal: Node): string | undefined {
  return firstSentence(literal.text.replace(/^\w*"+|"+$/g, "").replace(/^(?:[ \t]*\n|(?: {4}|\t).*\n)*(?=\S)/, ""));
}

/** Past `where`, a return type, type parameters and a supertype. */
function coreOf(head: Node | null | undefined): Node | undefined {
  let node = head ?? undefined;
  while (node && /^(signature|type_head|(where|typed|binary|parametrized_type)_expression)$/.test(node.type)) {
    node = node.firstNamedChild ?? undefined;
  }
  return node;
}

function readFunction(node: Node, head: Node | null, lead: Lead, out: Collector): void {
  const core = coreOf(head);
  const target =
    core?.type === "call_expression" ? coreOf(core.firstNamedChild) : node.type === "assignment" ? undefined : core;
  const [, owner, name] = /^(?:([\w.]+)\.)?:?\(?([^\s.:()$]+)\)?$/u.exec(target?.text ?? "") ?? [];
  if (!name || !head) return;
  const exported = !name.startsWith("_");
  // A method of another module's function adds no name to this one.
  if (owner)
    out.declareMethod(node, { name: owner, exported }, { name, head: head.text.slice(owner.length + 1), ...lead });
  else
    out.declare(node, {
      name,
      kind: "function",
      exported,
      head: (node.type === "macro_definition" ? "@" : "") + head.text,
      ...lead,
    });
}

function readImport(node: Node, out: Collector): void {
  for (const clause of node.namedChildren.filter(({ type }) => !type.includes("comment"))) {
    const [module = "", ...names] = clause.type === "selected_import" ? textsOf(clause) : [clause.text];
    const [specifier, as] = module.split(/(?<!\s)\s+as\s+/);
    out.import(specifier, { bindings: names.length > 0 ? names.map((name) => ({ name })) : [{ name: "*", as }] });
  }
}

function readItem(node: Node, lead: Lead, out: Collector): void {
  const declare = (name: string, kind: Declaration["kind"], head: string): void =>
    out.declare(node, { name, kind, exported: !name.startsWith("_"), head, ...lead });
  const first = node.firstNamedChild;
  if (/^(function_definition|macro_definition|assignment)$/.test(node.type)) readFunction(node, first, lead, out);
  else if (/^(using|import)_statement$/.test(node.type)) readImport(node, out);
  else if (node.type === "module_definition") {
    declare(fieldText(node, "name"), "module", `module ${fieldText(node, "name")}`);
    out.provide(`julia:.${fieldText(node, "name")}`);
    readItems(node, {}, out);
  } else if (/^(struct|abstract|primitive)_definition$/.test(node.type)) {
    const isStruct = node.type === "struct_definition";
    const head = `${isStruct ? "struct" : `${node.firstChild?.text} type`} ${first?.text}`;
    const name = coreOf(first)?.text ?? "";
    const bases = /<:\s*([\w.]+)(?:\{.{0,500}\})?$/.exec(first?.text ?? "")?.slice(1);
    out.declare(node, {
      name,
      kind: isStruct ? "class" : "type",
      exported: !name.startsWith("_"),
      head,
      bases,
      ...lead,
    });
  } else if (node.type === "const_statement") {
    const name = coreOf(first?.firstNamedChild);
    if (name?.type === "identifier") declare(name.text, "constant", `const ${name.text}`);
  } else if (node.type === "macrocall_expression") {
    const list = childOf(node, "macro_argument_list", "argument_list");
    const [name, ...members] =
      textWithoutComments(list)
        .replace(/::\w+|=\s*\w+|\b(begin|end)\b/g, "")
        .match(/\w+/g) ?? [];
    const macro = childOf(node, "macro_identifier")?.text ?? "";
    if (/^@enumx?$/.test(macro) && name) {
      declare(name, "class", `@enum ${name}`);
      out.labelKeys(members);
    } else if (!macro.startsWith("@test"))
      readItems(list, { ...lead, startRow: lead.startRow ?? out.rowOf(node) }, out);
  }
}

function readItems(parent: Node | undefined, first: Lead, out: Collector): void {
  out.nest(() => {
    let lead = first;
    for (const node of itemsOf(parent, WRAPPERS)) {
      if (node.type.endsWith("string_literal")) lead = { doc: docIn(node), startRow: out.rowOf(node) };
      else {
        readItem(node, lead, out);
        lead = {};
      }
    }
  });
}

function finish(root: Node, out: Collector): void {
  out.doc = out.symbols.find(({ kind }) => kind === "module")?.doc ?? out.namesakeDoc() ?? out.headerDoc();
  out.entry = out.file.text.startsWith("#!") || out.file.text.includes("abspath(PROGRAM_FILE)");
  for (const [, path] of out.matches(root, INCLUDE)) out.import(path, { bindings: EVERY_NAME, reexport: true });
}

function resolve({ specifier }: ImportFact, from: string, tree: SourceTree): ImportTarget[] {
  if (specifier.endsWith(".jl")) return fileTarget(findFile(tree, dirOf(from), specifier));
  const [first = "", ...inner] = specifier.replace(/^\.+/, "").split(".");
  const moduleNamed = (name: string): string | undefined => nearest(tree.providersOf(`julia:.${name}`), from);
  if (specifier.startsWith(".")) {
    const file = moduleNamed(inner[0] ?? first) ?? moduleNamed(first);
    return file === from ? [] : fileTarget(file);
  }
  const project = nearest(tree.providersOf(`julia:${first}`), from);
  if (project)
    return fileTarget((inner[0] && moduleNamed(inner[0])) || findFile(tree, dirOf(project), `src/${first}.jl`));
  return STANDARD_LIBRARY.has(first) ? [] : packageTarget(first);
}

export const julia = defineReader({
  grammar: "julia",
  syntax: "hash",
  recovery: {
    pattern: /^(?:function|(?:mutable )?struct|macro) (?:\w+\.)*([A-Za-z][\w!]*)(?![\w!.])/gm,
  },
  declarations: (root, out) => readItems(root, {}, out),
  finish,
  resolve,
});
