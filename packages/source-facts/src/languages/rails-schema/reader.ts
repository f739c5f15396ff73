// Rails writes this file, always in one layout.
import type { Extracted, Reader, SourceFile } from "../../language.js";
import { captures } from "../../manifests/manifest.js";
import { SchemaText, withFields } from "../../schemas/schema-text.js";

const DEFINITION = /^ {2}create_(table|view|enum)[ (]["':](?:\w+\.)?(\w+).*(?:(?:\n(?: {3}.*)?)*\n {2}(?:end|SQL)$)?/gm;
const COLUMN = /^ +t\.(?!index|\w+_constraint)\w+ "(\w+)"/gm;

function extract({ text }: SourceFile): Extracted {
  const out = new SchemaText(text, "#");
  for (const { 0: whole, 1: keyword, 2: name = "", index } of text.matchAll(DEFINITION)) {
    const signature = withFields(`${keyword} ${name}`, captures(whole, COLUMN));
    out.declare(index, index + whole.length - 1, { name, kind: keyword === "enum" ? "type" : "class", signature });
  }
  return { doc: "The database's tables, generated from the migrations", symbols: out.symbols };
}

export const railsSchema: Reader = { extract, resolve: () => [] };
