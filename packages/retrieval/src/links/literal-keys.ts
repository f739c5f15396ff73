// The nested keys of a source file that is one large literal, as Laravel's translations and settings are.
import { openValues } from "@project-map/code-graph";
import { type Message, withoutEscapes } from "@project-map/source-facts";
import { codeOf, type Graph } from "../graph.js";
import { linesOf } from "./mentions.js";

/** `text` is empty where the value is no string. */
export async function readLiteralKeys(graph: Graph, path: string): Promise<Message[]> {
  const values = await openValues(codeOf(graph), path);
  const lines = linesOf(graph, path);
  const strings = values.strings.map(({ term }) => term);
  const contentOf = ({ at, end }: { at: number; end: number }): string =>
    withoutEscapes(lines.text.slice(at + 1, end - 1));
  if (!path.endsWith(".php")) {
    return strings.flatMap((string) => {
      const key = values.aroundString(string.at)?.keys.join(".");
      return key
        ? [{ key, text: contentOf(string), line: lines.lineAt(string.at), end: lines.lineAt(string.end) }]
        : [];
    });
  }
  // The terms of a PHP array do not pair keys with values, so the nesting is read from the brackets between its strings.
  const messages: Message[] = [];
  const open: (string | undefined)[] = [];
  let key: string | undefined;
  for (const [place, string] of strings.entries()) {
    const from = strings[place - 1]?.end ?? 0;
    for (const { 0: mark, index } of lines.text.slice(from, string.at).matchAll(/[[\](),]/g)) {
      if (values.isInComment(from + index)) continue;
      if ("[(".includes(mark)) open.push(key);
      else if (mark !== ",") open.pop();
      key = undefined;
    }
    const next = strings[place + 1];
    const gap = lines.text.slice(string.end, next?.at);
    if (!/^\s*=>/.test(gap)) continue;
    key = contentOf(string);
    const value = next && gap.trim() === "=>" ? next : undefined;
    const line = lines.lineAt(string.at);
    messages.push({
      key: [...open.filter(Boolean), key].join("."),
      text: value ? contentOf(value) : "",
      line,
      end: value ? lines.lineAt(value.end) : line,
    });
  }
  return messages;
}
