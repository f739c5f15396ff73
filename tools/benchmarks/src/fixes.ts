import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { context } from "@project-map/core";
import { reportContext } from "@project-map/core/host";
import { drawFixes, findChanges } from "./fixes/draw.js";
import { isShown } from "./issues/hunks.js";
import { checkOut, cloneAt } from "./support/git.js";
import { median } from "./support/measure.js";
import { parseCount, runProgram } from "./support/program.js";

const USAGE = `Usage: fixes <requests.json> <owner/name=clone>... [--misses]
       fixes --draw <count> <repository> [<head>]`;
const LEAST_PERCENT_SHOWN = 75;

interface Requests {
  readonly fixes: readonly { readonly repo: string; readonly commit: string; readonly request: string }[];
}

await runProgram(async (scratch) => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { draw: { type: "string" }, misses: { type: "boolean" } },
  });
  const [file, ...clones] = positionals;
  if (file && values.draw) {
    console.log(JSON.stringify(drawFixes(file, clones[0] ?? "HEAD", parseCount("draw", values.draw)), null, 2));
    return true;
  }
  if (!file || clones.length === 0) throw new Error(USAGE);
  const { fixes }: Requests = JSON.parse(readFileSync(file, "utf8"));
  const results: { changed: number; shown: number; bytes: number }[] = [];
  for (const [at, clone] of clones.entries()) {
    const [name, repo] = clone.split(/=(.*)/);
    const own = fixes.filter((fix) => fix.repo === name);
    if (!repo || !own[0]) throw new Error(`${clone} is not owner/name=clone for a repository in ${file}.`);
    const cwd = cloneAt(repo, own[0].commit, join(scratch, `fixes-${at}`));
    for (const { commit, request } of own) {
      checkOut(cwd, `${commit}^`);
      const answer = await context({ cwd, request, source: true });
      const hunks = findChanges(repo, commit);
      const changed = new Set(hunks.map(({ path }) => path));
      const shown = new Set(hunks.filter((hunk) => isShown(hunk, answer.files)).map(({ path }) => path));
      results.push({ changed: changed.size, shown: shown.size, bytes: Buffer.byteLength(reportContext(answer)) });
      if (values.misses) for (const path of changed) if (!shown.has(path)) console.error(`${name} ${commit}: ${path}`);
    }
  }
  const total = (key: "changed" | "shown"): number => results.reduce((sum, result) => sum + result[key], 0);
  const report = {
    fixes: results.length,
    changedFiles: total("changed"),
    shownFiles: total("shown"),
    percentShown: Math.round((1000 * total("shown")) / total("changed")) / 10,
    fixesWithAFileShown: results.filter(({ shown }) => shown > 0).length,
    medianBytes: median(results.map(({ bytes }) => bytes)),
  };
  console.log(JSON.stringify(report, null, 2));
  return report.percentShown >= LEAST_PERCENT_SHOWN;
});
