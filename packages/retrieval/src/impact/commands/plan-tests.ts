import type { Graph } from "../../graph.js";
import type { RankedTest } from "../tests/rank-tests.js";
import { listTestCommands } from "./test-commands.js";

export interface TestPlan {
  /** Best first. */
  readonly tests: readonly string[];
  /** Why each test is listed. */
  readonly reasons: Readonly<Record<string, string>>;
  /** Shell commands, to be run from the root, for the first `TESTS_TO_RUN` tests. */
  readonly commands: readonly string[];
}

export const TESTS_TO_RUN = 10;

/** `testCommand` is the project's own, for the tests that no narrower command is known for. */
export async function planTests(
  graph: Graph,
  ranked: readonly RankedTest[],
  _changed: ReadonlySet<string>,
  testCommand?: string,
): Promise<TestPlan> {
  const tests = ranked.map(({ path }) => path);
  return {
    tests,
    reasons: Object.fromEntries(ranked.map(({ path, reason }) => [path, reason])),
    commands: await listTestCommands(graph, tests.slice(0, TESTS_TO_RUN), testCommand),
  };
}
