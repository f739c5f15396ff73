import { findFarSecrets, findNearSecrets } from "./find-secrets.js";
import { findScrambledWords } from "./rules/scrambled-words.js";
import { type Secret, type SecretKind, type Syntax, syntaxOf } from "./secret.js";

/** Lines are checked in fixed blocks, so that a line's verdict does not depend on which lines were asked about. */
const BLOCK = 64;
/** How far a name may stand above its value, and a command below the value that is piped into it. */
const LINES_ABOVE = 48;
const LINES_BELOW = 8;

/** Says which lines of a file may hold a secret. Only the parts that are asked about are checked. */
export class SecretLines {
  readonly #text: string;
  readonly #syntax: Syntax;
  readonly #starts = [0];
  readonly #kinds = new Map<number, SecretKind>();
  readonly #checked = new Set<number>();

  /** The text has `\n` line ends. */
  constructor(path: string, text: string) {
    this.#text = text;
    this.#syntax = syntaxOf(path);
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) this.#starts.push(at + 1);
    this.#mark(findFarSecrets(text, this.#syntax), 0, 0, this.#starts.length);
  }

  /** What a 1-based line may hold, if anything. */
  kindAt(line: number): SecretKind | undefined {
    const first = line - 1 - ((line - 1) % BLOCK);
    if (!this.#checked.has(first)) {
      this.#checked.add(first);
      const offset = this.#starts[Math.max(0, first - LINES_ABOVE)] ?? this.#text.length;
      const part = this.#text.slice(offset, this.#starts[first + BLOCK + LINES_BELOW]);
      this.#mark(findNearSecrets(part, this.#syntax), offset, first, first + BLOCK);
    }
    return this.#kinds.get(line - 1) ?? this.#scrambledIn(line - 1);
  }

  /** The costliest rule needs only the row itself, and the last one above it that has a letter. */
  #scrambledIn(row: number): SecretKind | undefined {
    const own = this.#row(row);
    if (!/\d/.test(own)) return undefined;
    let above = "";
    for (let at = row - 1; at >= Math.max(0, row - BLOCK - LINES_ABOVE) && !/\p{L}/u.test(above); at--)
      above = this.#row(at);
    return findScrambledWords(above + own, this.#syntax).find(({ start }) => start >= above.length)?.kind;
  }

  /** With its line end. */
  #row(row: number): string {
    return this.#text.slice(this.#starts[row] ?? this.#text.length, this.#starts[row + 1]);
  }

  /** Marks the rows from `first` up to `end` that the secrets touch. Their offsets count from `offset`. */
  #mark(secrets: readonly Secret[], offset: number, first: number, end: number): void {
    for (const secret of secrets) {
      const last = Math.min(end - 1, this.#rowAt(offset + secret.end - 1));
      for (let row = Math.max(first, this.#rowAt(offset + secret.start)); row <= last; row++)
        if (!this.#kinds.has(row)) this.#kinds.set(row, secret.kind);
    }
  }

  #rowAt(offset: number): number {
    let [low, high] = [0, this.#starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.#starts[middle] as number) <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}
