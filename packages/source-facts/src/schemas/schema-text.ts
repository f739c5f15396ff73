import type { SymbolFact } from "@project-map/core-model";
import { shorten } from "../text/doc-text.js";
import { type CommentMarker, commentAbove, docAbove } from "../tree-sitter/comments.js";

const MAX_SIGNATURE = 200;

type Declaration = Pick<SymbolFact, "name" | "kind" | "signature" | "owner" | "doc">;

/** Gathers the symbols of a schema, whose declarations are simple enough to be found by their place in the text. */
export class SchemaText {
  readonly symbols: SymbolFact[] = [];
  private readonly lines: readonly string[];
  private readonly starts = [0];
  private lastRow = -1;

  constructor(
    text: string,
    private readonly marker: CommentMarker,
  ) {
    this.lines = text.split("\n");
    for (const { index } of text.matchAll(/\n/g)) this.starts.push(index + 1);
  }

  private rowAt(index: number): number {
    let [low, high] = [0, this.starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.starts[middle] ?? 0) <= index) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** The indexes are those of its name's line, of its last character, and of a description that stands before it. */
  declare(from: number, to: number, { doc, signature, ...rest }: Declaration, opening = from): void {
    const row = this.rowAt(from);
    const openingRow = this.rowAt(opening);
    // What follows another declaration on its line does not own the comment above that line.
    const isFirst = openingRow !== this.lastRow;
    this.lastRow = openingRow;
    const [above] = isFirst ? commentAbove(this.lines, openingRow, this.marker) : [openingRow];
    this.symbols.push({
      ...rest,
      exported: true,
      signature: shorten(signature.replace(/\s+/g, " "), MAX_SIGNATURE),
      doc: doc ?? (isFirst ? docAbove(this.lines, row, this.marker) : undefined),
      line: row + 1,
      ...(above < row && { start: above + 1 }),
      end: Math.max(row, this.rowAt(to)) + 1,
    });
  }
}

/** Puts spaces in place of comments and strings, so that all else keeps its index. */
export function mask(text: string, notCode: RegExp): string {
  return text.replace(notCode, (found) => found.replace(/[^\n]+/g, (run) => " ".repeat(run.length)));
}

/** `model User(id, email)`, or the title alone. */
export function withFields(title: string, fields: readonly string[]): string {
  return fields.length > 0 ? `${title}(${fields.join(", ")})` : title;
}

export interface Block {
  /** What stands before the brace, from the start of its statement. */
  readonly head: string;
  readonly from: number;
  to: number;
  /** Its own text, without that of the blocks inside it. */
  body: string;
  readonly parent: Block | undefined;
  /** How many blocks are around it. */
  readonly depth: number;
}

/** Every pair of braces in masked code, in the order in which they open. One that never closes runs to the end. */
export function findBlocks(code: string, statementEnd: RegExp): Block[] {
  const blocks: Block[] = [];
  let open: Block | undefined;
  let at = 0;
  const last = code.trimEnd().length - 1;
  for (const { 0: brace, index } of code.matchAll(/[{}]/g)) {
    const passed = code.slice(at, index);
    const head = brace === "{" ? (passed.trimEnd().split(statementEnd).at(-1) ?? "").trim() : "";
    if (open) open.body += `${passed};`;
    if (brace === "{") {
      open = {
        head,
        from: at + passed.lastIndexOf(head),
        to: last,
        body: "",
        parent: open,
        depth: open ? open.depth + 1 : 0,
      };
      blocks.push(open);
    } else if (open) {
      open.to = index;
      open = open.parent;
    }
    at = index + 1;
  }
  return blocks;
}
