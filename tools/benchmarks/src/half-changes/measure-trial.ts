import { measureCandidates } from "../fit/measure.js";
import type { Choice } from "../fit/softmax.js";
import { checkOut } from "../support/git.js";
import { applyTrial, type Trial } from "./trials.js";

/** One commit leaves out each of this many source files in turn. */
const LEFT_OUT = 3;
/** A template or a catalog that is left out counts for less, as most commits have none. */
const WEIGHT_OF_OTHERS = 0.3;

async function measure(clone: string, wanted: readonly string[], weight: number, path?: string): Promise<Choice> {
  const candidates = await measureCandidates(clone, path);
  return {
    options: candidates.map(({ signals }) => signals),
    right: candidates.flatMap((candidate, at) => (wanted.includes(candidate.path) ? [at] : [])),
    weight,
  };
}

/** The file that is left out of the commit is the right option. */
export async function measureHalves(clone: string, trial: Trial): Promise<Choice[]> {
  const choices: Choice[] = [];
  for (const path of [...trial.edited.slice(0, LEFT_OUT), ...trial.others.slice(0, 1)]) {
    applyTrial(clone, trial, path);
    choices.push(await measure(clone, [path], trial.edited.includes(path) ? 1 : WEIGHT_OF_OTHERS));
  }
  return choices;
}

/** Asks about one of the commit's files at its parent. The others that it edits are the right options. */
export function measureBefore(clone: string, { id, edited: [path, ...rest], others }: Trial): Promise<Choice> {
  checkOut(clone, `${id}^`);
  return measure(clone, [...rest, ...others], 1, path);
}
