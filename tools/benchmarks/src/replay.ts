import { parseArgs } from "node:util";
import { replayHistory, type Step } from "./replay/replay-history.js";
import { parseCount, runProgram } from "./support/program.js";

const USAGE = "Usage: replay <repository> [--commits 100] [--head REV] [--no-verify] [--explain]";

await runProgram(async (scratch) => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      commits: { type: "string", default: "100" },
      head: { type: "string", default: "HEAD" },
      "no-verify": { type: "boolean", default: false },
      explain: { type: "boolean", default: false },
    },
  });
  const [repo] = positionals;
  if (!repo || positionals.length > 1) throw new Error(USAGE);
  const verify = !values["no-verify"];
  const options = { repo, head: values.head, commits: parseCount("commits", values.commits), verify };
  const steps: Step[] = [];
  for await (const step of replayHistory(options, scratch)) {
    steps.push(step);
    const lines = [...step.problems, ...(values.explain ? step.rootLines : [])];
    const title = `${step.commit.slice(0, 9)} ${step.subject} (${step.named ? "named files" : "no files"})`;
    if (lines.length > 0) console.error([title, ...lines].join("\n  "));
  }
  const count = (test: (step: Step) => boolean): number => steps.filter(test).length;
  const mismatches = count(({ problems }) => problems.length > 0);
  const rootChanged = count(({ rootLines }) => rootLines.length > 0);
  const report = {
    head: steps.at(-1)?.commit,
    commits: steps.length,
    mismatches: verify ? mismatches : null,
    small: count(({ patchMode }) => patchMode === "small"),
    structural: count(({ patchMode }) => patchMode === "structural"),
    wroteNothing: count(({ written }) => written === 0),
    rootChanged,
    rootChangedPercent: Math.round((1000 * rootChanged) / steps.length) / 10,
  };
  console.log(JSON.stringify(report, null, 2));
  return mismatches === 0;
});
