// A file's terms as text for the cache: a few lines of tables, and then one line for each block of terms. A query needs
// few of a file's terms, so each line is decoded when it is asked for.

import { countLeading, Lines } from "@project-map/core-model";
import type { Container } from "../language.js";
import type { DeclarationTerm, FileTerms, Span, Term, TermId } from "./terms.js";

/** What terms have in common: the fields with few values, and the names of the others in the order of a row. */
type Shape = [fixed: object, keys: string[]];

interface Header {
  readonly shapes: readonly Shape[];
  readonly size: number;
  readonly isShallow?: true;
  readonly errors?: readonly number[];
}

/** Which line holds what. Comments and texts are their starts and ends in turn. */
const LINE = { header: 0, names: 1, declarations: 2, comments: 3, texts: 4, blocks: 5 };
const BLOCK_SIZE = 16;
/** After so many names have been looked for in the text of their table, it is parsed. */
const MAX_SEARCHES = 32;

/** A tree of the shapes that have been met, with a step for each field. */
interface Step {
  readonly next: Map<unknown, Step>;
  shape?: number;
}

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

function shapeOf(term: Term): Shape {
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
  { terms, comments, texts, isShallow, errors }: FileTerms,
  text: string,
  parsed = text,
  container?: Container,
): string {
  const own = new Lines(text);
  const toText = createMapping(parsed, own);
  const lines = container ? new Lines(container.text) : own;
  const move = container ? (offset: number): number => container.offsetOf(toText(offset)) : toText;
  const root: Step = { next: new Map() };
  const shapes: Shape[] = [];
  // The empty name comes first, so that each real one follows a list.
  const names = new Map<string, TermId[]>([["", []]]);
  const declarations: TermId[] = [];
  const blocks: unknown[][] = [];
  let values: unknown[] = [];
  for (let id = 0; id < terms.length; id++) {
    if (id % BLOCK_SIZE === 0) {
      values = [];
      blocks.push(values);
    }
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
    if (!term.name) continue;
    if (!names.get(term.name)?.push(id)) names.set(term.name, [id]);
    if (term.kind === "declaration" && term.form !== "parameter") declarations.push(id);
  }
  const header: Header = { shapes, size: terms.length, isShallow, ...(errors?.length && { errors: errors.map(move) }) };
  const tables = [header, [...names].flat(), declarations, flatten(comments).map(move), flatten(texts).map(move)];
  return [...tables, ...blocks].map((line) => JSON.stringify(line)).join("\n");
}

function covers(flat: readonly number[], offset: number): boolean {
  return countLeading(flat, (edge) => edge <= offset) % 2 === 1;
}

/** One file's terms, read back from what `storeTerms` wrote. */
export class Occurrences {
  readonly size: number;
  readonly isShallow: boolean;
  /** The offsets at which the grammar could not read the code. */
  readonly errors: readonly number[];
  readonly #shapes: readonly Shape[];
  readonly #lines: readonly string[];
  readonly #tables = new Map<number, readonly unknown[]>();
  readonly #terms = new Map<TermId, Term>();
  readonly #names = new Map<string, readonly TermId[]>();
  #hasAllNames = false;

  constructor(stored: string) {
    this.#lines = stored.split("\n");
    const { shapes, size, isShallow, errors = [] } = this.#parse<Header>(LINE.header);
    this.#shapes = shapes;
    this.size = size;
    this.isShallow = isShallow === true;
    this.errors = errors;
  }

  /** Those with a name, less parameters. */
  get declarations(): readonly TermId[] {
    return this.#table(LINE.declarations);
  }

  /** The same object each time. */
  get(id: TermId): Term {
    if (!this.#terms.has(id)) this.#terms.set(id, this.#decode(id));
    return this.#terms.get(id) as Term;
  }

  /** The names and declarations that are spelled so. */
  named(name: string): readonly TermId[] {
    if (this.#names.has(name) || this.#hasAllNames) return this.#names.get(name) ?? [];
    if (this.#names.size < MAX_SEARCHES) {
      const [table, opening] = [this.#lines[LINE.names] as string, `],${JSON.stringify(name)},`];
      const at = table.indexOf(opening);
      const start = at + opening.length;
      this.#names.set(name, at < 0 ? [] : JSON.parse(table.slice(start, table.indexOf("]", start) + 1)));
    } else {
      const table = this.#parse<unknown[]>(LINE.names);
      for (let at = 0; at < table.length; at += 2) this.#names.set(table[at] as string, table[at + 1] as TermId[]);
      this.#hasAllNames = true;
    }
    return this.#names.get(name) ?? [];
  }

  isInComment(offset: number): boolean {
    return covers(this.#table(LINE.comments), offset);
  }

  isInText(offset: number): boolean {
    return covers(this.#table(LINE.texts), offset);
  }

  #parse<Parsed>(line: number): Parsed {
    return JSON.parse(this.#lines[line] as string) as Parsed;
  }

  #table<Item = number>(line: number): readonly Item[] {
    if (!this.#tables.has(line)) this.#tables.set(line, this.#parse<Item[]>(line));
    return this.#tables.get(line) as readonly Item[];
  }

  #decode(id: TermId): Term {
    const values = this.#table<unknown>(LINE.blocks + Math.floor(id / BLOCK_SIZE));
    const shapeAt = (at: number): Shape => this.#shapes[values[at] as number] as Shape;
    let at = 0;
    for (let skipped = 0; skipped < id % BLOCK_SIZE; skipped++) at += 1 + shapeAt(at)[1].length;
    const shape = shapeAt(at);
    // V8 gives a spread's copy a hidden class of its own as soon as a field is added, which is many times slower.
    const fields = Object.assign<Record<string, unknown>, object>({}, shape[0]);
    for (const key of shape[1]) fields[key] = values[++at];
    return fields as unknown as Term;
  }
}
