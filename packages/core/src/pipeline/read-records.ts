import { isReadKind, nameOf } from "@project-map/core-model";
import { findEmbeds, kindOf } from "@project-map/source-facts";
import type { Pace } from "../base/pacer.js";
import { type CachedFile, toAsciiJson } from "../cache/shard.js";
import type { FileEntry } from "../discovery/list-files.js";
import type { ParseOptions } from "../parser/parse-file.js";
import { openParserPool } from "../parser/parser-pool.js";
import { extractContent, maxBytesOf, readContent } from "../parser/read-facts.js";

/** Every further process spends about two seconds warming up, which less text than this does not repay. */
const PARALLEL_FROM_BYTES = 64 * 1024 * 1024;

export interface Reading extends Omit<ParseOptions, "pool"> {
  readonly root: string;
  readonly pace: Pace;
}

export interface Unread {
  readonly entry: FileEntry;
  readonly earlier: CachedFile | undefined;
}

async function recordOf(root: string, { entry, earlier }: Unread, options: ParseOptions): Promise<CachedFile> {
  const content = readContent(root, entry);
  // Whether a file can be read depends on who asks and when, which its stamp does not show.
  const stamp = "unparsed" in content && content.unparsed === "unreadable" ? "" : entry.stamp;
  if (earlier?.hash === content.hash) return { ...earlier, stamp };
  const { facts, hash } = await extractContent(entry.path, content, options);
  const { unparsed, problem } = facts;
  const embeds = "bytes" in content ? findEmbeds(entry.path, content.bytes) : undefined;
  return { name: nameOf(entry.path), stamp, hash, unparsed, problem, embeds, facts: toAsciiJson(facts) };
}

function countBytes(files: readonly Unread[]): number {
  const read = files.filter(({ entry }) => entry.size <= maxBytesOf(entry.path) && isReadKind(kindOf(entry.path)));
  return read.reduce((sum, { entry }) => sum + entry.size, 0);
}

/** The files' records by path. Only those whose content differs from the earlier record's are parsed. */
export async function readRecords(
  { root, pace, parseInProcess, signal }: Reading,
  files: readonly Unread[],
): Promise<Map<string, CachedFile>> {
  const isMuch = countBytes(files) >= PARALLEL_FROM_BYTES;
  const pool = isMuch ? openParserPool() : undefined;
  const records = new Map<string, CachedFile>();
  // A loop that fails closes the generator, and so stops the others.
  const queue = (function* () {
    yield* files;
  })();
  const drain = async (): Promise<void> => {
    for (const file of queue) {
      await pace({ phase: "parse", done: records.size, total: files.length });
      records.set(file.entry.path, await recordOf(root, file, { pool, parseInProcess, signal }));
    }
  };
  const outcomes = await Promise.allSettled(Array.from({ length: pool?.width ?? 1 }, drain));
  await pool?.close();
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
  return records;
}
