// A file's terms as text for the cache: a header, and then one line for each term. A query needs few of a file's terms,
// so each line is decoded when it is asked for.

import { countLeading, Lines } from "@project-map/core-model";
import type { Container } from "../language.js";
import type { DeclarationTerm, FileTerms, Span, Term, TermId } from "./terms.js";

interface Header {
  /** What terms have in common: the fields with few values, and the names of the others in the order of a line. */
  readonly shapes: readonly [fixed: object, keys: string[]][];
  readonly names: Readonly<Record<string, TermId[]>>;
  readonly declarations: readonly TermId[];
  /** Starts and ends in turn. */
  readonly comments: readonly number[];
  readonly texts: readonly number[];
  readonly isShallow?: true;
}

/** A tree of the shapes that have been met, with a step for each field. */
interface Step {
  readonly next: Map<unknown, Step>;
  shape?: number;
}

/** No name is a line break, and the quotes within a name are escaped, so nothing else reads like this in JSON. */
const END_OF_ROW = "\n";
const BETWEEN_ROWS = `,${JSON.stringify(END_OF_ROW)},`;

function isFixed(key: string): boolean {
  return key === "kind" || key === "role" || key === "form";
}

function follow(step: Step, label: unknown): Step {
  const known = step.next.get(label);
  if (known) return known;
  const next: Step = { next: new Map() };
  step.next.set(label, next);
  return next;
}

function shapeOf(term: Term): Header["shapes"][number] {
  const entries = Object.entries(term).filter(([, value]) => value !== undefined);
  const keys = entries.map(([key]) => key).filter((key) => !isFixed(key));
  return [Object.fromEntries(entries.filter(([key]) => isFixed(key))), keys];
}

/** Sorted, and with those that overlap joined. */
function flatten(spans: readonly Span[]): number[] {
  const flat: number[] = [];
  for (const [start, end] of spans.toSorted((a, b) => a[0] - b[0])) {
    if (start > (flat.at(-1) ?? -1)) flat.push(start, end);
    else flat[flat.length - 1] = Math.max(end, flat.at(-1) as number);
  }
  return flat;
}

/** A language may change the text before it parses it. Every line keeps its number, but not its length. */
function createMapping(parsed: string, lines: Lines): (offset: number) => number {
  if (lines.text === parsed || `${lines.text}\n` === parsed) return (offset) => offset;
  const parsedLines = new Lines(parsed);
  return (offset) => {
    const line = parsedLines.lineAt(offset);
    // What ends its line, as a comment does, still does so.
    const column = parsed[offset] === "\n" ? Number.POSITIVE_INFINITY : offset - parsedLines.offsetOf(line);
    return lines.offsetOf(line) + Math.min(column, Math.max(0, lines.sizeOf(line) - 1));
  };
}

/** The terms' offsets are those of `parsed`, and are stored as those of `text`, or of its container. */
export function storeTerms(
  { terms, comments, texts, isShallow }: FileTerms,
  text: string,
  parsed = text,
  container?: Container,
): string {
  const own = new Lines(text);
  const toText = createMapping(parsed, own);
  const lines = container ? new Lines(container.text) : own;
  const move = container ? (offset: number): number => container.offsetOf(toText(offset)) : toText;
  const root: Step = { next: new Map() };
  const shapes: Header["shapes"][number][] = [];
  const names = new Map<string, TermId[]>();
  const declarations: TermId[] = [];
  const values: unknown[] = [];
  for (let id = 0; id < terms.length; id++) {
    const term = terms[id] as Term & { readonly at: number; readonly name?: string };
    const first = values.push(0) - 1;
    let step = root;
    for (const key in term) {
      const value = term[key as keyof Term] as unknown;
      if (value === undefined) continue;
      step = follow(step, key);
      if (isFixed(key)) step = follow(step, value);
      else if (key === "at" || key === "start" || key === "end" || key === "anchor") values.push(move(value as number));
      else if (key === "line") values.push(lines.lineAt(move((term as DeclarationTerm).anchor ?? term.at)));
      else values.push(key === "head" ? (value as Span).map(move) : value);
    }
    step.shape ??= shapes.push(shapeOf(term)) - 1;
    values[first] = step.shape;
    values.push(END_OF_ROW);
    if (!term.name) continue;
    if (!names.get(term.name)?.push(id)) names.set(term.name, [id]);
    if (term.kind === "declaration" && term.form !== "parameter") declarations.push(id);
  }
  const header: Header = {
    shapes,
    names: Object.fromEntries(names),
    declarations,
    comments: flatten(comments).map(move),
    texts: flatten(texts).map(move),
    isShallow,
  };
  // One call of `stringify` for all rows takes a fraction of the time of one for each.
  return `${JSON.stringify(header)}\n${`${JSON.stringify(values).slice(1, -1)},`.replaceAll(BETWEEN_ROWS, "\n")}`;
}

function covers(flat: readonly number[], offset: number): boolean {
  return countLeading(flat, (edge) => edge <= offset) % 2 === 1;
}

/** One file's terms, read back from what `storeTerms` wrote. */
export class Occurrences {
  readonly #header: Header;
  readonly #rows: readonly string[];
  readonly #terms = new Map<TermId, Term>();

  constructor(stored: string) {
    this.#rows = stored.split("\n");
    this.#header = JSON.parse(this.#rows[0] as string) as Header;
  }

  get size(): number {
    return this.#rows.length - 2;
  }

  get isShallow(): boolean {
    return this.#header.isShallow === true;
  }

  /** Those with a name, less parameters. */
  get declarations(): readonly TermId[] {
    return this.#header.declarations;
  }

  /** The same object each time. */
  get(id: TermId): Term {
    let term = this.#terms.get(id);
    if (!term) {
      const row = JSON.parse(`[${this.#rows[id + 1]}]`) as [shape: number, ...unknown[]];
      const [fixed, keys] = this.#header.shapes[row[0]] as Header["shapes"][number];
      const fields: Record<string, unknown> = { ...fixed };
      for (let at = 0; at < keys.length; at++) fields[keys[at] as string] = row[at + 1];
      term = fields as unknown as Term;
      this.#terms.set(id, term);
    }
    return term;
  }

  /** The names and declarations that are spelled so. */
  named(name: string): readonly TermId[] {
    return Object.hasOwn(this.#header.names, name) ? (this.#header.names[name] as TermId[]) : [];
  }

  isInComment(offset: number): boolean {
    return covers(this.#header.comments, offset);
  }

  isInText(offset: number): boolean {
    return covers(this.#header.texts, offset);
  }
}
