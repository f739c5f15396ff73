import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { dirOf, indexPathOf, mapPathOf, ROOT } from "@project-map/core-model";
import { diagnosed } from "../base/diagnostic.js";
import { guardWrite, systemCode } from "../base/errors.js";
import { type CommonOptions, requireOptions } from "../base/options.js";
import { createPacer } from "../base/pacer.js";
import type { Adjustment, CleanResult } from "../base/results.js";
import { Cache } from "../cache/cache.js";
import { inEachJoined } from "../discovery/joined.js";
import { listPaths } from "../discovery/list-paths.js";
import { withJoined } from "../discovery/open-project.js";
import { findRoot, openAlone, type Project, refuseUnmappable } from "../discovery/project.js";
import { cleanedMarkOf, findMappedSibling } from "../discovery/worktrees.js";
import { withLock } from "../disk/lock.js";
import { statOf } from "../disk/read-file.js";
import { emptyState, removeEmptyState } from "../disk/remove-state.js";
import { STATE_DIR } from "../disk/state-dir.js";
import { keepOurs } from "../pipeline/compare.js";
import { applyGitPolicy } from "../pipeline/git-policy.js";
import { removeArtifacts } from "../pipeline/remove.js";
import { removeExclusions } from "../safeguards/exclusions.js";
import { removeGitHooks } from "../safeguards/git-hooks.js";
import { mergeClean } from "./merge-results.js";

export interface CleanOptions extends CommonOptions {
  /** Also remove the enrichment notes, which were paid for. */
  readonly all?: boolean | undefined;
}

/** Directories on which `init` ran before this root took them over. */
function findFormerRoots(root: string, dirs: Iterable<string>): string[] {
  const isFormerRoot = (dir: string): boolean =>
    statOf(join(dir, STATE_DIR))?.isDirectory() === true && findRoot(dir) !== dir;
  return [...new Set(dirs)].flatMap((dir) => (dir === ROOT ? [] : join(root, dir))).filter(isFormerRoot);
}

async function cleanAlone(project: Project, options: CleanOptions): Promise<CleanResult> {
  const { root } = project;
  const all = options.all === true;
  const result = await withLock(root, options, async () => {
    const cached = new Set(new Cache(root).subtree(ROOT).map(({ listing }) => listing.dir));
    const listed = await listPaths(project, ROOT, () => false, createPacer(options));
    const candidates = [...listed, ...[...cached].flatMap((dir) => [indexPathOf(dir), mapPathOf(dir)])];
    const { removed, failures } = removeArtifacts(
      root,
      keepOurs(root, candidates, (dir) => cached.has(dir)),
    );
    const adjusted: Adjustment[] = [];
    // Whatever could not be removed stays hidden from git and from packagers.
    const isGone = failures.length === 0;
    const restore = async (each: Project): Promise<void> => {
      if (!isGone) return;
      await applyGitPolicy(each, undefined);
      for (const undone of [await removeGitHooks(each), await removeExclusions(each)]) {
        adjusted.push(...undone.adjusted);
        failures.push(...undone.failures);
      }
    };
    await restore(project);
    for (const former of findFormerRoots(root, [...cached, ...removed.map(dirOf)])) {
      await withLock(former, options, async () => {
        await restore({ ...project, root: former });
        emptyState(former, all);
      });
      removeEmptyState(former);
    }
    emptyState(root, all);
    const mark = findMappedSibling(root) && cleanedMarkOf(root);
    if (mark) guardWrite(mark, () => writeFileSync(mark, ""));
    return { root, removed, adjusted, failures, ...diagnosed(project.diagnostics) };
  });
  removeEmptyState(root);
  return result;
}

/** A repository in which we never ran is left alone, and so need not be writable. */
function hasTraces({ root, initialized, joined }: Project): boolean {
  return initialized || statOf(join(root, STATE_DIR)) !== undefined || joined.some(({ project }) => hasTraces(project));
}

async function cleanProject(project: Project, options: CleanOptions): Promise<CleanResult> {
  // The folder goes first, so that its hooks stop before the repositories lose their maps.
  const own = await cleanAlone(project, options);
  return mergeClean(
    own,
    await inEachJoined(project, async (inner) => (hasTraces(inner) ? cleanProject(inner, options) : undefined)),
  );
}

/** Undoes `init`: removes the artifacts, the cache, and what it added to other tools' files. The config stays. */
export async function clean(options: CleanOptions = {}): Promise<CleanResult> {
  requireOptions("clean", options);
  const alone = await openAlone(options.cwd);
  refuseUnmappable(alone.root);
  // A folder that has come to hold too many repositories can still be rid of its own maps.
  const project = await withJoined(alone).catch((error: unknown): Project => {
    if (systemCode(error) !== "refused" || !alone.initialized) throw error;
    const message =
      "The folder holds too many repositories to work as one, so their maps were left. Run `project-map clean` in each.";
    return { ...alone, diagnostics: [...alone.diagnostics, { code: "repository-left-out", message }] };
  });
  return cleanProject(project, options);
}
