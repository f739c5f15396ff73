/** A text addressed by 1-based lines, without being split into strings. */
export class Lines {
  readonly #starts = [0];
  readonly count: number;

  constructor(readonly text: string) {
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) this.#starts.push(at + 1);
    if (this.#starts.at(-1) !== text.length) this.#starts.push(text.length + 1);
    this.count = this.#starts.length - 1;
  }

  /** Without the last line break. */
  slice(start: number, end = start): string {
    return this.text.slice(
      this.#starts[start - 1] ?? this.text.length,
      (this.#starts[end] ?? this.text.length + 1) - 1,
    );
  }

  offsetOf(line: number): number {
    return this.#starts[line - 1] ?? this.text.length;
  }

  /** In characters. */
  sizeOf(start: number, end = start): number {
    return (this.#starts[end] ?? this.text.length) - (this.#starts[start - 1] ?? this.text.length);
  }

  lineAt(offset: number): number {
    let low = 0;
    for (let high = this.count; low < high; ) {
      const middle = (low + high) >> 1;
      if ((this.#starts[middle] as number) > offset) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}
