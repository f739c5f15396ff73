import { dirOf, indexPathOf, nameOf, type PatchMode } from "@project-map/core-model";
import { type FileChange, planPatch, reasonOf } from "@project-map/patch-planner";
import { addDirty, exportsShown } from "@project-map/renderer";
import { isCurrent } from "@project-map/validator";
import type { BaseResult, PatchResult } from "../base/results.js";
import { cachedFacts, isEarly } from "../cache/shard.js";
import { readPair } from "./compare.js";
import { isMappedFile } from "./named-paths.js";
import type { Survey } from "./survey.js";
import { applyWrites, type Write, writesOf } from "./write.js";

const FILES_IN_DIRTY_ENTRY = 3;

function tiesOf({ cache }: Survey, path: string): string[] {
  const edges = cache.get(dirOf(path)).links.edges.get(nameOf(path)) ?? [];
  return edges.filter(isEarly).flatMap(({ target }) => (target.kind === "package" ? [] : [target.path]));
}

/** On a fresh clone with committed maps, the map is the only record of what a file exported. */
function outdatesExports({ cache, outdated }: Survey, path: string): boolean {
  const map = cache.head ? undefined : outdated.find(({ dir }) => dir === dirOf(path))?.map;
  if (typeof map?.found !== "string") return false;
  const [was, is] = [map.found, map.expected].map((text) => exportsShown(text, nameOf(path)));
  return was !== undefined && was !== is;
}

/** The files that changed. A named file counts as edited even if the cache had already seen the edit. */
export function changesOf(found: Survey, named: readonly string[] = []): FileChange[] {
  const { cache, delta, renderer } = found;
  const changes = new Map<string, FileChange>();
  const moved = new Set(renderer.moved.map(dirOf));
  for (const path of named.filter((path) => isMappedFile(cache, path)))
    changes.set(path, {
      path,
      kind: "edited",
      ties: tiesOf(found, path),
      outdatesExports: outdatesExports(found, path),
    });
  for (const { path, kind } of delta.folded) {
    if (moved.has(cache.nearestMapped(dirOf(path)))) changes.set(path, { path, kind, ties: [] });
  }
  for (const { path, before, after } of delta.files) {
    if (before && after)
      changes.set(path, {
        path,
        kind: "edited",
        before: cachedFacts(before),
        after: cachedFacts(after),
        ties: tiesOf(found, path),
      });
    else changes.set(path, { path, kind: after ? "added" : "deleted", ties: after ? tiesOf(found, path) : [] });
  }
  return [...changes.values()];
}

function dirtyEntry(reason: string, changes: readonly FileChange[]): string {
  const causes = changes.filter((change) => reasonOf(change) === reason);
  const paths = (causes.length > 0 ? causes : changes).slice(0, FILES_IN_DIRTY_ENTRY).map(({ path }) => path);
  return paths.length > 0 ? `${reason}: ${paths.join(", ")}` : reason;
}

/** Plans a patch from a survey, and carries it out. */
export async function repair(
  found: Survey,
  changes: readonly FileChange[],
  override: PatchMode | undefined,
): Promise<Omit<PatchResult, keyof BaseResult | "ignored">> {
  const { project, cache, renderer } = found;
  const outdated = found.outdated.flatMap(writesOf).filter((write) => !isCurrent(write));
  const outdatedPaths = new Set(outdated.map(({ path }) => path));
  const { patchMode, reasons, refresh, leftStale } = planPatch({
    changes,
    moved: renderer.moved.filter((path) => outdatedPaths.has(path)),
    outdated: [...outdatedPaths],
    missing: outdated.filter((write) => write.found === undefined).map(({ path }) => path),
    deferred: cache.head?.backlog.kind === "deferred" ? cache.head.backlog.reasons : [],
    nearestMapped: (dir) => cache.nearestMapped(dir),
    override,
  });

  const marked: Write[] = [];
  for (const dir of leftStale) {
    const { index } = await readPair(project.root, renderer, dir);
    marked.push({
      ...index,
      path: indexPathOf(dir),
      expected: addDirty(index.expected, [dirtyEntry(reasons[0] ?? "", changes)]),
    });
  }
  const dirty = marked.map(({ path }) => path);
  const [toRefresh, toMark] = [new Set(refresh), new Set(dirty)];
  const writes = [...outdated.filter(({ path }) => toRefresh.has(path) && !toMark.has(path)), ...marked];
  const result = await applyWrites(found, writes, { deferred: marked.length > 0 ? reasons : undefined });
  return { patchMode, reasons, changed: changes.map(({ path }) => path).sort(), refreshed: refresh, dirty, ...result };
}
