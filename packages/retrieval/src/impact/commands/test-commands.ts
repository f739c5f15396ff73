import { dirOf, fromAbove, groupBy, joinPath, nameOf, pathBelow, ROOT, shellWordOf } from "@project-map/core-model";
import { findTestRun, type TestProject, type TestRun } from "@project-map/source-facts";
import type { Graph } from "../../graph.js";
import { toPowerShell } from "./powershell.js";

export interface UnrunTest {
  readonly path: string;
  /** Why no command is sure to run it. */
  readonly reason: string;
}

export interface TestCommands {
  readonly commands: readonly string[];
  readonly powerShellCommands?: readonly string[];
  readonly withoutCommand: readonly UnrunTest[];
}

/** A longer list of tests is split, so that a command fits Windows' limit of 8,191 characters and the text's budget. */
const MAX_TARGETS_LENGTH = 1200;

/** Returns the repository at a directory, with paths from its top. */
function openProjects(graph: Graph): (top: string) => TestProject {
  const filesIn = groupBy(graph.paths, dirOf);
  return (top) => ({
    platform: graph.platform,
    namesIn: (dir) => (filesIn.get(fromAbove(top, dir)) ?? []).map(nameOf),
    has: (path) => graph.has(joinPath(top, path)),
    facts: (path) => graph.facts(joinPath(top, path)),
    text: (path) => graph.text(joinPath(top, path)).text,
  });
}

function splitTargets(targets: readonly string[]): string[][] {
  const lists: string[][] = [[]];
  let length = 0;
  for (const target of targets) {
    if (length > 0 && length + target.length > MAX_TARGETS_LENGTH) {
      lists.push([]);
      length = 0;
    }
    lists.at(-1)?.push(target);
    length += target.length + 1;
  }
  return lists;
}

function toPosix(dir: string, command: string): string {
  return dir === ROOT ? command : `(cd ${shellWordOf(dir)} && ${command})`;
}

/** None leaves the shell in another directory, so they can be run one after another. */
function joinRuns(runs: readonly TestRun[], write: (dir: string, command: string) => string): string[] {
  const groups = groupBy(runs, ({ dir, start, end }) => JSON.stringify([dir, start, end]));
  return [...groups.values()].flatMap((group) => {
    const { dir = ROOT, start, separator = " ", end = "" } = group[0] ?? {};
    return splitTargets([...new Set(group.flatMap(({ targets }) => targets ?? []))])
      .map((targets) => `${start}${targets.join(separator)}${end}`)
      .map((command) => write(dir, command));
  });
}

/** `fallback` is the root's `testCommand`. A repository's own comes before it, and so does what its manifests say. */
export async function listTestCommands(
  graph: Graph,
  tests: readonly string[],
  fallback?: string,
): Promise<TestCommands> {
  const projectAt = openProjects(graph);
  const runs: TestRun[] = [];
  const withoutCommand: UnrunTest[] = [];
  for (const path of tests) {
    await graph.pause();
    const { dir: top = ROOT, testCommand } = graph.repositoryOf?.(path) ?? {};
    const own = await findTestRun(pathBelow(path, top), projectAt(top), top === ROOT ? fallback : testCommand);
    const outer =
      "reason" in own && top !== ROOT && fallback ? await findTestRun(path, projectAt(ROOT), fallback) : own;
    if ("start" in own) runs.push({ ...own, dir: fromAbove(top, own.dir) });
    else if ("start" in outer && outer.start === fallback) runs.push(outer);
    else withoutCommand.push({ path, reason: own.reason });
  }
  const commands = joinRuns(runs, toPosix);
  const powerShellCommands = graph.platform?.os === "win32" ? joinRuns(runs, toPowerShell) : commands;
  const isAlike = powerShellCommands.every((command, at) => command === commands[at]);
  return { commands, ...(!isAlike && { powerShellCommands }), withoutCommand };
}
