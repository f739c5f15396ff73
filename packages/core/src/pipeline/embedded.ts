import {
  ancestorsOf,
  dirOf,
  type Embedding,
  indexPathOf,
  isWithin,
  joinPath,
  mapPathOf,
  nameOf,
  pathBelow,
} from "@project-map/core-model";
import { findEmbeds, mayEmbed } from "@project-map/source-facts";
import type { Cache } from "../cache/cache.js";
import type { FileEntry } from "../discovery/list-files.js";
import { readContent } from "../parser/read-facts.js";

/** Only a pattern that takes every file matches this name. */
const ANY_NAME = ".\0";

/** What the patterns of a file in `home` take of a directory at or below it. */
export function matchEmbeds(patterns: readonly string[], home: string, dir: string): Embedding | undefined {
  const takes = (path: string): boolean =>
    patterns.some((pattern) => new RegExp(pattern, "s").test(pathBelow(path, home)));
  if (takes(joinPath(dir, ANY_NAME))) return "whole";
  return takes(indexPathOf(dir)) || takes(mapPathOf(dir)) ? "artifacts" : undefined;
}

/**
 * Tells which directories at and below `top` a compiler embeds. The layout needs this before any file is parsed, so a
 * file is read here unless the cache knows it as it is.
 */
export function createEmbeddingCheck(
  root: string,
  cache: Cache,
  top: string,
  files: readonly FileEntry[],
): (dir: string) => Embedding | undefined {
  const candidates = new Map<string, FileEntry[]>();
  for (const entry of files) {
    if (mayEmbed(entry.path) && !candidates.get(dirOf(entry.path))?.push(entry))
      candidates.set(dirOf(entry.path), [entry]);
  }
  const patternsOf = (entry: FileEntry): readonly string[] => {
    const record = cache.peek(dirOf(entry.path))?.files.get(nameOf(entry.path));
    if (record?.stamp === entry.stamp) return record.embeds ?? [];
    const content = readContent(root, entry);
    return ("bytes" in content && findEmbeds(entry.path, content.bytes)) || [];
  };
  const known = new Map<string, readonly string[]>();
  const patternsIn = (dir: string): readonly string[] => {
    const patterns =
      known.get(dir) ??
      (isWithin(dir, top)
        ? (candidates.get(dir) ?? []).flatMap(patternsOf)
        : [...cache.get(dir).files.values()].flatMap(({ embeds }) => embeds ?? []));
    known.set(dir, patterns);
    return patterns;
  };
  return (dir) => {
    const homes = [dir, ...ancestorsOf(dir)].filter((home) => patternsIn(home).length > 0);
    const found = homes.map((home) => matchEmbeds(patternsIn(home), home, dir));
    return found.includes("whole") ? "whole" : found.find(Boolean);
  };
}
