import { isDeepStrictEqual } from "node:util";
import { addJson, type Fields, fieldsOf, readJson, removeJson, replaceJson } from "./edit-json.js";
import { findServerProgram, SERVER_NAME, serverCommand, warnOfOtherServer } from "./server.js";
import type { Part, Target, Text } from "./setup.js";

export interface ServerEntry {
  /** The key under which the host lists its servers. */
  readonly list: string;
  /** The fields that hold the command. They are kept up to date, while `defaults` are the user's to change. */
  toFields(command: readonly string[]): Fields;
  readonly defaults: Fields;
}

/** The MCP server entry, in the JSON shape that most hosts use. */
export function commandAndArgs([command, ...args]: readonly string[]): Fields {
  return { command, args };
}

export function serverPart(path: string, target: Target, entry: ServerEntry): Part {
  const { host } = target;
  const at = [entry.list, SERVER_NAME];
  return {
    path,
    label: "MCP server",
    findProgram: (text) => findServerProgram(readJson(text, at), host),
    add(text, warn) {
      const found = readJson(text, at);
      const fields = entry.toFields(serverCommand(target, found));
      if (text === undefined || found === undefined) return addJson(text, at, { ...fields, ...entry.defaults });
      if (!findServerProgram(found, host)) {
        warn(warnOfOtherServer(path));
        return text;
      }
      return Object.entries(fields)
        .filter(([key, value]) => !isDeepStrictEqual(fieldsOf(found)[key] ?? [], value))
        .reduce((sum, [key, value]) => replaceJson(sum, [...at, key], value), text);
    },
    remove: (text) => (findServerProgram(readJson(text, at), host) ? removeJson(text, at) : text),
  };
}

/** For a host that wants `key` in every such file. We put it after our member, where a user's own would not be. */
export function withPreamble(part: Part, key: string, value: unknown): Part {
  const keysOf = (text: Text): string[] => Object.keys(fieldsOf(readJson(text, [])));
  return {
    ...part,
    add(text, warn) {
      const added = part.add(text, warn);
      return keysOf(text).length === 0 ? addJson(added, [key], value) : added;
    },
    remove(text) {
      const rest = part.remove(text);
      const isOurs = keysOf(text)[1] === key && keysOf(rest).length === 1;
      return rest && isOurs ? removeJson(rest, [key]) : rest;
    },
  };
}
