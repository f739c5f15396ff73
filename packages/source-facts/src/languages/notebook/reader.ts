import type { SymbolFact } from "@project-map/core-model";
import { type Notebook, readNotebook } from "../../exposure/notebook.js";
import { measureText } from "../../extraction/measure-text.js";
import type { Extracted, Reader } from "../../language.js";
import { firstSentence } from "../../text/doc-text.js";
import { python } from "../python/reader.js";
import { type CodeCells, joinCodeCells, sourceOf } from "./code-cells.js";

/** A notebook that names no language was most likely written by a Python tool. */
function openCode(notebook: Notebook): CodeCells {
  const isPython = /^i?python/.test(notebook.language ?? "python");
  return joinCodeCells(isPython ? notebook : { ...notebook, cells: [] });
}

/** The heading of the first text cell. */
function titleOf({ cells }: Notebook): string | undefined {
  const first = cells.find(({ type }) => type === "markdown");
  const heading = first && /^#+ +(.+)/m.exec(sourceOf(first))?.[1];
  return heading && firstSentence(heading);
}

/** From the lines of the joined cells to those of the file. */
function moveLines(facts: Extracted, lineOf: CodeCells["lineOf"]): Extracted {
  const { symbols, routing, problem } = facts;
  const moveSymbol = ({ start, ...symbol }: SymbolFact): SymbolFact => {
    const [first, line] = [lineOf(start ?? symbol.line), lineOf(symbol.line)];
    // A notebook is a script, so most variables at its top level are only steps on the way.
    const exported = symbol.exported && (symbol.kind !== "constant" || symbol.name === symbol.name.toUpperCase());
    return { ...symbol, exported, line, end: lineOf(symbol.end), ...(first < line && { start: first }) };
  };
  return {
    ...facts,
    symbols: symbols?.map(moveSymbol),
    routing: routing && {
      ...routing,
      routes: routing.routes?.map((route) => ({ ...route, line: lineOf(route.line) })),
    },
    problem: problem?.replace(/(?<=\bline )\d+/, (line) => String(lineOf(Number(line)))),
  };
}

export const notebook: Reader = {
  async extract(file, loadGrammar) {
    const read = readNotebook(file.text);
    const { code, lineOf } = openCode(read);
    const facts = moveLines(await python.extract({ ...file, text: code }, loadGrammar), lineOf);
    const measures = measureText({ path: file.path, text: code }, facts.imports ?? []);
    return { ...facts, ...measures, doc: titleOf(read) ?? facts.doc, problem: read.problem ?? facts.problem };
  },
  readTerms(file, loadGrammar) {
    const read = readNotebook(file.text);
    const { code, offsetOf } = openCode(read);
    return python.readTerms?.({ ...file, text: code, container: { text: read.text, offsetOf } }, loadGrammar);
  },
  resolve: python.resolve,
};
