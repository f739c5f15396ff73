import { isDeepStrictEqual } from "node:util";
import { appendLines } from "../../base/text-block.js";
import { isInlineToml, readToml, removeToml, replaceToml, toToml } from "./edit-toml.js";
import { findServerProgram, SERVER_NAME, serverCommand, warnOfOtherServer } from "./server.js";
import { type Part, type Target, UnusableFileError } from "./setup.js";

const LIST = "mcp_servers";
const AT = [LIST, SERVER_NAME];

/** A table at the file's end. It is found again by its name, since the host puts tables of its own between comments. */
export function tomlServerPart(
  path: string,
  target: Target,
  defaults: Readonly<Record<string, readonly string[]>>,
): Part {
  const { host } = target;
  return {
    path,
    label: "MCP server",
    findProgram: (text) => findServerProgram(readToml(text, AT), host),
    add(text, warn) {
      const entry = readToml(text, AT);
      const [command = "", ...args] = serverCommand(target, entry);
      if (text !== undefined && entry !== undefined) {
        if (findServerProgram(entry, host))
          return Object.entries({ command, args })
            .filter(([key, value]) => !isDeepStrictEqual(Object(entry)[key] ?? [], value))
            .reduce((sum, [key, value]) => replaceToml(sum, [...AT, key], value), text);
        warn(warnOfOtherServer(path));
        return text;
      }
      if (isInlineToml(text, LIST))
        throw new UnusableFileError(`no table can be added to "${LIST} = …". Write each server as [${LIST}.<name>].`);
      const lines = Object.entries({ command, args, ...defaults }).map(([key, value]) => `${key} = ${toToml(value)}`);
      return appendLines(text, [`[${AT.join(".")}]`, ...lines]);
    },
    remove: (text) => (findServerProgram(readToml(text, AT), host) ? removeToml(text, AT) : text),
  };
}
