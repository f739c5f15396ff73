import { join } from "node:path";
import { isWithin, type PatchMode } from "@project-map/core-model";
import { diagnosed } from "../base/diagnostic.js";
import { ProjectMapError } from "../base/errors.js";
import { type CommonOptions, requireOptions } from "../base/options.js";
import type { PatchResult } from "../base/results.js";
import { warnOfChangedFiles, warnOfMissingPath } from "../diagnostics/file-check.js";
import { openProject, requireMaps } from "../discovery/project.js";
import { warnOfSparseCheckout } from "../discovery/sparse-checkout.js";
import { statOf } from "../disk/read-file.js";
import type { Delta } from "../pipeline/extract.js";
import { toNamedPath } from "../pipeline/named-paths.js";
import { changesOf, repair } from "../pipeline/repair.js";
import { markUnfinished, surveyToWrite } from "../pipeline/run.js";
import { mapNewWorktree } from "./map-worktree.js";
import { GIT_HOOK_PATIENCE_MS, mayPatchAfterGit, warnOfLostExclusions } from "./patch-after-git.js";

export interface PatchOptions extends CommonOptions {
  /** The changed files or directories, absolute or relative to `cwd`. Without any, the changes are found. */
  readonly files?: readonly string[] | undefined;
  /** Default: `auto`, which sizes the patch from what changed. */
  readonly patchMode?: PatchMode | "auto" | undefined;
  /** The call comes from a git hook. It then does nothing where there are no maps or git tracks them, and waits only briefly for the lock. */
  readonly gitHook?: boolean | undefined;
}

const NOTHING_PATCHED = {
  patchMode: "small",
  reasons: [],
  changed: [],
  refreshed: [],
  dirty: [],
  written: [],
  removed: [],
  failures: [],
  ignored: [],
} as const;

/** Brings the artifacts up to date after a change. */
export function patch(options: PatchOptions = {}): Promise<PatchResult> {
  return patchAndTell(options, () => {});
}

/** As `patch`, for a caller that also wants to know what the changed files held before. */
export async function patchAndTell(options: PatchOptions, tell: (delta: Delta) => void): Promise<PatchResult> {
  requireOptions("patch", options);
  const { files = [], patchMode = "auto" } = options;
  if (!Array.isArray(files) || files.some((file) => typeof file !== "string")) {
    throw new ProjectMapError("usage", 'files must be an array of paths, such as ["src/auth.ts"].');
  }
  if (!["auto", "small", "structural"].includes(patchMode)) {
    throw new ProjectMapError(
      "usage",
      `There is no patch mode ${JSON.stringify(patchMode)}. Use auto, small or structural.`,
    );
  }
  const mapping = options.gitHook ? [] : await mapNewWorktree(options);
  const project = await openProject(options.cwd);
  if (options.gitHook && !(await mayPatchAfterGit(project)))
    return { root: project.root, ...NOTHING_PATCHED, ...diagnosed(project.diagnostics) };
  if (!project.initialized && mapping[0]) throw new ProjectMapError("not-initialized", mapping[0].message);
  requireMaps(project);
  const named = [...new Set(files.map((file) => toNamedPath(project, file)))];
  const sparse = await warnOfSparseCheckout(project);
  if (sparse) {
    markUnfinished(project.root);
    return { root: project.root, ...NOTHING_PATCHED, ...diagnosed([...project.diagnostics, sparse]) };
  }
  const patience = options.gitHook ? { lockDeadline: Date.now() + GIT_HOOK_PATIENCE_MS } : {};
  const scope = { paths: named.length > 0 ? named : undefined };
  return surveyToWrite(project, scope, { ...patience, ...options }, async (found) => {
    const result = await repair(found, changesOf(found, named), patchMode === "auto" ? undefined : patchMode);
    tell(found.delta);
    const touched = new Set([...result.changed, ...result.refreshed, ...result.removed]);
    const hadEffect = (path: string): boolean =>
      touched.has(path) || found.cache.isMapped(path) || result.changed.some((changed) => isWithin(changed, path));
    const ignored = named.filter((path) => !hadEffect(path));
    const absent = ignored.filter((path) => !statOf(join(project.root, path)));
    const diagnostics = [
      ...project.diagnostics,
      ...mapping,
      ...warnOfChangedFiles(found),
      ...absent.map(warnOfMissingPath),
      ...(options.gitHook && named.length === 0 ? await warnOfLostExclusions(found) : []),
    ];
    return { root: project.root, ...result, ignored, ...diagnosed(diagnostics) };
  });
}
