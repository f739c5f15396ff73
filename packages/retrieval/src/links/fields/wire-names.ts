// The names that tags, annotations and options give a field or its type in JSON or in a database.
import { type CodeSymbol, type Declaration, isType } from "@project-map/code-graph";
import { codeOf, type Graph } from "../../graph.js";
import type { LineRange } from "../link.js";
import { linesOf, listStrings, readMention } from "../mentions.js";
import { wordsOfField } from "./spellings.js";

/** Go's tags, and the annotations whose first argument is the name. */
const NAMING_CALL =
  /^(json|yaml|xml|toml|db|bson|form|query|mapstructure|Json|JsonProperty(Name)?|JsonAlias|SerializedName|SerialName|BsonElement|(Join)?Column|ColumnInfo|column|mapped_column|map)$/;
const NAMING_LABEL =
  /^(name|Name|PropertyName|rename|(de)?serialize|(serialization_|validation_)?alias|db_column|column(Name)?|field(Name)?|source|data_key|attribute)$/;
const NAME = /^[A-Za-z_][\w-]*(?=,|$)|(?<=\bcolumn:)\w+/;
const TABLE =
  /(?:@@map|\bTable|\bEntity|tableName|table_name|db_table|__tablename__|\$table)\W{1,6}(?:name\W{1,4})?["'](\w+)["']/;
/** A longer declaration has a body or a list of choices, whose strings name other things. */
const MAX_LINES = 12;

export async function findNamesOn(graph: Graph, path: string, range: LineRange): Promise<string[]> {
  const names: string[] = [];
  for (const { text, at } of listStrings(graph, path, range)) {
    const [name] = NAME.exec(text) ?? [];
    const [taker, outer] = (name && (await readMention(graph, path, at, at + text.length))?.takers) || [];
    if (!name || !taker || (outer && outer.name !== "serde")) continue;
    const { label = "value", position } = taker;
    const isFirst = (label === "value" || label === taker.name) && position === 0;
    if (isFirst ? NAMING_CALL.test(taker.name) : NAMING_LABEL.test(label)) names.push(name);
    else if (taker.name === "gorm" && text.includes("column:")) names.push(name);
  }
  return names;
}

/** Those on the field itself, and on its accessors. */
export async function findWireNames(graph: Graph, { path, symbol }: Declaration): Promise<string[]> {
  const symbols = await codeOf(graph).symbolsOf(path);
  // In some languages a declaration does not start at its annotations, so all since the one before it is read.
  const startOf = ({ line }: CodeSymbol): number => {
    const before = symbols.findLast((each) => each.line < line);
    return Math.min(
      line,
      Math.max(line - MAX_LINES, (before && (before.end < line ? before.end : before.line)) ?? 0) + 1,
    );
  };
  const name = wordsOfField(symbol.name).join("");
  const accessors = symbols.filter(
    (each) =>
      each.kind === "method" &&
      each.owner === symbol.owner &&
      each.name.replace(/^(get|set|is)_?/, "").toLowerCase() === name,
  );
  const ranges = accessors.map((each) => ({ start: startOf(each), end: each.line }));
  if (symbol.end - symbol.line <= MAX_LINES) ranges.push({ start: startOf(symbol), end: symbol.end });
  const names: string[] = [];
  for (const range of ranges) names.push(...(await findNamesOn(graph, path, range)));
  return names;
}

/** The tables that these types name for themselves. */
export async function findTableNames(graph: Graph, types: readonly string[]): Promise<string[]> {
  const names: string[] = [];
  for (const type of types) {
    for (const { path, symbol } of await codeOf(graph).scopes.declared(type, () => true)) {
      const text = isType(symbol) ? linesOf(graph, path).slice(symbol.start ?? symbol.line, symbol.end) : "";
      names.push(...(TABLE.exec(text)?.slice(1) ?? []));
    }
  }
  return names;
}
