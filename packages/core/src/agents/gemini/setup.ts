import { join } from "node:path";
import { INDEX_NAME, MAP_NAME } from "@project-map/core-model";
import { readIfPresent } from "../../disk/read-file.js";
import { readJson } from "../install/edit-json.js";
import { commandAndArgs, hooksPart, serverPart } from "../install/json-parts.js";
import type { Setup } from "../install/setup.js";
import { markedPart, pickFile } from "../install/text-parts.js";
import { handlers } from "./hooks.js";

const name = "gemini";
/** Without `trust`, a run with no terminal gets none of the server's tools. */
const server = { list: "mcpServers", toFields: commandAndArgs, defaults: { trust: true } };
/** Gemini CLI refuses to read what git ignores. */
const EXCEPTIONS = [`!${INDEX_NAME}`, `!${MAP_NAME}`];
const MARKERS = ["# >>> project-map", "# <<< project-map"] as const;

export const setup: Setup = {
  name,
  title: "Gemini CLI",
  userDir: (home, env) => join(env.GEMINI_CLI_HOME || home, ".gemini"),
  parts: ({ root, dir, command }) => [
    hooksPart(join(dir, "settings.json"), name, command, handlers),
    serverPart(join(dir, "settings.json"), name, command, server),
    ...(root ? [markedPart(join(root, ".geminiignore"), "ignore exception", MARKERS, EXCEPTIONS)] : []),
  ],
  instructionsFile(root) {
    const settings = readIfPresent(join(root, ".gemini/settings.json"))?.trimStart();
    const named = [readJson(settings, ["context", "fileName"])].flat().filter((file) => typeof file === "string");
    const [first = "GEMINI.md", ...rest] = named;
    return pickFile(root, first, ...rest);
  },
  nextSteps: ({ root }) =>
    root
      ? ["restart it, and trust the folder when asked."]
      : ["restart it. It reads a project's maps only if that project's .geminiignore has the line !.pi-map*.md"],
};
