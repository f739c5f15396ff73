import { closeSync, existsSync, openSync } from "node:fs";
import { makeRepo, readArtifacts } from "@project-map/test-support";
import { describe, expect, onTestFinished, test } from "vitest";
import { describeError } from "../src/output.js";
import { CLI, runCli, start } from "./support/run-cli.js";

const FILES = { "cart.py": "def total():\n    pass\n", "src/pay.go": "package pay\n\nfunc Pay() {}\n" };
const OUTLINE = "cart.py: 2 lines, 1 declaration\n1-2 function total()\n";

const runLimited = (cwd: string, limit: string, ...args: string[]) =>
  start(["sh", "-c", `ulimit ${limit} && exec "$@"`, "sh", process.execPath, CLI, ...args], { cwd }).ended;

describe.runIf(process.platform === "linux")("with less address space than Node reserves for the grammars", () => {
  test("a query answers", async () => {
    const outcome = await runLimited(makeRepo(FILES), "-v 8000000", "outline", "cart.py");
    expect(outcome).toEqual({ status: 0, stdout: OUTLINE, stderr: "" });
  });

  test("init writes the same maps", async () => {
    const [limited, free] = [makeRepo(FILES), makeRepo(FILES)];
    expect(await runLimited(limited, "-v 8000000", "init")).toMatchObject({ status: 0, stderr: "" });
    await runCli(free, "init");
    expect(readArtifacts(limited)["src/.pi-map.md"]).toContain("Pay()");
    expect(readArtifacts(limited)["src/.pi-map.md"]).toBe(readArtifacts(free)["src/.pi-map.md"]);
  });
});

describe.runIf(existsSync("/dev/full"))("on a full disk", () => {
  function openFull(): number {
    const full = openSync("/dev/full", "w");
    onTestFinished(() => closeSync(full));
    return full;
  }

  test("an answer that cannot be written is a failure", async () => {
    const stdio = ["ignore", openFull(), "pipe"];
    const { ended } = start([process.execPath, CLI, "outline", "cart.py"], { cwd: makeRepo(FILES), stdio });
    expect(await ended).toMatchObject({
      status: 2,
      stderr: "error: Cannot write the output: the disk is full. Free some space, then run the command again.\n",
    });
  });

  test("an error that cannot be written keeps its exit code", async () => {
    const stdio = ["ignore", "pipe", openFull()];
    const { ended } = start([process.execPath, CLI, "outline", "missing.py"], { cwd: makeRepo(FILES), stdio });
    expect(await ended).toMatchObject({ status: 2, stdout: "" });
  });
});

test.each([
  [
    Object.assign(new Error("EMFILE"), { code: "EMFILE", syscall: "open", path: "/shop/a.ts" }),
    'Cannot open "/shop/a.ts": too many files are open. Raise the limit on open files (`ulimit -n`) or close other programs, then run the command again.',
  ],
  [
    new RangeError("Array buffer allocation failed"),
    "Cannot go on: there is not enough memory. Free some memory, or raise the limit on it (`ulimit -v`), then run the command again.",
  ],
])("%s is the machine's failure, and no bug", (error, message) => {
  expect(describeError(error)).toEqual({ code: "io", message });
});

test("any other error is still a bug, with its stack", () => {
  const error = new RangeError("Invalid array length");
  expect(describeError(error)).toEqual({ code: "internal", message: expect.stringContaining(error.stack) });
});
