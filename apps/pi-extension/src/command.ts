import { inject, tools } from "@project-map/core";
import type { Session } from "@project-map/core/host";
import { hostOf, MODE_ENTRY } from "./host.js";
import type { Context, Pi } from "./pi.js";
import { formatTokens, type Screen } from "./screen.js";
import type { RunTool } from "./tools.js";

/** Everything that may follow `/project-map`. */
const USES: Readonly<Record<string, string>> = {
  status: "Show the mode, the budget and what is preloaded",
  init: "Write or refresh every map",
  "init --enrich": "The same, refined by the active model (costs tokens)",
  validate: "Check the maps against the source",
  "validate --fix": "Check and repair them",
  "mode off": "Inject nothing",
  "mode advisory": "Preload the maps once",
  "mode strong": "Keep the maps in context, and remind",
  "mode strict": "Also block an edit until its map and source were read",
  cancel: "Stop a running init or validate",
};

function usage(): string {
  const lines = Object.entries(USES).map(([use, description]) => `  ${use.padEnd(16)}${description}`);
  return ["Usage: /project-map <command>", ...lines].join("\n");
}

export function registerCommand(pi: Pi, session: Session, screen: Screen, runTool: RunTool): void {
  async function describe(context: Context): Promise<string> {
    const host = hostOf(context, screen);
    const { mode, maps, problem, rootPair, injectedTokens } = await session.look(host);
    if (maps === "broken") return `project-map is paused. ${problem}`;
    const block = await inject({ cwd: host.cwd, window: host.window || undefined });
    const lines = [`project-map: ${block.root}`, `Mode: ${mode}${host.mode ? " (for this conversation)" : ""}`];
    if (maps === "absent") return [...lines, "No maps yet. Run /project-map init."].join("\n");
    if (mode === "off") return lines.join("\n");
    return [
      ...lines,
      `Preload: ${block.artifacts.length} artifacts, up to ${formatTokens(block.tokens)} of a budget of ${formatTokens(block.budget)}`,
      rootPair === "none"
        ? "In context: nothing"
        : `In context: up to ${formatTokens(injectedTokens)}, with the ${rootPair} root pair`,
    ].join("\n");
  }

  async function run(use: string, context: Context): Promise<void> {
    const [verb, argument] = use.split(" ");
    const tool = tools.find(({ name }) => name === `project_map_${verb}`);
    if (use === "status" || use === "mode") screen.tell(context, await describe(context), "info");
    else if (!Object.hasOwn(USES, use)) screen.tell(context, usage(), use === "help" ? "info" : "warning");
    else if (tool) {
      const { text, isError } = await runTool(tool, argument ? { [argument.slice(2)]: true } : {}, context);
      screen.tell(context, text, isError ? "warning" : "info");
    } else if (verb === "mode") {
      pi.appendEntry(MODE_ENTRY, argument);
      const text = `project-map: ${argument} for this conversation. To keep it, set promptInjectionMode in .pi-project-map.json.`;
      screen.tell(context, text, "info");
    } else if (!(await screen.cancelAll())) screen.tell(context, "project-map: nothing is running.", "info");
  }

  async function runAndReport(use: string, context: Context): Promise<void> {
    try {
      await run(use, context);
      screen.show(context, await session.look(hostOf(context, screen)));
    } catch (error) {
      screen.tell(context, `project-map: ${error instanceof Error ? error.message : error}`, "warning");
    }
  }

  pi.registerCommand("project-map", {
    description: "Project maps: status, init, validate, mode",
    getArgumentCompletions(prefix) {
      const uses = Object.entries(USES).filter(([use]) => use.startsWith(prefix));
      // With a menu still open, Enter would pick from it instead of running what was typed in full.
      if (uses.length === 0 || Object.hasOwn(USES, prefix)) return null;
      return uses.map(([value, description]) => ({ value, label: value, description }));
    },
    async handler(args, context) {
      const done = runAndReport(args.trim().replace(/\s+/g, " ") || "status", context);
      // pi's terminal interface drops what the user submits while a command runs, so there it runs in the background.
      if (context.hasUI && process.stdout.isTTY) done.catch(() => undefined);
      else await done;
    },
  });
}
