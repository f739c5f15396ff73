import { type Command, InvalidArgumentError } from "commander";
import { begin, examples, loadCore } from "../invocation.js";

function parseBudget(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("Give a whole number of tokens, such as 2000.");
  return Number(text);
}

const collect = (path: string, earlier: readonly string[] = []): string[] => [...earlier, path];

export function addContext(program: Command): void {
  program
    .command("context")
    .description("show the code that a task is about")
    .argument("<request...>", "names, paths, quoted text and plain words, or a pasted issue")
    .option("--budget <tokens>", "the most that the answer may take (default: 2000, or 12 kB with source)", parseBudget)
    .option("--source", "add excerpts and uses (default: on for text, off for --json)")
    .option("--no-source", "only list the files")
    .option("--in <path>", "search only this file or directory; may be repeated", collect)
    .addHelpText(
      "after",
      examples(
        'project-map context "sessions expire too early"',
        "project-map context applyDiscount cart/totals.ts --in src",
        'project-map context --json -- "--force is ignored"',
      ),
    )
    .action(async (words: string[], flags: { budget?: number; source?: boolean; in?: string[] }, command: Command) => {
      const { options, json, print } = begin(command);
      const { context, reportContext } = await loadCore();
      const { budget, source = !json, in: paths } = flags;
      const result = await context({ ...options, request: words.join(" "), budget, source, paths });
      print(result, json ? [] : [reportContext(result)], true);
    });
}
