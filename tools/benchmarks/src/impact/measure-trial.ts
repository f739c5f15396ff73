import { measureEdit } from "../fit/measure.js";
import type { Choice } from "../fit/softmax.js";
import { checkOut } from "../support/git.js";
import { applySources, type Trial } from "./predict-tests.js";

/** The tests that the commit edits are the right options. */
export async function measureTrial(clone: string, trial: Trial): Promise<Choice> {
  checkOut(clone, `${trial.commit}^`);
  applySources(clone, trial);
  const tests = await measureEdit(clone);
  return {
    options: tests.map(({ signals }) => signals),
    right: tests.flatMap(({ path }, at) => (trial.tests.includes(path) ? [at] : [])),
    weight: 1,
  };
}
