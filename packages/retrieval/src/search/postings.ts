import { MAX_VALUE, type Postings } from "./segment.js";
import type { Term } from "./terms.js";

/** A posting's value is these flags, plus `ONE_USE` for each use in the text. */
export const FIELD = { name: 1, path: 2, symbol: 4 } as const;
export const ONE_USE = 16;

/** Gathers one file's postings in a hash table of typed arrays, which is several times faster than a `Map`. */
export class PostingsBuilder {
  /** Where each term is in `#postings`, plus one; 0 is a free slot. */
  readonly #slots: Uint32Array;
  readonly #postings: Uint32Array;
  #length = 0;

  /** `capacity` is the most terms that will be added. */
  constructor(capacity: number) {
    this.#slots = new Uint32Array(2 ** Math.ceil(Math.log2(1.25 * capacity + 2)));
    this.#postings = new Uint32Array(2 * capacity);
  }

  #valueAt(term: Term): number {
    const mask = this.#slots.length - 1;
    for (let slot = term & mask; ; slot = (slot + 1) & mask) {
      const at = this.#slots[slot] as number;
      if (at === 0) {
        this.#postings[this.#length] = term;
        this.#slots[slot] = this.#length + 1;
        this.#length += 2;
        return this.#length - 1;
      }
      if (this.#postings[at - 1] === term) return at;
    }
  }

  flag(term: Term, field: number): void {
    (this.#postings[this.#valueAt(term)] as number) |= field;
  }

  use(term: Term): void {
    const at = this.#valueAt(term);
    const value = (this.#postings[at] as number) + ONE_USE;
    if (value <= MAX_VALUE) this.#postings[at] = value;
  }

  finish(): Postings {
    return this.#postings.slice(0, this.#length);
  }
}
