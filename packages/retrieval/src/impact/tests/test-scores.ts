import { TEST_WEIGHTS, type TestSignal } from "./weights.js";

export class Scores {
  readonly #values = new Map<string, Partial<Record<TestSignal, number>>>();
  /** What ties a test to the change. The first reason that it gets is the most telling. */
  readonly reasons = new Map<string, string>();
  /** How a test only resembles the change. */
  readonly guesses = new Map<string, string>();
  /** The product files whose own tests have a changed snapshot, each with its reason. They get no score. */
  readonly inline = new Map<string, string>();

  constructor(readonly tests: ReadonlySet<string>) {}

  add(path: string, signal: TestSignal, value: number, reason?: string): void {
    if (!this.tests.has(path)) return;
    const values = this.#values.get(path) ?? {};
    this.#values.set(path, { ...values, [signal]: (values[signal] ?? 0) + value });
    if (reason && !this.reasons.has(path)) this.reasons.set(path, reason);
  }

  /** `share` is at most 1. */
  guess(path: string, signal: TestSignal, share: number, reason?: string): void {
    this.add(path, signal, share ** 2);
    if (reason && !this.guesses.has(path)) this.guesses.set(path, reason);
  }

  /** The square root of each sum, so that twice the evidence of one kind counts for less than twice as much. */
  signalsOf(path: string): Partial<Record<TestSignal, number>> {
    const sums = Object.entries(this.#values.get(path) ?? {});
    return Object.fromEntries(sums.map(([signal, sum]) => [signal, Math.sqrt(sum)]));
  }

  totalOf(path: string): number {
    const signals = Object.entries(this.signalsOf(path)) as [TestSignal, number][];
    return signals.reduce((total, [signal, value]) => total + TEST_WEIGHTS[signal] * value, 0);
  }
}
