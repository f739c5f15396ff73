import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { COMPANION_WEIGHTS } from "@project-map/retrieval";
import { placeOf } from "./fit/places.js";
import { type Choice, fitWeights } from "./fit/softmax.js";
import { measureBefore, measureHalves } from "./half-changes/measure-trial.js";
import { TOP } from "./half-changes/score-trial.js";
import { listTrials } from "./half-changes/trials.js";
import { cloneAt, commitOf, FONTS, parseSource } from "./support/git.js";
import { parseCount, runProgram } from "./support/program.js";
import { printTable } from "./support/tables.js";

const USAGE = "Usage: fit-companions <repository>[@<head>]... [--commits 40]";

/** There are many signals for the number of commits, and the trials of one commit are much alike. */
const SHRINKAGE = 0.1;

type Stage = keyof typeof COMPANION_WEIGHTS;
type Measured = Record<Stage, Choice[]> & { readonly name: string };

function fit(stage: Stage, sets: readonly Measured[]): Record<string, number> {
  return fitWeights(
    sets.flatMap((set) => set[stage]),
    Object.keys(COMPANION_WEIGHTS.edited),
    {},
    SHRINKAGE,
  );
}

function report(stage: Stage, sets: readonly Measured[]): void {
  const fitted = fit(stage, sets);
  console.log(`\n${JSON.stringify({ [stage]: fitted }, null, 2)}`);
  const rows = sets.map((set) => {
    const choices = set[stage].filter(({ weight }) => weight === 1);
    const onOthers = fit(
      stage,
      sets.filter((other) => other !== set),
    );
    const percents = [COMPANION_WEIGHTS[stage], fitted, onOthers].map((weights) => {
      const hits = choices.map((choice) => placeOf(choice, weights)).filter((place) => place > 0 && place <= TOP);
      return ((100 * hits.length) / choices.length).toFixed(1);
    });
    return [set.name, String(choices.length), ...percents];
  });
  printTable(["Repository", "Trials", "In use: percent among three", "Fitted", "Fitted on the others"], rows);
}

await runProgram(async (scratch) => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { commits: { type: "string", default: "40" } },
  });
  if (positionals.length < 2)
    throw new Error(`${USAGE}\nGive two repositories or more: each is also left out in turn.`);
  const count = parseCount("commits", values.commits);
  const sets: Measured[] = [];
  for (const [at, source] of positionals.entries()) {
    const { repo, head } = parseSource(source);
    const clone = cloneAt(repo, commitOf(repo, head), join(scratch, String(at)), FONTS);
    const set: Measured = { name: basename(repo), edited: [], unedited: [] };
    for (const trial of listTrials(clone, count)) {
      set.unedited.push(await measureBefore(clone, trial));
      set.edited.push(...(await measureHalves(clone, trial)));
    }
    if (set.edited.length === 0) throw new Error(`No commit of ${repo} edits two to ten files of product source.`);
    sets.push(set);
  }
  report("edited", sets);
  report("unedited", sets);
  return true;
});
