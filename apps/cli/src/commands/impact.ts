import type { Command } from "commander";
import { textBudgetOption } from "../budget-option.js";
import { begin, examples, loadCore } from "../invocation.js";

export function addImpact(program: Command): void {
  program
    .command("impact")
    .description("list what depends on a change, and the tests to run for it")
    .argument("[files...]", "changed files, or files that are about to change (default: the uncommitted changes)")
    .option("--base <ref>", "count all changes since the history left this branch or commit")
    .addOption(textBudgetOption())
    .addHelpText(
      "after",
      examples("project-map impact", "project-map impact --base main", "project-map impact src/cart.ts"),
    )
    .action(async (files: string[], flags: { base?: string; budget?: number }, command: Command) => {
      const { options, json, print } = begin(command);
      const { impact, reportImpact } = await loadCore();
      const result = await impact({ ...options, files, base: flags.base });
      print(result, json ? [] : [reportImpact(result, flags.budget)], true);
    });
}
