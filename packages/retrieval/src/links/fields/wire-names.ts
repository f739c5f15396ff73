// The name that a field's tag, annotation or option gives it in JSON or in a table.
import type { Declaration } from "@project-map/code-graph";
import { Lines } from "@project-map/core-model";
import type { Graph } from "../../graph.js";
import { listStrings, readMention } from "../mentions.js";

/** Go's tags, and the annotations whose first argument is the name. */
const NAMING_CALL =
  /^(json|yaml|xml|toml|db|bson|form|query|mapstructure|Json|JsonProperty(Name)?|JsonAlias|SerializedName|SerialName|BsonElement|(Join)?Column|ColumnInfo|column|mapped_column|map)$/;
const NAMING_LABEL =
  /^(name|Name|PropertyName|rename|(serialization_|validation_)?alias|db_column|column(Name)?|field(Name)?|source|data_key|attribute)$/;
const NAME = /^[A-Za-z_][\w-]*(?=,|$)|(?<=\bcolumn:)\w+/;
/** A longer declaration has a body or a list of choices, whose strings name other things. */
const MAX_LINES = 12;

export async function findWireNames(graph: Graph, { path, symbol }: Declaration): Promise<string[]> {
  const lines = new Lines(graph.text(path).text);
  let start = symbol.start ?? symbol.line;
  // In Rust and Kotlin a field does not start at its annotations.
  while (
    symbol.line - start < MAX_LINES &&
    /^\s*(#\[|@)[\w:\\]+(\(.*\))?\]?\s*$/.test(lines.slice(Math.max(1, start - 1))) &&
    start > 1
  )
    start--;
  const names: string[] = [];
  for (const { text, at } of symbol.end - symbol.line > MAX_LINES
    ? []
    : listStrings(graph, path, { start, end: symbol.end })) {
    const [name] = NAME.exec(text) ?? [];
    const [taker, outer] = (name && (await readMention(graph, path, at, at + text.length))?.takers) || [];
    if (!name || !taker || outer) continue;
    const isNaming =
      taker.label && !/^value$/.test(taker.label) && taker.label !== taker.name
        ? NAMING_LABEL.test(taker.label)
        : taker.position === 0 && NAMING_CALL.test(taker.name);
    if (isNaming || (taker.name === "gorm" && text.includes("column:"))) names.push(name);
  }
  return names;
}
