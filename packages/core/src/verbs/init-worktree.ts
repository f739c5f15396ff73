import { join } from "node:path";
import type { Diagnostic } from "../base/diagnostic.js";
import type { CommonOptions } from "../base/options.js";
import type { Failure } from "../base/results.js";
import { CONFIG_NAME } from "../config/config-name.js";
import { findLeaks, warnOfLeaks } from "../diagnostics/neighbour-check.js";
import { warnOfTracking } from "../diagnostics/setup-check.js";
import { openProject } from "../discovery/open-project.js";
import { isInitialized, refuseUnmappable } from "../discovery/project.js";
import { refuseSparseCheckout } from "../discovery/sparse-checkout.js";
import { withholdMaps } from "../discovery/worktrees.js";
import { copyNotes } from "../disk/note-store.js";
import { statOf } from "../disk/read-file.js";
import { emptyState, removeEmptyState } from "../disk/remove-state.js";
import { NOTES_DIR } from "../disk/state-dir.js";
import { surveyToWrite } from "../pipeline/run.js";
import { applyWrites, writesOf } from "../pipeline/write.js";

const WITHHELD = "So this worktree was not mapped. Run `project-map init` here, or do this yourself:";

/**
 * `init` for a new worktree, with the notes of its mapped sibling. Nobody asked for it, so it adds no exclusion, and
 * writes no map that would need one. Committed maps come with a checkout or not at all.
 */
export async function initWorktree(
  root: string,
  sibling: string,
  options: CommonOptions,
): Promise<{ failures: readonly Failure[]; diagnostics: Diagnostic[] }> {
  const project = await openProject(root, ".");
  if (project.config.gitPolicy === "commit") return { failures: [], diagnostics: [] };
  refuseUnmappable(root);
  const hadNotes = statOf(join(root, NOTES_DIR)) !== undefined;
  copyNotes(sibling, root);
  await refuseSparseCheckout(project);
  const result = await surveyToWrite(project, { rebuild: true }, options, async (found) => {
    // An `init` may have held the lock before.
    const leaks = isInitialized(root) ? [] : await findLeaks(found);
    if (leaks.length === 0) {
      const { failures } = await applyWrites(found, found.outdated.flatMap(writesOf));
      return { failures, diagnostics: (await warnOfTracking(found)).filter(({ code }) => code === "maps-untracked") };
    }
    const settings = leaks.flatMap(({ path, exclusions }) => [path, ...exclusions.map(({ file }) => file)]);
    withholdMaps(root, [CONFIG_NAME, ...settings]);
    emptyState(root, !hadNotes);
    return { failures: [], diagnostics: warnOfLeaks(leaks, () => WITHHELD) };
  });
  if (!isInitialized(root)) removeEmptyState(root);
  return result;
}
