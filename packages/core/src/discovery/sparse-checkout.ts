import { join } from "node:path";
import { INDEX_NAME, isArtifactPath } from "@project-map/core-model";
import { quotePath } from "@project-map/renderer";
import type { Diagnostic } from "../base/diagnostic.js";
import { ProjectMapError } from "../base/errors.js";
import { statOf } from "../disk/read-file.js";
import { runGit, splitOnNul } from "./git.js";
import { compileConfigGlobs } from "./globs.js";
import type { Project } from "./project.js";
import { gitDirOf } from "./worktrees.js";

/** The tracked files that a sparse checkout leaves out, where maps that are committed describe them. */
async function listLeftOut({ root, gitTop, config }: Project): Promise<string[]> {
  if (!gitTop || !statOf(join(gitDirOf(gitTop), "info/sparse-checkout"))) return [];
  // The config may be among what is left out.
  if (config.gitPolicy !== "commit" && !(await runGit(root, ["ls-files", "--", INDEX_NAME]))) return [];
  const { isKept } = await compileConfigGlobs(config);
  const entries = splitOnNul((await runGit(root, ["ls-files", "-z", "-t"])) ?? "");
  const skipped = entries.filter((entry) => entry.startsWith("S ")).map((entry) => entry.slice(2));
  return skipped.filter((path) => isKept(path) && !statOf(join(root, path)));
}

/** Maps made from a part of the tree would lose the rest, so while this is defined none may be written. */
export async function warnOfSparseCheckout(project: Project): Promise<Diagnostic | undefined> {
  const paths = await listLeftOut(project);
  if (paths.length === 0) return undefined;
  const example = quotePath(paths.find((path) => !isArtifactPath(path)) ?? paths[0] ?? "");
  const cause = `The committed maps describe files that this sparse checkout lacks, such as ${example}`;
  const remedy = "Use a full checkout, or run `git sparse-checkout disable` first.";
  return { code: "sparse-checkout", message: `${cause}, so they are neither changed nor checked here. ${remedy}` };
}

export async function refuseSparseCheckout(project: Project): Promise<void> {
  const warning = await warnOfSparseCheckout(project);
  if (warning) throw new ProjectMapError("refused", warning.message);
}
