import { existsSync, readFileSync } from "node:fs";
import { readRequests } from "../fixes/requests.js";
import { call } from "./call.js";
import { appendToLog } from "./log.js";
import { readSolution, scoreRun } from "./score.js";
import { prepareTree, treeOf } from "./trees.js";

const USAGE = `Usage: trial prepare <set.json> <directory> <owner/name=clone>...
       trial call <directory> <run name> <task number> [<shell command>]
       trial done <directory> <run name> <task number> <path>...
       trial score <set.json> <directory> <run name>...
Without a shell command, call reads one from standard input.`;

function prepare(set: string, directory: string, clones: readonly string[]): string {
  const tasks = readRequests(set).map(({ repo, commit }) => {
    const clone = clones.find((pair) => pair.startsWith(`${repo}=`))?.slice(repo.length + 1);
    if (!clone) throw new Error(`${set} needs ${repo}=<clone>.`);
    return { clone, commit };
  });
  for (const [at, { clone, commit }] of tasks.entries()) prepareTree(clone, commit, treeOf(directory, at + 1));
  return `Prepared ${tasks.length} tasks in ${directory}.\n`;
}

function score(set: string, directory: string, runs: readonly string[]): string {
  const solutions = readRequests(set).map(({ commit }, at) =>
    readSolution(directory, findTask(directory, at + 1), commit),
  );
  const scores = runs.map((run) => scoreRun(directory, run, solutions));
  return `${JSON.stringify(scores, null, 2)}\n`;
}

function findTask(directory: string, number: string | number): number {
  if (existsSync(treeOf(directory, Number(number)))) return Number(number);
  throw new Error(`${directory} has no task ${number}.`);
}

/** Returns what to print. The arguments are not parsed for options, because a reader's command has its own. */
export function runStep([step, first, second, ...rest]: readonly string[]): string {
  const [number, ...words] = rest;
  if (!first || !second || !number) throw new Error(USAGE);
  if (step === "prepare") return prepare(first, second, rest);
  if (step === "score") return score(first, second, rest);
  if (step === "call") {
    const task = findTask(first, number);
    const command = words.length > 0 ? words.join(" ") : readFileSync(0, "utf8");
    if (command.trim()) return call(first, second, task, command);
  }
  if (step !== "done" || words.length === 0) throw new Error(USAGE);
  appendToLog(first, second, { task: findTask(first, number), paths: words });
  return `Task ${number} is done.\n`;
}
