import { readdirSync, rmdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { guardWrite } from "../base/errors.js";
import { attempt, LOCK_DIR } from "./lock.js";
import { statOf } from "./read-file.js";
import { CACHE_DIR, ensureStateDir, NOTES_DIR, STATE_DIR, TEMP_DIR, VIEW_FILE } from "./state-dir.js";

/** Runs under the lock, and leaves the two directories in which other processes may be waiting for it. */
export function emptyState(root: string, withNotes: boolean): void {
  const cached = readdirSync(join(root, CACHE_DIR)).map((name) => `${CACHE_DIR}/${name}`);
  for (const path of [...cached, VIEW_FILE, ...(withNotes ? [NOTES_DIR] : [])]) {
    if (path === LOCK_DIR || path === TEMP_DIR) continue;
    guardWrite(path, () => rmSync(join(root, path), { recursive: true, force: true }));
  }
}

/** Runs after the lock is released. What another process has begun to use by then stays, hidden from git. */
export function removeEmptyState(root: string): void {
  const state = join(root, STATE_DIR);
  attempt(() => {
    for (const dir of [TEMP_DIR, CACHE_DIR]) rmdirSync(join(root, dir));
    if (readdirSync(state).some((name) => name !== ".gitignore")) return;
    rmSync(join(state, ".gitignore"), { force: true });
    attempt(() => rmdirSync(state));
    if (statOf(state)) ensureStateDir(root);
  });
}
