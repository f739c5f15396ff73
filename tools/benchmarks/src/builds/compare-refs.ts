import type { RefsResult } from "@project-map/core";
import { medianCost } from "../support/measure.js";
import { REQUEST } from "../support/queries.js";
import { printTargets } from "../support/tables.js";
import { type Comparison, takeTurns } from "./take-turns.js";

const WARM_RUNS = 5;

/** Returns whether the targets hold. */
export function compareRefs(comparison: Comparison, name: string): boolean {
  let files = 0;
  const costOf = takeTurns(comparison, ({ run, reset }) => {
    reset();
    const context = run(["context", REQUEST]);
    reset();
    const first = run(["refs", name]);
    const warm = medianCost(Array.from({ length: WARM_RUNS }, () => run(["refs", name])));
    const { definitions, uses } = JSON.parse(run(["refs", name, "--json"]).stdout) as RefsResult;
    if (definitions.length === 0) throw new Error(`No definition of ${name} was found. Give a declared name.`);
    files = new Set(uses.map(({ path }) => path)).size;
    return { "first context": context, "first refs": first, "warm refs": warm };
  });
  console.log(`\nThis build lists ${name} in ${files} files.`);
  return printTargets([
    {
      name: "warm refs / the older build's",
      value: costOf("this", "warm refs").cpu / costOf("older", "warm refs").cpu,
      atMost: 1,
    },
    {
      name: "first refs / the older build's first context",
      value: costOf("this", "first refs").cpu / costOf("older", "first context").cpu,
      atMost: 1.5,
    },
  ]);
}
