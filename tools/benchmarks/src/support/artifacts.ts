import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isArtifactPath, joinPath, ROOT } from "@project-map/core-model";

/** Every artifact's text by path, found by walking the disk so that no orphan is missed. */
export function readArtifacts(root: string): Map<string, string> {
  const artifacts = new Map<string, string>();
  const dirs = [ROOT];
  for (const dir of dirs) {
    for (const entry of readdirSync(join(root, dir), { withFileTypes: true })) {
      const path = joinPath(dir, entry.name);
      if (entry.isDirectory() && entry.name !== ".git") dirs.push(path);
      else if (entry.isFile() && isArtifactPath(path)) artifacts.set(path, readFileSync(join(root, path), "utf8"));
    }
  }
  return artifacts;
}
