import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { installPeers } from "./speed/peers.js";
import { type Race, race } from "./speed/race.js";
import { commitOf } from "./support/git.js";
import { describeMachine } from "./support/measure.js";
import { parseCount, runProgram } from "./support/program.js";
import { printCosts, printTargets, type Target } from "./support/tables.js";

const USAGE = "Usage: speed <repository> [--rounds 3] [--peers DIR] [--large]";

/** Work, the work it is compared with, and the highest ratio of their CPU times. */
const RATIOS = [
  ["init", "repomix", 1 / 2],
  ["init", "codegraph init", 1 / 4],
  ["init", "ctags", 2],
  ["patch, small", "codegraph sync, one file", 1 / 8],
  ["patch, structural", "codegraph sync, one file", 1 / 8],
  ["patch, manifest", "patch, small", 2],
  ["validate", "codegraph sync, no change", 1 / 3],
  ["context, first", "init", 0.6],
  ["auto-patch, small", "patch, small", 1 / 2],
  ["auto-patch, structural", "patch, structural", 1 / 2],
] as const;

/** For a repository that is large enough to be parsed by two processes. */
const MAX_WALL_SHARE = 0.7;

function listTargets({ medians, trivialTurnReads }: Race, isLarge: boolean): Target[] {
  const cpu = (name: string): number => medians.get(name)?.cpu ?? Number.NaN;
  const memory = (name: string): number => medians.get(name)?.megabytes ?? Number.NaN;
  const wallShare = (medians.get("init")?.wall ?? Number.NaN) / cpu("init");
  const leanerPeer = Math.min(memory("repomix"), memory("codegraph init"));
  return [
    ...RATIOS.filter(([work]) => medians.has(work)).map(([work, other, atMost]) => ({
      name: `${work} / ${other}`,
      value: cpu(work) / cpu(other),
      atMost,
    })),
    ...(isLarge ? [{ name: "wall time of init / its CPU time", value: wallShare, atMost: MAX_WALL_SHARE }] : []),
    { name: "memory of init / the leaner peer's", value: memory("init") / leanerPeer, atMost: 1 / 2 },
    { name: "source files read in a trivial turn", value: trivialTurnReads, atMost: 0 },
  ];
}

await runProgram(async (scratch) => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      rounds: { type: "string", default: "3" },
      peers: { type: "string", default: join(scratch, "peers") },
      large: { type: "boolean", default: false },
    },
  });
  const [repo] = positionals;
  if (!repo || positionals.length > 1) throw new Error(USAGE);
  const [commit, rounds] = [commitOf(repo), parseCount("rounds", values.rounds)];
  const result = await race(repo, commit, installPeers(resolve(values.peers)), rounds, scratch);
  console.log(`Commit ${commit.slice(0, 9)}, editing ${result.file}; ${describeMachine()}`);
  printCosts(result.medians);
  return printTargets(listTargets(result, values.large));
});
