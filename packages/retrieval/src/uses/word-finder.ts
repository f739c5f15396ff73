import { remember } from "./remember.js";

const IN_NAME = /[\p{L}\p{N}_]/u;
const WORD = /[\p{L}\p{N}_]+/gu;
/** Listing all of a text's words costs about as much as this many searches for one. */
const MAX_SCANS = 64;

function isWhole(text: string, at: number, name: string): boolean {
  return !IN_NAME.test(text[at - 1] ?? "") && !IN_NAME.test(text[at + name.length] ?? "");
}

/** The offsets of a name as a whole word. */
export function findWord(text: string, name: string): number[] {
  const offsets: number[] = [];
  for (let at = text.indexOf(name); at >= 0 && name !== ""; at = text.indexOf(name, at + name.length)) {
    if (isWhole(text, at, name)) offsets.push(at);
  }
  return offsets;
}

/** How many items pass a test that holds for the start of the list, and for nothing after that. */
export function countLeading<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  let low = 0;
  for (let high = items.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (test(items[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The first few of the sorted offsets that lie at `from` or after it, and before `to`. */
export function firstBetween(offsets: readonly number[], from: number, to: number, limit: number): number[] {
  const start = countLeading(offsets, (at) => at < from);
  return offsets.slice(start, start + limit).filter((at) => at < to);
}

/** `findWord` for any number of names in one text, without reading the text again for each. */
export class WordFinder {
  readonly #found = new Map<string, readonly number[]>();
  #index: Map<string, number[]> | undefined;

  constructor(private readonly text: string) {}

  find(name: string): readonly number[] {
    return remember(this.#found, name, () =>
      this.#found.size < MAX_SCANS ? findWord(this.text, name) : this.#lookUp(name),
    );
  }

  /** A name such as `$cart` or `aws_vpc.main` is more than a word, and is found by its rarest one. */
  #lookUp(name: string): number[] {
    const { text } = this;
    const index = this.#index ?? this.#listWords();
    const parts = [...name.matchAll(WORD)].map((part) => ({ shift: part.index, offsets: index.get(part[0]) ?? [] }));
    const [rarest] = parts.sort((a, b) => a.offsets.length - b.offsets.length);
    if (!rarest) return findWord(text, name);
    return rarest.offsets
      .map((at) => at - rarest.shift)
      .filter((at) => at >= 0 && text.startsWith(name, at) && isWhole(text, at, name));
  }

  #listWords(): Map<string, number[]> {
    this.#index = new Map();
    for (const { 0: word, index } of this.text.matchAll(WORD)) remember(this.#index, word, () => []).push(index);
    return this.#index;
  }
}
