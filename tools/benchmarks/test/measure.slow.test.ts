import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { makeTree, shouldRunWith } from "@project-map/test-support";
import { expect, it } from "vitest";

const MEASURE = fileURLToPath(new URL("../measure.py", import.meta.url));
const canMeasure = shouldRunWith(process.platform === "linux" && spawnSync("python3", ["-V"]).status === 0);

it.runIf(canMeasure)("a child that outlives the command is counted", () => {
  // Memory tells whether the child was counted, and does not depend on the machine's speed.
  const child = "setTimeout(() => Buffer.alloc(300e6, 1), 200)";
  const parent = `require("child_process").spawn(process.execPath, ["-e", "${child}"], { stdio: "ignore" }).unref(); process.exitCode = 3`;
  const { status, stderr } = spawnSync("python3", [MEASURE, process.execPath, "-e", parent], { cwd: makeTree() });
  expect(status).toBe(3);
  expect(Number(String(stderr).trim().split(" ")[2])).toBeGreaterThan(290_000);
});
