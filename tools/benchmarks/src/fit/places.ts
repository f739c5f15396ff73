import type { Choice } from "./softmax.js";

type Weights = Readonly<Record<string, number>>;

export function weigh(signals: Choice["options"][number], weights: Weights): number {
  return Object.entries(weights).reduce((sum, [signal, weight]) => sum + weight * (signals[signal] ?? 0), 0);
}

/** The 1-based place of the best right option under these weights, or 0 if none is right. The earlier option wins a tie. */
export function placeOf({ options, right }: Choice, weights: Weights): number {
  const scored = options.map((signals, at) => ({ at, score: weigh(signals, weights) }));
  return scored.sort((a, b) => b.score - a.score).findIndex(({ at }) => right.includes(at)) + 1;
}
