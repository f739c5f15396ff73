import { join } from "node:path";
import { parseArgs } from "node:util";
import { context } from "@project-map/core";
import { reportContext } from "@project-map/core/host";
import { drawFixes, findChanges } from "./fixes/draw.js";
import { findPlaces } from "./fixes/places.js";
import { readRequests } from "./fixes/requests.js";
import { meetsTarget, type Result, summarize } from "./fixes/summary.js";
import { isShown } from "./issues/hunks.js";
import { checkOut, cloneAt } from "./support/git.js";
import { parseCount, runProgram } from "./support/program.js";

const USAGE = `Usage: fixes <requests.json> <owner/name=clone>... [--misses]
       fixes --draw <count> <repository> [<head>]`;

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
  const fixes = readRequests(file);
  const results: Result[] = [];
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
      const places = findPlaces(repo, commit);
      const missed = places.filter((place) => !isShown(place, answer.files));
      results.push({
        changedFiles: changed.size,
        shownFiles: shown.size,
        changedPlaces: places.length,
        shownPlaces: places.length - missed.length,
        bytes: Buffer.byteLength(reportContext(answer)),
      });
      if (!values.misses) continue;
      for (const path of changed) if (!shown.has(path)) console.error(`${name} ${commit}: ${path}`);
      for (const { path, start, end } of missed) console.error(`${name} ${commit}: ${path}:${start}-${end}`);
    }
  }
  const report = summarize(results);
  console.log(JSON.stringify(report, null, 2));
  return meetsTarget(report);
});
