import type { Command } from "commander";
import { begin, examples } from "../invocation.js";
import { EXIT } from "../output.js";

export function addValidate(program: Command): void {
  program
    .command("validate")
    .description("check that every artifact matches the source; exit 1 if not")
    .option("--fix", "regenerate the affected pairs and the ancestors they need")
    .addHelpText("after", examples("project-map validate", "project-map validate --fix", "project-map validate --json"))
    .action(async (flags: { fix?: boolean }, command: Command) => {
      const { options, print } = begin(command);
      const { validate, reportValidate } = await import("@project-map/core/maps");
      const result = await validate({ ...options, fix: flags.fix, script: process.argv[1] });
      if (!result.ok) process.exitCode = EXIT.findings;
      print(result, reportValidate(result), !result.ok);
    });
}
