import { type Command, InvalidArgumentError } from "commander";
import { begin, examples, loadCore } from "../invocation.js";

interface Flags {
  readonly match?: string[];
  readonly callers?: number;
  readonly budget?: number;
  readonly source?: boolean;
  readonly in?: string[];
}

const parseCount =
  (what: string) =>
  (text: string): number => {
    if (!/^\d+$/.test(text)) throw new InvalidArgumentError(`Give a whole number of ${what}.`);
    return Number(text);
  };

const collect = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];

/** The shell has taken the quotes off a phrase that stands among other words. A list of names or paths had none. */
function joinWords(words: readonly string[]): string {
  const isPhrase = (word: string): boolean =>
    / /.test(word) && word.length <= 100 && !/["\n]|[a-z][A-Z]|\w[_./:]\w/.test(word);
  return words.map((word) => (words.length > 1 && isPhrase(word) ? `"${word}"` : word)).join(" ");
}

export function addContext(program: Command): void {
  program
    .command("context")
    .description("show named code whole, or the code that a task is about")
    .argument(
      "[request...]",
      "names, paths, file:name,name, file:10-40, quoted text and plain words, or a pasted issue",
    )
    .option("--match <regex>", "show the declaration around each line that matches; may be repeated", collect)
    .option(
      "--callers <levels>",
      "show the callers of what is named, this many levels up",
      parseCount("levels, such as 2"),
    )
    .option(
      "--budget <tokens>",
      "the most that the answer may take (default: 2000, or up to 24 kB with source)",
      parseCount("tokens, such as 2000"),
    )
    .option("--source", "add excerpts and uses (default: on, but for --json only with --match or --callers)")
    .option("--no-source", "only list the files")
    .option("--in <path>", "search only this file or directory; may be repeated", collect)
    .addHelpText(
      "after",
      examples(
        "project-map context applyDiscount cart.ts:add,remove checkout.ts:10-40",
        "project-map context saveOrder --callers 2",
        "project-map context --match 'coupon_?code' --in src",
        'project-map context "sessions expire too early"',
        'project-map context --json -- "--force is ignored"',
      ),
    )
    .action(async (words: string[], flags: Flags, command: Command) => {
      const { options, json, print } = begin(command);
      const { context, reportContext } = await loadCore();
      const { match, callers, budget, source = json ? undefined : true, in: paths } = flags;
      const result = await context({ ...options, request: joinWords(words), match, callers, budget, source, paths });
      print(result, json ? [] : [reportContext(result)], true);
    });
}
