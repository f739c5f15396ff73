import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { CommonOptions } from "../base/options.js";
import { Cache } from "../cache/cache.js";
import { DamagedCacheError } from "../cache/cache-files.js";
import { isInitialized, type Project, requireMaps } from "../discovery/project.js";
import { attempt, withLock } from "../disk/lock.js";
import { statOf } from "../disk/read-file.js";
import { ensureStateDir, NOT_EXCLUDED, UNFINISHED } from "../disk/state-dir.js";
import { applyGitPolicy } from "./git-policy.js";
import { hashOfSetup } from "./setup-hash.js";
import { type Scope, type Survey, survey } from "./survey.js";

/** Makes the next patch check the whole tree. Where this cannot be written, no cache can be saved either. */
export function markUnfinished(root: string): void {
  attempt(() => writeFileSync(join(root, UNFINISHED), "", { flag: "wx" }));
}

/** Surveys under the lock, for a last step that writes. */
export function surveyToWrite<T>(
  project: Project,
  scope: Scope,
  options: CommonOptions,
  finish: (found: Survey) => Promise<T>,
): Promise<T> {
  const { root, config } = project;
  return withLock(root, options, async () => {
    // `clean` may have held the lock before.
    if (!scope.rebuild) requireMaps({ ...project, initialized: isInitialized(root) });
    const paths = statOf(join(root, UNFINISHED)) ? undefined : scope.paths;
    markUnfinished(root);
    // This comes before discovery, because it may create a .gitignore that the root pair lists.
    if (scope.rebuild || new Cache(root).head?.setupHash !== hashOfSetup(project) || statOf(join(root, NOT_EXCLUDED))) {
      ensureStateDir(root, config.gitPolicy);
      await applyGitPolicy(project, config.gitPolicy);
    }
    let result: T;
    try {
      result = await finish(await survey(project, { ...scope, paths }, options));
    } catch (error) {
      // The last step may load shards that the survey did not need.
      if (!(error instanceof DamagedCacheError)) throw error;
      result = await finish(await survey(project, { rebuild: true }, options));
    }
    attempt(() => rmSync(join(root, UNFINISHED), { recursive: true }));
    return result;
  });
}
