import { isDeepStrictEqual } from "node:util";
import { type AST, getStaticTOMLValue, ParseError, parseTOML } from "toml-eslint-parser";
import { appendLines, cutLines } from "../../base/text-block.js";
import { isOurServer, SERVER_NAME, serverCommand, warnOfOtherServer } from "./server.js";
import { type Part, type Text, UnusableFileError } from "./setup.js";

type Value = string | boolean | number | readonly string[];

const LIST = "mcp_servers";

/** For these values, JSON is TOML too. */
function toToml(value: Value): string {
  return Array.isArray(value) ? `[${value.map(toToml).join(", ")}]` : JSON.stringify(value);
}

/** Our server's value, and its table with those below it. */
function findServer(text: Text): {
  readonly entry: unknown;
  readonly tables: AST.TOMLTable[];
  readonly isInline: boolean;
} {
  try {
    const program = parseTOML(text ?? "");
    const nodes = program.body[0].body;
    const tables = nodes.filter((node) => node.type === "TOMLTable");
    return {
      entry: Object(Object(getStaticTOMLValue(program))[LIST])[SERVER_NAME],
      tables: tables.filter(({ resolvedKey: [list, name] }) => list === LIST && name === SERVER_NAME),
      isInline: nodes.some((node) => node.type === "TOMLKeyValue" && getStaticTOMLValue(node.key).join() === LIST),
    };
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    const place = `line ${error.lineNumber}, column ${error.column + 1}`;
    throw new UnusableFileError(`${error.message.toLowerCase()} at ${place}. Mend the TOML there.`);
  }
}

function update(text: string, table: AST.TOMLTable | undefined, fields: Readonly<Record<string, Value>>): string {
  return (table?.body ?? []).reduceRight((sum, { key, value }) => {
    const wanted = fields[getStaticTOMLValue(key).join(".")];
    if (wanted === undefined || isDeepStrictEqual(getStaticTOMLValue(value), wanted)) return sum;
    return sum.slice(0, value.range[0]) + toToml(wanted) + sum.slice(value.range[1]);
  }, text);
}

/** A table at the file's end. It is found again by its name, since the host puts tables of its own between comments. */
export function tomlServerPart(
  path: string,
  host: string,
  program: readonly string[],
  defaults: Readonly<Record<string, Value>>,
): Part {
  return {
    path,
    label: "MCP server",
    add(text, warn) {
      const { entry, tables, isInline } = findServer(text);
      const [command = "", ...args] = serverCommand(program, host, entry);
      if (text !== undefined && entry !== undefined) {
        if (isOurServer(entry, host))
          return update(
            text,
            tables.find(({ resolvedKey }) => resolvedKey.length === 2),
            { command, args },
          );
        warn(warnOfOtherServer(path));
        return text;
      }
      if (isInline)
        throw new UnusableFileError(`no table can be added to "${LIST} = …". Write each server as [${LIST}.<name>].`);
      const lines = Object.entries({ command, args, ...defaults }).map(([key, value]) => `${key} = ${toToml(value)}`);
      return appendLines(text, [`[${LIST}.${SERVER_NAME}]`, ...lines]);
    },
    remove(text) {
      const { entry, tables } = findServer(text);
      if (!isOurServer(entry, host)) return text;
      return tables.reduceRight<Text>((rest, { range }) => rest && cutLines(rest, ...range), text);
    },
  };
}
