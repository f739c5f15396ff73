import type { Reader } from "../../language.js";
import { captures, manifestFacts } from "../../manifests/manifest.js";

const TARGET =
  /^[ \t]*add_(?:executable|library|custom_target)\s*\(\s*([\w.-]+)(?=[\s)])(?![^()]*\b(?:ALIAS|IMPORTED|INTERFACE)\b)/gim;

/** No test command: it depends on a build directory that the user chooses. */
export const cmakeManifest: Reader = {
  extract({ text }) {
    const project = /^[ \t]*project\s*\(\s*"?([\w.-]+)((?:"[^"]*"|[^)])*)/im.exec(text);
    return manifestFacts({
      ecosystem: "cmake",
      name: project?.[1],
      description: /\bDESCRIPTION\s+"([^"$]+)"/.exec(project?.[2] ?? "")?.[1],
      scripts: captures(text, TARGET),
    });
  },
  resolve: () => [],
};
