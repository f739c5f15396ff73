import { groupBy, Lines } from "@project-map/core-model";
import type { CodeFile } from "./code-file.js";
import { bindingsOf } from "./fact-index.js";

export interface LineKinds {
  /** The line has a word outside comments and strings. */
  isCode(line: number): boolean;
  /** It is part of an import, or of a statement that does an import's work. */
  isImport(line: number): boolean;
}

/** Of a longer line, the start shows whether it is an import. */
const MAX_IMPORT_LENGTH = 1000;

export function readLineKinds(file: CodeFile, text: string): LineKinds {
  const { terms, facts } = file;
  const lines = new Lines(text);
  const named = file.all().flatMap(({ term }) => ("name" in term && term.name !== undefined ? [term] : []));
  const byLine = groupBy(named, ({ at }) => lines.lineAt(at));
  return {
    isCode: (line) =>
      [...lines.slice(line).matchAll(/\w+/g)].some(({ index }) => {
        const at = lines.offsetOf(line) + index;
        return !terms?.isInComment(at) && !terms?.isInText(at);
      }),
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
