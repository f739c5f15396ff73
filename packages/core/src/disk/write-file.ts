import { chmodSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { systemCode } from "../base/errors.js";
import { makeOwnedName } from "./owner.js";
import { statOf } from "./read-file.js";
import { TEMP_DIR } from "./state-dir.js";

/** Windows refuses to replace a file that an editor, an indexer or a virus scanner has open. They soon let go. */
const HELD_OPEN = ["EPERM", "EACCES", "EBUSY"];
const RETRY_DELAYS_MS = [10, 30, 100, 300, 600];

export function renamePatiently(from: string, to: string): void {
  for (const delay of process.platform === "win32" ? RETRY_DELAYS_MS : []) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      if (!HELD_OPEN.includes(systemCode(error) ?? "")) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, delay);
    }
  }
  renameSync(from, to);
}

function writeThrough(temporary: string, path: string, data: string | Uint8Array, mode: number | undefined): void {
  try {
    writeFileSync(temporary, data, { flag: "wx", mode });
    // The umask may have taken some of it away.
    if (mode !== undefined) chmodSync(temporary, mode);
    renamePatiently(temporary, path);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}

/**
 * Replaces a file whole or not at all, and never follows a symlink in its place. The temporary file lives in the
 * root's state directory, where the next run sweeps up after a killed one.
 */
export function writeAtomically(path: string, data: string | Uint8Array, root: string, mode?: number): void {
  if (statOf(join(root, TEMP_DIR))?.isDirectory()) {
    try {
      writeThrough(join(root, TEMP_DIR, makeOwnedName()), path, data, mode);
      return;
    } catch (error) {
      // A rename cannot cross a mount point, and the project may be read-only or full where the file's place is not.
      const isRename = (error as NodeJS.ErrnoException).syscall === "rename";
      if (isRename && systemCode(error) !== "EXDEV") throw error;
    }
  }
  writeThrough(join(dirname(path), `.${makeOwnedName()}.tmp`), path, data, mode);
}
