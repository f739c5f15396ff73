import { normalize } from "node:path/posix";
import { findChanges } from "../fixes/draw.js";
import { findPlaces, readBefore } from "../fixes/places.js";
import { readLog } from "./log.js";
import { treeOf } from "./trees.js";

export interface Solution {
  readonly task: number;
  readonly files: readonly string[];
  /** One line of text for each changed place. */
  readonly lines: readonly string[];
}

/** A place that has only blank lines takes the next line with text, or at the end of a file the last one. */
function firstLineFrom(text: string, start: number): string {
  const lines = text.split("\n").map((line) => line.trim());
  return lines.slice(start - 1).find(Boolean) ?? lines.findLast(Boolean) ?? "";
}

export function readSolution(directory: string, task: number, commit: string): Solution {
  const tree = treeOf(directory, task);
  return {
    task,
    files: [...new Set(findChanges(tree, commit).map(({ path }) => path))],
    lines: findPlaces(tree, commit).map(({ path, start }) => firstLineFrom(readBefore(tree, commit, path), start)),
  };
}

/**
 * A place counts as seen if the trimmed text of its first non-blank old line stands in an output of its task. That
 * works for any tool's format, but a line such as `}` stands in nearly every output. So the places whose line has a
 * word in it are also counted by themselves.
 */
export function scoreRun(directory: string, run: string, solutions: readonly Solution[]) {
  const { calls, verdicts } = readLog(directory, run);
  const files = solutions.flatMap(({ task, files }) => {
    const named = verdicts.findLast((verdict) => verdict.task === task)?.paths.map(normalize) ?? [];
    return files.map((path) => named.includes(path));
  });
  const places = solutions.flatMap(({ task, lines }) =>
    lines.map((line) => ({ line, seen: calls.some((call) => call.task === task && call.output.includes(line)) })),
  );
  const worded = places.filter(({ line }) => /\w/.test(line));
  const tasksBegun = new Set([...calls, ...verdicts].map(({ task }) => task)).size;
  const perTask = (total: number): number => Math.round((100 * total) / tasksBegun) / 100;
  return {
    run,
    tasksBegun,
    tasksDone: new Set(verdicts.map(({ task }) => task)).size,
    callsPerTask: perTask(calls.length),
    kilobytesPerTask: perTask(calls.reduce((sum, { bytes }) => sum + bytes, 0) / 1000),
    changedFiles: files.length,
    namedFiles: files.filter(Boolean).length,
    changedPlaces: places.length,
    seenPlaces: places.filter(({ seen }) => seen).length,
    wordedPlaces: worded.length,
    seenWordedPlaces: worded.filter(({ seen }) => seen).length,
  };
}
