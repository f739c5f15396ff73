import { INDEX_NAME } from "@project-map/core-model";
import { runGit } from "../discovery/git.js";
import type { Project } from "../discovery/project.js";
import { isGitignoreInStep } from "../pipeline/git-policy.js";

/** Git waits for its hook. The next patch finds what this one gave up on. */
export const GIT_HOOK_PATIENCE_MS = 10_000;

/** A hook maps nothing unasked, and changes no tracked file, which would stop a rebase or the next checkout. */
export async function mayPatchAfterGit(project: Project): Promise<boolean> {
  const { root, initialized, config, gitTop } = project;
  if (!initialized || config.gitPolicy === "commit" || !isGitignoreInStep(project)) return false;
  return !gitTop || !(await runGit(root, ["ls-files", "--", INDEX_NAME]));
}
