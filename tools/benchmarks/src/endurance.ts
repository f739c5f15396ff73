import { join } from "node:path";
import { parseArgs } from "node:util";
import { type Kill, killCommands } from "./endurance/kills.js";
import { createRandom } from "./endurance/random.js";
import { callServer } from "./endurance/server-calls.js";
import { cloneAt, commitOf } from "./support/git.js";
import { describeMachine, median } from "./support/measure.js";
import { parseCount, runProgram } from "./support/program.js";
import { printTargets } from "./support/tables.js";

const USAGE = "Usage: endurance <repository> [--kills 200] [--calls 2000] [--seed 1]";
/** The resident size moves by a few percent with the garbage collector's timing. */
const LEVEL = 1.05;

async function takeKills(all: AsyncIterable<Kill>, wanted: number): Promise<Kill[]> {
  const kills: Kill[] = [];
  for await (const kill of all) {
    const wrong = [...kill.torn, ...kill.unrecovered];
    if (wrong.length > 0) console.error(`Wrong after killing ${kill.command}: ${wrong.join(", ")}`);
    if (kills.push(kill) === wanted) break;
  }
  return kills;
}

await runProgram(async (scratch) => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      kills: { type: "string", default: "200" },
      calls: { type: "string", default: "2000" },
      seed: { type: "string", default: "1" },
    },
  });
  const [repo] = positionals;
  if (!repo || positionals.length > 1) throw new Error(USAGE);
  const [wanted, calls] = [parseCount("kills", values.kills), parseCount("calls", values.calls)];
  const seed = parseCount("seed", values.seed);
  const commit = commitOf(repo);
  const clone = (name: string): string => cloneAt(repo, commit, join(scratch, name));
  console.log(`${commit.slice(0, 9)} on ${describeMachine()}`);

  const [kills, sizes] = await Promise.all([
    takeKills(killCommands(clone("killed"), clone("twin"), createRandom(seed)), wanted),
    callServer(clone("served"), calls, createRandom(seed)),
  ]);
  const count = (test: (kill: Kill) => boolean): number => kills.filter(test).length;
  const [locked, writing] = [count(({ heldLock }) => heldLock), count(({ wasWriting }) => wasWriting)];
  console.log(`${kills.length} kills: ${locked} under the lock, ${writing} between two writes of artifacts`);

  const quarters = [0, 1, 2, 3].map((at) => median(sizes.slice((at * calls) / 4, ((at + 1) * calls) / 4)));
  const [, second = 0, , last = 0] = quarters;
  const peak = sizes.reduce((a, b) => Math.max(a, b));
  console.log(`${calls} calls: ${quarters.map(Math.round).join(", ")} MB by quarter, ${Math.round(peak)} at most`);

  return printTargets([
    { name: "Kills that tore a file", value: count(({ torn }) => torn.length > 0), atMost: 0 },
    { name: "Kills that the next patch did not mend", value: count((kill) => kill.unrecovered.length > 0), atMost: 0 },
    { name: "Server's memory, last quarter over second", value: last / second, atMost: LEVEL },
  ]);
});
