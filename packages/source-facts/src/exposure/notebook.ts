import { type JSONPath, visit } from "jsonc-parser";

/** One JSON string of a cell's source. Jupyter writes one for each line, and other tools one for the whole cell. */
export interface Piece {
  readonly value: string;
  /** Where its opening quote is in the notebook's `text`, and the 1-based line of that. */
  readonly offset: number;
  readonly line: number;
}

export interface Cell {
  type?: unknown;
  readonly pieces: Piece[];
}

export interface Notebook {
  /** The file without outputs, attachments and metadata, and up to its first fault. Every line keeps its number. */
  readonly text: string;
  readonly cells: readonly Cell[];
  /** The kernel's language in lower case, if the notebook names one. */
  readonly language: string | undefined;
  readonly problem: string | undefined;
}

/** The paths of the values that are kept, with `#` for an index. Any other container or string is emptied. */
const KEPT =
  /^(cells(\/#(\/(cell_type|id|source(\/#)?))?)?|metadata(\/(kernelspec|language_info)(\/(name|language))?)?)?$/;
/** Far deeper than any output, and shallow enough for the parser's stack. */
const MAX_DEPTH = 500;
const STOP = new Error("The rest of the notebook is not read.");

function shapeOf(path: JSONPath): string {
  return path.map((step) => (typeof step === "number" ? "#" : step.replace(/[/#]/g, "_"))).join("/");
}

/** The line ends of what is taken out, and the indent of its last line, which then stays the file's own. */
function emptied(inner: string): string {
  const lines = inner.split("\n");
  const last = lines.length > 1 ? (lines.at(-1) as string) : "";
  return "\n".repeat(lines.length - 1) + (last.trim() === "" ? last : "");
}

/** Reading the result's `text` again gives the same result. */
export function readNotebook(json: string): Notebook {
  const cells: Cell[] = [];
  const languages = new Map<string, string>();
  let problem: string | undefined;
  let [text, copied] = ["", 0];
  /** Where the content of the container that is being skipped starts, and how many are open within it. */
  let skipped: { readonly start: number; depth: number } | undefined;
  const empty = (start: number, end: number): void => {
    text += json.slice(copied, start) + emptied(json.slice(start, end));
    copied = end;
  };
  /** The end of the last token that is kept. */
  let readUntil = 0;
  const stop = (line: number): never => {
    problem = `not valid JSON at line ${line + 1}`;
    throw STOP;
  };
  const open = (offset: number, _: number, line: number, __: number, pathOf: () => JSONPath): void => {
    if (skipped) {
      if (++skipped.depth > MAX_DEPTH) stop(line);
      return;
    }
    const shape = shapeOf(pathOf());
    if (shape === "worksheets") problem = "the notebook's format is older than 4: save it again with Jupyter";
    if (shape === "cells/#") cells.push({ pieces: [] });
    readUntil = offset + 1;
    if (!KEPT.test(shape)) skipped = { start: offset + 1, depth: 0 };
  };
  const close = (offset: number): void => {
    if (skipped && skipped.depth-- > 0) return;
    if (skipped) empty(skipped.start, offset);
    skipped = undefined;
    readUntil = offset + 1;
  };
  const onLiteralValue = (
    value: unknown,
    offset: number,
    length: number,
    line: number,
    _: number,
    pathOf: () => JSONPath,
  ): void => {
    if (skipped) return;
    const shape = shapeOf(pathOf());
    readUntil = offset + length;
    if (typeof value !== "string") return;
    const cell = cells.at(-1);
    if (shape === "" || !KEPT.test(shape)) empty(offset + 1, offset + length - 1);
    else if (shape.startsWith("metadata/")) languages.set(shape, value);
    else if (cell && shape === "cells/#/cell_type") cell.type = value;
    else if (shape.startsWith("cells/#/source"))
      cell?.pieces.push({ value, offset: text.length + offset - copied, line: line + 1 });
  };
  try {
    const onError = (_: unknown, __: number, ___: number, line: number): void => stop(line);
    const handlers = {
      onObjectBegin: open,
      onArrayBegin: open,
      onObjectEnd: close,
      onArrayEnd: close,
      onLiteralValue,
      onError,
    };
    visit(json, handlers, { allowEmptyContent: true, disallowComments: true });
    readUntil = json.length;
  } catch (error) {
    if (error !== STOP) throw error;
  }
  const language = languages.get("metadata/language_info/name") ?? languages.get("metadata/kernelspec/language");
  const kernel = /^i?(r|julia|scala|bash|java|javascript)\b/i.exec(
    String(languages.get("metadata/kernelspec/name")),
  )?.[1];
  return { text: text + json.slice(copied, readUntil), cells, language: (language ?? kernel)?.toLowerCase(), problem };
}

/** What a query sees of a notebook. */
export interface NotebookText {
  readonly text: string;
  /** The cells' sources without JSON's quotes and escapes, each on the line that has it in the file. */
  readonly sources: string;
  /** The 1-based lines from which something was taken, and which are therefore not the file's own. */
  readonly withheld: ReadonlySet<number>;
}

export function withoutOutputs(json: string): NotebookText {
  const { text, cells } = readNotebook(json);
  const [own, kept] = [json.split("\n"), text.split("\n")];
  const sources = kept.map(() => "");
  for (const { value, line } of cells.flatMap(({ pieces }) => pieces)) {
    sources[line - 1] += `${sources[line - 1] ? " " : ""}${value.trimEnd().replace(/[\r\n]/g, " ")}`;
  }
  const withheld = new Set(kept.flatMap((line, at) => (line === own[at] ? [] : at + 1)));
  return { text, sources: sources.join("\n"), withheld };
}
