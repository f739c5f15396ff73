import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { compareRefs } from "./builds/compare-refs.js";
import { CODEGRAPH_ENV, installPeers } from "./speed/peers.js";
import { startServer } from "./speed/server-cost.js";
import { editFile } from "./support/edits.js";
import { cloneAt, commitOf } from "./support/git.js";
import { type Cost, createRunner, describeMachine, medianCost, projectMap } from "./support/measure.js";
import { parseCount, runProgram } from "./support/program.js";
import { listQueries, REQUEST } from "./support/queries.js";
import { printCosts, printTargets } from "./support/tables.js";

const USAGE = "Usage: query-speed <repository> <file> <name> [--rounds 7] [--peers DIR | --against CLI.JS]";
const PEER = "codegraph explore";
const RATIOS = [
  ...["context", "outline", "refs", "impact"].map((query) => [query, PEER] as const),
  ...["context", "impact"].map((query) => [`${query}, in the server`, query] as const),
];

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
  const server = await startServer(root);
  const works = Object.entries<() => Cost | Promise<Cost>>({
    [PEER]: () => run(theirs, [...codegraph, "explore", name], CODEGRAPH_ENV),
    ...listQueries(run, root, file, name),
    "context, in the server": () => server.repeat("context", { request: REQUEST }),
    "impact, in the server": () => server.repeat("impact", {}),
  });
  const costs = new Map(works.map(([work]): [string, Cost[]] => [work, []]));
  try {
    for (let round = 0; round <= rounds; round++) for (const [work, does] of works) costs.get(work)?.push(await does());
  } finally {
    await server.close();
  }
  // The first round fills the caches, and does not count.
  const medians = new Map([...costs].map(([work, list]) => [work, medianCost(list.slice(1))]));
  console.log(describeMachine());
  printCosts(medians);
  const cpu = (work: string): number => medians.get(work)?.cpu ?? Number.NaN;
  return printTargets(
    RATIOS.map(([work, other]) => ({ name: `${work} / ${other}`, value: cpu(work) / cpu(other), atMost: 1 / 3 })),
  );
});
