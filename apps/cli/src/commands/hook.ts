import type { Command } from "commander";
import { examples } from "../invocation.js";

/** Hosts reach the hook by the shorter way in cli.ts. */
export function addHook(program: Command): void {
  program
    .command("hook")
    .description("answer one event of an agent program, given as JSON on standard input")
    .argument("<host>", "claude, codex, cursor, gemini or opencode")
    .argument("[part]", "2 for the handler that carries the rest of a block that is too long for one reply")
    .addHelpText("after", examples("project-map hook claude < event.json"))
    .action(async (host: string, part: string | undefined) => (await import("../hook.js")).hook(host, part));
}
