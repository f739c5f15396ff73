import { join } from "node:path";
import { dirOf, indexPathOf, mapPathOf } from "@project-map/core-model";
import type { Reason } from "@project-map/patch-planner";
import { quotePath, viewOf } from "@project-map/renderer";
import { type Comparison, isCurrent, isForeign, type PairComparison } from "@project-map/validator";
import { describeWriteError, guardWrite, systemCode } from "../base/errors.js";
import type { Failure, Writes } from "../base/results.js";
import type { Backlog } from "../cache/cache.js";
import { isLockedByAnother } from "../disk/read-file.js";
import { CACHE_DIR } from "../disk/state-dir.js";
import { writeAtomically } from "../disk/write-file.js";
import { removeArtifacts } from "./remove.js";
import { hashOfSetup } from "./setup-hash.js";
import type { Survey } from "./survey.js";

export interface Write extends Comparison {
  readonly path: string;
}

export interface WriteOptions {
  /** Replace files that are not ours. */
  readonly force?: boolean;
  /** Reasons that this write leaves to a later patch. */
  readonly deferred?: readonly Reason[];
}

export function writesOf({ dir, index, map }: PairComparison): Write[] {
  // The index goes last: it carries the dirty mark, which must outlast a failure to write the map.
  return [
    { path: mapPathOf(dir), ...map },
    { path: indexPathOf(dir), ...index },
  ];
}

export async function saveCache({ project, cache, renderer, pace }: Survey, backlog: Backlog): Promise<Failure[]> {
  for (const [dir, { hashes, summary, inputHash }] of renderer.renderings) {
    Object.assign(cache.edit(dir), { rendered: hashes, summary, inputHash });
  }
  try {
    await cache.save({ setupHash: hashOfSetup(project), backlog }, pace);
    return [];
  } catch (error) {
    if (!systemCode(error)) throw error;
    return [{ path: CACHE_DIR, message: describeWriteError(CACHE_DIR, error) }];
  }
}

/** The pipeline's last step: writes the artifacts whose bytes differ, removes the orphans and saves the cache. */
export async function applyWrites(
  found: Survey,
  writes: readonly Write[],
  options: WriteOptions = {},
): Promise<Writes> {
  const { root } = found.project;
  const due = writes.filter((write) => !isCurrent(write));
  const orphans = [...found.orphans, ...found.hiddenOrphans];
  if (due.length + orphans.length > 0) guardWrite(CACHE_DIR, () => found.cache.invalidate());

  const { removed, failures } = removeArtifacts(root, orphans);
  const written: string[] = [];
  const closed = new Set<string>();
  for (const [done, { path, expected, found: text }] of due.entries()) {
    await found.pace({ phase: "write", done, total: due.length });
    if (closed.has(dirOf(path))) continue;
    if (!options.force && text === null && isLockedByAnother(join(root, path))) {
      closed.add(dirOf(path));
      const remedy = "Close that program, then run the command again";
      failures.push({ path, message: `Cannot read ${quotePath(path)}: another program has the file open. ${remedy}.` });
      continue;
    }
    if (!options.force && isForeign({ expected, found: text }, viewOf(path))) {
      const remedy = "Move it away, or replace it with `project-map init --force`";
      failures.push({
        path,
        message: `${quotePath(path)} is not a project-map file, and was left as it is. ${remedy}.`,
      });
      continue;
    }
    try {
      writeAtomically(join(root, path), expected, root);
      written.push(path);
    } catch (error) {
      closed.add(dirOf(path));
      failures.push({ path, message: describeWriteError(`in ${quotePath(dirOf(path))}/`, error) });
    }
  }
  const backlog: Backlog = options.deferred
    ? { kind: "deferred", reasons: options.deferred }
    : { kind: closed.size > 0 ? "stale" : "none" };
  return { written: written.sort(), removed, failures: [...failures, ...(await saveCache(found, backlog))] };
}
