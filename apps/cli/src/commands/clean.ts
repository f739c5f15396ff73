import type { Command } from "commander";
import { begin, examples, loadCore } from "../invocation.js";

export function addClean(program: Command): void {
  program
    .command("clean")
    .description("undo init: remove the artifacts, the cache, and our lines in git's and packagers' files")
    .option("--all", "also remove the enrichment notes")
    .addHelpText("after", examples("project-map clean", "project-map clean --all"))
    .action(async (flags: { all?: boolean }, command: Command) => {
      const { options, print } = begin(command);
      const { clean, reportClean } = await loadCore();
      const result = await clean({ ...options, all: flags.all });
      print(result, reportClean(result));
    });
}
