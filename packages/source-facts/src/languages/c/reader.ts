// A name lies at any depth in its declarator, and `public:` applies to what follows it, so this is code and no query.
import { extensionOf, nameOf } from "@project-map/core-model";
import type { SourceFile } from "../../language.js";
import { type Collector, EVERY_NAME, type Owner } from "../../tree-sitter/collector.js";
import { defineReader } from "../../tree-sitter/define-reader.js";
import {
  childOf,
  fieldText,
  headOf,
  itemsOf,
  type Node,
  textBetween,
  textsOf,
  typedHead,
  wordSet,
} from "../../tree-sitter/nodes.js";
import { hideMacros } from "./macros.js";
import { resolveInclude } from "./resolve.js";

const WRAPPERS = wordSet("linkage_specification declaration_list");
const RECORD = /^(class|struct|union|enum)_specifier$/;
const DECLARATION =
  /^(?:typedef |(?:struct|class|enum|union) (\w+)\b[^;=(\n]*\{|(?!else|return|(?:inline )?namespace)[A-Za-z_][\w:<>*& ]{0,80}[ *&](_*[a-z]\w*)\()/gm;
const INCLUDE = /#[ \t]*(?:include|import)[ \t]*(?:"([^"\n]+)"|(<[^<>\n]+>))/g;
const LONG_OPTION = /\{\s*"([a-z][\w-]+)",\s*(?:no|required|optional)_argument/g;
/** None, or a count and the arguments. Old C gives only their names. */
const MAIN_PARAMETERS = /^\(\s*(void\s*)?\)$|^\([^,]*\b(int|argc)\b[^,]*,[^,]*(\*|\[|\bargv\b)/;
const CPP_ONLY =
  /^[ \t]*(namespace\b[\w: ]*(?<! )\s*\{|template\s*<|class \w[^;\n]*(?<!\s)\s*\{|(public|signals|Q_SIGNALS):|U(CLASS|STRUCT|ENUM|INTERFACE)\(|#include <[a-z_]+>)|\bstd::/m;

interface Scope {
  /** Inside an unnamed namespace. */
  readonly hidden?: boolean;
  readonly inNamespace?: boolean;
  readonly owner?: Owner;
}

function isHeader(path: string): boolean {
  return /^(h(?!ip$)|cuh|inl|[itm]pp|tcc|[it]xx|c(pp|xx|c|\+\+)m)/.test(extensionOf(path));
}

/** Follows a declarator down to its name. A function's declarator is the one that holds the name directly. */
function unwrap(declarator: Node): { readonly name: Node; readonly call?: Node } {
  let name = declarator;
  let parent: Node | undefined;
  while (name.type.endsWith("_declarator")) {
    const inner =
      name.childForFieldName("declarator") ?? name.namedChildren.find(({ type }) => /declarator|identifier/.test(type));
    if (!inner) break;
    [parent, name] = [name, inner];
  }
  return parent?.type === "function_declarator" ? { name, call: parent } : { name };
}

function readRecord(node: Node, anchor: Node, scope: Scope, out: Collector, alias = ""): void {
  const body = node.childForFieldName("body");
  if (!body) return;
  const keyword = node.type.replace("_specifier", "");
  const tag = fieldText(node, "name");
  const name = tag.replace(/<.*|^.*::/gs, "") || alias;
  const exported = scope.owner?.exported ?? (isHeader(out.file.path) && !scope.hidden);
  const head = `${keyword} ${tag ? headOf(node).replace(/\b(public|final)\b/g, "") : name}`;
  out.declare(anchor, {
    name,
    kind: "class",
    exported,
    head,
    owner: scope.owner?.name,
    bases: textsOf(childOf(node, "base_class_clause")),
  });
  if (keyword === "enum") out.labelKeys(body.namedChildren.map((member) => fieldText(member, "name")));
  if (keyword === "enum" || name === "") return;
  const owner = { name: scope.owner ? `${scope.owner.name}::${name}` : name, exported };
  let isPublic = keyword !== "class";
  out.nest(() => {
    for (const member of itemsOf(body)) {
      if (member.type === "access_specifier") isPublic = member.text === "public";
      else out.hideIf(!isPublic, () => readItem(member, member, { owner }, out));
    }
  });
}

function readFunction(node: Node, anchor: Node, declarator: Node, scope: Scope, out: Collector): void {
  const { name: nameNode, call } = unwrap(declarator);
  const [, qualifier, name = ""] = /^(?:(.*)::)?(operator\b.*|[^:<]+)(?:<.*)?$/s.exec(nameNode.text) ?? [];
  const type = node.childForFieldName("type");
  const returns = type
    ? textBetween(node, childOf(node, "type_qualifier") ?? type, nameNode).replace(/(?:(?<!\s)\s+)?([*&]+)\s*/g, "$1")
    : "";
  const trailing = childOf(call, "trailing_return_type")?.text.replace(/^->\s*/, "");
  const parameters = fieldText(call, "parameters").replace(/^\(void\)$/, "()");
  const head = typedHead(name + parameters, trailing ?? returns.replace(/\b(constexpr|static|inline)\s/g, "").trim());
  if (childOf(node, "delete_method_clause")) return;
  // Destructors and operators are not called by name.
  const isUnnamed = /^(~|operator\b)/.test(name);
  const owner = scope.owner ?? (qualifier && { name: qualifier.replace(/<.*>/s, ""), exported: !scope.hidden });
  if (owner) {
    out.hideIf(isUnnamed, () => out.declareMethod(anchor, owner, { name, head }));
  } else if (type && !/^[A-Z\d_]+$/.test(name)) {
    // Without a type, or in capitals, it is a call of a macro: `TEST(Suite, Case) {`.
    const isLocal = isUnnamed || scope.hidden || (hasStatic(node) && !isHeader(out.file.path));
    out.declare(anchor, { name, kind: "function", exported: !isLocal && name !== "main", head });
    const isGlobal = !isLocal && !scope.inNamespace && node.type === "function_definition";
    if (isGlobal && (/^w?WinMain$/.test(name) || (/^w?main$/.test(name) && MAIN_PARAMETERS.test(parameters))))
      out.entry = true;
  }
}

function hasStatic(node: Node): boolean {
  return node.namedChildren.some(({ type, text }) => type === "storage_class_specifier" && text === "static");
}

function readDeclaration(node: Node, anchor: Node, scope: Scope, out: Collector): void {
  const inHeader = isHeader(out.file.path);
  const type = node.childForFieldName("type");
  const declarators = node.childrenForFieldName("declarator");
  const isTypedef = node.type === "type_definition";
  const alias = isTypedef && declarators[0] ? unwrap(declarators[0]).name.text : "";
  const record = type && RECORD.test(type.type) && type.childForFieldName("body") ? type : undefined;
  if (record) readRecord(record, anchor, scope, out, alias);
  for (const declarator of declarators) {
    const { name: nameNode, call } = unwrap(declarator);
    const name = nameNode.text;
    if (call && !isTypedef) {
      // A prototype outside a header only repeats a definition.
      if (inHeader || scope.owner || node.type === "function_definition")
        readFunction(node, anchor, declarator, scope, out);
    } else if (scope.owner || !/^\w+$/.test(name) || node.type === "function_definition") continue;
    else if (!isTypedef) {
      out.declare(anchor, { name, kind: "constant", exported: inHeader && !scope.hidden });
    } else if (!record || name !== (fieldText(record, "name") || alias)) {
      out.declare(anchor, { name, kind: "type", exported: inHeader, head: `typedef ${name}` });
    }
  }
}

/** `anchor` is where the declaration starts, and so where its comment ends: at `template`, if it has one. */
function readItem(node: Node, anchor: Node, scope: Scope, out: Collector): void {
  const name = fieldText(node, "name");
  const exported = isHeader(out.file.path) && !scope.hidden;
  if (/declaration$|definition$/.test(node.type) && !node.hasError) out.markRead(node);
  if (RECORD.test(node.type)) readRecord(node, anchor, scope, out);
  else if (/^(function_definition|(field_)?declaration|type_definition)$/.test(node.type)) {
    readDeclaration(node, anchor, scope, out);
  } else if (node.type === "template_declaration") {
    out.nest(() => readItem(node.lastNamedChild ?? node, anchor, scope, out));
  } else if (scope.owner) return;
  else if (node.type === "namespace_definition") {
    out.nest(() =>
      readItems(node.childForFieldName("body"), { hidden: scope.hidden || name === "", inNamespace: true }, out),
    );
  } else if (node.type === "alias_declaration" || node.type === "concept_definition") {
    const keyword = node.type === "alias_declaration" ? "using" : "concept";
    out.declare(anchor, { name, kind: "type", exported, head: `${keyword} ${name}` });
  } else if (/^preproc_(function_)?def$/.test(node.type) && fieldText(node, "value").trim() !== "") {
    const head = `#define ${name}${fieldText(node, "parameters")}`;
    out.declare(node, { name, kind: "constant", exported: exported && !name.startsWith("_"), head });
  }
}

function readItems(parent: Node | null, scope: Scope, out: Collector): void {
  for (const node of itemsOf(parent, WRAPPERS)) readItem(node, node, scope, out);
}

function finish(root: Node, out: Collector): void {
  out.doc = out.headerDoc() ?? out.namesakeDoc();
  if (isHeader(out.file.path)) out.provide(`c:${nameOf(out.file.path)}`);
  for (const [, quoted, angled] of out.matches(root, INCLUDE))
    out.import(quoted ?? angled, { bindings: EVERY_NAME, reexport: isHeader(out.file.path) });
  for (const [, flag] of out.matches(root, LONG_OPTION)) out.label("flag", `--${flag}`);
}

function grammarFor({ path, text }: SourceFile): string {
  const extension = extensionOf(path);
  return extension === "c" || (extension === "h" && !CPP_ONLY.test(text)) ? "c" : "cpp";
}

/** C and C++, which share their headers. */
export const c = defineReader({
  grammar: grammarFor,
  syntax: "slash",
  prepare: hideMacros,
  recovery: { pattern: DECLARATION },
  declarations: (root, out) => readItems(root, {}, out),
  finish,
  occurrences: async (grammar, { path, text }) =>
    (await import("./occurrences.js")).occurrencesOf(grammar, text, isHeader(path)),
  resolve: resolveInclude,
});
