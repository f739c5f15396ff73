// Values whose name stands in a heading above them, however far: rows of SQL, tables in documents, and the entries of a
// Kubernetes Secret that is written out in a script or a document.
import { type CredentialName, classifyName, secretKindOf } from "../credential-names.js";
import { looksLikePassword } from "../random-text.js";
import type { Secret, Syntax } from "../secret.js";
import { isHarmless, isSecretValue } from "../values.js";
import { matchAt } from "./string-literals.js";

type Column = Pick<CredentialName, "text" | "kind"> | undefined;

const INSERT =
  /\b(?:insert|replace)\s{1,40}(?:\w{1,16}\s{1,40}){0,3}[^\s(]{1,128}\s{0,40}\(([^()]{1,4000})\)\s{0,40}values\s{0,80}/gi;
const SQL_TOKEN = /\s*(?:--[^\n]*|'([^']*)'|"([^"\n]*)"|([(),])|[^\s'"(),;]+)/dy;
const COPY = /^COPY \S{1,128} \(([^()\n]{1,4000})\) FROM stdin;\n/gm;
const TABLE = /^([^\n]{1,1000})\n[ \t|:]{0,40}-{2}[ \t|:-]{0,1000}\n/gm;
const PAIR_OF_CELLS = /\|[ *`]{0,40}([\w -]{1,40}?)[ :*`]{0,40}\|[ *`]{0,40}([^\s|*`]{4,128})[ *`]{0,80}(?=\|)/g;
const LINE = /[^\n]*\n?/y;
const SECRET_ENTRIES =
  /^[ \t]{0,40}kind: Secret\n(?:(?!---)[^\n]{0,400}\n){0,30}?([ \t]{0,40})(?:stringData|data):\n/gm;

function toColumns(names: readonly string[]): Column[] | undefined {
  const columns = names.map((written) => {
    const text = written.replace(/[^\w -]/g, "").trim();
    const kind = classifyName(text);
    return kind && { text, kind };
  });
  return columns.some(Boolean) ? columns : undefined;
}

function judge(value: string, start: number, column: Column, syntax: Syntax): Secret[] {
  const isSecret = column && isSecretValue(value, column, syntax);
  return isSecret ? [{ start, end: start + value.length, kind: secretKindOf(column) }] : [];
}

/** Reads tuples up to the first word that stands outside them, and gives where that is. */
function readTuples(text: string, from: number, columns: readonly Column[], syntax: Syntax, found: Secret[]): number {
  let [at, depth, position] = [from, 0, 0];
  for (let token = matchAt(SQL_TOKEN, text, at); token; token = matchAt(SQL_TOKEN, text, at)) {
    const [whole, single, double, mark] = token;
    if (depth <= 0 && !mark && !whole.trimStart().startsWith("--")) break;
    at += whole.length;
    if (mark === "(" && depth++ === 0) position = 0;
    else if (mark === ")") depth--;
    else if (mark === "," && depth === 1) position++;
    const value = single ?? double;
    if (value) found.push(...judge(value, at - 1 - value.length, columns[position], syntax));
  }
  return at;
}

/** The lines from an offset on, for as long as they belong together. */
function* readLines(text: string, from: number, belongs: (line: string) => boolean): Generator<[string, number]> {
  for (let at = from; at < text.length; ) {
    const line = matchAt(LINE, text, at)?.[0] ?? "";
    if (!belongs(line)) return;
    yield [line, at];
    at += line.length;
  }
}

/** Calls `read` after each heading, which gives where its rows end. A heading within those rows is passed over. */
function visitHeadings(text: string, pattern: RegExp, read: (names: string, from: number) => number): void {
  let end = 0;
  for (const { 0: heading, 1: names = "", index } of text.matchAll(pattern))
    if (index >= end) end = read(names, index + heading.length);
}

export function findInRows(text: string, syntax: Syntax): Secret[] {
  const found: Secret[] = [];
  const readCells = (columns: Column[] | undefined, from: number, separator: string): number => {
    let end = from;
    for (const [line, offset] of columns ? readLines(text, from, (row) => row.includes(separator)) : []) {
      let at = offset;
      for (const [position, cell] of line.split(separator).entries()) {
        const value =
          cell
            .replace(/^[\s`*]+/, "")
            .split(/[`*]/, 1)[0]
            ?.trimEnd() ?? "";
        // A cell of several words describes the column, and `\N` is a null.
        if (!/\s|^\\N$/.test(value)) found.push(...judge(value, at + cell.indexOf(value), columns?.[position], syntax));
        at += cell.length + 1;
      }
      end = offset + line.length;
    }
    return end;
  };

  visitHeadings(text, INSERT, (names, from) => {
    const columns = toColumns(names.split(","));
    return columns ? readTuples(text, from, columns, syntax, found) : from;
  });
  if (text.includes("FROM stdin"))
    visitHeadings(text, COPY, (names, from) => readCells(toColumns(names.split(",")), from, "\t"));
  if (syntax.isUnquoted) {
    visitHeadings(text, TABLE, (names, from) => readCells(toColumns(names.split("|")), from, "|"));
    // A table may also have the name in one cell and the value in the next.
    for (const { 0: whole, 1: name = "", 2: value = "", index } of text.matchAll(PAIR_OF_CELLS))
      if (looksLikePassword(value) || /^pass(word|phrase)$/i.test(name))
        found.push(...judge(value, index + whole.lastIndexOf(value), toColumns([name])?.[0], syntax));
  }
  if (text.includes("kind: Secret")) {
    visitHeadings(text, SECRET_ENTRIES, (indent, from) => {
      let end = from;
      for (const [line, offset] of readLines(text, from, (entry) => entry.startsWith(`${indent} `))) {
        const value = line.replace(/^\s*(?:[\w.-]+:(?:\s|$))?/, "").trim();
        const start = offset + line.lastIndexOf(value);
        if (!isHarmless(value.replace(/^["']|["']$/g, "")))
          found.push({ start, end: start + value.length, kind: "a key or token" });
        end = offset + line.length;
      }
      return end;
    });
  }
  return found;
}
