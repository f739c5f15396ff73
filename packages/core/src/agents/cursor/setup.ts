import { join } from "node:path";
import { commandAndArgs, hooksPart, serverPart, withPreamble } from "../install/json-parts.js";
import type { Setup } from "../install/setup.js";
import { handlers } from "./hooks.js";

const name = "cursor";
const server = { list: "mcpServers", toFields: commandAndArgs, defaults: { type: "stdio" } };

export const setup: Setup = {
  name,
  title: "Cursor",
  userDir: (home) => join(home, ".cursor"),
  parts: ({ dir, command }) => [
    withPreamble(hooksPart(join(dir, "hooks.json"), name, command, handlers, "flat"), "version", 1),
    serverPart(join(dir, "mcp.json"), name, command, server),
  ],
  instructionsFile: (root) => join(root, "AGENTS.md"),
  nextSteps: () => ["restart it, and switch on the project-map server in its MCP settings."],
};
