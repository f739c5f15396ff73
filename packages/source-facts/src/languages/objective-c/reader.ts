// As in C, a name lies at any depth in its declarator, and a selector is in several parts, so this is code and no query.
import { type ImportFact, type ImportTarget, nameOf, type SourceTree } from "@project-map/core-model";
import type { Reader, SourceFile } from "../../language.js";
import { type Collector, EVERY_NAME, type Owner } from "../../tree-sitter/collector.js";
import { defineReader } from "../../tree-sitter/define-reader.js";
import { childOf, fieldText, itemsOf, type Node, textBetween, textsOf, wordSet } from "../../tree-sitter/nodes.js";
import { blank, flattenConditionals } from "../../tree-sitter/preprocessor.js";
import { resolveInclude } from "../c/resolve.js";
import { other } from "../other/reader.js";

const WRAPPERS = wordSet(`
  implementation_definition qualified_protocol_interface_declaration linkage_specification declaration_list
`);
const IMPORT = /#[ \t]*(?:include|import)[ \t]*(?:"([^"\n]+)"|(<[^>\n]+>))|@import (\w+)/g;
const ENUM_MACRO = /\b(?:NS|CF)_(?:CLOSED_|ERROR_)?(?:ENUM|OPTIONS)\s*\([^,()]+,\s*(\w+)\s*\)/g;
const APPLE_MACRO =
  /\b(?:(?:NS|API|CF|UI)_[A-Z_]+|[A-Z_]*DEPRECATED[A-Z_]*)\b(?:\((?:"[^"\n]*"|[^()"]|\([^()]*\))*\))?/g;
/** A project's own macros have no known prefix, and are told by their place: before a type, or at the end of a method's head. */
const TYPE_MACROS = /^(?:[A-Z][A-Z\d_]+(?:\([^()\n]*\))?[ \t]+)+(?=@(?:interface|protocol|implementation)\b)/gm;
const LONE_MACRO = /^[A-Z][A-Z\d]*_[A-Z\d_]+(?:\([^()\n]*\))?[ \t]*$/gm;
const METHOD_MACRO = /^([-+][^;{\n]*\w) [A-Z][A-Z\d]*_[A-Z\d_]+(?=[ \t]*(?:[;{]|$))/gm;

/** Unexpanded, macros make the grammar misread what they decorate. */
function prepare(text: string): string {
  return (
    flattenConditionals(text)
      .replace(ENUM_MACRO, (whole, name) => `enum ${name}${blank(whole)}`)
      .replace(/\btypedef (?=enum \w+\s*\{[^{}]*\}\s*;)/g, "")
      .replace(APPLE_MACRO, blank)
      .replace(TYPE_MACROS, "")
      .replace(LONE_MACRO, "")
      .replace(METHOD_MACRO, "$1")
      .replace(/^#pragma\b.*|\b__unused\b/gm, "")
      .replace(/^[A-Z_]+_(?:EXPORT|EXTERN)\b/gm, "extern")
      // With the space, these are not taken for annotations of what follows.
      .replace(/^@(end|optional|required)$/gm, "$& ")
  );
}

function nameIn(declarator: Node | null | undefined): Node | undefined {
  let node = declarator ?? undefined;
  while (node && !node.type.endsWith("identifier")) {
    node =
      node.childForFieldName("declarator") ?? node.namedChildren.find(({ type }) => /declarator|identifier/.test(type));
  }
  return node;
}

/** A method goes by the first part of its selector, which is the word that its callers hold. */
function readMethod(node: Node, owner: Owner, out: Collector): void {
  const nameNode = childOf(node, "identifier");
  const head = textBetween(node, nameNode, childOf(node, "compound_statement")).replace(/(?<![\s;])[\s;]+$/, "");
  const type = childOf(node, "method_type")?.text.slice(1, -1) ?? "void";
  const sign = node.text.startsWith("+") ? "+" : "";
  if (nameNode)
    out.declareMethod(node, owner, {
      name: nameNode.text,
      head: `${sign}${head}${type === "void" ? "" : ` -> ${type}`}`,
    });
}

function readType(node: Node, out: Collector): void {
  const nameNode = childOf(node, "identifier");
  if (!nameNode) return;
  const name = nameNode.text;
  const keyword = node.children.find(({ type }) => type.startsWith("@"))?.type;
  const category = fieldText(node, "category");
  const base = fieldText(node, "superclass");
  // An interface in a `.m` file is private to it.
  const exported = keyword === "@implementation" || out.file.path.endsWith(".h");
  out.declare(node, {
    name,
    nameNode,
    kind: keyword === "@protocol" ? "type" : "class",
    exported,
    head: `${keyword} ${name}${category && ` (${category})`}${base && ` : ${base}`}`,
    bases: [base, ...textsOf(childOf(node, "parameterized_arguments", "protocol_reference_list"))],
  });
  for (const member of itemsOf(node, WRAPPERS)) {
    if (/^method_(declaration|definition)$/.test(member.type)) readMethod(member, { name, exported }, out);
    else if (member.type === "function_definition") readDeclaration(member, out);
  }
}

function readDeclaration(node: Node, out: Collector): void {
  const isHeader = out.file.path.endsWith(".h");
  const record = node.type.endsWith("_specifier") ? node : node.childForFieldName("type");
  const body = record?.childForFieldName("body");
  if (body) {
    const name = fieldText(record, "name");
    out.declare(node, { name, kind: "class", exported: isHeader, head: `${record?.firstChild?.text} ${name}` });
    out.labelKeys(body.namedChildren.map((member) => fieldText(member, "name")));
  }
  const declarator = node.childForFieldName("declarator");
  const nameNode = nameIn(declarator);
  if (!declarator || !nameNode) return;
  const name = nameNode.text;
  const isExtern = !/^static\b/.test(node.text);
  if (node.type === "type_definition") {
    out.declare(node, { name, nameNode, kind: "type", exported: isHeader, head: `typedef ${name}` });
  } else if (nameNode.parent?.type === "function_declarator") {
    const exported = isHeader || (isExtern && node.type === "function_definition");
    out.declare(node, { name, nameNode, kind: "function", exported, head: nameNode.parent.text });
  } else out.declare(node, { name, nameNode, kind: "constant", exported: isHeader });
}

function readItems(root: Node, out: Collector): void {
  for (const node of itemsOf(root, WRAPPERS)) {
    if (/^(class_interface|class_implementation|protocol_declaration)$/.test(node.type)) readType(node, out);
    else if (/^(declaration|(function|type)_definition|(enum|struct)_specifier)$/.test(node.type))
      readDeclaration(node, out);
    else if (/^preproc_(function_)?def$/.test(node.type) && fieldText(node, "value").trim() !== "") {
      const name = fieldText(node, "name");
      out.declare(node, { name, kind: "constant", exported: out.file.path.endsWith(".h"), head: `#define ${name}` });
    }
  }
}

function finish(root: Node, out: Collector): void {
  const isHeader = out.file.path.endsWith(".h");
  out.doc = out.namesakeDoc() ?? out.headerDoc();
  out.entry = out.symbols.some(({ name, kind }) => name === "main" && kind === "function");
  if (isHeader) out.provide(`c:${nameOf(out.file.path)}`);
  for (const [, quoted, angled, module] of out.matches(root, IMPORT)) {
    out.import(quoted ?? angled ?? `<${module}/${module}.h>`, { bindings: EVERY_NAME, reexport: isHeader });
  }
}

/** `<Shop/Cart.h>` names the framework that is built from the project, in whichever folder the header lies. */
function resolve(imported: ImportFact, from: string, tree: SourceTree): ImportTarget[] {
  const targets = resolveInclude(imported, from, tree);
  if (targets[0]?.kind === "file" || !imported.specifier.startsWith("<")) return targets;
  const [own] = resolveInclude({ specifier: nameOf(imported.specifier.slice(1, -1)) }, from, tree);
  if (own?.kind === "file") return [own];
  return /^<(Foundation|objc|dispatch)\//.test(imported.specifier) ? [] : targets;
}

const parsed = defineReader({
  grammar: "objc",
  syntax: "slash",
  prepare,
  recovery: { pattern: /^@(?:interface|implementation) (\w+)|^@protocol (\w+)(?![\w\s,]*;)/gm },
  declarations: readItems,
  finish,
  leaves: { accessSigns: [".", "->"] },
  resolve,
});

/** MATLAB's files end in `.m` too. */
function readerOf({ text }: SourceFile): Reader {
  return /^[ \t]*(#[ \t]*(import|include)|@(interface|implementation|protocol|import)\b)/m.test(text) ? parsed : other;
}

export const objectiveC: Reader = {
  extract: (file, loadGrammar) => readerOf(file).extract(file, loadGrammar),
  readTerms: (file, loadGrammar) => readerOf(file).readTerms?.(file, loadGrammar),
  resolve,
};
