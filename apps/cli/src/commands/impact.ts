import type { Command } from "commander";
import { textBudgetOption } from "../budget-option.js";
import { begin, examples, loadCore } from "../invocation.js";
import { EXIT } from "../output.js";

export function addImpact(program: Command): void {
  program
    .command("impact")
    .description("list what a change has broken, what else it may need, and the tests to run")
    .argument("[files...]", "changed files, or files that are about to change (default: the uncommitted changes)")
    .option("--base <ref>", "count all changes since the history left this branch or commit")
    .option("--check", "print only what is broken, and exit with 1 if anything is")
    .addOption(textBudgetOption())
    .addHelpText(
      "after",
      examples("project-map impact", "project-map impact --base main --check", "project-map impact src/cart.ts"),
    )
    .action(async (files: string[], flags: { base?: string; budget?: number; check?: boolean }, command: Command) => {
      const { options, json, print } = begin(command);
      const { impact, reportCheck, reportImpact } = await loadCore();
      const result = await impact({ ...options, files, base: flags.base });
      const fails = flags.check === true && result.broken.length > 0;
      const report = flags.check ? reportCheck : reportImpact;
      print(result, json ? [] : [report(result, flags.budget)], fails || !flags.check);
      if (fails) process.exitCode = EXIT.findings;
    });
}
