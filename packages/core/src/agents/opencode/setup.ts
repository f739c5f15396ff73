import { join } from "node:path";
import { type ServerEntry, serverPart, withPreamble } from "../install/json-parts.js";
import type { Setup } from "../install/setup.js";
import { pickFile, wholePart } from "../install/text-parts.js";
import { pluginText } from "./plugin.js";

const name = "opencode";
const server: ServerEntry = { list: "mcp", toFields: (command) => ({ command }), defaults: { type: "local" } };
/** OpenCode would write this into the file itself. */
const SCHEMA = "https://opencode.ai/config.json";

export const setup: Setup = {
  name,
  title: "OpenCode",
  userDir: (home, env) => join(env.XDG_CONFIG_HOME || join(home, ".config"), name),
  parts: ({ root, dir, command }) => [
    wholePart(join(dir, "plugins/project-map.js"), "plugin", pluginText([...command, "hook", name])),
    withPreamble(
      serverPart(pickFile(root ?? dir, "opencode.json", "opencode.jsonc"), name, command, server),
      "$schema",
      SCHEMA,
    ),
  ],
  // It reads CLAUDE.md only where there is no AGENTS.md, so making one would hide the user's instructions.
  instructionsFile: (root) => pickFile(root, "AGENTS.md", "CLAUDE.md"),
  nextSteps: () => ["restart it."],
};
