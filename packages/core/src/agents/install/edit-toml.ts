// Changes values and removes tables in a user's TOML, and changes no other byte.
import type { JSONPath } from "jsonc-parser";
import { type AST, getStaticTOMLValue, ParseError, parseTOML } from "toml-eslint-parser";
import { cutLines } from "../../base/text-block.js";
import { type Text, UnusableFileError } from "./setup.js";

/** For strings, numbers, booleans and lists of them, JSON is TOML too. */
export function toToml(value: unknown): string {
  return Array.isArray(value) ? `[${value.map(toToml).join(", ")}]` : JSON.stringify(value);
}

function parse(text: Text): AST.TOMLProgram {
  try {
    return parseTOML(text ?? "");
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    const place = `line ${error.lineNumber}, column ${error.column + 1}`;
    throw new UnusableFileError(`${error.message.toLowerCase()} at ${place}. Mend the TOML there.`);
  }
}

/** The table at `path`, and those below it. */
function findTables(text: Text, path: JSONPath): AST.TOMLTable[] {
  const tables = parse(text).body[0].body.filter((node) => node.type === "TOMLTable");
  return tables.filter(({ resolvedKey }) => path.every((step, at) => resolvedKey[at] === step));
}

export function readToml(text: Text, path: JSONPath): unknown {
  return path.reduce<unknown>((value, step) => Object(value)[step], getStaticTOMLValue(parse(text)));
}

/** A top-level key that is given as `key = …` can take no table. */
export function isInlineToml(text: Text, key: string): boolean {
  return parse(text).body[0].body.some(
    (node) => node.type === "TOMLKeyValue" && getStaticTOMLValue(node.key).join() === key,
  );
}

/** Changes nothing unless the key stands in a table with a header. */
export function replaceToml(text: string, path: JSONPath, value: unknown): string {
  const table = findTables(text, path.slice(0, -1)).find(({ resolvedKey }) => resolvedKey.length === path.length - 1);
  const range = table?.body.find(({ key }) => getStaticTOMLValue(key).join(".") === path.at(-1))?.value.range;
  return range ? text.slice(0, range[0]) + toToml(value) + text.slice(range[1]) : text;
}

export function removeToml(text: string, path: JSONPath): Text {
  const tables = findTables(text, path);
  if (tables.length === 0)
    throw new UnusableFileError(
      `project-map's entry at "${path.join(".")}" is not a table of its own. Remove it by hand.`,
    );
  return tables.reduceRight<Text>((rest, { range }) => rest && cutLines(rest, ...range), text);
}
