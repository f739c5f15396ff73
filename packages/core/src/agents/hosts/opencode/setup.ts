import { join } from "node:path";
import { nestedLine, pointerLine } from "../../install/instruction-lines.js";
import { findHidden, findUsersFiles } from "../../install/instructions.js";
import { type ServerEntry, serverPart, withPreamble } from "../../install/json-parts.js";
import type { SetupRules } from "../../install/setup.js";
import { pluginPart } from "./plugin-part.js";

const CONFIGS = ["opencode.json", "opencode.jsonc"] as const;
/** It looks for each of these from the directory where it was started up to the top, and stops at the first name found. */
const INSTRUCTIONS = ["AGENTS.md", "CLAUDE.md", "CONTEXT.md"] as const;
const server: ServerEntry = { list: "mcp", toFields: (command) => ({ command }), defaults: { type: "local" } };
/** OpenCode would write this into the file itself. */
const SCHEMA = "https://opencode.ai/config.json";

export const setup: SetupRules = {
  title: "OpenCode",
  readsAgentsFile: "if-present",
  usualFiles: INSTRUCTIONS,
  userDir: (home, env) => join(env.XDG_CONFIG_HOME || join(home, ".config"), "opencode"),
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
  instructions: ({ root, files }) => ({ home: files.pick(root, ...INSTRUCTIONS) }),
  bridge(path, place) {
    const { root, tracked } = place;
    const above = (name: string): string[] => findUsersFiles(place, [name]);
    const below = (name: string): string[] =>
      tracked.some((file) => file.path.endsWith(`/${name}`) && !file.path.endsWith(`.claude/${name}`)) ? [name] : [];
    const own = INSTRUCTIONS.findIndex((name) => join(root, name) === path);
    return [
      ...findHidden(path, root, INSTRUCTIONS, above).map(pointerLine),
      ...(own < 0 ? [] : INSTRUCTIONS.slice(own + 1)).flatMap(below).map(nestedLine),
    ];
  },
  nextSteps: () => ["restart it."],
};
