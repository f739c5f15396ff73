import { type Command, InvalidArgumentError } from "commander";
import { begin, examples, loadCore } from "../invocation.js";

function parseWindow(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Give a whole number of tokens, such as 200000.");
  return Number(text);
}

export function addInject(program: Command): void {
  program
    .command("inject")
    .description("print the block of maps that an agent should start with")
    .option("--window <tokens>", "the model's context window, which sets the budget", parseWindow)
    .addHelpText("after", examples("project-map inject --window 200000", "project-map inject --json"))
    .action(async (flags: { window?: number }, command: Command) => {
      const { options, print } = begin(command);
      const { inject } = await loadCore();
      const result = await inject({ ...options, window: flags.window });
      print(result, [result.text], true);
    });
}
