import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { ReadArtifact } from "@project-map/injection-policy";
import { followLinks, pathInside } from "../disk/real-path.js";
import { resolveGiven } from "../disk/spelling.js";

/** Far above any artifact of ours, whose child links alone are unbounded. */
const MAX_ARTIFACT_BYTES = 8_000_000;

/** Reads synchronously: a block opens a bounded number of small files, and a host may need an answer at once. */
export function artifactReader(root: string): ReadArtifact {
  return (path) => {
    try {
      const file = join(root, path);
      const stats = lstatSync(file);
      return stats.isFile() && stats.size <= MAX_ARTIFACT_BYTES ? readFileSync(file, "utf8") : undefined;
    } catch {
      return undefined;
    }
  };
}

export interface ProjectPath {
  /** Relative to the root. */
  readonly path: string;
  readonly exists: boolean;
}

/** The place in the project that a path really leads to, through any symlink; undefined if that is outside. */
export function findInProject(
  project: { readonly root: string; readonly cwd: string },
  path: string,
): ProjectPath | undefined {
  const { real, exists } = followLinks(resolveGiven(project.cwd, path));
  const inside = pathInside(followLinks(project.root).real, real);
  return inside === undefined ? undefined : { path: inside, exists };
}
