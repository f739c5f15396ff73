import { join } from "node:path";
import { INDEX_NAME, MAP_NAME } from "@project-map/core-model";
import { parse } from "jsonc-parser";
import { markersOf } from "../../../base/markers.js";
import { QUIET_GUARD } from "../../install/hook-command.js";
import { hookParts } from "../../install/hook-parts.js";
import { commandAndArgs, serverPart } from "../../install/json-parts.js";
import type { SetupRules, Target, Text } from "../../install/setup.js";
import { markedPart } from "../../install/text-parts.js";
import { handlers } from "./hooks.js";

/** Without `trust`, a run with no terminal gets none of the server's tools. */
const server = { list: "mcpServers", toFields: commandAndArgs, defaults: { trust: true } };
/** Gemini CLI refuses to read what git ignores. */
const EXCEPTIONS = [`!${INDEX_NAME}`, `!${MAP_NAME}`];

/** Whether .geminiignore is a link to .gitignore. Our exception would then make git show the maps too. */
function sharesGitIgnore({ root, files }: Target): boolean {
  return root !== undefined && files.isSame(join(root, ".geminiignore"), join(root, ".gitignore"));
}

export const setup: SetupRules = {
  title: "Gemini CLI",
  readsAgentsFile: "if-present",
  usualFiles: ["GEMINI.md"],
  userDir: (home, env) => join(env.GEMINI_CLI_HOME || home, ".gemini"),
  parts(target) {
    const { root, dir } = target;
    const path = join(dir, "settings.json");
    const exception = root && markedPart(join(root, ".geminiignore"), "ignore exception", markersOf(""), EXCEPTIONS);
    return [
      // Gemini CLI shows the user whatever a hook prints, even when it succeeds.
      ...hookParts(target, { path, handlers, layout: "grouped", guard: QUIET_GUARD }),
      serverPart(path, target, server),
      ...(exception ? [sharesGitIgnore(target) ? { ...exception, add: (text: Text) => text } : exception] : []),
    ];
  },
  instructions({ root, files }) {
    const settings = parse(files.read(join(root, ".gemini/settings.json")) ?? "");
    const named = [settings?.context?.fileName].flat().filter((file) => typeof file === "string");
    const [first = "GEMINI.md", ...rest] = named;
    return { home: files.pick(root, first, ...rest), former: named.map((name) => join(root, name)) };
  },
  nextSteps(target) {
    if (!target.root)
      return ["restart it. It reads a project's maps only if that project's .geminiignore has the line !.pi-map*.md"];
    const part = "to let it read the maps, make .geminiignore a file apart from .gitignore, and run install again.";
    return ["restart it, and trust the folder when asked.", ...(sharesGitIgnore(target) ? [part] : [])];
  },
};
