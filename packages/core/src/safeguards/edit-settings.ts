// Adds an exclusion to the text of a tool's settings, and takes it out again. Undefined stands for no file.
import { findNodeAtLocation, type Node, parseTree } from "jsonc-parser";
import { lineEndOf } from "../base/text-block.js";
import type { Exclusion } from "../diagnostics/neighbours/neighbour.js";
import { appendItem, type List, removeItem } from "./edit-list.js";
import { addToToml, type Made, removeFromToml } from "./edit-toml.js";

function findJsonList(text: string, key: readonly string[]): (List & { readonly values: unknown[] }) | undefined {
  const tree = parseTree(text);
  const node = tree && findNodeAtLocation(tree, [...key]);
  if (node?.type !== "array") return undefined;
  const rangeOf = ({ offset, length }: Node) => [offset, offset + length] as const;
  const children = node.children ?? [];
  return { range: rangeOf(node), items: children.map(rangeOf), values: children.map(({ value }) => value) };
}

/** A file that had no last line break still has none. */
function addLine(text: string, line: string): string {
  const eol = lineEndOf(text);
  return text === "" || text.endsWith("\n") ? text + line + eol : text + eol + line;
}

function removeLine(text: string, line: string): string {
  const lines = text.split(/(?<=\n)/);
  const at = lines.findLastIndex((each) => each.replace(/\r?\n$/, "") === line);
  if (at < 0) return text;
  const rest = lines.toSpliced(at, 1).join("");
  return lines[at] === line ? rest.replace(/\r?\n$/, "") : rest;
}

export function addExclusion(text: string | undefined, { file, key, entry }: Exclusion): { text: string; made: Made } {
  if (!key) return { text: addLine(text ?? "", entry), made: text === undefined ? "file" : "entry" };
  if (file.endsWith(".toml")) return addToToml(text ?? "", key, entry);
  const list = findJsonList(text ?? "", key);
  if (!list) throw new Error(`"${key.join(".")}" is no list`);
  return { text: appendItem(text ?? "", list, JSON.stringify(entry)), made: "entry" };
}

export function removeExclusion(text: string, { file, key, entry }: Exclusion, made: Made): string | undefined {
  if (!key) {
    const rest = removeLine(text, entry);
    return made === "file" && rest === "" && rest !== text ? undefined : rest;
  }
  if (file.endsWith(".toml")) return removeFromToml(text, key, entry, made);
  const list = findJsonList(text, key);
  const at = list?.values.lastIndexOf(entry) ?? -1;
  return list && at >= 0 ? removeItem(text, list, at) : text;
}
