// Writes and deletes files that belong to the user, so that their links, owners and folders stay as they were.
import { chownSync, mkdirSync, readdirSync, rmdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { statOf } from "../../disk/read-file.js";
import { pathInside } from "../../disk/real-path.js";

/** Marks a folder that the user had made and left empty. Nothing else would tell it from one that `install` made. */
const KEEP = ".project-map-keep";
const KEEP_TEXT = "This folder was here before `project-map install`, so `uninstall` removes only this file.\n";

export function nearestExisting(path: string): string {
  return statOf(path) ? path : nearestExisting(dirname(path));
}

/** What root makes in a user's folder, as under `sudo`, is given to that user. */
function adopt(path: string): void {
  const { uid, gid } = statSync(dirname(path));
  if (process.getuid?.() !== 0 || uid === 0) return;
  try {
    chownSync(path, uid, gid);
  } catch {
    // Some mounts have no owners to change.
  }
}

function makeFolder(dir: string): void {
  if (statOf(dir)) return;
  makeFolder(dirname(dir));
  mkdirSync(dir);
  adopt(dir);
}

export function create(path: string, text: string): void {
  makeFolder(dirname(path));
  try {
    writeFileSync(path, text, { flag: "wx" });
  } catch (error) {
    if (statOf(path)?.size === 0) rmSync(path);
    throw error;
  }
  adopt(path);
}

/** The folders between a file and `top`, nearest first, as far as the first link. */
function listRemovable(path: string, top: string): string[] {
  const dir = dirname(path);
  if (dir === top || pathInside(top, dir) === undefined) return [];
  const stats = statOf(dir);
  return stats && !stats.isDirectory() ? [] : [...(stats ? [dir] : []), ...listRemovable(dir, top)];
}

/** To be called before a file is made at `path`. */
export function markEmptyFolder(path: string, top: string): void {
  const [dir] = listRemovable(path, top);
  if (dir && readdirSync(dir).length === 0) create(join(dir, KEEP), KEEP_TEXT);
}

/** To be called after the files at `paths` were deleted. */
export function removeEmptiedFolders(paths: readonly string[], top: string): void {
  const dirs = new Set(paths.flatMap((path) => listRemovable(path, top)));
  for (const dir of [...dirs].sort((a, b) => b.length - a.length)) {
    if (statOf(join(dir, KEEP))) rmSync(join(dir, KEEP));
    else if (readdirSync(dir).length === 0) rmdirSync(dir);
  }
}
