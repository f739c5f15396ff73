import { type FileFacts, nameOf } from "@project-map/core-model";
import { findEmbeds } from "@project-map/source-facts";
import { toAsciiJson } from "../base/ascii-json.js";
import type { Pace } from "../base/pacer.js";
import type { CachedFile } from "../cache/shard.js";
import type { FileEntry } from "../discovery/list-files.js";
import { parseEach } from "../parser/parse-each.js";
import type { ParseOptions } from "../parser/parse-file.js";
import { type Content, extractContent, readContent } from "../parser/read-facts.js";

export type Extract = (entry: FileEntry, content: Content, options: ParseOptions) => Promise<FileFacts>;

export const parseEntry: Extract = ({ path }, content, options) => extractContent(path, content, options);

export interface Reading extends Omit<ParseOptions, "child"> {
  readonly root: string;
  readonly pace: Pace;
  /** In place of the parser, for a caller that may know the facts already. */
  readonly extract?: Extract | undefined;
}

export interface Unread {
  readonly entry: FileEntry;
  readonly earlier: CachedFile | undefined;
}

async function recordOf(
  root: string,
  { entry, earlier }: Unread,
  extract: Extract,
  options: ParseOptions,
): Promise<CachedFile> {
  const content = readContent(root, entry);
  // Whether a file can be read depends on who asks and when, which its stamp does not show.
  const stamp = "unparsed" in content && content.unparsed === "unreadable" ? "" : entry.stamp;
  if (earlier?.hash === content.hash) return { ...earlier, stamp };
  const { hash } = content;
  const facts = await extract(entry, content, options);
  const { unparsed, problem } = facts;
  const embeds = "bytes" in content ? findEmbeds(entry.path, content.bytes) : undefined;
  const whole = facts.isHead ? "" : undefined;
  return { name: nameOf(entry.path), stamp, hash, unparsed, problem, embeds, facts: toAsciiJson(facts), whole };
}

/** The files' records by path. Only those whose content differs from the earlier record's are parsed. */
export async function readRecords(
  { root, pace, parseInProcess, signal, extract = parseEntry }: Reading,
  files: readonly Unread[],
): Promise<Map<string, CachedFile>> {
  const records = new Map<string, CachedFile>();
  const sized = files.map((unread) => ({ path: unread.entry.path, size: unread.entry.size, unread }));
  await parseEach(sized, { parseInProcess, signal, headOnly: true }, pace, async ({ path, unread }, options) => {
    records.set(path, await recordOf(root, unread, extract, options));
  });
  return records;
}
