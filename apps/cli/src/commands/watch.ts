import type { Command } from "commander";
import { begin, examples, loadCore } from "../invocation.js";
import { describeError, EXIT, printNotices } from "../output.js";

export function addWatch(program: Command): void {
  program
    .command("watch")
    .description("patch after every change, until Ctrl-C")
    .addHelpText("after", examples("project-map watch", "project-map watch --json    one line of JSON per patch"))
    .action(async (_flags: object, command: Command) => {
      const { options, print } = begin(command);
      const { watch, reportPatch } = await loadCore();
      let isFirst = true;
      await watch({
        ...options,
        script: process.argv[1],
        onProgress: undefined,
        onPatch: (result) => {
          const lines = isFirst
            ? [...reportPatch(result), `Watching ${result.root}. Press Ctrl-C to stop.`]
            : reportPatch({ ...result, ignored: [] });
          if (isFirst || result.refreshed.length + result.removed.length > 0) print(result, lines);
          isFirst = false;
        },
        onError: (error) => printNotices("error", [describeError(error).message]),
      });
      process.exitCode = EXIT.ok;
    });
}
