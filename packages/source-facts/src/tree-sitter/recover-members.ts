// A syntax error in one method can swallow the other members of its class. Indentation still shows where each one lies.

import type { SymbolFact } from "@project-map/core-model";
import type { Collector } from "./collector.js";
import { indentOf } from "./indentation.js";
import type { Node } from "./nodes.js";

/** Modifiers, a type or a keyword, and then a name with its parameters. */
const METHOD = /^\s*(?:[\w<>[\],.?]{1,80} ){1,12}[\w.]{1,80}(?:<[\w, ]{1,80}>)?\(/;
/** Up to the end of the parameters and the result. */
const HEAD = /^[^{]*?\)[^(){=;]*(?=[{=])/;

interface Member {
  readonly row: number;
  readonly lines: readonly string[];
}

/** The methods that lie one level in from the type's head, and the row of its closing brace. */
function splitBody({ line }: SymbolFact, lines: readonly string[]): { methods: Member[]; closing: number } | undefined {
  const outer = indentOf(lines[line - 1] ?? "");
  const rows: number[] = [];
  for (let row = line; row < lines.length; row++) {
    const text = lines[row] ?? "";
    if (/^\s*(?:$|[{)/*#])/.test(text)) continue;
    if (indentOf(text) > outer) {
      if (!/^\s*\}/.test(text)) rows.push(row);
      continue;
    }
    if (!/^\s*\}/.test(text)) return undefined;
    const inner = rows.reduce((least, each) => Math.min(least, indentOf(lines[each] ?? "")), Number.POSITIVE_INFINITY);
    const starts = rows.filter((each) => indentOf(lines[each] ?? "") === inner);
    const members = starts.map((start, at) => ({ row: start, lines: lines.slice(start, starts[at + 1] ?? row) }));
    return { methods: members.filter((member) => METHOD.test(member.lines[0] ?? "")), closing: row };
  }
  return undefined;
}

/** Declares each method that is missing from its head alone, in a type of the same name. */
export function recoverMembers(out: Collector, visit: (root: Node) => void): void {
  const types = out.symbols.filter(({ kind, owner }) => !owner && (kind === "class" || kind === "type"));
  for (const type of types) {
    const body = splitBody(type, out.lines);
    const missing = body?.methods.filter(({ row }) => !out.readRows.has(row)) ?? [];
    if (!body || missing.length === 0) continue;
    const opening = `public ${type.kind === "class" ? "class" : "interface"} ${type.name} {`;
    for (const { row, lines } of missing) {
      const text = lines.join("\n");
      const head = HEAD.exec(text)?.[0];
      out.addMembers(type, () => out.read(`${opening}\n${head ? `${head}{}` : text}\n}\n`, row - 1, visit));
      out.extend(row, row + 1 + lines.findLastIndex((each) => /^\s*[^\s/*]/.test(each)));
    }
    out.extend(type.line - 1, body.closing + 1);
  }
}
