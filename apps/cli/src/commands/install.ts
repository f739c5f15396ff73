import { HOST_NAMES } from "@project-map/core/host-names";
import { type Command, Option } from "commander";
import { begin, examples, loadCore } from "../invocation.js";

interface Flags {
  readonly user?: boolean;
  readonly dryRun?: boolean;
  readonly instructions?: boolean;
}

function addHostCommand(program: Command, name: string, otherwise: string): Command {
  return program
    .command(name)
    .argument("[hosts...]", `any of ${HOST_NAMES.join(", ")}; without any, ${otherwise}`)
    .addOption(new Option("--project", "change this project's settings (default)").conflicts("user"))
    .option("--user", "change your own settings, for all projects")
    .option("--dry-run", "say what would change, and write nothing");
}

async function askAboutInstructions(files: readonly string[]): Promise<boolean> {
  const { createInterface } = await import("node:readline/promises");
  // The terminal itself edits the line, and turns Ctrl-C into a signal.
  const lines = createInterface({ input: process.stdin, terminal: false });
  process.once("SIGINT", () => lines.close());
  process.stderr.write(`Add a few marked lines on using project-map to ${files.join(", ")}? [Y/n] `);
  const { value: answer = "no" } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  return /^(y|yes|)$/i.test(answer.trim());
}

export function addInstall(program: Command): void {
  addHostCommand(program, "install", "those that are present")
    .description("set up your coding agents: hooks, the MCP server and a few lines of instructions")
    .option("--instructions", "add the lines to AGENTS.md or the like without asking")
    .option("--no-instructions", "leave those files alone")
    .addHelpText("after", examples("project-map install", "project-map install codex --user --dry-run"))
    .action(async (hosts: string[], flags: Flags, command: Command) => {
      const { options, print } = begin(command);
      const { install, reportInstall } = await loadCore();
      const canAsk = process.stdin.isTTY && process.stderr.isTTY;
      const result = await install({
        ...options,
        hosts,
        scope: flags.user ? "user" : "project",
        dryRun: flags.dryRun,
        script: process.argv[1],
        instructions: flags.instructions ?? (canAsk ? askAboutInstructions : true),
      });
      print(result, reportInstall(result), flags.dryRun);
    });

  addHostCommand(program, "uninstall", "all")
    .description("undo install")
    .addHelpText("after", examples("project-map uninstall", "project-map uninstall codex --user"))
    .action(async (hosts: string[], { user, dryRun }: Flags, command: Command) => {
      const { options, print } = begin(command);
      const { uninstall, reportUninstall } = await loadCore();
      const result = await uninstall({ ...options, hosts, scope: user ? "user" : "project", dryRun });
      print(result, reportUninstall(result), dryRun);
    });
}
