// What the joined repositories tell the pairs above them.
import {
  type DirectorySummary,
  dirOf,
  isArtifactPath,
  isWithin,
  joinSummary,
  pathBelow,
  pathsInConfig,
  ROOT,
  spellingsOf,
} from "@project-map/core-model";
import type { CommonOptions } from "../base/options.js";
import { Cache } from "../cache/cache.js";
import { DamagedCacheError } from "../cache/cache-files.js";
import { toLeftOut } from "../discovery/joined.js";
import { isInitialized, type Placed, type Project } from "../discovery/project.js";
import { takeLockIfWritable } from "../disk/lock.js";
import { recordingTree } from "./link.js";
import { hashOfSetup } from "./setup-hash.js";

export interface Summarising {
  /** A repository's cache may be behind its files, because this run does not patch it. */
  readonly isCacheInDoubt: boolean;
  readonly options: CommonOptions;
  /** For a repository whose cache cannot answer. */
  survey(project: Project): Promise<{ readonly cache: Cache; readonly summary: DirectorySummary }>;
}

function findKind(cache: Cache, path: string): "file" | "directory" | undefined {
  if (cache.isMapped(path)) return "directory";
  if (isArtifactPath(path) ? cache.isMapped(dirOf(path)) : recordingTree(cache, new Set()).holdsFile(path))
    return "file";
  const owner = cache.nearestMapped(path);
  const below = pathBelow(path, owner);
  const isFolded = cache
    .get(owner)
    .listing.folded.some(({ name, files }) => files.some((file) => isWithin(`${name}/${file}`, below)));
  return isFolded ? "directory" : undefined;
}

/** Those of the paths in the folder's config that the repository has. Only its listing is asked, and never the disk. */
function findConfigPaths({ config }: Project, dir: string, cache: Cache): string[] {
  return pathsInConfig(config)
    .flatMap(spellingsOf)
    .flatMap((path) => {
      const kind = isWithin(path, dir) ? findKind(cache, pathBelow(path, dir)) : undefined;
      return kind === "directory" ? [path, `${path}/`] : kind ? [path] : [];
    });
}

async function summarise(folder: Project, { dir, project }: Placed, how: Summarising): Promise<DirectorySummary> {
  const release = await takeLockIfWritable(project.root, how.options);
  try {
    const cached = new Cache(project.root);
    try {
      if (!how.isCacheInDoubt && cached.head?.setupHash === hashOfSetup(project))
        return joinSummary(dir, JSON.parse(cached.get(ROOT).summary), findConfigPaths(folder, dir, cached));
    } catch (error) {
      if (!(error instanceof DamagedCacheError)) throw error;
    }
    const { cache, summary } = await how.survey(project);
    return joinSummary(dir, summary, findConfigPaths(folder, dir, cache));
  } finally {
    release?.();
  }
}

/**
 * By directory. A repository without maps has no summary, since there is no pair to link to, and nor has one that
 * cannot be read. The verb that works in that repository reports why.
 */
export async function summariseJoined(project: Project, how: Summarising): Promise<Map<string, DirectorySummary>> {
  const summaries = new Map<string, DirectorySummary>();
  for (const placed of project.joined.filter((each) => isInitialized(each.project.root))) {
    const summary = await summarise(project, placed, how).catch((error) => void toLeftOut(placed.dir, error));
    if (summary) summaries.set(placed.dir, summary);
  }
  return summaries;
}
