import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { MEASURES, type Outcome, scoreTrial } from "./half-changes/score-trial.js";
import { listTrials } from "./half-changes/trials.js";
import { cloneAt, commitOf, FONTS, parseSource } from "./support/git.js";
import { parseCount, runProgram } from "./support/program.js";
import { printTable } from "./support/tables.js";

const USAGE = "Usage: half-changes <repository>[@<head>]... [--commits 40] [--explain]";
/** In percent of all the commits. */
const TARGETS = { found: 65, lead: 20, falseAlarm: 2 };

function percentOf(outcomes: readonly Outcome[], measure: (typeof MEASURES)[number]): number {
  return (100 * outcomes.filter((outcome) => outcome[measure]).length) / outcomes.length;
}

function explain(commit: string, outcome: Outcome): void {
  const held = MEASURES.filter((measure) => outcome[measure]).join(", ");
  console.log(`${commit.slice(0, 10)} without ${outcome.leftOut}: ${held || "missed"}`);
  for (const { path, line, message } of outcome.alarms)
    console.log(`  in the whole commit, ${path}:${line} ${message}`);
}

await runProgram(async (scratch) => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { commits: { type: "string", default: "40" }, explain: { type: "boolean" } },
  });
  if (positionals.length === 0) throw new Error(USAGE);
  const count = parseCount("commits", values.commits);
  const sets: [name: string, outcomes: Outcome[]][] = [];
  for (const [at, source] of positionals.entries()) {
    const { repo, head } = parseSource(source);
    const clone = cloneAt(repo, commitOf(repo, head), join(scratch, String(at)), FONTS);
    const outcomes: Outcome[] = [];
    for (const trial of listTrials(clone, count)) {
      const outcome = await scoreTrial(clone, trial);
      if (values.explain) explain(trial.id, outcome);
      outcomes.push(outcome);
    }
    if (outcomes.length === 0) throw new Error(`No commit of ${repo} edits two to ten files of product source.`);
    sets.push([basename(repo), outcomes]);
  }
  const all = sets.flatMap(([, outcomes]) => outcomes);
  const rows = [...sets, ["All", all] as const].map(([name, outcomes]) => [
    name,
    String(outcomes.length),
    ...MEASURES.map((measure) => percentOf(outcomes, measure).toFixed(1)),
  ]);
  printTable(["Repository", "Commits", ...MEASURES], rows);
  const needed = Math.max(TARGETS.found, percentOf(all, "byHistory") + TARGETS.lead);
  return percentOf(all, "found") >= needed && percentOf(all, "falseAlarm") <= TARGETS.falseAlarm;
});
