import type { CommonOptions, Failure } from "@project-map/core";
import type { Command } from "commander";
import { watchForInterruption } from "./interruption.js";
import { EXIT, printFailures, printLines, printNotices, showProgress, showWait } from "./output.js";

interface Result {
  readonly warnings?: readonly string[];
  readonly failures?: readonly Failure[];
}

/** One run of a command: what to pass to core, and how to print what comes back. */
export interface Invocation {
  readonly options: CommonOptions & { readonly signal: AbortSignal };
  readonly json: boolean;
  readonly quiet: boolean;
  /** Prints the JSON or the lines, then warnings and failures. `essential` lines survive `--quiet`. */
  print(result: Result, lines: readonly string[], essential?: boolean): void;
}

export function begin(command: Command): Invocation {
  const {
    C: cwd,
    json = false,
    quiet = false,
  } = command.optsWithGlobals<{ C?: string; json?: boolean; quiet?: boolean }>();
  const signal = watchForInterruption();
  return {
    // launcher/start-chunk.ts has set the flags for which core would start a child process.
    options: { parseInProcess: true, cwd, signal, ...(!quiet && { onProgress: showProgress, onWait: showWait }) },
    json,
    quiet,
    print(result, lines, essential = false) {
      const { warnings = [], failures = [] } = result;
      if (!quiet) printNotices("warning", warnings);
      if (json) printLines([JSON.stringify(result)]);
      else if (essential || !quiet) printLines(lines);
      printFailures(failures);
      if (failures.length > 0) process.exitCode = EXIT.failure;
    },
  };
}

/** The verbs, with the wording of their results. Only actions load them, so that `--help` and `--version` do not. */
export function loadCore(): Promise<typeof import("./core.js")> {
  return import("./core.js");
}

export function examples(...lines: readonly string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`;
}
