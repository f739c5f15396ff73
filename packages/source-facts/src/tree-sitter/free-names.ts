// Finds names in a file's text. Walking the bodies of its functions would cost several times as much.
import type { Collector } from "./collector.js";
import type { Node } from "./nodes.js";

/** Not `ALL_CAPITALS`, and not a member of something else. */
export const TYPE_NAME = /(?<![\w$.])[A-Z][A-Z\d]*[a-z]\w*/g;

/** The file's text, with spaces in place of the nodes of these types: its comments and strings. */
export function codeOf(root: Node, { file: { text } }: Collector, types: string): string {
  let code = "";
  for (const node of root.descendantsOfType(types.split(" "))) {
    const start = node.startIndex;
    if (start >= code.length) code += text.slice(code.length, start) + " ".repeat(node.endIndex - start);
  }
  return code + text.slice(code.length);
}

/** The distinct matches of a pattern, less what the file declares or imports and what `bound` captures. */
export function findFreeNames(code: string, pattern: RegExp, out: Collector, bound?: RegExp): string[] {
  const names = new Set(code.match(pattern));
  const { symbols = [], imports = [] } = out.result();
  for (const { name } of symbols) names.delete(name);
  for (const { name, as = name } of imports.flatMap(({ bindings }) => bindings ?? [])) names.delete(as);
  for (const [, ...groups] of bound ? code.matchAll(bound) : []) {
    for (const name of groups.join(" ").match(/\w+/g) ?? []) names.delete(name);
  }
  return [...names];
}
