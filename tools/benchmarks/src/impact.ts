import { join } from "node:path";
import { parseArgs } from "node:util";
import { listTrials, type Places, predictTests } from "./impact/predict-tests.js";
import { cloneAt, commitOf, FONTS } from "./support/git.js";
import { parseCount, runProgram } from "./support/program.js";

const USAGE = "Usage: impact <repository> [--commits 40] [--skip N]";
const MIN_SHARE = 0.8;

await runProgram(async (scratch) => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { commits: { type: "string", default: "40" }, skip: { type: "string" } },
  });
  const [repo] = positionals;
  if (!repo || positionals.length > 1) throw new Error(USAGE);
  const head = commitOf(repo);
  const clone = cloneAt(repo, head, join(scratch, "clone"), FONTS);
  const trials = listTrials(
    clone,
    parseCount("commits", values.commits),
    values.skip ? parseCount("skip", values.skip) : 0,
  );
  if (trials.length === 0) throw new Error(`No commit of ${repo} changes both source and tests.`);
  const all: Places[] = [];
  for (const trial of trials) {
    const places = await predictTests(clone, trial);
    all.push(places);
    if (places.fromEdit === 0 || places.fromEdit > 5) {
      console.log(
        `missed ${trial.commit.slice(0, 9)} (place ${places.fromEdit || "none"}): ${trial.sources[0]} -> ${trial.tests[0]}`,
      );
    }
  }
  const within = (way: keyof Places, top: number): number =>
    all.filter((each) => each[way] > 0 && each[way] <= top).length;
  console.log(`${all.length} commits up to ${head.slice(0, 9)}`);
  console.log(`From the edit: first ${within("fromEdit", 1)}, among five ${within("fromEdit", 5)}`);
  console.log(`From the files' names: first ${within("fromNames", 1)}, among five ${within("fromNames", 5)}`);
  return within("fromEdit", 5) >= MIN_SHARE * all.length;
});
