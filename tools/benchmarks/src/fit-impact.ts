import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { TEST_WEIGHTS } from "@project-map/retrieval";
import { placeOf } from "./fit/places.js";
import { type Choice, fitWeights } from "./fit/softmax.js";
import { measureTrial } from "./impact/measure-trial.js";
import { listTrials } from "./impact/predict-tests.js";
import { cloneAt, commitOf, FONTS, parseSource } from "./support/git.js";
import { parseCount, runProgram } from "./support/program.js";
import { printTable } from "./support/tables.js";

const USAGE = "Usage: fit-impact <repository>[@<head>]... [--commits 34]";
const { named, uses, imports, changed, mentioned } = TEST_WEIGHTS;
/** The weights that the source marks as set by hand. */
const FLOORS = { named, uses, imports, changed, mentioned };

function fit(choices: readonly Choice[]): Record<string, number> {
  return fitWeights(choices, Object.keys(TEST_WEIGHTS), FLOORS);
}

/** How often an edited test comes first, and how often among the first five. */
function countHits(choices: readonly Choice[], weights: Readonly<Record<string, number>>): string {
  const places = choices.map((choice) => placeOf(choice, weights)).filter((place) => place > 0);
  return [1, 5].map((top) => places.filter((place) => place <= top).length).join(", ");
}

await runProgram(async (scratch) => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { commits: { type: "string", default: "34" } },
  });
  if (positionals.length < 2)
    throw new Error(`${USAGE}\nGive two repositories or more: each is also left out in turn.`);
  const count = parseCount("commits", values.commits);
  const sets: { name: string; choices: Choice[] }[] = [];
  for (const [at, source] of positionals.entries()) {
    const { repo, head } = parseSource(source);
    const clone = cloneAt(repo, commitOf(repo, head), join(scratch, String(at)), FONTS);
    const choices: Choice[] = [];
    for (const trial of listTrials(clone, count)) choices.push(await measureTrial(clone, trial));
    if (choices.length === 0) throw new Error(`No commit of ${repo} changes both source and tests.`);
    sets.push({ name: basename(repo), choices });
  }
  const fitted = fit(sets.flatMap(({ choices }) => choices));
  console.log(JSON.stringify({ TEST_WEIGHTS: fitted }, null, 2));
  const rows = sets.map((set) => {
    const others = sets.flatMap((other) => (other === set ? [] : other.choices));
    const hits = [TEST_WEIGHTS, fitted, fit(others)].map((weights) => countHits(set.choices, weights));
    return [set.name, String(set.choices.length), ...hits];
  });
  printTable(["Repository", "Commits", "In use: first, among five", "Fitted", "Fitted on the others"], rows);
  return true;
});
