// The lines of one file that have a field's name, and what stands around each.
import { findEnclosing, fullNameOf, openValues } from "@project-map/code-graph";
import type { Lines } from "@project-map/core-model";
import { kindOf } from "@project-map/source-facts";
import { codeOf, type Graph } from "../../graph.js";
import { linesOf } from "../mentions.js";
import type { Holder } from "./namesakes.js";
import { isSameName, type Spelled } from "./spellings.js";

export interface Hit extends Spelled {
  readonly line: number;
  readonly isInText: boolean;
  /** The names of the declarations around it, and then the lines: the nearest first. */
  around(): string[];
}

export const LINES_ABOVE = 3;
const MAX_OUTDENT_SEARCH = 200;

/** The line, the few above it, and the lines that open the blocks around it, such as `create_table :parcels do`. */
function linesAround(lines: Lines, line: number): string[] {
  const around: string[] = [];
  let depth = Number.POSITIVE_INFINITY;
  for (let at = line; at >= Math.max(1, line - MAX_OUTDENT_SEARCH) && depth > 0; at--) {
    const indent = lines.slice(at).search(/\S/);
    if (indent < 0) continue;
    if (indent < depth || line - at <= LINES_ABOVE) around.push(lines.slice(at));
    depth = Math.min(depth, indent);
  }
  return around;
}

function isProse(text: string, { name, at }: Spelled): boolean {
  const [before, after] = [text.slice(Math.max(0, at - 2), at), text.slice(at + name.length, at + name.length + 2)];
  return /^\p{L}\p{Ll}*$/u.test(name) && (/\p{L} $/u.test(before) || /^ \p{L}/u.test(after));
}

/** Longer names that hold the field's count only if they pass the test, and the file has nothing better. */
export async function readHolder(
  graph: Graph,
  { path, spelled }: Holder,
  isSql: boolean,
  mayBeLonger: (name: Spelled) => boolean,
): Promise<Hit[]> {
  const lines = linesOf(graph, path);
  const [values, { symbols }] = [await openValues(codeOf(graph), path), await graph.facts(path)];
  const hits = spelled.flatMap((each): Hit[] => {
    const line = lines.lineAt(each.at);
    const isInText = values.isInText(each.at);
    // Laravel's models declare their columns in a comment.
    if (values.isInComment(each.at) && !lines.slice(line).includes("@property")) return [];
    if ((kindOf(path) !== "source" || isInText) && !isSql && isProse(lines.text, each)) return [];
    const around = (): string[] => [...findEnclosing(symbols, line).map(fullNameOf), ...linesAround(lines, line)];
    return [{ ...each, line, isInText, around }];
  });
  return hits.some(isSameName) ? hits.filter(isSameName) : hits.filter(mayBeLonger);
}
