// `__all__` decides what is public and what an import re-exports, and an assignment's value decides its kind, so this
// is code and no query.
import { dirOf, nameOf, stemOf } from "@project-map/core-model";
import type { Reader } from "../../language.js";
import { firstSentence } from "../../text/doc-text.js";
import { type Collector, EVERY_NAME, type Owner } from "../../tree-sitter/collector.js";
import { defineReader } from "../../tree-sitter/define-reader.js";
import { marksOf } from "../../tree-sitter/marks.js";
import { fieldText, headOf, itemsOf, type Node, textsOf, unquote, wordSet } from "../../tree-sitter/nodes.js";
import { labelCalls, labelDecorators } from "./labels.js";
import { resolvePython } from "./resolve.js";
import { pythonClasses } from "./routes/classes.js";
import { decorators } from "./routes/decorators.js";
import { django } from "./routes/django.js";
import { fastapi } from "./routes/fastapi.js";
import { flask } from "./routes/flask.js";
import { flaskRestful } from "./routes/flask-restful.js";
import { lowerPython } from "./routes/lower.js";
import { restFramework } from "./routes/rest-framework.js";
import { viewShapes } from "./routes/view-shapes.js";
import { templates } from "./templates.js";

const WRAPPERS = wordSet(
  "if_statement elif_clause else_clause try_statement except_clause finally_clause with_statement block",
);
const MAIN_GUARD = /^if\s*\(?__name__\s*==\s*["']__main__["']/;
const ALL = /^__all__\b/gm;
const TYPE_MAKER = /^(\w+\.)?(TypeVar|ParamSpec|TypeVarTuple)\(/;

type IsPublic = (name: string) => boolean;

/** A list that is computed, as by a comprehension, has strings that are no names. */
const WRITTEN_OUT = /^(list|tuple|expression_list|binary_operator|argument_list)$/;
const listedByFile = new WeakMap<Collector, ReadonlySet<string>>();

/** Python takes names that are the same in this Unicode form for one. */
function nameIn(node: Node, field: string): string {
  return fieldText(node, field).normalize("NFKC");
}

/** The names in `__all__`. After a syntax error the file is read again in parts, and each gets the whole file's answer. */
function listedNames(root: Node, out: Collector): ReadonlySet<string> | undefined {
  if (!listedByFile.has(out)) {
    const lists = [...out.matches(root, ALL)].map(({ index }) => {
      const parent = root.descendantForIndex(index, index + 1)?.parent;
      // In `__all__.extend([…])`, the strings are arguments of the call around the member.
      return parent?.type === "attribute"
        ? parent.parent?.childForFieldName("arguments")
        : parent?.childForFieldName("right");
    });
    const strings = lists.flatMap((list) =>
      list && WRITTEN_OUT.test(list.type) ? list.descendantsOfType("string_content") : [],
    );
    listedByFile.set(out, new Set(strings.map(({ text }) => text).filter((name) => /^[\p{L}\p{N}_]+$/u.test(name))));
  }
  const names = listedByFile.get(out);
  return names?.size ? names : undefined;
}

function docstringOf(block: Node | null): string | undefined {
  let first = block?.firstNamedChild;
  while (first?.type === "comment") first = first.nextNamedSibling;
  if (first?.type !== "expression_statement" || first.firstNamedChild?.type !== "string") return undefined;
  // A reStructuredText title stands between rules and repeats the module's name.
  const text = unquote(first.text)?.replace(/^\s*(?:[=~-]{3,}\n)?[\w.]+\n[=~-]{3,}\n/, "");
  return text && firstSentence(text.replace(/\\\n/g, ""));
}

function readDefinition(item: Node, out: Collector, isPublic: IsPublic, owner?: Owner): void {
  const node = item.childForFieldName("definition") ?? item;
  const name = nameIn(node, "name");
  const body = node.childForFieldName("body");
  const doc = docstringOf(body);
  const head = headOf(node, body);
  const startRow = out.rowOf(item);
  const marks = node === item || owner ? [] : marksOf(item);
  if (node !== item) labelDecorators(item, name, doc, out);
  if (node.type !== "function_definition") {
    const exported = !owner && isPublic(name);
    const bases = textsOf(node.childForFieldName("superclasses"));
    out.declare(node, {
      name,
      kind: "class",
      exported,
      head: `class ${head}`,
      doc,
      owner: owner?.name,
      bases,
      marks,
      startRow,
    });
    const isEnum = /(Enum|Flag|Choices)\b/.test(fieldText(node, "superclasses"));
    const members = [...itemsOf(body, WRAPPERS)];
    if (isEnum && !owner) out.labelKeys(members.map((member) => fieldText(member.firstNamedChild, "left")));
    const inner = { name: owner ? `${owner.name}.${name}` : name, exported };
    for (const member of members) {
      if (member.type.endsWith("_definition")) out.nest(() => readDefinition(member, out, isPublic, inner));
    }
  } else if (owner) {
    const exported = owner.exported && (!name.startsWith("_") || name === "__init__" || name === "__call__");
    out.declareMethod(
      node,
      { ...owner, exported },
      { name, head: head.replace(/\(\s*(self|cls)\b\s*,?/, "("), doc, startRow },
    );
  } else out.declare(node, { name, kind: "function", exported: isPublic(name), head, doc, marks, startRow });
}

function readAssignment(node: Node | null, out: Collector, isPublic: IsPublic): void {
  if (node?.type !== "assignment") return;
  const name = nameIn(node, "left");
  const value = node.childForFieldName("right");
  if (!/^\w+$/.test(name) || /^__\w+__$|^_?log(ger)?$/i.test(name) || TYPE_MAKER.test(value?.text ?? "")) return;
  const type = fieldText(node, "type");
  const isAlias = /TypeAlias$/.test(type) || (/^_?[A-Z]\w*[a-z]/.test(name) && value?.type === "subscript");
  const kind = isAlias ? "type" : value?.type === "lambda" ? "function" : "constant";
  const head = isAlias ? `type ${name}` : type ? `${name}: ${type}` : name;
  // A lower-case variable is usually a script's working state, unless it is made once by a call: `app = Flask()`.
  const isShared =
    kind !== "constant" || /^[A-Z]/.test(name) || value?.type === "call" || node.startPosition.column === 0;
  const marks =
    value?.type === "call"
      ? fieldText(value, "function")
          .split(".")
          .slice(-1)
          .filter((part) => /^\w+$/.test(part))
      : [];
  out.declare(node, { name, kind, exported: isShared && isPublic(name), head, marks });
  if (value?.type === "dictionary") out.labelKeys(value.namedChildren.map((pair) => unquote(fieldText(pair, "key"))));
}

function readImport(node: Node, out: Collector, isReexported: (name: string, module: string) => boolean): void {
  const module = fieldText(node, "module_name").replace(/[\s\\]/g, "");
  const imported = node.childrenForFieldName("name");
  const bindings = imported.map((child) => ({
    name: nameIn(child, "name") || child.text.normalize("NFKC"),
    as: nameIn(child, "alias"),
  }));
  if (!module) {
    for (const { name, as } of bindings) out.import(name, { bindings: [{ name: "*", as: as || name }] });
    return;
  }
  out.import(module, {
    names: bindings.map(({ name }) => name),
    bindings: bindings.length > 0 ? bindings : EVERY_NAME,
    reexport: bindings.length === 0 || bindings.some(({ name, as }) => isReexported(as || name, module)),
  });
  for (const child of imported) {
    const name = fieldText(child, "alias") || child.text;
    if (isReexported(name, module)) out.declare(child, { name, kind: "reexport", exported: true, doc: undefined });
  }
}

function declarations(root: Node, out: Collector): void {
  const listed = listedNames(root, out);
  const isPublic: IsPublic = (name) => listed?.has(name) ?? !name.startsWith("_");
  const isPackage = stemOf(out.file.path) === "__init__";
  const isReexported = (name: string, module: string): boolean =>
    isPublic(name) && (listed !== undefined || (isPackage && module.startsWith(".")));
  for (const top of itemsOf(root)) {
    if (top.type === "if_statement" && MAIN_GUARD.test(top.text)) {
      out.entry = true;
      continue;
    }
    for (const node of WRAPPERS.has(top.type) ? itemsOf(top, WRAPPERS) : [top]) {
      if (node.type.endsWith("_definition")) readDefinition(node, out, isPublic);
      else if (node.type.startsWith("import_")) readImport(node, out, isReexported);
      else if (node.type === "expression_statement") readAssignment(node.firstNamedChild, out, isPublic);
      else if (node.type === "type_alias_statement") {
        const head = fieldText(node, "left");
        const name = head.replace(/\[.*/s, "");
        out.declare(node, { name, kind: "type", exported: isPublic(name), head: `type ${head}` });
      }
    }
  }
}

function finish(root: Node, out: Collector): void {
  const { path } = out.file;
  out.doc = docstringOf(root) ?? out.headerDoc();
  if (nameOf(path) === "__main__.py") out.entry = true;
  if (nameOf(path) === "__init__.py" && path.includes("/")) out.provide(`python:${nameOf(dirOf(path))}`);
  // Imports inside functions break cycles or defer cost, and are dependencies all the same.
  for (const match of out.matches(root, /\b(?:from [\w.]+ )?import (?<=\n[ \t]+\w[\w. ]{0,300})/g)) {
    const statement = root.descendantForIndex(match.index, match.index + 1)?.parent;
    if (statement?.type.startsWith("import_")) readImport(statement, out, () => false);
  }
  labelCalls(root, out);
  out.readRoutes(
    root,
    [fastapi, flask, flaskRestful, django, restFramework, decorators, viewShapes],
    lowerPython,
    pythonClasses,
  );
}

const COMMENT_RUN = /^[ \t]*#.*(?:\n[ \t]*(?:#.*|$)){60,20000}/gm;
const KEPT_AT_EACH_END = 30;

/**
 * After each line of a comment, the grammar's scanner reads the rest of it again to find the next indent. Only a long
 * comment's ends can be a doc, so its middle is emptied. A line with triple quotes may lie in a string and close it.
 */
function thinLongComments(text: string): string {
  return text.replace(COMMENT_RUN, (run) => {
    const lines = run.split("\n");
    const isKept = (line: string, at: number): boolean =>
      at < KEPT_AT_EACH_END || at >= lines.length - KEPT_AT_EACH_END || /"""|'''/.test(line);
    return lines.map((line, at) => (isKept(line, at) ? line : "")).join("\n");
  });
}

const reader = defineReader({
  grammar: "python",
  syntax: "hash",
  prepare: thinLongComments,
  declarations,
  finish,
  occurrences: async () => (await import("./occurrences.js")).occurrences,
  resolve: resolvePython,
  implied: templates,
});

export const python: Reader = {
  ...reader,
  async extract(file, loadGrammar) {
    const facts = await reader.extract(file, loadGrammar);
    // Flask projects have scripts of this name too.
    const isDjango = nameOf(file.path) === "manage.py" && file.text.includes("execute_from_command_line");
    return isDjango ? { ...facts, manifest: { ecosystem: "django", frameworks: ["Django"] } } : facts;
  },
};
