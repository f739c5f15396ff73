import { parseArgs } from "node:util";
import { context } from "@project-map/core";
import { reportContext } from "@project-map/core/host";
import { isShown } from "./issues/hunks.js";
import { checkOutIssues, titleOf } from "./issues/instances.js";
import { median } from "./support/measure.js";
import { runProgram } from "./support/program.js";

const USAGE = "Usage: issues <instances.jsonl> <owner/name=clone>... [--title] [--misses]";
/** Enough for a list of over ten files. */
const LIST_BUDGET = 8000;

await runProgram(async (scratch) => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { title: { type: "boolean" }, misses: { type: "boolean" } },
  });
  const [file, ...clones] = positionals;
  if (!file || clones.length === 0) throw new Error(USAGE);
  const results: { rank: number; shown: boolean; bytes: number }[] = [];
  for (const { id, cwd, request: whole, hunks } of checkOutIssues(file, clones, scratch)) {
    const request = values.title ? titleOf(whole) : whole;
    const { files } = await context({ cwd, request, budget: LIST_BUDGET });
    const answer = await context({ cwd, request, source: true });
    const rank = 1 + files.findIndex(({ path }) => hunks.some((hunk) => hunk.path === path));
    const shown = hunks.some((hunk) => isShown(hunk, answer.files));
    results.push({ rank, shown, bytes: Buffer.byteLength(reportContext(answer)) });
    if (values.misses && !shown)
      console.error(`${id}: ${hunks[0]?.path} is ${rank > 0 ? `number ${rank}` : "not listed"}`);
  }
  const percent = (count: number): number => Math.round((1000 * count) / results.length) / 10;
  const within = (top: number): number => percent(results.filter(({ rank }) => rank > 0 && rank <= top).length);
  const report = {
    issues: results.length,
    top1: within(1),
    top5: within(5),
    top10: within(10),
    shown: percent(results.filter(({ shown }) => shown).length),
    medianBytes: median(results.map(({ bytes }) => bytes)),
  };
  console.log(JSON.stringify(report, null, 2));
  return true;
});
