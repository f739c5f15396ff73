import type { PatchOptions } from "@project-map/core";
import { type Command, Option } from "commander";
import { begin, examples, loadCore } from "../invocation.js";

export function addPatch(program: Command): void {
  program
    .command("patch")
    .description("refresh the maps after a change")
    .argument("[files...]", "the edited, added or deleted paths (default: find them)")
    .addOption(
      new Option("--mode <mode>", "how far up to refresh").choices(["auto", "small", "structural"]).default("auto"),
    )
    .addHelpText("after", examples("project-map patch src/auth/session.ts", "git pull && project-map patch"))
    .action(async (files: string[], flags: { mode: PatchOptions["patchMode"] }, command: Command) => {
      const { options, print } = begin(command);
      const { patch, reportPatch } = await loadCore();
      const result = await patch({ ...options, files, patchMode: flags.mode });
      print(result, reportPatch(result));
    });
}
