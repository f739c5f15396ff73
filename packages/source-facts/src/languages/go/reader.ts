import { nameOf } from "@project-map/core-model";
import type { Collector } from "../../tree-sitter/collector.js";
import { defineReader } from "../../tree-sitter/define-reader.js";
import { childOf, fieldText, type Node, unquote } from "../../tree-sitter/nodes.js";
import query from "./declarations.scm?raw";
import { resolveGo } from "./resolve.js";
import { chi } from "./routes/chi.js";
import { gin } from "./routes/gin.js";
import { huma } from "./routes/huma.js";
import { lowerGo } from "./routes/lower.js";
import { netHttp } from "./routes/net-http.js";
import { samePackage } from "./same-package.js";

const COMMAND = /\b(?:cobra|cli)\.Command\{/g;
const FLAG =
  /\b(?:\w*[fF]lags?(?:\(\))?|fl?|fs)\.(?:String|Bool|U?[iI]nt|Float|Duration|Count|Var)\w*\(\s*(?:[&\w.]+,\s*)?"([a-z][\w-]+)"/g;

/** The keyed fields of a composite literal's body. */
function fieldsOf(literal: Node | null | undefined): Map<string, string | undefined> {
  const elements = literal?.namedChildren.filter(({ type }) => type === "keyed_element") ?? [];
  return new Map(elements.map((element) => [fieldText(element, "key"), unquote(fieldText(element, "value"))]));
}

/** The keys of a map, or the names of the rows in a slice of structs. */
function tableKeys(value: Node): (string | undefined)[] {
  const body = value.childForFieldName("body");
  if (value.childForFieldName("type")?.type === "map_type") return [...fieldsOf(body).keys()].map(unquote);
  const rows = body?.namedChildren.slice(0, 100).map((row) => fieldsOf(childOf(row, "literal_value"))) ?? [];
  return rows.map((row) => row.get("name") ?? row.get("Name") ?? row.get("key") ?? row.get("Key"));
}

function readImport(spec: Node, out: Collector): void {
  const path = unquote(fieldText(spec, "path")) ?? "";
  const as = fieldText(spec, "name") || nameOf(path.replace(/[./]v\d+$/, "")).replace(/^go-|[.-]go$/, "");
  out.import(path, { bindings: as === "_" ? [] : [as === "." ? { name: "*" } : { name: "*", as }] });
}

function labelUses(root: Node, out: Collector): void {
  for (const match of out.matches(root, COMMAND)) {
    const brace = match.index + match[0].length - 1;
    const fields = fieldsOf(root.descendantForIndex(brace, brace + 1)?.parent);
    const name = (fields.get("Use") ?? fields.get("Name"))?.match(/^[\w:-]+/)?.[0];
    out.label("command", name, fields.get("Short") ?? fields.get("Usage"));
  }
  // The standard library's flags take one dash as well as two.
  for (const [, flag] of out.matches(root, FLAG)) out.label("flag", `--${flag}`);
}

function finish(root: Node, out: Collector): void {
  const clause = childOf(root, "package_clause");
  out.doc = clause && out.docAbove(clause);
  if (nameOf(out.file.path) === "doc.go") out.doc ??= out.headerDoc();
  out.entry =
    clause?.firstNamedChild?.text === "main" &&
    out.symbols.some(({ name, kind }) => name === "main" && kind === "function");
  labelUses(root, out);
  out.readRoutes(root, [huma, chi, gin, netHttp], lowerGo);
}

export const go = defineReader({
  grammar: "go",
  syntax: "plain",
  declarations: {
    query,
    isPublic: ({ name }) => /^\p{Lu}/u.test(name),
    // A variable of an unnamed struct type would show all its fields.
    tidy: (head) => head.replace(/^(var .*?)(?<!\s)\s*\{.*/s, "$1"),
    captures: { directive: readImport, table: (value, out) => out.labelKeys(tableKeys(value)) },
  },
  finish,
  occurrences: async () => (await import("./occurrences.js")).occurrences,
  resolve: resolveGo,
  implied: samePackage,
});
