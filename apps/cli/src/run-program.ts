import { CommanderError } from "commander";
import { describeMachineFailure } from "./machine-failure.js";
import { EXIT, printError, printLines, printNotices } from "./output.js";
import { createProgram } from "./program.js";

// A reader such as `head` may close the pipe early. The work is still finished.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE" || process.exitCode === EXIT.failure) return;
  printNotices("error", [
    describeMachineFailure(error, "write the output") ?? `Cannot write the output: ${error.message}`,
  ]);
  process.exitCode = EXIT.failure;
});
// There is nowhere left to say so, and the work need not stop.
process.stderr.on("error", () => {});

function fail(error: unknown): void {
  const json = process.argv.includes("--json");
  if (!(error instanceof CommanderError)) printError(error, json);
  else if (error.exitCode !== 0) {
    // Commander has already explained it on stderr.
    const message = error.code === "commander.help" ? "Name a command." : error.message.replace(/^error: /, "");
    if (json) printLines([JSON.stringify({ error: { code: "usage", message } })]);
    process.exitCode = EXIT.failure;
  }
}

createProgram().parseAsync().catch(fail);
