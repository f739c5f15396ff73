// The maps read only the head of a test, and the first query after them reads the rest.
import { dirOf, nameOf } from "@project-map/core-model";
import type { Cache } from "../cache/cache.js";
import { toAsciiJson } from "../cache/shard.js";
import type { FileList } from "../discovery/list-files.js";
import { parseEach } from "../parser/parse-each.js";
import { readContent } from "../parser/read-facts.js";
import type { RecordChange } from "../pipeline/extract.js";
import { linkChanges, UNREAD_BODY_KEY } from "../pipeline/link.js";
import { parseEntry, type Reading } from "../pipeline/read-records.js";

/** Completes the records and their edges. A test that has changed since its head was read is left. True if any was read. */
export async function readTestBodies(
  { root, pace, extract = parseEntry, ...options }: Reading,
  cache: Cache,
  list: FileList,
): Promise<boolean> {
  const unread = new Set(cache.keys.at(UNREAD_BODY_KEY).providers);
  const tests = list.files.filter(({ path }) => unread.has(path));
  const files: RecordChange[] = [];
  await parseEach(tests, options, pace, async (entry, parsing) => {
    const { path } = entry;
    const before = cache.get(dirOf(path)).files.get(nameOf(path));
    const content = readContent(root, entry);
    if (before?.hash !== content.hash) return;
    const after = { ...before, whole: toAsciiJson(await extract(entry, content, parsing)) };
    cache.edit(dirOf(path)).files.set(after.name, after);
    files.push({ path, before, after });
  });
  await linkChanges(cache, { files, relisted: new Set(), vanished: [] }, pace);
  return files.length > 0;
}
