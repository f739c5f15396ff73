// Times this build and an older one in turns, so that a drift in the machine's speed affects both alike.
import { join, resolve } from "node:path";
import { cloneAt, commitOf, FONTS, git, removeUntracked } from "../support/git.js";
import { CLI, type Cost, createRunner, describeMachine, medianCost, type Run } from "../support/measure.js";
import { printCosts } from "../support/tables.js";

export interface Comparison {
  readonly scratch: string;
  readonly repo: string;
  readonly rounds: number;
  /** The path of the older build's `cli.js`. */
  readonly older: string;
}

/** A build, with a clone and a home directory of its own. */
export interface Build {
  readonly root: string;
  run(args: readonly string[], input?: string): Run;
  /** Leaves the clone as it is right after `init`: unedited, and with nothing that a query has cached. */
  reset(): void;
}

type Side = "older" | "this";

function openBuild(scratch: string, repo: string, cli: string): Build {
  const runner = createRunner(scratch);
  const root = cloneAt(repo, commitOf(repo), join(scratch, "clone"), FONTS);
  const run: Build["run"] = (args, input) => runner(root, [process.execPath, cli, ...args], {}, input);
  const reset = (): void => {
    git(root, "reset", "--quiet", "--hard");
    removeUntracked(root);
    run(["init"]);
  };
  return { root, run, reset };
}

/** Prints the median cost of each work that `round` times, and returns a way to look them up. */
export function takeTurns<Work extends string>(
  { scratch, repo, rounds, older }: Comparison,
  round: (build: Build) => Record<Work, Cost>,
): (side: Side, work: Work) => Cost {
  const builds = {
    older: openBuild(join(scratch, "older"), repo, resolve(older)),
    this: openBuild(join(scratch, "this"), repo, CLI),
  };
  // The first round stores each build's compiled code, and does not count.
  const all = Array.from({ length: rounds + 1 }, () => ({
    older: round(builds.older),
    this: round(builds.this),
  })).slice(1);
  const costOf = (side: Side, work: Work): Cost => medianCost(all.map((each) => each[side][work]));
  const works = Object.keys(all[0]?.this ?? {}) as Work[];
  console.log(describeMachine());
  printCosts(
    works.flatMap((work) =>
      (["older", "this"] as const).map((side) => [`${work}, ${side} build`, costOf(side, work)] as const),
    ),
  );
  return costOf;
}
