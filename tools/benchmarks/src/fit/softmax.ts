/** One choice: the signals of each option, and which options were right. */
export interface Choice {
  readonly options: readonly Readonly<Record<string, number | undefined>>[];
  readonly right: readonly number[];
  /** How much it counts among the choices. */
  readonly weight: number;
}

const STEPS = 300;
const RATE = 0.03;
const SHRINKAGE = 0.004;

interface Table {
  readonly rows: readonly Float64Array[];
  readonly right: readonly number[];
  readonly weight: number;
}

/** How far a signal strays from its mean within a choice. */
function spreadOf(tables: readonly Table[], signal: number): number {
  let sum = 0;
  for (const { rows } of tables) {
    const values = rows.map((row) => row[signal] as number);
    const mean = values.reduce((all, value) => all + value, 0) / values.length;
    sum += values.reduce((all, value) => all + (value - mean) ** 2, 0) / values.length;
  }
  return Math.sqrt(sum / tables.length) || 1;
}

/** Adds the gradient of the log of the chance that the softmax gives to the right options. */
function addGradient({ rows, right, weight }: Table, weights: Float64Array, gradient: Float64Array): void {
  const scores = rows.map((row) => {
    let score = 0;
    for (let at = 0; at < row.length; at++) score += (row[at] as number) * (weights[at] as number);
    return score;
  });
  const best = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - best) + 1e-30);
  const all = odds.reduce((sum, value) => sum + value, 0);
  const ofRight = right.reduce((sum, option) => sum + (odds[option] as number), 0);
  rows.forEach((row, option) => {
    const pull = weight * (odds[option] as number) * ((right.includes(option) ? 1 / ofRight : 0) - 1 / all);
    for (let at = 0; at < row.length; at++) (gradient[at] as number) += pull * (row[at] as number);
  });
}

/**
 * Softmax regression by Adam. No weight falls below its entry in `floors`, or else below 0. `shrinkage` draws each
 * towards 0, in units of its signal's spread, so that a rare signal is not fitted to its few cases.
 */
export function fitWeights(
  choices: readonly Choice[],
  signals: readonly string[],
  floors: Readonly<Record<string, number>>,
  shrinkage = SHRINKAGE,
): Record<string, number> {
  const tables = choices
    .filter(({ right }) => right.length > 0)
    .map((choice) => ({
      ...choice,
      rows: choice.options.map((option) => Float64Array.from(signals, (signal) => option[signal] ?? 0)),
    }));
  const total = tables.reduce((sum, { weight }) => sum + weight, 0);
  const state = signals.map((signal, at) => ({ signal, spread: spreadOf(tables, at), momentum: 0, square: 0 }));
  const weights = new Float64Array(signals.length);
  for (let step = 1; step <= STEPS; step++) {
    const gradient = new Float64Array(signals.length);
    for (const table of tables) addGradient(table, weights, gradient);
    state.forEach((own, at) => {
      const weight = (weights[at] as number) * own.spread;
      const slope = (gradient[at] as number) / total / own.spread - shrinkage * weight;
      own.momentum = 0.9 * own.momentum + 0.1 * slope;
      own.square = 0.99 * own.square + 0.01 * slope ** 2;
      const move = own.momentum / (1 - 0.9 ** step) / (Math.sqrt(own.square / (1 - 0.99 ** step)) + 1e-9);
      const next = weight + RATE * (1 - step / STEPS) * move;
      weights[at] = Math.max(floors[own.signal] ?? 0, next / own.spread);
    });
  }
  return Object.fromEntries(signals.map((signal, at) => [signal, Number((weights[at] as number).toPrecision(2))]));
}
