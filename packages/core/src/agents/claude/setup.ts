import { join } from "node:path";
import { readIfPresent } from "../../disk/read-file.js";
import { commandAndArgs, hooksPart, serverPart } from "../install/json-parts.js";
import type { Setup } from "../install/setup.js";
import { pickFile } from "../install/text-parts.js";
import { handlers } from "./hooks.js";

const name = "claude";
const server = { list: "mcpServers", toFields: commandAndArgs, defaults: { type: "stdio" } };

export const setup: Setup = {
  name,
  title: "Claude Code",
  userDir: (home, env) => env.CLAUDE_CONFIG_DIR || join(home, ".claude"),
  parts: ({ root, dir, home, env, command }) => [
    hooksPart(join(dir, "settings.json"), name, command, handlers),
    serverPart(
      root ? join(root, ".mcp.json") : join(env.CLAUDE_CONFIG_DIR || home, ".claude.json"),
      name,
      command,
      server,
    ),
  ],
  instructionsFile(root) {
    const own = pickFile(root, "CLAUDE.md", ".claude/CLAUDE.md");
    const importsAgentsFile = /(^|\s)@(\.\.?\/)?AGENTS\.md\b/.test(readIfPresent(own) ?? "");
    return importsAgentsFile ? join(root, "AGENTS.md") : own;
  },
  nextSteps: ({ root }) => [
    root ? "restart it, trust the folder, and approve the project-map server when asked." : "restart it.",
  ],
};
