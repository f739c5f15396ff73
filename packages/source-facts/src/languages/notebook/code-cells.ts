// The code cells of a notebook as one Python file, with the way back to the notebook's lines and offsets.
import { countLeading } from "@project-map/core-model";
import type { Cell, Notebook, Piece } from "../../exposure/notebook.js";

export interface CodeCells {
  readonly code: string;
  /** The notebook's 1-based line for a line of the code. */
  lineOf(line: number): number;
  /** The offset in the notebook's `text` for an offset of the code. */
  offsetOf(offset: number): number;
}

/** Any other cell magic, such as `%%bash` or `%%sql`, makes the cell another language's. */
const FOREIGN_CELL = /^\s*%%(?!(?:time|timeit|capture|prun|debug)\b)/;
/** A magic that runs the Python statement after it. */
const RUNS_STATEMENT = /^%(?:time|timeit|prun)(?: +-\w ?\d*)* +(?=[A-Za-z_])/;
/** `%magic`, `!command`, `?name`, `name?`, and the commands that IPython takes without a `%`. */
const COMMAND =
  /^(?:%{1,2}[A-Za-z]|!(?!=)|\?|[\w.]+\?{1,2}\s*$|(?:pip|conda|cd|ls|cat|mkdir) +(?!(?:in|is|if|for|and|or|not|else)\b)[\w~/])/;
const ASSIGNED_COMMAND = /^[\w, ]{1,100}= *(?=![^=]|%[A-Za-z])/;
const TRIPLE_QUOTES = /"""|'''/;

/** Puts Python of the same length in the place of IPython's own syntax. A `0` keeps the block around it from being empty. */
function toPython(source: string): string {
  let isContinued = false;
  const lines = source.split("\n").map((line) => {
    const statement = line.trimStart();
    const indent = line.slice(0, line.length - statement.length);
    const wasContinued = isContinued;
    isContinued &&= line.endsWith("\\");
    if (wasContinued) return " ".repeat(line.length);
    // The line may lie in a string, and close it.
    if (TRIPLE_QUOTES.test(line)) return line;
    if (RUNS_STATEMENT.test(statement))
      return indent + statement.replace(RUNS_STATEMENT, (magic) => "0;".padEnd(magic.length));
    const kept = COMMAND.test(statement) ? "" : ASSIGNED_COMMAND.exec(statement)?.[0];
    if (kept === undefined) return line;
    isContinued = line.endsWith("\\");
    return `${indent}${kept}0`.padEnd(line.length);
  });
  return lines.join("\n");
}

export function sourceOf({ pieces }: Cell): string {
  return pieces.map(({ value }) => value).join("");
}

/** For each character of a JSON string's value, and for its end, the offset at which it is written. */
function listOffsets(text: string, { value, offset }: Piece): Uint32Array {
  const offsets = new Uint32Array(value.length + 1);
  for (let index = 0, at = offset + 1; index <= value.length; index++) {
    offsets[index] = at;
    at += text[at] !== "\\" ? 1 : text[at + 1] === "u" ? 6 : 2;
  }
  return offsets;
}

export function joinCodeCells({ text, cells }: Notebook): CodeCells {
  let code = "";
  const placed: { readonly piece: Piece; readonly start: number; offsets?: Uint32Array }[] = [];
  for (const cell of cells) {
    const source = sourceOf(cell).replaceAll("\r", " ");
    if (cell.type !== "code" || source === "" || FOREIGN_CELL.test(source)) continue;
    let start = code.length;
    for (const piece of cell.pieces) {
      placed.push({ piece, start });
      start += piece.value.length;
    }
    // The empty line keeps a comment at the end of a cell from being the doc of what the next cell declares.
    code += `${toPython(source)}\n\n`;
  }
  const starts = [0, ...[...code.matchAll(/\n/g)].map(({ index }) => index + 1)];
  const placeAt = (offset: number) => placed[countLeading(placed, ({ start }) => start <= offset) - 1];
  return {
    code,
    lineOf: (line) => placeAt(starts[line - 1] ?? code.length)?.piece.line ?? 1,
    offsetOf(offset) {
      const place = placeAt(offset);
      if (!place) return 0;
      place.offsets ??= listOffsets(text, place.piece);
      return place.offsets[Math.min(offset - place.start, place.piece.value.length)] as number;
    },
  };
}
