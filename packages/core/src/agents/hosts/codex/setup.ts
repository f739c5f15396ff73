import { join } from "node:path";
import type { Environment } from "../../install/command.js";
import { readToml } from "../../install/edit-toml.js";
import { GUARD } from "../../install/hook-command.js";
import { hookParts } from "../../install/hook-parts.js";
import { pointerLine } from "../../install/instruction-lines.js";
import { findHidden, isOursAlone } from "../../install/instructions.js";
import { type Place, type SetupRules, UnusableFileError } from "../../install/setup.js";
import { tomlServerPart } from "../../install/toml-server.js";
import { handlers } from "./hooks.js";

/** Codex would hide the tools behind a search. `required` is not set: a teammate without the CLI could not start Codex. */
const SERVER_DEFAULTS = { omit_tools_from: ["deferred"] };

const userDir = (home: string, env: Environment): string => env.CODEX_HOME || join(home, ".codex");

/** The files that Codex is set to read where there is no AGENTS.md. */
function listFallbacks({ root, home, env, files }: Place): string[] {
  return [join(root, ".codex"), userDir(home, env)].flatMap((dir) => {
    try {
      const names = readToml(files.read(join(dir, "config.toml")), ["project_doc_fallback_filenames"]);
      return [names].flat().filter((name) => typeof name === "string");
    } catch (error) {
      if (error instanceof UnusableFileError) return [];
      throw error;
    }
  });
}

export const setup: SetupRules = {
  title: "Codex",
  readsAgentsFile: "by-default",
  usualFiles: ["AGENTS.md"],
  userDir,
  parts(target) {
    const [path, config] = [join(target.dir, "hooks.json"), join(target.dir, "config.toml")];
    return [
      ...hookParts(target, { path, elsewhere: [config], handlers, layout: "grouped", guard: GUARD }),
      tomlServerPart(config, target, SERVER_DEFAULTS),
    ];
  },
  instructions(place) {
    const { root, files } = place;
    // Codex reads one file of a directory, and the override first, unless that is empty.
    const local = join(root, "AGENTS.override.md");
    const fallbacks = listFallbacks(place);
    const home = files.read(local)?.trim() ? local : files.pick(root, "AGENTS.md", ...fallbacks);
    return { home, local, former: fallbacks.map((name) => join(root, name)) };
  },
  bridge(path, place) {
    const { root, files } = place;
    const inRoot = (name: string): string[] => (isOursAlone(files, join(root, name)) ? [] : [name]);
    return findHidden(path, root, ["AGENTS.md", ...listFallbacks(place)], inRoot).map(pointerLine);
  },
  nextSteps: ({ root }) => [
    `restart it${root ? ", trust the project," : ""} and trust the hooks in /hooks. Until then it skips them.`,
  ],
};
