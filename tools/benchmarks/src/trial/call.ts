import { spawnSync } from "node:child_process";
import { appendToLog } from "./log.js";
import { treeOf } from "./trees.js";

/** Agent hosts show a model no more than this of a command's output. */
const MAX_CHARACTERS = 30_000;
const TIMEOUT_MS = 120_000;

/** Runs a reader's command in the task's tree, logs it, and returns what the reader is to see. */
export function call(directory: string, run: string, task: number, command: string): string {
  const { stdout, error } = spawnSync("bash", ["-c", `exec 2>&1\n${command}`], {
    cwd: treeOf(directory, task),
    encoding: "utf8",
    maxBuffer: 1 << 28,
    timeout: TIMEOUT_MS,
    // Given a pipe as its input, ripgrep would search that instead of the tree.
    stdio: ["ignore", "pipe", "ignore"],
  });
  const whole = `${stdout ?? ""}${error ? `\n[${error.message}]\n` : ""}`;
  const over = whole.length - MAX_CHARACTERS;
  const output = over > 0 ? `${whole.slice(0, MAX_CHARACTERS)}\n[${over} more characters were cut]\n` : whole;
  appendToLog(directory, run, { task, command, bytes: Buffer.byteLength(output), output });
  return output;
}
