import { rmdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ancestorsOf, ROOT } from "@project-map/core-model";
import { quotePath } from "@project-map/renderer";
import { describeWriteError } from "../base/errors.js";
import type { Failure } from "../base/results.js";

/** An ignored pair keeps its folder alive after a checkout, and a later `git mv` would land inside it. */
function removeEmptied(root: string, path: string): void {
  try {
    for (const dir of ancestorsOf(path)) if (dir !== ROOT) rmdirSync(join(root, dir));
  } catch {
    // The first directory that holds anything ends the climb.
  }
}

export function removeArtifacts(root: string, paths: readonly string[]): { removed: string[]; failures: Failure[] } {
  const removed: string[] = [];
  const failures: Failure[] = [];
  for (const path of paths.toSorted()) {
    try {
      rmSync(join(root, path));
      removed.push(path);
      removeEmptied(root, path);
    } catch (error) {
      failures.push({ path, message: describeWriteError(quotePath(path), error) });
    }
  }
  return { removed, failures };
}
