import { rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { checkSizes } from "./scale/sizes.js";
import { SHAPES } from "./scale/trees.js";
import { editFile, pickFile, runPatch } from "./support/edits.js";
import { cloneAt, commitOf, listWithGit, removeUntracked } from "./support/git.js";
import { type Cost, createRunner, describeMachine, medianCost, projectMap, type Runner } from "./support/measure.js";
import { runProgram } from "./support/program.js";
import { listQueries, REQUEST } from "./support/queries.js";
import { printCosts, printTargets, type Target } from "./support/tables.js";

const USAGE = `Usage: scale <repository> [--shape ${Object.keys(SHAPES).join("|")}] [--no-stall]`;
const STALL = fileURLToPath(new URL("./stall.js", import.meta.url));
const WARM_RUNS = 3;
const MAX_GROWTH = 12;
/** Among copies the edited directory stays the same. In the other shapes it, or its chain of ancestors, grows. */
const MAX_PATCH_GROWTH_OF_COPIES = 2;
const MAX_MEGABYTES = 1024;
const MAX_STALL_MS = 250;

type Costs = Readonly<Record<string, Cost>>;

function measureTree(run: Runner, root: string, file: string): Costs {
  const repeat = (work: () => Cost): Cost => medianCost(Array.from({ length: WARM_RUNS }, work));
  const costs: Record<string, Cost> = {
    init: run(root, projectMap("init")),
    validate: repeat(() => run(root, projectMap("validate"))),
    patch: repeat(() => runPatch(run, root, file, "small")),
  };
  const name = editFile(root, file, "structural");
  costs["context, first"] = run(root, projectMap("context", REQUEST));
  for (const [query, work] of Object.entries(listQueries(run, root, file, name))) costs[query] = repeat(work);
  return costs;
}

function checkGrowth(shape: string, small: Costs, large: Costs): Target[] {
  const growths = Object.entries(large).map(([work, { cpu }]) => ({
    name: `${shape}: growth of ${work}`,
    value: cpu / (small[work]?.cpu ?? Number.NaN),
    atMost: work === "patch" && shape === "copies" ? MAX_PATCH_GROWTH_OF_COPIES : MAX_GROWTH,
  }));
  const peak = Math.max(...Object.values(large).map(({ megabytes }) => megabytes));
  return [...growths, { name: `${shape}: peak MB`, value: peak, atMost: MAX_MEGABYTES }];
}

await runProgram(async (scratch) => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { shape: { type: "string" }, "no-stall": { type: "boolean", default: false } },
  });
  const [repo] = positionals;
  const shapes = Object.entries(SHAPES).filter(([name]) => (values.shape ?? name) === name);
  if (!repo || positionals.length > 1 || shapes.length === 0) throw new Error(USAGE);
  const run = createRunner(scratch);
  const commit = commitOf(repo);
  const origin = cloneAt(repo, commit, join(scratch, "origin"));
  run(origin, projectMap("init"));
  const file = pickFile(origin);

  const root = join(scratch, "tree");
  const [rows, targets]: [[string, Cost][], Target[]] = [[], []];
  for (const [shape, { unit, sizes, build }] of shapes) {
    const [small, large] = sizes.map((size) => {
      rmSync(root, { recursive: true, force: true });
      const copy = build(origin, root, size, file);
      const label = `${shape}, ${unit === "files" ? listWithGit(root, "ls-files").length : size} ${unit}`;
      console.error(`Measuring ${label}`);
      const costs = measureTree(run, root, copy);
      for (const [work, cost] of Object.entries(costs)) rows.push([`${label}: ${work}`, cost]);
      return costs;
    });
    if (small && large) targets.push(...checkGrowth(shape, small, large), ...checkSizes(root, shape));
    if (values["no-stall"]) continue;
    removeUntracked(root);
    const stall = Number(run(root, [process.execPath, STALL]).stdout);
    targets.push({
      name: `${shape}: ms for which a library init holds the event loop`,
      value: stall,
      atMost: MAX_STALL_MS,
    });
  }
  console.log(`Commit ${commit.slice(0, 9)}, editing ${file}; ${describeMachine()}`);
  printCosts(rows);
  return printTargets(targets);
});
