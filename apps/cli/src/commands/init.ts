import type { EnrichOptions } from "@project-map/core";
import type { Command } from "commander";
import { begin, examples } from "../invocation.js";
import { addModelFlags, type ModelFlags, parsePositive } from "../model-flags.js";

interface InitFlags extends ModelFlags {
  readonly force?: boolean;
  readonly enrich?: boolean;
  readonly concurrency?: number;
  readonly dryRun?: boolean;
}

const NEXT_STEP = "Next: point your agent at .pi-map.index.md, and run `project-map patch` after edits.";
const EXAMPLES = examples(
  "project-map init",
  "project-map init ../other-repo",
  "project-map init --enrich --dry-run",
  "project-map init --enrich --base-url http://localhost:11434/v1 --model qwen3",
);

async function readEnrichFlags(flags: InitFlags, command: Command): Promise<EnrichOptions | undefined> {
  const { force: _, enrich, ...settings } = flags;
  if (!enrich) {
    const stray = command.options.find((option) => option.attributeName() in settings);
    return stray && command.error(`error: ${stray.long} applies only with --enrich.`);
  }
  const { concurrency, dryRun } = flags;
  const { chooseModel } = await import("../choose-model.js");
  return { concurrency, dryRun, model: dryRun ? undefined : chooseModel(flags) };
}

export function addInit(program: Command): void {
  const initCommand = program
    .command("init")
    .description("give every directory a routing index and a rich map")
    .argument("[dir]", "map exactly this directory (default: the root of the project you are in)")
    .option("--force", "replace files that have an artifact's name but are not ours")
    .option("--enrich", "have a model refine the maps; sends it names, signatures and doc comments");
  addModelFlags(initCommand)
    .option("--concurrency <n>", "requests at once (default: 4)", parsePositive)
    .option("--dry-run", "count the requests and tokens; send and write nothing")
    .addHelpText("after", EXAMPLES)
    .action(async (dir: string | undefined, flags: InitFlags, command: Command) => {
      const { options, print } = begin(command);
      const enrich = await readEnrichFlags(flags, command);
      const { init, reportInit } = await import("@project-map/core/maps");
      const result = await init({ ...options, dir, force: flags.force, enrich, script: process.argv[1] });
      print(result, [...reportInit(result), ...(flags.dryRun ? [] : [NEXT_STEP])], flags.dryRun);
    });
}
