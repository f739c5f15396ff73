import type { Command } from "commander";
import { begin, examples } from "../invocation.js";
import { addModelFlags, type ModelFlags } from "../model-flags.js";

export function addMcp(program: Command): void {
  const mcp = program.command("mcp").description("serve the tools to an MCP client over stdio");
  mcp.option("--host <name>", "the agent program that starts it, whose hooks are installed; install sets this");
  addModelFlags(mcp)
    .addHelpText("after", examples("project-map mcp", "project-map mcp -C ../other-repo"))
    .action(async (flags: ModelFlags & { host?: string }, command: Command) => {
      const { cwd, signal, parseInProcess } = begin(command).options;
      const [{ serve }, { chooseModel }] = await Promise.all([
        import("../mcp-server.js"),
        import("../choose-model.js"),
      ]);
      await serve({
        cwd,
        host: flags.host,
        signal,
        parseInProcess,
        version: program.version() ?? "",
        getModel: () => chooseModel(flags),
      });
    });
}
