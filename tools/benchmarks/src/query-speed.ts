import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { compareRefs } from "./builds/compare-refs.js";
import { CODEGRAPH_ENV, installPeers } from "./speed/peers.js";
import { editFile } from "./support/edits.js";
import { cloneAt, commitOf } from "./support/git.js";
import { type Cost, createRunner, describeMachine, medianCost, projectMap } from "./support/measure.js";
import { parseCount, runProgram } from "./support/program.js";
import { listQueries } from "./support/queries.js";
import { printCosts, printTargets } from "./support/tables.js";

const USAGE = "Usage: query-speed <repository> <file> <name> [--rounds 7] [--peers DIR | --against CLI.JS]";
const PEER = "codegraph explore";

await runProgram(async (scratch) => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      rounds: { type: "string", default: "7" },
      peers: { type: "string", default: join(scratch, "peers") },
      against: { type: "string" },
    },
  });
  const [repo, file, name] = positionals;
  if (!repo || !file || !name) throw new Error(USAGE);
  const rounds = parseCount("rounds", values.rounds);
  if (values.against) return compareRefs({ scratch, repo, rounds, older: values.against }, name);
  const [run, { codegraph }] = [createRunner(scratch), installPeers(resolve(values.peers))];
  const root = cloneAt(repo, commitOf(repo), join(scratch, "ours"));
  const theirs = cloneAt(repo, commitOf(repo), join(scratch, "theirs"));
  run(theirs, [...codegraph, "init", "--yes"], CODEGRAPH_ENV);
  run(root, projectMap("init"));
  editFile(root, file, "structural");
  const works = Object.entries({
    [PEER]: () => run(theirs, [...codegraph, "explore", name], CODEGRAPH_ENV),
    ...listQueries(run, root, file, name),
  });
  // The first round fills the caches, and does not count.
  const all = Array.from({ length: rounds + 1 }, () => works.map(([, work]): Cost => work())).slice(1);
  const medians = new Map(works.map(([work], at) => [work, medianCost(all.flatMap((round) => round[at] ?? []))]));
  console.log(describeMachine());
  printCosts(medians);
  const peer = medians.get(PEER)?.cpu ?? Number.NaN;
  const ours = [...medians].filter(([work]) => work !== PEER);
  return printTargets(ours.map(([work, { cpu }]) => ({ name: `${work} / ${PEER}`, value: cpu / peer, atMost: 1 / 3 })));
});
