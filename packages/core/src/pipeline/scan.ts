import { dirOf, isWithin, type Listing, layOut, ROOT } from "@project-map/core-model";
import { traitsOf } from "@project-map/source-facts";
import type { Pace } from "../base/pacer.js";
import type { Cache } from "../cache/cache.js";
import { type FileEntry, type FileList, listFiles } from "../discovery/list-files.js";
import type { Project } from "../discovery/project.js";
import { createEmbeddingCheck } from "./embedded.js";

/** The working tree as it is now, at and below one mapped directory. */
export interface Subtree {
  readonly top: string;
  readonly listings: readonly Listing[];
  readonly entries: ReadonlyMap<string, FileEntry>;
  readonly artifacts: readonly string[];
  readonly undecodable: readonly string[];
  readonly closed: readonly string[];
}

export function layOutList(root: string, cache: Cache, top: string, list: FileList): Subtree {
  const { files, repositories, joined, artifacts, isIncluded, undecodable, closed } = list;
  const embeddingOf = createEmbeddingCheck(root, cache, top, files);
  const paths = files.map(({ path }) => path);
  const listings = layOut(top, { files: paths, repositories, joined, isIncluded, traitsOf, embeddingOf });
  return { top, listings, entries: new Map(files.map((entry) => [entry.path, entry])), artifacts, undecodable, closed };
}

/**
 * Lists a subtree. If it has vanished, or holds other kinds of file than before, that can change what its ancestors
 * are taken for, so the scan starts again one level up.
 */
async function scanFrom(project: Project, cache: Cache, top: string, pace: Pace): Promise<Subtree> {
  const list = await listFiles(project, top, pace);
  const progress = { phase: "scan", done: list.files.length, total: list.files.length } as const;
  await pace(progress);
  const scan = layOutList(project.root, cache, top, list);
  await pace(progress);
  const isReshaped = (): boolean =>
    scan.entries.size === 0 || scan.listings[0]?.census !== cache.get(top).listing.census;
  return top !== ROOT && isReshaped() ? scanFrom(project, cache, dirOf(top), pace) : scan;
}

/** Scans that cover the given mapped directories and do not overlap. */
export async function scanAll(project: Project, cache: Cache, dirs: readonly string[], pace: Pace): Promise<Subtree[]> {
  // Without git a partial listing saves nothing, and under `include` a directory's fate hangs on its ancestors'.
  const isLocal = project.gitTop !== undefined && project.config.include.length === 0;
  let scans: Subtree[] = [];
  for (const dir of dirs.toSorted((a, b) => a.length - b.length)) {
    if (scans.some(({ top }) => isWithin(dir, top))) continue;
    const scan = await scanFrom(project, cache, isLocal ? dir : ROOT, pace);
    scans = [...scans.filter(({ top }) => !isWithin(top, scan.top)), scan];
  }
  return scans;
}
