// What a Lua file exports is what it returns, and an assignment's value decides its kind, so this is code and no query.
import type { ImportFact, ImportTarget, SourceTree } from "@project-map/core-model";
import { fileTarget, nearest, packageTarget } from "../../resolution/targets.js";
import type { Collector } from "../../tree-sitter/collector.js";
import { defineReader } from "../../tree-sitter/define-reader.js";
import { childOf, fieldText, itemsOf, type Node, wordSet } from "../../tree-sitter/nodes.js";

const WRAPPERS = wordSet("if_statement elseif_statement else_statement do_statement block");
const REQUIRE = /\b(?:local (\w+)\s*=\s*)?require\s*(?:\(\s*)?["']([\w./-]+)["'](?!\s*\.\.)\s*\)?(\.\w+)?/g;
const STANDARD_LIBRARY = wordSet("bit bit32 coroutine debug ffi io jit math os package string table utf8");

/** `M` in `return M` or `return setmetatable(M, …)`, and the locals in `return { add = add }`. */
interface Returned {
  readonly table: string | undefined;
  readonly fields: readonly Node[];
  readonly names: ReadonlySet<string>;
}

function findReturned(root: Node): Returned {
  let value = childOf(root, "return_statement")?.firstNamedChild?.firstNamedChild;
  if (fieldText(value, "name") === "setmetatable") value = value?.childForFieldName("arguments")?.firstNamedChild;
  const table = value?.type === "identifier" ? value.text : undefined;
  const fields = value?.type === "table_constructor" ? value.namedChildren : [];
  return { table, fields, names: new Set([table ?? "", ...fields.map((field) => fieldText(field, "value"))]) };
}

const locals = new WeakMap<Collector, ReadonlySet<string>>();

/** The names that the file declares as `local` at the margin. */
function localsOf(out: Collector): ReadonlySet<string> {
  const known =
    locals.get(out) ?? new Set(out.file.text.match(/(?<=^local )[\w, ]*/gm)?.flatMap((list) => list.split(/[, ]/)));
  locals.set(out, known);
  return known;
}

function declare(node: Node, path: string, value: Node | undefined, returned: Returned, out: Collector): void {
  const [, table, name] = /^(?:([\w.]+)[.:])?(\w+)$/.exec(path) ?? [];
  const isFunction = value?.type.startsWith("function_d") === true;
  const isLocal = node.firstChild?.type === "local";
  const isOwn = table === undefined || (table === returned.table && !/^[A-Z][a-z]/.test(table));
  // Anything else that is assigned to is another module's option, or a local's new value.
  const isConstant = table ? isOwn : isLocal ? returned.names.has(path) || /^[A-Z]/.test(path) : /^[A-Z]/.test(path);
  if (!name || !(isFunction || isConstant) || (path === returned.table && !isFunction && !/^[A-Z][a-z]/.test(path)))
    return;
  if (/^require\b/.test(value?.text ?? "")) return;
  const wasLocal = !table && (isLocal || localsOf(out).has(name));
  const exported = !name.startsWith("_") && (!wasLocal || returned.names.has(name));
  const head = name + fieldText(value, "parameters");
  if (!isFunction) {
    out.declare(node, { name, kind: !table && /^[A-Z][a-z]/.test(name) ? "class" : "constant", exported });
    if (exported && value?.type === "table_constructor")
      out.labelKeys(value.namedChildren.map((field) => fieldText(field, "name")));
  } else if (isOwn) out.declare(node, { name, kind: "function", exported, head });
  else out.declareMethod(node, { name: table, exported: exported && !out.isPrivateType(table) }, { name, head });
}

function readChunk(root: Node, out: Collector): void {
  const returned = findReturned(root);
  for (const node of itemsOf(root, WRAPPERS)) {
    if (node.type === "function_declaration") declare(node, fieldText(node, "name"), node, returned, out);
    const assignment = node.type === "assignment_statement" ? node : childOf(node, "assignment_statement");
    const values = childOf(assignment, "expression_list")?.namedChildren ?? [];
    for (const [at, { text }] of childOf(assignment, "variable_list")?.namedChildren.entries() ?? []) {
      declare(node, text, values[at], returned, out);
      if (text === returned.table && values[at]?.type === "table_constructor")
        readFields(values[at].namedChildren, returned, out);
    }
  }
  readFields(returned.fields, returned, out);
}

function readFields(fields: readonly Node[], returned: Returned, out: Collector): void {
  for (const field of fields) {
    const value = field.childForFieldName("value");
    if (value?.type === "function_definition") declare(field, fieldText(field, "name"), value, returned, out);
  }
}

function finish(root: Node, out: Collector): void {
  out.doc = out.headerDoc() ?? out.namesakeDoc();
  out.entry = out.file.text.startsWith("#!");
  // The search path is the host's secret, so a module may go by any ending of its path.
  const parts = out.file.path.replace(/(\/init)?\.lua$/, "").split("/");
  for (const at of parts.keys()) {
    if (at === 0 || at < parts.length - 1 || /^(lua|src|lib)$/.test(parts[at - 1] ?? ""))
      out.provide(`lua:${parts.slice(at).join(".")}`);
  }
  for (const [, as, specifier, member] of out.matches(root, REQUIRE)) {
    out.import(specifier, { bindings: as ? [{ name: member?.slice(1) ?? "*", as }] : [] });
  }
}

function resolve({ specifier }: ImportFact, from: string, tree: SourceTree): ImportTarget[] {
  const module = specifier.replaceAll("/", ".").replace(/\.init$/, "");
  const beside = from.replace(/[^/]*$/, `${module.replaceAll(".", "/")}.lua`);
  const file = nearest(tree.providersOf(`lua:${module}`), from) ?? (tree.hasFile(beside) ? beside : undefined);
  const root = module.replace(/\..*/, "");
  if (file) return file === from ? [] : fileTarget(file);
  return STANDARD_LIBRARY.has(root) || tree.providersOf(`lua:${root}`).length > 0 ? [] : packageTarget(root);
}

export const lua = defineReader({
  grammar: "lua",
  syntax: "dash",
  recovery: { pattern: /^(?:local )?function (?:\w+[.:])*(\w+)/gm },
  declarations: readChunk,
  finish,
  leaves: { accessSigns: [".", ":"] },
  resolve,
});
