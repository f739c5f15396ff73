import { join } from "node:path";
import { hooksPart } from "../install/json-parts.js";
import type { Setup } from "../install/setup.js";
import { tomlServerPart } from "../install/toml-server.js";
import { handlers } from "./hooks.js";

const name = "codex";
/** Codex would hide the tools behind a search. `required` is not set: a teammate without the CLI could not start Codex. */
const SERVER_DEFAULTS = { omit_tools_from: ["deferred"] };

export const setup: Setup = {
  name,
  title: "Codex",
  userDir: (home, env) => env.CODEX_HOME || join(home, ".codex"),
  parts: ({ dir, command }) => [
    hooksPart(join(dir, "hooks.json"), name, command, handlers),
    tomlServerPart(join(dir, "config.toml"), name, command, SERVER_DEFAULTS),
  ],
  instructionsFile: (root) => join(root, "AGENTS.md"),
  nextSteps: ({ root }) => [
    `restart it${root ? ", trust the project," : ""} and trust the hooks in /hooks. Until then it skips them.`,
  ],
};
