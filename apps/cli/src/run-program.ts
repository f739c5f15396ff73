import { CommanderError } from "commander";
import { EXIT, printError, printLines } from "./output.js";
import { createProgram } from "./program.js";

// A reader such as `head` may close the pipe early. The work is still finished.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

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
