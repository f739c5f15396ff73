// The lines that a pattern, a quoted text or an undeclared name matches.

import { Lines } from "@project-map/core-model";
import type { FileText } from "../../file-text.js";
import { findWhole } from "../../links/mentions.js";
import { createLineCheck, isForSecret } from "../../quoting.js";
import { findMentioning } from "../../search/find-name.js";
import type { Standing } from "../../search/standing.js";
import { type Named, namesFile } from "../named/find-named.js";
import type { Search } from "../search.js";
import type { Pattern } from "../types.js";

export interface FileHits {
  readonly path: string;
  readonly lines: readonly number[];
}

export interface Matches {
  readonly written: string;
  readonly isLiteral: boolean;
  /** The likeliest to matter first. */
  readonly files: readonly FileHits[];
}

const ORDER: readonly Standing[] = ["code", "markup", "support", "tooling", "test", "example", "docs", "generated"];

/** A line that may hold a secret matches only by what stands before its first value, so that no guess at that is confirmed. */
function findOpenly(pattern: Pattern, path: string, content: FileText): number[] {
  const found = pattern.findLines(path, content.text);
  if (found.length === 0) return found;
  const lines = new Lines(content.text);
  const check = createLineCheck(path, content, lines);
  const matchesStart = (line: number): boolean =>
    pattern.findLines(path, lines.slice(line).replace(/(?<=[=:"'`]).*/s, "")).length > 0;
  return found.filter((line) => (/[=:"'`]/.test(lines.slice(line)) && matchesStart(line)) || !isForSecret(check(line)));
}

/** The files that the request names come first, then the product's, each sort in the order of its ranking. */
async function scan(search: Search, paths: readonly string[], pattern: Pattern, named: Named): Promise<FileHits[]> {
  const { graph, ranking, isWanted } = search;
  const files: (FileHits & { order: number; score: number })[] = [];
  for (const path of paths.filter(isWanted)) {
    await graph.pause();
    const lines = findOpenly(pattern, path, graph.text(path));
    if (lines.length === 0) continue;
    const { standing, score } = ranking.entryOf(path);
    files.push({
      path,
      lines,
      order: namesFile(named, path) ? -1 : ORDER.indexOf(standing),
      score,
    });
  }
  return files.sort((a, b) => a.order - b.order || Number(b.score > a.score) - Number(b.score < a.score));
}

export function linesAt(text: string, offsets: readonly number[]): number[] {
  const lines = offsets.length > 0 ? new Lines(text) : undefined;
  return lines ? [...new Set(offsets.map((offset) => lines.lineAt(offset)))] : [];
}

/** Of a config file only the keys are matched, and a file that may hold secrets is not read. */
export async function matchPattern(search: Search, pattern: Pattern, named: Named): Promise<Matches> {
  const readable = search.ranking.corpus.rows.filter((row) => row[5] === "text" || row[5] === "keys");
  const files = await scan(search, readable.map(([path]) => path).sort(), pattern, named);
  return { written: pattern.written, isLiteral: false, files };
}

/** The text as it is, and not as a part of longer words. */
export async function matchText(search: Search, written: string, named: Named): Promise<Matches> {
  const findLines = (_: string, text: string): number[] => linesAt(text, findWhole(text, written));
  const files = await scan(search, findMentioning(search.ranking.corpus, written), { written, findLines }, named);
  return { written, isLiteral: true, files };
}

export const countLines = (files: readonly FileHits[]): number =>
  files.reduce((sum, { lines }) => sum + lines.length, 0);
