import type { Command } from "commander";
import { textBudgetOption } from "../budget-option.js";
import { begin, examples, loadCore } from "../invocation.js";

export function addRefs(program: Command): void {
  program
    .command("refs")
    .description("list where a name is defined and used")
    .argument("<name>", "a name or Type.member; or a URL, a key or a text")
    .option("--defined-in <path>", "only the definitions in this file or directory")
    .addOption(textBudgetOption())
    .addHelpText("after", examples("project-map refs Cart.total", "project-map refs parse --defined-in src/config.ts"))
    .action(async (name: string, flags: { definedIn?: string; budget?: number }, command: Command) => {
      const { options, json, print } = begin(command);
      const { refs, reportRefs } = await loadCore();
      const result = await refs({ ...options, name, definedIn: flags.definedIn });
      print(result, json ? [] : [reportRefs(result, flags.budget)], true);
    });
}
