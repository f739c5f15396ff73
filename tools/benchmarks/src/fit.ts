import { join } from "node:path";
import { parseArgs } from "node:util";
import { FILE_WEIGHTS, ISSUE_FILE_WEIGHTS, PASSAGE_WEIGHTS } from "@project-map/retrieval";
import { findHunksAt } from "./fit/drift.js";
import { measureRequest } from "./fit/measure.js";
import { type Choice, fitWeights } from "./fit/softmax.js";
import { type Hunk, touches } from "./issues/hunks.js";
import { checkOutIssues, titleOf } from "./issues/instances.js";
import { drawTasks } from "./routing/tasks.js";
import { cloneAt, FONTS, git, parseSource } from "./support/git.js";
import { parseCount, runProgram } from "./support/program.js";

const USAGE = "Usage: fit [--commits <repository>[@<head>]]... [--tasks 150] [<instances.jsonl> <owner/name=clone>...]";
/** Commits are plentiful and issues are not, so a commit counts for less. */
const COMMIT_WEIGHT = 0.25;
/** A commit with a long message is also a task of its own, which reads more like an issue. */
const MESSAGE_WEIGHT = 0.6;
const MIN_BODY_LENGTH = 200;
/** An issue's title is also a short request of its own, and one written before the fix was known. */
const TITLE_WEIGHT = 0.5;

/**
 * Tasks seldom quote a string, or give a line or a module. Whoever does so means it, so these weights have a floor.
 * A weight that ends at its floor is marked "by hand" in the source.
 */
const FILE_FLOORS = { frame: 1.5, module: 0.5, member: 0.5, size: -1 };
const ISSUE_FILE_FLOORS = { frame: 1.5, module: 0.5, bodyName: 0.1, declaresBodyName: 0.2, size: -1 };
const PASSAGE_FLOORS = { literals: 1.5, line: 2.5, frame: 0.5, comments: -5 };

const fileChoices: Choice[] = [];
const issueFileChoices: Choice[] = [];
const passageChoices: Choice[] = [];

/** Without hunks, only the choice of a file is recorded. */
async function record(
  cwd: string,
  request: string,
  changed: readonly string[],
  hunks: readonly Hunk[],
  weight: number,
): Promise<void> {
  const { isIssue, files, passages } = await measureRequest(cwd, request, hunks.length > 0 ? changed : []);
  const right = files.flatMap(({ path }, at) => (changed.includes(path) ? [at] : []));
  (isIssue ? issueFileChoices : fileChoices).push({ options: files.map(({ signals }) => signals), right, weight });
  for (const [path, own] of passages) {
    passageChoices.push({
      options: own.map(({ signals }) => signals),
      right: own.flatMap((passage, at) =>
        hunks.some((hunk) => hunk.path === path && touches(hunk, passage)) ? [at] : [],
      ),
      weight: weight / passages.size,
    });
  }
}

await runProgram(async (scratch) => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { commits: { type: "string", multiple: true, default: [] }, tasks: { type: "string", default: "150" } },
  });
  const [file, ...clones] = positionals;
  if (values.commits.length + clones.length === 0) throw new Error(USAGE);
  for (const [at, source] of values.commits.entries()) {
    const { repo, head } = parseSource(source);
    const { base, tasks } = drawTasks(repo, head, parseCount("tasks", values.tasks));
    const cwd = cloneAt(repo, base, join(scratch, `commits-${at}`), FONTS);
    for (const { commit, request, answers } of tasks) {
      const hunks = answers.flatMap((path) => findHunksAt(repo, base, commit, path));
      await record(cwd, request, answers, hunks, COMMIT_WEIGHT);
      const body = git(repo, "log", "-1", "--format=%b", commit)
        .replace(/^[\w-]+-by:.*$/gim, "")
        .trim();
      if (body.length > MIN_BODY_LENGTH) await record(cwd, `${request}\n${body}`, answers, hunks, MESSAGE_WEIGHT);
    }
  }
  for (const { cwd, request, hunks } of file ? checkOutIssues(file, clones, scratch) : []) {
    const changed = [...new Set(hunks.map(({ path }) => path))];
    await record(cwd, request, changed, hunks, 1);
    await record(cwd, titleOf(request), changed, [], TITLE_WEIGHT);
  }
  const weights = {
    FILE_WEIGHTS: fitWeights(fileChoices, Object.keys(FILE_WEIGHTS), FILE_FLOORS),
    ISSUE_FILE_WEIGHTS: fitWeights(issueFileChoices, Object.keys(ISSUE_FILE_WEIGHTS), ISSUE_FILE_FLOORS),
    PASSAGE_WEIGHTS: fitWeights(passageChoices, Object.keys(PASSAGE_WEIGHTS), PASSAGE_FLOORS),
  };
  console.log(JSON.stringify(weights, null, 2));
  return true;
});
