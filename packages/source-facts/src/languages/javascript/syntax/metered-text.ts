// Where code has two readings, as `<T>(` has, Babel tries one and then the other, so each level of such nesting doubles
// its work. It has no limit of its own, but it reads its input through `charCodeAt`, where the work can be counted.
// That is not in Babel's API, so package.json pins its exact version, and `test/metered-text.test.ts` checks it.

/** In real code, Babel rereads about a fifth of the characters, and none more than a few dozen times. */
const MAX_REREADS_OF_ONE = 255;
const MAX_MEAN_REREADS = 8;
const SPARE_REREADS = 10_000;

/** A string that throws a `RangeError` once it has been reread too often. Callers treat that as a stack overflow. */
class MeteredText extends String {
  readonly #text: string;
  readonly #rereads: Uint8Array;
  #furthest = -1;
  #spare: number;

  constructor(text: string) {
    super(text);
    this.#text = text;
    this.#rereads = new Uint8Array(text.length);
    this.#spare = SPARE_REREADS + MAX_MEAN_REREADS * text.length;
  }

  override charCodeAt(at: number): number {
    if (at > this.#furthest) this.#furthest = at;
    else {
      const count = this.#rereads[at] ?? 0;
      if (count === MAX_REREADS_OF_ONE || --this.#spare < 0) throw new RangeError("The text was read over too often.");
      this.#rereads[at] = count + 1;
    }
    return this.#text.charCodeAt(at);
  }

  // String's own methods work without these two, but are far slower on an object.
  override slice(start?: number, end?: number): string {
    return this.#text.slice(start, end);
  }

  [Symbol.toPrimitive](): string {
    return this.#text;
  }
}

export function meter(text: string): string {
  return new MeteredText(text) as unknown as string;
}
