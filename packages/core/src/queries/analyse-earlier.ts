// The analysis of the tree as it was before a change. It is worked out in memory, from that of the working tree.
import { dirOf } from "@project-map/core-model";
import type { CommonOptions } from "../base/options.js";
import { createPacer } from "../base/pacer.js";
import type { FileList } from "../discovery/list-files.js";
import type { Project } from "../discovery/project.js";
import { changesEmbeds, extractChanges } from "../pipeline/extract.js";
import { linkChanges } from "../pipeline/link.js";
import type { Reading } from "../pipeline/read-records.js";
import { type Analysis, analyse, openSaved } from "./analyse.js";
import { readTestBodies } from "./test-bodies.js";

type Options = CommonOptions & Pick<Reading, "extract">;

/** Undefined unless the same directories were mapped then as now, which spares laying out the whole tree again. */
async function undoEdits(
  project: Project,
  list: FileList,
  oldList: FileList,
  options: Options,
): Promise<Analysis | undefined> {
  const { files } = list;
  const hasSamePaths =
    oldList.files.length === files.length && oldList.files.every(({ path }, at) => path === files[at]?.path);
  const saved = hasSamePaths ? openSaved(project, list) : undefined;
  if (!saved) return undefined;
  const { cache } = saved;
  const { parseInProcess, signal, extract } = options;
  const reading = { root: project.root, pace: createPacer(options), parseInProcess, signal, extract };
  const edits = oldList.files.filter(({ bytes }) => bytes);
  // A file in a directory without a pair has no record, which would tell whether its embeds have changed.
  if (!edits.every(({ path }) => cache.isMapped(dirOf(path)))) return undefined;
  const delta = await extractChanges({ ...reading, cache, rebuilding: false }, [], edits);
  if (delta.files.some(changesEmbeds)) return undefined;
  await linkChanges(cache, delta, reading.pace);
  await readTestBodies(reading, cache, oldList);
  return { ...saved, maySave: false };
}

export async function analyseEarlier(
  project: Project,
  list: FileList,
  oldList: FileList,
  options: Options,
): Promise<Analysis> {
  return (
    (await undoEdits(project, list, oldList, options)) ??
    analyse(project, oldList, { rebuild: false, maySave: false }, options)
  );
}
