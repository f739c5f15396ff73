import { ancestorsOf, dirOf, indexPathOf, mapPathOf, ROOT } from "@project-map/core-model";
import type { PairComparison } from "@project-map/validator";
import type { CommonOptions } from "../base/options.js";
import { createPacer, type Pace } from "../base/pacer.js";
import { Cache } from "../cache/cache.js";
import { DamagedCacheError } from "../cache/cache-files.js";
import type { Project } from "../discovery/project.js";
import { findOutdated, keepOurs, wasReplaced } from "./compare.js";
import { changesEmbeds, type Delta, extractChanges } from "./extract.js";
import { summariseJoined } from "./joined-summaries.js";
import { linkChanges, linkEverything } from "./link.js";
import { isMappedFile, triage } from "./named-paths.js";
import { Renderer } from "./render.js";
import { type Subtree, scanAll } from "./scan.js";
import { hashOfSetup } from "./setup-hash.js";
import { changesSlogans } from "./slogans.js";

export interface Scope {
  /** Look only at these paths, and trust the cache for the rest. */
  readonly paths?: readonly string[];
  /** Trust nothing in the cache but the facts of unchanged files. */
  readonly rebuild?: boolean;
  /** Look at the joined repositories' files too. Otherwise they were patched first, and their caches are trusted. */
  readonly checksJoined?: boolean | undefined;
}

/** What the artifacts should be, beside what they are. Nothing has been written. */
export interface Survey {
  readonly project: Project;
  readonly cache: Cache;
  readonly renderer: Renderer;
  /** For the last step to go on with. */
  readonly pace: Pace;
  readonly scans: readonly Subtree[];
  readonly delta: Delta;
  readonly outdated: readonly PairComparison[];
  /** Our artifacts in directories that get no pair. */
  readonly orphans: readonly string[];
  /** Orphans in directories that git now ignores, which only the cache knows of. */
  readonly hiddenOrphans: readonly string[];
}

function summariseForSurvey(project: Project, { checksJoined }: Scope, options: CommonOptions) {
  return summariseJoined(project, {
    isCacheInDoubt: checksJoined === true,
    options,
    async survey(inner) {
      const { cache, renderer } = await survey(inner, { checksJoined }, options);
      return { cache, summary: renderer.summaryOf(ROOT) };
    },
  });
}

async function surveyWith(project: Project, cache: Cache, scope: Scope, options: CommonOptions): Promise<Survey> {
  const { root } = project;
  const { parseInProcess, signal } = options;
  const pace = createPacer(options);
  const rebuilding = scope.rebuild === true || cache.head?.setupHash !== hashOfSetup(project);
  // While a pair is known to be stale, refreshing it from the cache would clear its mark and leave it stale.
  const named = rebuilding || cache.head?.backlog.kind !== "none" ? undefined : scope.paths;
  await pace({ phase: "scan", done: 0, total: 1 });
  const { edits, dirs } = named ? await triage(project, cache, named) : { edits: [], dirs: [ROOT] };
  const scans = await scanAll(project, cache, dirs, pace);
  const delta = await extractChanges({ root, cache, pace, parseInProcess, signal, rebuilding }, scans, edits);
  if (named && delta.files.some(changesEmbeds)) return surveyWith(project, new Cache(root), {}, options);
  const affected = rebuilding ? await linkEverything(cache, pace) : await linkChanges(cache, delta, pace);
  if (delta.files.some(changesSlogans)) for (const { listing } of cache.subtree(ROOT)) affected.add(listing.dir);

  const joined = await summariseForSurvey(project, scope, options);
  const renderer = new Renderer(project, cache, joined, { parseInProcess, signal });
  const touched = [
    ...scans.map(({ top }) => top),
    ...project.joined.map(({ dir }) => cache.nearestMapped(dirOf(dir))),
    ...(named ?? []).filter((path) => isMappedFile(cache, path)).map(dirOf),
  ];
  const inspected = new Set([
    ...scans.flatMap(({ listings }) => listings.map(({ dir }) => dir)),
    ...touched,
    ...touched.flatMap(ancestorsOf),
  ]);
  for (const dir of inspected) if (!affected.has(dir) && renderer.hasNewInput(dir)) affected.add(dir);
  await renderer.renderUpwards(affected, pace);

  const outdated: PairComparison[] = [];
  const compared = [...new Set([...inspected, ...renderer.renderings.keys()])];
  for (const [done, dir] of compared.entries()) {
    await pace({ phase: "model", done: compared.length + done, total: 2 * compared.length });
    const pair = await findOutdated(root, cache, renderer, dir);
    if (pair) outdated.push(pair);
  }
  // Whatever replaced an artifact may have changed sources too, and the cache would then write old maps over new ones.
  if (named && outdated.some((pair) => wasReplaced(cache, pair)))
    return surveyWith(project, new Cache(root), {}, options);
  const isMapped = (dir: string): boolean => cache.isMapped(dir);
  const stray = scans.flatMap(({ artifacts }) => artifacts).filter((path) => !isMapped(dirOf(path)));
  const listed = new Set(stray);
  const left = delta.vanished
    .flatMap(({ listing: { dir } }) => [indexPathOf(dir), mapPathOf(dir)])
    .filter((path) => !listed.has(path));
  return {
    project,
    cache,
    renderer,
    pace,
    scans,
    delta,
    outdated,
    orphans: keepOurs(root, stray, isMapped),
    hiddenOrphans: keepOurs(root, left, isMapped),
  };
}

/** The pipeline that `init`, `patch` and `validate` share: discover, extract, model, render, compare. */
export async function survey(project: Project, scope: Scope, options: CommonOptions): Promise<Survey> {
  try {
    return await surveyWith(project, new Cache(project.root), scope, options);
  } catch (error) {
    if (!(error instanceof DamagedCacheError)) throw error;
    return surveyWith(project, new Cache(project.root), { rebuild: true, checksJoined: scope.checksJoined }, options);
  }
}
