/** Fitted to the tests that real commits edit. The first three are kept higher than that, since such tests run the change. */
const WEIGHTS = {
  named: 0.7,
  uses: 1,
  imports: 0.3,
  changed: 100,
  mentioned: 3,
  together: 1.9,
  words: 4.2,
  title: 2.6,
  path: 2.6,
};
type Signal = keyof typeof WEIGHTS;

export class Scores {
  readonly #values = new Map<string, Partial<Record<Signal, number>>>();
  /** What ties a test to the change. The first reason that it gets is the most telling. */
  readonly reasons = new Map<string, string>();
  /** How a test only resembles the change. */
  readonly guesses = new Map<string, string>();

  constructor(readonly tests: ReadonlySet<string>) {}

  add(path: string, signal: Signal, value: number, reason?: string): void {
    if (!this.tests.has(path)) return;
    const values = this.#values.get(path) ?? {};
    this.#values.set(path, { ...values, [signal]: (values[signal] ?? 0) + value });
    if (reason && !this.reasons.has(path)) this.reasons.set(path, reason);
  }

  /** `share` is at most 1. */
  guess(path: string, signal: Signal, share: number, reason?: string): void {
    this.add(path, signal, share ** 2);
    if (reason && !this.guesses.has(path)) this.guesses.set(path, reason);
  }

  /** Each signal has less to add the more of it there is. */
  totalOf(path: string): number {
    const values = Object.entries(this.#values.get(path) ?? {}) as [Signal, number][];
    return values.reduce((sum, [signal, value]) => sum + WEIGHTS[signal] * Math.sqrt(value), 0);
  }
}
