import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { context, init, inject } from "@project-map/core";
import { byteLength, INDEX_NAME, MAP_NAME } from "@project-map/core-model";
import { listNamedFiles } from "./routing/named.js";
import { rank, readPassage } from "./routing/reader.js";
import { drawTasks, isSource, type Task } from "./routing/tasks.js";
import { cloneAt, FONTS, listWithGit } from "./support/git.js";
import { parseCount, runProgram } from "./support/program.js";

const USAGE = "Usage: routing <repository> [--head REV] [--tasks 150] [--context]";
const TOP = 5;
const WINDOW = 200_000;

const percent = (part: number, whole: number): number => Math.round((1000 * part) / whole) / 10;

/** How often `context`, and BM25 over all the source, put a changed file among the first five for a commit's subject. */
async function scoreSubjects(cwd: string, tasks: readonly Task[]): Promise<{ fullSource: number; context: number }> {
  const paths = listWithGit(cwd, "ls-files").filter((path) => isSource(path) && lstatSync(join(cwd, path)).isFile());
  const sources = new Map(
    paths.map((path) => [path, readPassage(`${path}\n${readFileSync(join(cwd, path), "utf8")}`)]),
  );
  const score = async (answer: (request: string) => Promise<string[]> | string[]): Promise<number> => {
    let hits = 0;
    for (const { request, answers } of tasks) {
      if ((await answer(request)).slice(0, TOP).some((path) => answers.includes(path))) hits++;
    }
    return percent(hits, tasks.length);
  };
  return {
    fullSource: await score((request) => rank(readPassage(request), sources)),
    context: await score(async (request) => (await context({ cwd, request })).files.map(({ path }) => path)),
  };
}

await runProgram(async (scratch) => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      head: { type: "string", default: "HEAD" },
      tasks: { type: "string", default: "150" },
      context: { type: "boolean", default: false },
    },
  });
  const [repo] = positionals;
  if (!repo || positionals.length > 1) throw new Error(USAGE);
  const { base, tasks } = drawTasks(repo, values.head, parseCount("tasks", values.tasks));
  const cwd = cloneAt(repo, base, join(scratch, "tree"), FONTS);
  await init({ cwd });
  const rootPair = [INDEX_NAME, MAP_NAME].map((name) => readFileSync(join(cwd, name), "utf8")).join("");
  const block = (await inject({ cwd, window: WINDOW })).text;
  const changed = tasks.flatMap(({ answers }) => answers);
  const namedIn = (text: string): number => {
    const named = listNamedFiles(text);
    return percent(changed.filter((path) => named.has(path)).length, changed.length);
  };
  const absent = [...listNamedFiles(block)].filter((path) => !lstatSync(join(cwd, path), { throwIfNoEntry: false }));
  const report = {
    base,
    tasks: tasks.length,
    rootPairBytes: byteLength(rootPair),
    namedInRootPair: namedIn(rootPair),
    blockBytes: byteLength(block),
    namedInBlock: namedIn(block),
    absent,
    ...(values.context && (await scoreSubjects(cwd, tasks))),
  };
  console.log(JSON.stringify(report, null, 2));
  return absent.length === 0;
});
