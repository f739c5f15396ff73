import { INDEX_NAME } from "@project-map/core-model";
import type { Diagnostic } from "../base/diagnostic.js";
import { runGit } from "../discovery/git.js";
import type { Project } from "../discovery/project.js";
import { isGitignoreInStep } from "../pipeline/git-policy.js";
import type { Survey } from "../pipeline/survey.js";

/** Git waits for its hook. The next patch finds what this one gave up on. */
export const GIT_HOOK_PATIENCE_MS = 10_000;

/** A hook maps nothing unasked, and changes no tracked file, which would stop a rebase or the next checkout. */
export async function mayPatchAfterGit(project: Project): Promise<boolean> {
  const { root, initialized, config, gitTop } = project;
  if (!initialized || config.gitPolicy === "commit" || !isGitignoreInStep(project)) return false;
  return !gitTop || !(await runGit(root, ["ls-files", "--", INDEX_NAME]));
}

/** A checkout may bring settings that lack our exclusion, and the hook may not add it. */
export async function warnOfLostExclusions(found: Survey): Promise<Diagnostic[]> {
  if (!found.project.config.excludeFromPackages) return [];
  const { findLeaks, sendToInit } = await import("../diagnostics/neighbour-check.js");
  const curable = (await findLeaks(found)).filter(({ exclusions }) => exclusions.length > 0);
  return sendToInit(found.project, curable);
}
