import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { dirOf, indexPathOf, mapPathOf, ROOT } from "@project-map/core-model";
import { diagnosed } from "../base/diagnostic.js";
import { guardWrite } from "../base/errors.js";
import { type CommonOptions, requireOptions } from "../base/options.js";
import { createPacer } from "../base/pacer.js";
import type { CleanResult } from "../base/results.js";
import { Cache } from "../cache/cache.js";
import { listPaths } from "../discovery/list-paths.js";
import { findRoot, openProject, refuseUnmappable } from "../discovery/project.js";
import { cleanedMarkOf, findMappedSibling } from "../discovery/worktrees.js";
import { withLock } from "../disk/lock.js";
import { statOf } from "../disk/read-file.js";
import { emptyState, removeEmptyState } from "../disk/remove-state.js";
import { STATE_DIR } from "../disk/state-dir.js";
import { keepOurs } from "../pipeline/compare.js";
import { applyGitPolicy } from "../pipeline/git-policy.js";
import { removeArtifacts } from "../pipeline/remove.js";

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

/** Undoes `init`: removes the artifacts, the cache and our ignore rules. The config stays. */
export async function clean(options: CleanOptions = {}): Promise<CleanResult> {
  requireOptions("clean", options);
  const project = await openProject(options.cwd);
  const { root } = project;
  refuseUnmappable(root);
  const all = options.all === true;
  const result = await withLock(root, options, async () => {
    const cached = new Set(new Cache(root).subtree(ROOT).map(({ listing }) => listing.dir));
    const listed = await listPaths(project, ROOT, () => false, createPacer(options));
    const candidates = [...listed, ...[...cached].flatMap((dir) => [indexPathOf(dir), mapPathOf(dir)])];
    const { removed, failures } = removeArtifacts(
      root,
      keepOurs(root, candidates, (dir) => cached.has(dir)),
    );
    // Whatever could not be removed stays hidden from git.
    if (failures.length === 0) await applyGitPolicy(project, undefined);
    for (const former of findFormerRoots(root, [...cached, ...removed.map(dirOf)])) {
      await withLock(former, options, async () => {
        if (failures.length === 0) await applyGitPolicy({ ...project, root: former }, undefined);
        emptyState(former, all);
      });
      removeEmptyState(former);
    }
    emptyState(root, all);
    const mark = findMappedSibling(root) && cleanedMarkOf(root);
    if (mark) guardWrite(mark, () => writeFileSync(mark, ""));
    return { root, removed, failures, ...diagnosed(project.diagnostics) };
  });
  removeEmptyState(root);
  return result;
}
