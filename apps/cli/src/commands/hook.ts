import { HOST_NAMES } from "@project-map/core/host-names";
import type { Command } from "commander";
import { examples } from "../invocation.js";

/** A host's own call is answered in cli.ts, before the arguments are parsed. This command gives the help. */
export function addHook(program: Command): void {
  program
    .command("hook")
    .description("answer one event of an agent program, given as JSON on standard input")
    .argument("<host>", `one of ${HOST_NAMES.join(", ")}`)
    .argument("[part]", "2 for the handler that carries the rest of a block that is too long for one reply")
    // The ending that `install` gives a hook's command adds one.
    .allowExcessArguments()
    .addHelpText("after", examples("project-map hook claude < event.json"))
    .action(async (host: string, part: string | undefined) => (await import("../hook.js")).hook(host, part));
}
