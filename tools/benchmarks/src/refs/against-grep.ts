import { readFileSync } from "node:fs";
import { join } from "node:path";
import { outline, refs } from "@project-map/core";
import { areaOfFile, languageOf } from "@project-map/source-facts";
import type { Parser } from "web-tree-sitter";
import { git, listWithGit } from "../support/git.js";
import { NAME_NODE, openParser } from "../support/grammar.js";
import { sample } from "./sample.js";

/** Counts of lines. */
export interface Coverage {
  names: number;
  expected: number;
  certain: number;
  readonly missed: string[];
}

/** The lines on which the grammar sees the name as code, and not within a comment or a string. */
function findLinesOfCode(parser: Parser, text: string, name: string): number[] {
  const tree = parser.parse(text);
  const lines = new Set<number>();
  for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + 1)) {
    const node = tree?.rootNode.descendantForIndex(at, at + name.length);
    if (node && NAME_NODE.test(node.type) && node.text.replace(/^:/, "") === name)
      lines.add(node.startPosition.row + 1);
  }
  tree?.delete();
  return [...lines];
}

export async function compareWithGrep(root: string, language: string, size: number, grammars: URL): Promise<Coverage> {
  const parser = await openParser(grammars, language);
  const isOwn = (path: string): boolean => languageOf(path) === language;
  const product = listWithGit(root, "ls-files").filter((path) => isOwn(path) && areaOfFile(path) === "product");
  const { files } = await outline({ cwd: root, files: product });
  const names = new Set(
    files.flatMap(({ symbols }) => symbols.filter(({ exported }) => exported).map(({ name }) => name)),
  );
  const result: Coverage = { names: 0, expected: 0, certain: 0, missed: [] };
  for (const name of sample(
    [...names].filter((each) => /^\w+$/.test(each)),
    size,
    String,
  )) {
    const { definitions, uses } = await refs({ cwd: root, name });
    const defined = new Set(definitions.map(({ path, line }) => `${path}:${line}`));
    const listed = new Map(uses.map(({ path, line, certain }) => [`${path}:${line}`, certain]));
    result.names++;
    for (const path of git(root, "grep", "-zlwF", name).split("\0").filter(isOwn)) {
      for (const line of findLinesOfCode(parser, readFileSync(join(root, path), "utf8"), name)) {
        const place = `${path}:${line}`;
        if (defined.has(place)) continue;
        result.expected++;
        if (listed.get(place)) result.certain++;
        if (!listed.has(place)) result.missed.push(`missed ${name} at ${place}`);
      }
    }
  }
  return result;
}
