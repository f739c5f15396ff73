import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { GitPolicy } from "@project-map/core-model";
import { guardWrite, ProjectMapError } from "../base/errors.js";
import { readIfPresent, statOf } from "./read-file.js";

export const STATE_DIR = ".pi-project-map";
export const CACHE_DIR = `${STATE_DIR}/cache`;
export const TEMP_DIR = `${CACHE_DIR}/tmp`;
export const NOTES_DIR = `${STATE_DIR}/notes`;
export const VIEW_FILE = `${STATE_DIR}/view.html`;
/** Says which lines of other tools' settings `init` added. */
export const LEDGER = `${STATE_DIR}/exclusions.json`;
/** Exists while git's exclude file could not be written, so that each later run that writes tries again. */
export const NOT_EXCLUDED = `${CACHE_DIR}/not-excluded`;
/** Exists from the start of a run that writes to its end. One that finds it checks the whole tree. */
export const UNFINISHED = `${CACHE_DIR}/unfinished`;

export const IGNORE_ALL = "*\n";
export const KEEP_NOTES = "/*\n!/notes/\n";

/** Makes one directory of ours, refusing a symlink or file in its place. */
export function ensureDirectory(root: string, dir: string): void {
  const stats = statOf(join(root, dir));
  if (stats && !stats.isDirectory()) {
    throw new ProjectMapError("io", `${dir} is not a real directory. Remove it, then run the command again.`);
  }
  if (!stats) guardWrite(dir, () => mkdirSync(join(root, dir), { recursive: true }));
}

/** Makes the state directory and hides it from git. Without a policy, an existing `.gitignore` is kept. */
export function ensureStateDir(root: string, policy?: GitPolicy): void {
  for (const dir of [STATE_DIR, CACHE_DIR, TEMP_DIR]) ensureDirectory(root, dir);
  const path = join(root, STATE_DIR, ".gitignore");
  const found = readIfPresent(path);
  const wanted = policy === "commit" ? KEEP_NOTES : IGNORE_ALL;
  if (found === wanted || (found && !policy) || statOf(path)?.isSymbolicLink()) return;
  guardWrite(`${STATE_DIR}/.gitignore`, () => writeFileSync(path, wanted));
}
