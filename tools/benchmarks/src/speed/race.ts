import { existsSync, mkdtempSync } from "node:fs";
import { join } from "node:path";
import { init, validate } from "@project-map/core";
import { editFile, NPM_MANIFEST, pickFile, runManifestPatch, runPatch } from "../support/edits.js";
import { cloneAt, removeUntracked } from "../support/git.js";
import { type Cost, createRunner, medianCost, projectMap } from "../support/measure.js";
import { REQUEST } from "../support/queries.js";
import { AgentSession } from "./agent-session.js";
import { CODEGRAPH_ENV, type Peers } from "./peers.js";

/** Commands that take a fraction of a second are noisier, and cheap to repeat. */
const QUICK_RUNS_PER_ROUND = 4;

export interface Race {
  readonly file: string;
  readonly medians: ReadonlyMap<string, Cost>;
  readonly trivialTurnReads: number;
}

type Works = Readonly<Record<string, () => Cost | Promise<Cost>>>;

/** Runs every kind of work once per round, so that a slow spell of the machine falls on all of them. */
export async function race(repo: string, commit: string, peers: Peers, rounds: number, scratch: string): Promise<Race> {
  const run = createRunner(scratch);
  const clone = (name: string): string => cloneAt(repo, commit, join(scratch, name));
  // The session has its own clone: a cache written by a different build of the command would be rebuilt.
  const [ours, theirs, agents] = [clone("ours"), clone("theirs"), clone("agents")];
  const codegraph = (...args: string[]): Cost => run(theirs, [...peers.codegraph, ...args], CODEGRAPH_ENV);
  await init({ cwd: agents });
  const file = pickFile(agents);
  const session = new AgentSession(agents);

  const slow: Works = {
    ctags: () => run(theirs, ["ctags", "-R", "-f", join(scratch, "tags"), "."]),
    // Repomix keeps token counts in the temporary directory.
    repomix: () =>
      run(theirs, [...peers.repomix, "--compress", "--quiet", "-o", join(scratch, "repomix.xml")], {
        TMPDIR: mkdtempSync(join(scratch, "repomix-")),
      }),
    init: () => run(ours, projectMap("init")),
    "codegraph init": () => codegraph("init", "--yes"),
    "codegraph sync, no change": () => codegraph("sync"),
    "codegraph sync, one file": () => {
      editFile(theirs, file, "small");
      return codegraph("sync");
    },
    "context, first": () => run(ours, projectMap("context", REQUEST)),
  };
  const quick: Works = {
    "node -e 0": () => run(ours, [process.execPath, "-e", "0"]),
    validate: () => run(ours, projectMap("validate")),
  };
  const editing: Works = {
    "patch, small": () => runPatch(run, ours, file, "small"),
    "patch, structural": () => runPatch(run, ours, file, "structural"),
    ...(existsSync(join(ours, NPM_MANIFEST)) && { "patch, manifest": () => runManifestPatch(run, ours) }),
    "auto-patch, small": () => session.edit(file, "small"),
    "auto-patch, structural": () => session.edit(file, "structural"),
  };

  const costs = new Map<string, Cost[]>();
  const measure = async (works: Works, times: number): Promise<void> => {
    for (let time = 0; time < times; time++)
      for (const [name, work] of Object.entries(works)) costs.set(name, [...(costs.get(name) ?? []), await work()]);
  };
  await session.request(`Fix ${file}`);
  for (let round = 1; round <= rounds; round++) {
    console.error(`Round ${round} of ${rounds}`);
    for (const root of [ours, theirs]) removeUntracked(root);
    await measure(slow, 1);
    await measure(quick, QUICK_RUNS_PER_ROUND);
    await measure(editing, QUICK_RUNS_PER_ROUND);
  }
  run(ours, projectMap("validate"));
  if (!(await validate({ cwd: agents })).ok) throw new Error("The session left the maps stale.");
  // With a change waiting, a turn that looked at the working tree would have to read it.
  editFile(agents, file, "small");
  const trivialTurnReads = await session.countSourceReads("Thanks");
  return { file, trivialTurnReads, medians: new Map([...costs].map(([name, list]) => [name, medianCost(list)])) };
}
