import { join } from "node:path";
import { pointerLine } from "../install/instruction-lines.js";
import { findUsersFiles } from "../install/instructions.js";
import { type ServerEntry, serverPart, withPreamble } from "../install/json-parts.js";
import type { Setup } from "../install/setup.js";
import { pluginPart } from "./plugin-part.js";

const name = "opencode";
const CONFIGS = ["opencode.json", "opencode.jsonc"] as const;
/** It reads the first of these that it finds, and only where there is no AGENTS.md. */
const FALLBACKS = ["CLAUDE.md", "CONTEXT.md"];
const server: ServerEntry = { list: "mcp", toFields: (command) => ({ command }), defaults: { type: "local" } };
/** OpenCode would write this into the file itself. */
const SCHEMA = "https://opencode.ai/config.json";

export const setup: Setup = {
  name,
  title: "OpenCode",
  userDir: (home, env) => join(env.XDG_CONFIG_HOME || join(home, ".config"), name),
  parts(target) {
    const { root, dir, files } = target;
    // OpenCode merges all of these, so the user may have moved our server to any.
    const configs = [...new Set([root ?? dir, dir])].flatMap((each) => CONFIGS.map((config) => join(each, config)));
    const holders = configs.filter((path) => /"--host",\s*"opencode"/.test(files.read(path) ?? ""));
    const paths = holders.length > 0 ? holders : [files.pick(root ?? dir, ...CONFIGS)];
    return [
      pluginPart(files.pick(dir, "plugins/project-map.js", "plugin/project-map.js"), target),
      ...paths.map((path) => withPreamble(serverPart(path, target, server), "$schema", SCHEMA)),
    ];
  },
  instructions: ({ root, files }) => ({ home: files.pick(root, "AGENTS.md", ...FALLBACKS) }),
  bridge(path, place) {
    if (path !== join(place.root, "AGENTS.md")) return [];
    const found = FALLBACKS.map((fallback) => findUsersFiles(place, [fallback]));
    return (found.find((names) => names.length > 0) ?? []).map(pointerLine);
  },
  nextSteps: () => ["restart it."],
};
