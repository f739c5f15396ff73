import { lineEndOf } from "../../../base/text-block.js";
import type { Program } from "../../install/command.js";
import { type Part, type Target, type Text, UnusableFileError } from "../../install/setup.js";
import { PLUGIN_HEADER, pluginText } from "./plugin.js";

/** The user may have wrapped the command, and a formatter may have changed its quotes and lines. */
function findProgram(text: Text): Program | undefined {
  const list = text?.startsWith(PLUGIN_HEADER) ? /^const command = \[(.*?)\];?\r?$/ms.exec(text)?.[1] : undefined;
  const words = [...(list ?? "").matchAll(/(["'])((?:\\.|(?!\1)[^\\])*)\1/g)].map(([, , word = ""]) =>
    word.replace(/\\(.)/g, "$1"),
  );
  return words.at(-2) === "hook" ? words.slice(0, -2) : undefined;
}

/** A file that is ours alone, as its first line says. */
export function pluginPart(path: string, { host, command, renew }: Target): Part {
  return {
    path,
    label: "plugin",
    findProgram,
    add(text) {
      if (text !== undefined && !text.startsWith(PLUGIN_HEADER))
        throw new UnusableFileError("project-map did not write this file. Give it another name.");
      const found = findProgram(text);
      return pluginText([...(found ? renew(found) : command), "hook", host]).replaceAll("\n", lineEndOf(text));
    },
    remove: (text) => (text.startsWith(PLUGIN_HEADER) ? undefined : text),
  };
}
