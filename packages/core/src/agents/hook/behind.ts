// The mark of a hook that could not patch because another process held the lock.
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { statOf } from "../../disk/read-file.js";
import { CACHE_DIR } from "../../disk/state-dir.js";

const MARK = `${CACHE_DIR}/behind`;

export function isBehind(root: string): boolean {
  return statOf(join(root, MARK)) !== undefined;
}

export function markBehind(root: string): void {
  if (!isBehind(root)) writeFileSync(join(root, MARK), "");
}

export function clearBehind(root: string): void {
  rmSync(join(root, MARK), { force: true });
}
