// The maps read only the head of a test, and the first query after them reads the rest.
import { dirOf, nameOf } from "@project-map/core-model";
import { toAsciiJson } from "../base/ascii-json.js";
import { createPacer, type Pace } from "../base/pacer.js";
import type { Cache } from "../cache/cache.js";
import type { FileList } from "../discovery/list-files.js";
import { parseEach } from "../parser/parse-each.js";
import { readContent } from "../parser/read-facts.js";
import type { RecordChange } from "../pipeline/extract.js";
import { linkChanges, UNREAD_BODY_KEY } from "../pipeline/link.js";
import { parseEntry, type Reading } from "../pipeline/read-records.js";

/**
 * Completes the records and their edges. A test that has changed since its head was read is left. If any was read, `keep`
 * is called, even when the query is cancelled: a hook's query has a time limit, and would otherwise never get further.
 */
export async function readTestBodies(
  { root, pace, extract = parseEntry, ...options }: Reading,
  cache: Cache,
  list: FileList,
  keep?: (pace: Pace) => Promise<void>,
): Promise<void> {
  const unread = new Set(cache.keys.at(UNREAD_BODY_KEY).providers);
  const tests = list.files.filter(({ path }) => unread.has(path));
  const files: RecordChange[] = [];
  try {
    await parseEach(tests, options, pace, async (entry, parsing) => {
      const { path } = entry;
      const before = cache.get(dirOf(path)).files.get(nameOf(path));
      const content = readContent(root, entry);
      if (before?.hash !== content.hash) return;
      const after = { ...before, whole: toAsciiJson(await extract(entry, content, parsing)) };
      cache.edit(dirOf(path)).files.set(after.name, after);
      files.push({ path, before, after });
    });
  } catch (error) {
    if (!keep || !options.signal?.aborted) throw error;
  }
  if (files.length > 0) {
    const finishing = keep ? createPacer({}) : pace;
    await linkChanges(cache, { files, relisted: new Set(), vanished: [] }, finishing);
    await keep?.(finishing);
  }
  options.signal?.throwIfAborted();
}
