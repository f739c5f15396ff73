import { groupBy, Lines } from "@project-map/core-model";
import type { CodeFile } from "./code-file.js";
import { bindingsOf } from "./fact-index.js";

export interface LineKinds {
  /** The line has a word outside comments and strings. */
  isCode(line: number): boolean;
  /** It starts with a comment, or lies in one, and has no code. */
  isComment(line: number): boolean;
  /** It is part of an import, or of a statement that does an import's work. */
  isImport(line: number): boolean;
  /** It belongs to an import statement, and does nothing else. */
  isOnlyImport(line: number): boolean;
  /**
   * Empty for a line that has nothing but numbers, strings of one line, keys, brackets and comments. For a row that also
   * has one name, as `entry("a", 1),` does, that name. Undefined for any other line.
   */
  readRow(line: number): string | undefined;
}

/** Of a longer line, the start shows whether it is an import. */
const MAX_IMPORT_LENGTH = 1000;
const LITERAL_WORD = /^(\d\w*|true|false|null|nil|none|undefined)$/i;

export function readLineKinds(file: CodeFile, text: string): LineKinds {
  const { terms, facts } = file;
  const lines = new Lines(text);
  const named = file.all().flatMap(({ term }) => ("name" in term && term.name !== undefined ? [term] : []));
  const byLine = groupBy(named, ({ at }) => lines.lineAt(at));
  const wordsOn = (line: number): { word: string; at: number }[] =>
    [...lines.slice(line).matchAll(/\w+/g)]
      .map(({ 0: word, index }) => ({ word, at: lines.offsetOf(line) + index }))
      .filter(({ at }) => !terms?.isInComment(at) && !terms?.isInText(at));
  const isKey = (term: (typeof named)[number]): boolean =>
    term.kind === "name"
      ? term.role === "key" || term.role === "label"
      : term.form === "field" && term.inside !== undefined && file.declared(term.inside).term.form === "object";
  return {
    isCode: (line) => wordsOn(line).length > 0,
    isComment(line) {
      const start = lines.offsetOf(line) + Math.max(0, lines.slice(line).search(/\S/));
      return terms?.isInComment(start) === true && wordsOn(line).length === 0;
    },
    isOnlyImport(line) {
      const own = byLine.get(line) ?? [];
      if (own.length > 0) return own.every((term) => (term.kind === "name" ? term.role === "import" : term.isImport));
      const start = lines.slice(line).slice(0, MAX_IMPORT_LENGTH);
      return terms !== undefined && facts.imports.some(({ specifier }) => start.includes(specifier));
    },
    readRow(line) {
      if (!terms || terms.isInText(lines.offsetOf(line) - 1)) return undefined;
      const keys = new Set(
        byLine
          .get(line)
          ?.filter(isKey)
          .map(({ name }) => name),
      );
      const [name = "", other] = new Set(
        wordsOn(line).flatMap(({ word }) => (LITERAL_WORD.test(word) || keys.has(word) ? [] : word)),
      );
      return other === undefined && (name === "" || /["'\d].*,\s*$/.test(lines.slice(line))) ? name : undefined;
    },
    isImport(line) {
      const start = lines.slice(line).slice(0, MAX_IMPORT_LENGTH);
      if (facts.imports.some(({ specifier }) => start.includes(specifier))) return true;
      const isImported = (term: (typeof named)[number]): boolean =>
        term.kind === "name" && term.role !== "value"
          ? term.role === "import"
          : bindingsOf(facts.imports, term.name as string).length > 0;
      return terms !== undefined && (byLine.get(line) ?? []).every(isImported);
    },
  };
}
