// Logs and scores what a model reads in a shell until it has seen all that a real fix changed.
import { runProgram } from "./support/program.js";
import { runStep } from "./trial/steps.js";

await runProgram(async () => {
  process.stdout.write(runStep(process.argv.slice(2)));
  return true;
});
