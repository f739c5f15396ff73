// No light parser reads every dialect, and the head of a CREATE statement is the same in all of them.
import { nameOf, type SymbolKind } from "@project-map/core-model";
import type { Extracted, Reader, SourceFile } from "../../language.js";
import { scanTerms } from "../../schemas/scan-terms.js";
import { mask, SchemaText, withFields } from "../../schemas/schema-text.js";
import { headerDoc } from "../../tree-sitter/comments.js";

const NOT_CODE =
  /--.*|\/\*[\s\S]*?(?:\*\/|$)|'\\'|'[^'\\]*(?:\\[\s\S][^'\\]*)*(?:'|$)|(?<=\bas\s{1,20})(\$\w*\$)[\s\S]*?(?:\1|$)/gi;
const PART = String.raw`(?:"[^"\n]+"|\x60[^\x60\n]+\x60|\[[^\]\n]{1,256}\]|[\p{L}_#][\p{L}\d_$]*)`;
const NAME = String.raw`(?:${PART}\.)*(${PART})`;
const MODIFIER = String.raw`or\s+(?:replace|alter)|temp(?:orary)?|global|local|unlogged|virtual|foreign|external|materialized|recursive|constraint|(?:algorithm|definer)\s*=\s*\S{1,400}|sql security \w+`;
const CREATE = new RegExp(
  String.raw`\bcreate\s+(?:(?:${MODIFIER})\s+){0,8}(table|view|function|procedure|trigger|type|domain)\s+(?:if\s+not\s+exists\s+)?${NAME}`,
  "giu",
);
const ALTER = new RegExp(String.raw`\balter\s+table\s+(?:if\s+exists\s+)?(?:only\s+)?${NAME}`, "giu");
const FIRST_NAME = new RegExp(String.raw`^\s*(?:(?:in|out|inout|variadic)\s+)?(@?${PART})`, "iu");
const CONSTRAINT = /^(constraint|primary|foreign|unique|check|exclude|like|fulltext|spatial)$/i;
const KINDS: Readonly<Record<string, SymbolKind>> = { table: "class", view: "class", type: "type", domain: "type" };

const unquoted = (name: string): string => name.replace(/^["`[]|["`\]]$/g, "");

/** The first word of each item in the parentheses that `text` opens with. */
function listedNames(text: string): string[] {
  const items = [""];
  let depth = 0;
  for (const [token] of /^\s*\(/.test(text) ? text.matchAll(/[(),]|[^(),]+/g) : []) {
    if (token === ")" && --depth === 0) break;
    if (token === "," && depth === 1) items.push("");
    else if (depth > 0) items[items.length - 1] += token;
    if (token === "(") depth++;
  }
  return items
    .filter((item) => !/^\s*(key|index)\s+(\(|["`]|\w+\s*\((?!\d))/i.test(item))
    .flatMap((item) => FIRST_NAME.exec(item)?.[1] ?? [])
    .filter((name) => !CONSTRAINT.test(name))
    .map(unquoted);
}

/** A routine's body may hold semicolons, and then runs to its last `END`. */
function lengthOf(rest: string): number {
  const first = rest.search(/;|^go$/im);
  const statement = first < 0 ? rest : rest.slice(0, first + 1);
  const lastEnd = /\bbegin\b/i.test(statement) ? [...rest.matchAll(/\bend\b/gi)].at(-1) : undefined;
  return lastEnd ? lastEnd.index + 1 : statement.trimEnd().length;
}

function extract({ path, text }: SourceFile): Extracted {
  const code = mask(text, NOT_CODE);
  const out = new SchemaText(text, "--");
  const matches = [...code.matchAll(CREATE)];
  for (const [at, { 0: head, 1: word = "", 2: written = "", index }] of matches.entries()) {
    const rest = code.slice(index + head.length, matches[at + 1]?.index);
    const keyword = word.toLowerCase();
    const name = unquoted(written);
    const signature = withFields(`${keyword} ${name}`, listedNames(rest));
    out.declare(index, index + head.length + lengthOf(rest) - 1, {
      name,
      kind: KINDS[keyword] ?? "function",
      signature,
    });
  }
  return {
    doc: headerDoc(text, nameOf(path), "--"),
    // Migration tools put the kind of step above each one, and pg_dump its name.
    symbols: out.symbols.map((symbol) =>
      /^Name: |^\w+$/.test(symbol.doc ?? "") ? { ...symbol, doc: undefined } : symbol,
    ),
    labels: [...code.matchAll(ALTER)].map(([, name = ""]) => ({ kind: "key", text: unquoted(name) })),
  };
}

export const sql: Reader = { extract, readTerms: ({ text }) => scanTerms(text, NOT_CODE), resolve: () => [] };
