import { dirOf, fromAbove, joinPath, ROOT } from "@project-map/core-model";
import { parseArtifact } from "@project-map/renderer";
import { compareSignatures, type SignatureChange } from "@project-map/retrieval";
import type { PairComparison } from "@project-map/validator";
import type { CommonOptions } from "../base/options.js";
import { cachedFacts } from "../cache/shard.js";
import { isOwnPath, listPlaces, pathsIn } from "../discovery/joined.js";
import { openProject } from "../discovery/open-project.js";
import type { Placed, Project } from "../discovery/project.js";
import type { Surroundings } from "../discovery/surroundings.js";
import { withLock } from "../disk/lock.js";
import type { RecordChange } from "../pipeline/extract.js";
import { changesOf } from "../pipeline/repair.js";
import { survey } from "../pipeline/survey.js";
import { markDirty } from "../verbs/mark-dirty.js";
import { MAP_NOTHING_NEW, type PatchRules, patchBy } from "../verbs/patch.js";

/** Another process may hold the lock for minutes, and the agent must not wait that long. */
const MAX_STALL_MS = 20_000;
/** One entry makes a pair stale; a checkout must not add hundreds. */
const MAX_MARKS_PER_PAIR = 3;
/** More at once is a checkout, a merge or a generator, and not an edit that the agent must follow up. */
const MAX_EDITED_FILES = 20;

function isUnmarked({ index }: PairComparison): boolean {
  const parsed = parseArtifact(index.found ?? "", "index");
  return parsed.status === "ok" && parsed.artifact.dirty.length === 0;
}

/** The changed files that have made their pair stale. Writes nothing. */
async function findChanges(project: Project, options: CommonOptions): Promise<string[]> {
  const found = await withLock(project.root, options, () => survey(project, {}, options));
  const changes = changesOf(found);
  // Without a cache to compare with, all that is known is which pairs are stale.
  if (changes.length === 0) return found.outdated.filter(isUnmarked).map(({ dir }) => joinPath(dir, "*"));
  const stale = new Map(found.outdated.map(({ dir }) => [dir, [] as string[]]));
  for (const { path } of changes) stale.get(found.cache.nearestMapped(dirOf(path)))?.push(path);
  return [...stale.values()].flatMap((paths) => paths.sort().slice(0, MAX_MARKS_PER_PAIR));
}

export interface Refreshed {
  /** What could not be written. */
  readonly failures: readonly string[];
  readonly broken: readonly SignatureChange[];
  /** Every file that was found changed. */
  readonly changed: readonly string[];
  /** Some of them were only marked, because `autoPatch` is off. */
  readonly isLeftDirty?: boolean;
}

function listSignatureChanges(files: readonly RecordChange[]): SignatureChange[] {
  if (files.length > MAX_EDITED_FILES) return [];
  return files.flatMap(({ path, before, after }) => {
    if (!before) return [];
    return compareSignatures(path, cachedFacts(before), after && cachedFacts(after)) ?? [];
  });
}

/** Returns the changed files, from the root of the whole. */
async function markChanges(
  { dir, project }: Placed,
  edited: readonly string[],
  options: CommonOptions,
): Promise<string[]> {
  const own = pathsIn(dir, edited).filter((path) => isOwnPath(project, path));
  const changed = edited.length > 0 ? own : await findChanges(project, options);
  if (changed.length > 0) await markDirty({ ...options, cwd: project.root, files: changed });
  return changed.map((path) => fromAbove(dir, path));
}

/** The mapped ones among the project and its repositories whose `autoPatch` is off, or that lie in such a one. */
function listUnpatched(project: Project, dir: string): Placed[] {
  if (!project.config.autoPatch) return listPlaces(project, dir).filter((each) => each.project.initialized);
  return project.joined.flatMap((each) => listUnpatched(each.project, fromAbove(dir, each.dir)));
}

async function patchOrMark(root: string, edited: readonly string[], options: CommonOptions): Promise<Refreshed> {
  const records: RecordChange[] = [];
  const rules: PatchRules = {
    ...MAP_NOTHING_NEW,
    mayPatch: ({ config }) => config.autoPatch,
    tell: (files) => void records.push(...files.slice(0, MAX_EDITED_FILES + 1)),
  };
  const project = await openProject(root);
  const { failures = [], changed = [] } = project.config.autoPatch
    ? await patchBy(rules, { ...options, files: edited })
    : {};
  let marked: string[] = [];
  for (const placed of listUnpatched(project, ROOT)) marked = marked.concat(await markChanges(placed, edited, options));
  return {
    failures: failures.map(({ message }) => message),
    broken: listSignatureChanges(records),
    changed: [...changed, ...marked],
    isLeftDirty: marked.length > 0,
  };
}

/**
 * Brings the maps in line with the edited files or, without any, with whatever changed: by a patch, or with `autoPatch`
 * off by entries under `## dirty`.
 */
export async function refresh(
  place: Surroundings,
  edited: readonly string[],
  given: CommonOptions,
): Promise<Refreshed> {
  const { root } = place;
  const stalled = new AbortController();
  const startTimer = () =>
    setTimeout(() => stalled.abort(new Error("Another project-map process is busy here.")), MAX_STALL_MS);
  let timer: NodeJS.Timeout | undefined = startTimer();
  const options: CommonOptions = {
    ...given,
    cwd: root,
    signal: AbortSignal.any([stalled.signal, ...(given.signal ? [given.signal] : [])]),
    onProgress(progress) {
      clearTimeout(timer);
      timer = undefined;
      given.onProgress?.(progress);
    },
    // Each joined repository has a lock of its own.
    onWait() {
      timer ??= startTimer();
      given.onWait?.();
    },
  };
  try {
    return await patchOrMark(root, edited, options);
  } finally {
    clearTimeout(timer);
  }
}
