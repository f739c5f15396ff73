import { type AST, getStaticTOMLValue, parseTOML } from "toml-eslint-parser";
import { appendLines, cutLines, lineEndOf } from "../base/text-block.js";
import { appendItem, breakBefore, indentBefore, type List, lineEndAt, removeItem, splice } from "./edit-list.js";

/** What had to be made to hold the entry, and so goes with it. */
export type Made = "entry" | "key" | "table" | "file";

type Key = readonly (string | number)[];
type Table = AST.TOMLTopLevelTable | AST.TOMLTable | AST.TOMLInlineTable;

interface Pair {
  /** From the top of the file. */
  readonly key: Key;
  readonly node: AST.TOMLKeyValue;
  readonly table: Table;
  readonly depth: number;
}

const startsWith = (key: Key, head: Key): boolean => head.every((step, at) => key[at] === step);
const isSame = (a: Key, b: Key): boolean => a.length === b.length && startsWith(a, b);

function listPairs(table: Table, head: Key): Pair[] {
  return table.body.flatMap((node) => {
    if (node.type === "TOMLTable") return listPairs(node, node.resolvedKey);
    const key = [...head, ...getStaticTOMLValue(node.key)];
    const inner = node.value.type === "TOMLInlineTable" ? listPairs(node.value, key) : [];
    return [{ key, node, table, depth: head.length }, ...inner];
  });
}

function listOf(node: AST.TOMLArray | AST.TOMLInlineTable): List {
  return {
    range: node.range,
    items: (node.type === "TOMLArray" ? node.elements : node.body).map(({ range }) => range),
  };
}

function addLineAfter(text: string, { range }: AST.TOMLNode, line: string): string {
  const end = lineEndAt(text, range[1]);
  return splice(text, end, end, lineEndOf(text) + (indentBefore(text, range[0]) ?? "") + line);
}

const spell = (key: readonly string[]): string =>
  key.map((step) => (/^[\w-]+$/.test(step) ? step : JSON.stringify(step))).join(".");

/** Adds a string to the list at `key`, which is made if it is not there. */
export function addToToml(text: string, key: readonly string[], entry: string): { text: string; made: Made } {
  const top = parseTOML(text).body[0];
  const pairs = listPairs(top, []);
  const list = pairs.find((pair) => isSame(pair.key, key))?.node.value;
  if (list?.type === "TOMLArray") {
    const quote = text[list.elements.at(-1)?.range[0] ?? -1] === "'" ? "'" : '"';
    return { text: appendItem(text, listOf(list), quote + entry + quote), made: "entry" };
  }
  const parent = key.slice(0, -1);
  const lineFrom = (depth: number): string => `${spell(key.slice(depth))} = [${JSON.stringify(entry)}]`;
  const inline = pairs.findLast((pair) => startsWith(parent, pair.key));
  const sibling = pairs.findLast((pair) => pair.depth <= parent.length && startsWith(pair.key, parent));
  const header = top.body.find((node) => node.type === "TOMLTable" && isSame(node.resolvedKey, parent));
  let result: { text: string; made: Made };
  if (inline?.node.value.type === "TOMLInlineTable")
    result = { text: appendItem(text, listOf(inline.node.value), lineFrom(inline.key.length)), made: "key" };
  else if (sibling) {
    const outermost = pairs.find((pair) => startsWith(sibling.key, pair.key)) ?? sibling;
    result = { text: addLineAfter(text, outermost.node, lineFrom(outermost.depth)), made: "key" };
  } else if (header) result = { text: addLineAfter(text, header, lineFrom(parent.length)), made: "key" };
  else result = { text: appendLines(text, [`[${spell(parent)}]`, lineFrom(parent.length)]), made: "table" };
  // This throws if the key is there with a value that is no list.
  parseTOML(result.text);
  return result;
}

/** Undoes `addToToml`. What the user has since put into the list or the table keeps it alive. */
export function removeFromToml(text: string, key: readonly string[], entry: string, made: Made): string {
  const found = listPairs(parseTOML(text).body[0], []).find((pair) => isSame(pair.key, key));
  if (found?.node.value.type !== "TOMLArray") return text;
  const { node, table } = found;
  const list = found.node.value;
  const at = list.elements.findLastIndex((element) => getStaticTOMLValue(element) === entry);
  if (at < 0) return text;
  if (made === "entry" || list.elements.length > 1) return removeItem(text, listOf(list), at);
  if (table.type === "TOMLInlineTable") return removeItem(text, listOf(table), table.body.indexOf(node));
  if (made === "table" && table.type === "TOMLTable" && table.body.length === 1)
    return cutLines(text, ...table.range) ?? "";
  return splice(text, breakBefore(text, node.range[0]), node.range[1]);
}
