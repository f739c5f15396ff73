import type { Graph } from "../../graph.js";
import type { RankedTest } from "../tests/rank-tests.js";
import { listTestCommands, type UnrunTest } from "./test-commands.js";

export interface TestPlan {
  /** Best first. */
  readonly tests: readonly string[];
  /** Why each test is listed. */
  readonly reasons: Readonly<Record<string, string>>;
  /** Shell commands, to be run from the root, for the first `TESTS_TO_RUN` tests and every changed one. */
  readonly commands: readonly string[];
  /** The same for PowerShell, in the same order. Only on Windows, and only if any of them differs. */
  readonly powerShellCommands?: readonly string[];
  /** Those of these tests that no command is sure to run. */
  readonly withoutCommand: readonly UnrunTest[];
  /** The other tests, for which no command was sought. */
  readonly furtherTests: readonly string[];
}

export const TESTS_TO_RUN = 10;

/** `testCommand` is the project's own, for the tests that no narrower command is known for. */
export async function planTests(
  graph: Graph,
  ranked: readonly RankedTest[],
  changed: ReadonlySet<string>,
  testCommand?: string,
): Promise<TestPlan> {
  const tests = ranked.map(({ path }) => path);
  const isRun = (path: string, at: number): boolean => at < TESTS_TO_RUN || changed.has(path);
  return {
    tests,
    reasons: Object.fromEntries(ranked.map(({ path, reason }) => [path, reason])),
    ...(await listTestCommands(graph, tests.filter(isRun), testCommand)),
    furtherTests: tests.filter((path, at) => !isRun(path, at)),
  };
}
