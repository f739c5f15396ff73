import { readFileSync } from "node:fs";
import { join } from "node:path";
import { commitAll, git, makeRepo, writeFiles } from "@project-map/test-support";
import { describe, expect, it } from "vitest";
import { measureBefore, measureHalves } from "../src/half-changes/measure-trial.js";
import { scoreTrial } from "../src/half-changes/score-trial.js";
import { applyTrial, listTrials } from "../src/half-changes/trials.js";

const withName = (name: string): Record<string, string> => ({
  "src/rate.ts": `export function ${name}() {\n  return 1;\n}\n`,
  "src/bill.ts": `import { ${name} } from "./rate";\n\nexport const bill = ${name}();\n`,
});

/** Its only trial is a rename in two files. */
function makeHistory(): string {
  const repo = makeRepo({ ...withName("dayRate"), "src/menu.ts": "export const menu = 1;\n" });
  writeFiles(repo, withName("weekRate"));
  commitAll(repo, "chore: rename");
  writeFiles(repo, withName("monthRate"));
  commitAll(repo, "Bill by the month");
  writeFiles(repo, { "src/menu.ts": "export const menu = 2;\n" });
  commitAll(repo, "Edit one file");
  return repo;
}

describe("half-finished changes", () => {
  it("applies a commit without one file, and keeps the commit out of the history", () => {
    const repo = makeHistory();
    const trials = listTrials(repo, 40);
    expect(trials.map(({ subject }) => subject)).toEqual(["Bill by the month"]);
    applyTrial(repo, trials[0], "src/bill.ts");
    expect(git(repo, "log", "-1", "--format=%s").trim()).toBe("chore: rename");
    expect(readFileSync(join(repo, "src/rate.ts"), "utf8")).toContain("monthRate");
    expect(readFileSync(join(repo, "src/bill.ts"), "utf8")).toContain("weekRate");
  });

  it("scores the half and the whole, and gives the fitter the file that was left out", async () => {
    const repo = makeHistory();
    const [trial] = listTrials(repo, 40);
    const outcome = await scoreTrial(repo, trial);
    expect(outcome).toMatchObject({ found: true, byHistory: true, caught: true, falseAlarm: false, alarms: [] });
    const choices = [...(await measureHalves(repo, trial)), await measureBefore(repo, trial)];
    expect(choices.map(({ right }) => right)).toEqual([[0], [0], [0]]);
  });
});
