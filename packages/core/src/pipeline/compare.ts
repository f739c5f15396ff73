import { join } from "node:path";
import { ancestorsOf, dirOf, indexPathOf, mapPathOf, ROOT } from "@project-map/core-model";
import { normaliseArtifact, parseArtifact, viewOf } from "@project-map/renderer";
import { type Comparison, isCurrent, type PairComparison } from "@project-map/validator";
import { hashOf } from "../base/hash.js";
import type { Cache } from "../cache/cache.js";
import { CONFIG_NAME } from "../config/config-name.js";
import { createDirectoryCheck } from "../discovery/list-files.js";
import { hasRootArtifact } from "../discovery/project.js";
import { statOf } from "../disk/read-file.js";
import { readPart } from "../disk/read-part.js";
import { followLinks } from "../disk/real-path.js";
import type { Renderer } from "./render.js";

/** Far more than any artifact of ours. Someone else's file of that name may have any size. */
const MAX_ARTIFACT_BYTES = 16 << 20;

/** Undefined if there is no such file, and null if it is a symlink, a directory or unreadable. */
export function readArtifact(root: string, path: string): string | null | undefined {
  const absolute = `${root}/${path}`;
  return readPart(absolute, 0, MAX_ARTIFACT_BYTES)?.text ?? (statOf(absolute) ? null : undefined);
}

export async function readPair(root: string, renderer: Renderer, dir: string): Promise<PairComparison> {
  const { index, map } = await renderer.render(dir);
  return {
    dir,
    index: { expected: index, found: readArtifact(root, indexPathOf(dir)) },
    map: { expected: map, found: readArtifact(root, mapPathOf(dir)) },
  };
}

/**
 * Where the disk ignores case or Unicode form, two paths can lead to one directory: git may track both `Docs` and `docs`,
 * or the name has just changed. True if the text at `path` was written for the other one, and that is mapped.
 */
function isTwinsArtifact(root: string, path: string, text: string, isMapped: (dir: string) => boolean): boolean {
  const parsed = parseArtifact(text, viewOf(path));
  const [own, stated] = [dirOf(path), parsed.status === "ok" ? parsed.artifact.dir : undefined];
  if (stated === undefined || stated === own || !isMapped(stated)) return false;
  return followLinks(join(root, own)).real === followLinks(join(root, stated)).real;
}

/** The pair, if it is outdated. One that still has the hashes of its last rendering need not be rendered again. */
export async function findOutdated(
  root: string,
  cache: Cache,
  renderer: Renderer,
  dir: string,
): Promise<PairComparison | undefined> {
  const matches = (path: string, at: number): boolean =>
    hashOf(normaliseArtifact(readArtifact(root, path) ?? "")) === cache.get(dir).rendered?.[at];
  if (!renderer.renderings.has(dir) && [indexPathOf(dir), mapPathOf(dir)].every(matches)) return undefined;
  const pair = await readPair(root, renderer, dir);
  if (isCurrent(pair.index) && isCurrent(pair.map)) return undefined;
  const { found } = pair.index;
  return found && isTwinsArtifact(root, indexPathOf(dir), found, (other) => cache.isMapped(other)) ? undefined : pair;
}

/** The pair on disk is not the one that was last rendered here, as after a pull that brought committed maps. */
export function wasReplaced(cache: Cache, { dir, index, map }: PairComparison): boolean {
  const hashes = cache.get(dir).rendered;
  const differs = ({ found }: Comparison, at: number): boolean =>
    typeof found === "string" && hashOf(normaliseArtifact(found)) !== hashes?.[at];
  return hashes !== undefined && [index, map].some(differs);
}

/**
 * Those of the paths that are our artifacts. Inside another project that is only one whose `dir:` counts from our
 * root, written before the directory became a project of its own.
 */
export function keepOurs(root: string, paths: readonly string[], isMapped: (dir: string) => boolean): string[] {
  const isRealDirectory = createDirectoryCheck(root);
  const isOtherRoot = (dir: string): boolean =>
    dir !== ROOT &&
    !isMapped(dir) &&
    (hasRootArtifact(join(root, dir)) || [CONFIG_NAME, ".git"].some((name) => statOf(join(root, dir, name))));
  return [...new Set(paths)].filter((path) => {
    const found = isRealDirectory(dirOf(path)) ? readArtifact(root, path) : undefined;
    if (typeof found !== "string") return false;
    if (isTwinsArtifact(root, path, found, isMapped)) return false;
    const parsed = parseArtifact(found, viewOf(path));
    if (!ancestorsOf(path).some(isOtherRoot)) return parsed.status !== "foreign";
    return parsed.status === "ok" && parsed.artifact.dir === dirOf(path);
  });
}
