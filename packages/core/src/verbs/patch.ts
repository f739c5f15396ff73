import { join } from "node:path";
import { isWithin, joinPath, type PatchMode, ROOT } from "@project-map/core-model";
import { type Diagnostic, diagnosed } from "../base/diagnostic.js";
import { ProjectMapError } from "../base/errors.js";
import { type CommonOptions, requireOptions } from "../base/options.js";
import type { Failure, PatchResult } from "../base/results.js";
import { warnOfChangedFiles, warnOfMissingPath } from "../diagnostics/file-check.js";
import { inEachJoined, isOwnPath, pathsIn } from "../discovery/joined.js";
import { openProject } from "../discovery/open-project.js";
import { isInitialized, type Project, requireMaps } from "../discovery/project.js";
import { warnOfSparseCheckout } from "../discovery/sparse-checkout.js";
import { statOf } from "../disk/read-file.js";
import type { RecordChange } from "../pipeline/extract.js";
import { toNamedPath } from "../pipeline/named-paths.js";
import { changesOf, repair } from "../pipeline/repair.js";
import { markUnfinished, surveyToWrite } from "../pipeline/run.js";
import { mapJoinedWorktrees, mapNewWorktree } from "./map-worktree.js";
import { mergePatch } from "./merge-results.js";
import { GIT_HOOK_PATIENCE_MS, mayPatchAfterGit, warnOfLostExclusions } from "./patch-after-git.js";

export interface PatchOptions extends CommonOptions {
  /** The changed files or directories, absolute or relative to `cwd`. Without any, the changes are found. */
  readonly files?: readonly string[] | undefined;
  /** Default: `auto`, which sizes the patch from what changed. */
  readonly patchMode?: PatchMode | "auto" | undefined;
  /** The call comes from a git hook. It then does nothing where there are no maps or git tracks them, and waits only briefly for the lock. */
  readonly gitHook?: boolean | undefined;
  /** As for `init`, should a new joined repository have to be mapped. */
  readonly script?: string | undefined;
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

/** What a caller inside core decides about a patch. */
export interface PatchRules {
  /** Whether to map a joined repository that has no maps yet. */
  mayMap(project: Project): boolean;
  /** Whether to patch one that has. Default: always. */
  mayPatch?(project: Project): boolean;
  /** Hands over what the changed files held before, with their paths from the root. */
  tell?(files: readonly RecordChange[]): void;
}

/** For a patch that the user did not ask for. */
export const MAP_NOTHING_NEW: PatchRules = { mayMap: () => false };

function nothingIn({ root, diagnostics }: Project, ...more: Diagnostic[]): PatchResult {
  return { root, ...NOTHING_PATCHED, ...diagnosed([...diagnostics, ...more]) };
}

/** `named` is undefined where the changes are to be found, and empty where all of them lie in joined repositories. */
async function patchAlone(
  project: Project,
  named: readonly string[] | undefined,
  options: PatchOptions,
  { tell }: PatchRules,
): Promise<PatchResult> {
  const { patchMode = "auto", gitHook } = options;
  const sparse = await warnOfSparseCheckout(project);
  if (sparse) {
    markUnfinished(project.root);
    return nothingIn(project, sparse);
  }
  return surveyToWrite(project, { paths: named }, options, async (found) => {
    const result = await repair(found, changesOf(found, named), patchMode === "auto" ? undefined : patchMode);
    tell?.(found.delta.files);
    const touched = new Set([...result.changed, ...result.refreshed, ...result.removed]);
    const hadEffect = (path: string): boolean =>
      touched.has(path) || found.cache.isMapped(path) || result.changed.some((changed) => isWithin(changed, path));
    const ignored = (named ?? []).filter((path) => !hadEffect(path));
    const absent = ignored.filter((path) => !statOf(join(project.root, path)));
    const diagnostics = [
      ...project.diagnostics,
      ...warnOfChangedFiles(found),
      ...absent.map(warnOfMissingPath),
      ...(gitHook && !named ? await warnOfLostExclusions(found) : []),
    ];
    return { root: project.root, ...result, ignored, ...diagnosed(diagnostics) };
  });
}

async function mapNewRepository(project: Project, options: PatchOptions, rules: PatchRules): Promise<PatchResult> {
  if (!rules.mayMap(project)) {
    return nothingIn(project, {
      code: "repository-left-out",
      message: "There are no maps yet. Run `project-map init`.",
    });
  }
  const { initProject } = await import("./init.js");
  const { root, written, removed, failures, adjusted, diagnostics } = await initProject(project, options);
  const writes = { repositories: [ROOT], changed: [ROOT], refreshed: written, written, removed, failures, adjusted };
  const size = { patchMode: "structural", reasons: ["directory-shape change"] } as const;
  return { root, ...NOTHING_PATCHED, ...size, ...writes, ...diagnosed(diagnostics) };
}

/** The joined repositories come first, since the pairs above them are made from theirs. */
async function patchProject(
  project: Project,
  named: readonly string[] | undefined,
  options: PatchOptions,
  rules: PatchRules,
): Promise<PatchResult> {
  if (options.gitHook && !(await mayPatchAfterGit(project))) return nothingIn(project);
  const isConcerned = ({ path }: Failure): boolean => !named || pathsIn(path, named).length > 0;
  const joined = await inEachJoined(project, async (inner, dir) => {
    const paths = named && pathsIn(dir, named);
    if (paths?.length === 0) return undefined;
    if (!isInitialized(inner.root)) return mapNewRepository(inner, options, rules);
    if (rules.mayPatch?.(inner) === false) return undefined;
    const tell: PatchRules["tell"] = (files) =>
      rules.tell?.(files.map((file) => ({ ...file, path: joinPath(dir, file.path) })));
    return patchProject(inner, paths, options, { ...rules, tell });
  });
  const ownPaths = named?.filter((path) => isOwnPath(project, path));
  const own = await patchAlone(project, ownPaths, options, rules);
  return mergePatch(own, { ...joined, failures: joined.failures.filter(isConcerned) });
}

/** Brings the artifacts up to date after a change. */
export function patch(options: PatchOptions = {}): Promise<PatchResult> {
  return patchBy(options?.gitHook ? MAP_NOTHING_NEW : { mayMap: () => true }, options);
}

export async function patchBy(rules: PatchRules, options: PatchOptions): Promise<PatchResult> {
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
  if (!options.gitHook) {
    if (!project.initialized && mapping[0]) throw new ProjectMapError("not-initialized", mapping[0].message);
    requireMaps(project);
    mapping.push(...(await mapJoinedWorktrees(project, options)));
  }
  const named = files.length > 0 ? [...new Set(files.map((file) => toNamedPath(project, file)))] : undefined;
  const patience = options.gitHook ? { lockDeadline: Date.now() + GIT_HOOK_PATIENCE_MS } : {};
  const diagnostics = [...project.diagnostics, ...mapping];
  return patchProject({ ...project, diagnostics }, named, { ...patience, ...options }, rules);
}
