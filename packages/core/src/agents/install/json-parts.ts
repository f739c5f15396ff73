import { isDeepStrictEqual } from "node:util";
import type { JSONPath } from "jsonc-parser";
import type { Handler } from "../handler.js";
import { isHookCommand, toShellCommand } from "./command.js";
import { addJson, readJson, removeJson, replaceJson } from "./edit-json.js";
import { isOurServer, SERVER_NAME, serverCommand, warnOfOtherServer } from "./server.js";
import type { Part, Text } from "./setup.js";

type Fields = Readonly<Record<string, unknown>>;

const fieldsOf = (value: unknown): Fields => JSON.parse(JSON.stringify(Object(value))) as Fields;
const itemsOf = (value: unknown): Fields[] => (Array.isArray(value) ? value.map(fieldsOf) : []);

/** Our entries under `hooks`, first to last. A group that the user has added to is not ours, but our handler in it is. */
function findHooks(text: Text, host: string): JSONPath[] {
  const isOurs = ({ command }: Fields): boolean => isHookCommand(command, host);
  return Object.entries(fieldsOf(readJson(text, ["hooks"]))).flatMap(([event, entries]) =>
    itemsOf(entries).flatMap((entry, index) => {
      const path = ["hooks", event, index];
      const group = itemsOf(entry.hooks);
      if (isOurs(entry) || (group.length > 0 && group.every(isOurs))) return [path];
      return group.flatMap((handler, at) => (isOurs(handler) ? [[...path, "hooks", at]] : []));
    }),
  );
}

/** Claude Code's layout, which others have adopted, has groups of handlers for each event. A flat one has handlers. */
export function hooksPart(
  path: string,
  host: string,
  program: readonly string[],
  handlers: readonly Handler[],
  layout: "grouped" | "flat" = "grouped",
): Part {
  const wanted = handlers.map(({ event, matcher, args = [], fields }) => {
    const handler = { command: toShellCommand([...program, "hook", host, ...args]), ...fields };
    const entry = layout === "flat" ? { ...handler, matcher } : { matcher, hooks: [{ type: "command", ...handler }] };
    return { event, entry: fieldsOf(entry) };
  });
  const remove = (text: Text): Text =>
    findHooks(text, host).reduceRight((rest, at) => rest && removeJson(rest, at), text);
  return {
    path,
    label: "hooks",
    add(text) {
      const found = findHooks(text, host).map((at) => ({ event: at[1], entry: fieldsOf(readJson(text, at)) }));
      if (isDeepStrictEqual(new Set(found), new Set(wanted))) return text;
      return wanted.reduce((sum, { event, entry }) => addJson(sum, ["hooks", event, -1], entry), remove(text));
    },
    remove,
  };
}

export interface ServerEntry {
  /** The key under which the host lists its servers. */
  readonly list: string;
  /** The fields that hold the command. They are kept up to date, while `defaults` are the user's to change. */
  toFields(command: readonly string[]): Fields;
  readonly defaults: Fields;
}

/** As most hosts take a server. */
export function commandAndArgs([command, ...args]: readonly string[]): Fields {
  return { command, args };
}

export function serverPart(path: string, host: string, program: readonly string[], entry: ServerEntry): Part {
  const at = [entry.list, SERVER_NAME];
  return {
    path,
    label: "MCP server",
    add(text, warn) {
      const found = readJson(text, at);
      const fields = entry.toFields(serverCommand(program, host, found));
      if (text === undefined || found === undefined) return addJson(text, at, { ...fields, ...entry.defaults });
      if (!isOurServer(found, host)) {
        warn(warnOfOtherServer(path));
        return text;
      }
      return Object.entries(fields)
        .filter(([key, value]) => !isDeepStrictEqual(fieldsOf(found)[key], value))
        .reduce((sum, [key, value]) => replaceJson(sum, [...at, key], value), text);
    },
    remove: (text) => (isOurServer(readJson(text, at), host) ? removeJson(text, at) : text),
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
