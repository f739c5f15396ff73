import type { PatchOptions } from "@project-map/core";
import { type Command, Option } from "commander";
import { begin, examples } from "../invocation.js";

export function addPatch(program: Command): void {
  program
    .command("patch")
    .description("refresh the maps after a change")
    .argument("[files...]", "the edited, added or deleted paths (default: find them)")
    .addOption(
      new Option("--mode <mode>", "how far up to refresh").choices(["auto", "small", "structural"]).default("auto"),
    )
    .option("--git-hook", "for a git hook: be quiet, and do nothing where there are no maps or git tracks them")
    .addHelpText("after", examples("project-map patch src/auth/session.ts", "git pull && project-map patch"))
    .action(
      async (files: string[], flags: { mode: PatchOptions["patchMode"]; gitHook?: boolean }, command: Command) => {
        const { options, print, json } = begin(command);
        const { patch, reportPatch } = await import("@project-map/core/maps");
        const result = await patch({
          ...options,
          script: process.argv[1],
          files,
          patchMode: flags.mode,
          gitHook: flags.gitHook,
        });
        if (!flags.gitHook || json) return print(result, reportPatch(result));
        // The hook drops stderr, so that it is silent without this command. Git shows what it prints on stdout.
        const published = result.diagnostics.filter(({ code }) => code === "maps-published");
        print(
          { failures: result.failures },
          published.map(({ message }) => `project-map: ${message}`),
        );
      },
    );
}
