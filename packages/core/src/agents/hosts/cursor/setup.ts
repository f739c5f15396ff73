import { join } from "node:path";
import { hookParts } from "../../install/hook-parts.js";
import { commandAndArgs, serverPart, withPreamble } from "../../install/json-parts.js";
import type { SetupRules } from "../../install/setup.js";
import { handlers } from "./hooks.js";

const server = { list: "mcpServers", toFields: commandAndArgs, defaults: { type: "stdio" } };
/**
 * Cursor gives the event as a here-document after the command, and on Windows through a pipe before it, so a guard at
 * either end would take the event for itself. It lets the agent go on when a hook's command is missing.
 */
const guard = "";

export const setup: SetupRules = {
  title: "Cursor",
  readsAgentsFile: "always",
  usualFiles: ["AGENTS.md"],
  userDir: (home) => join(home, ".cursor"),
  parts(target) {
    const hooks = hookParts(target, { path: join(target.dir, "hooks.json"), handlers, layout: "flat", guard });
    return [
      ...hooks.map((part) => withPreamble(part, "version", 1)),
      serverPart(join(target.dir, "mcp.json"), target, server),
    ];
  },
  instructions: ({ root }) => ({ home: join(root, "AGENTS.md") }),
  nextSteps: () => ["restart it, and switch on the project-map server in its MCP settings."],
};
