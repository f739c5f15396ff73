import type { Command } from "commander";
import { textBudgetOption } from "../budget-option.js";
import { begin, examples, loadCore } from "../invocation.js";

export function addOutline(program: Command): void {
  program
    .command("outline")
    .description("list the declarations of files, with their lines and signatures")
    .argument("<files...>", "files, or directories of source")
    .addOption(textBudgetOption())
    .addHelpText("after", examples("project-map outline src/app.ts"))
    .action(async (files: string[], flags: { budget?: number }, command: Command) => {
      const { options, json, print } = begin(command);
      const { outline, reportOutline } = await loadCore();
      const result = await outline({ ...options, files });
      print(result, json ? [] : [reportOutline(result, flags.budget)], true);
    });
}
