import { dirname } from "node:path";
import { INDEX_NAME, isArtifactPath, joinPath, MAP_NAME, ROOT } from "@project-map/core-model";
import { kindOf } from "@project-map/source-facts";
import { aboutPaths, type Diagnostic } from "../base/diagnostic.js";
import { namePaths } from "../base/wording.js";
import { CONFIG_NAME } from "../config/config-name.js";
import { runGit, splitOnNul } from "../discovery/git.js";
import { findRoot, hasRootArtifact, type Project } from "../discovery/project.js";
import { statOf } from "../disk/read-file.js";
import { NOT_EXCLUDED } from "../disk/state-dir.js";
import type { Survey } from "../pipeline/survey.js";

/** Committed maps that describe an uncommitted file fail validation in every other clone. */
async function warnOfUntracked({ project, scans }: Survey): Promise<Diagnostic[]> {
  const listed = splitOnNul((await runGit(project.root, ["ls-files", "-z", "-o", "--exclude-standard"])) ?? "");
  const paths = listed.filter((path) => !isArtifactPath(path) && scans.some(({ entries }) => entries.has(path)));
  if (paths.length === 0) return [];
  const message = `The maps describe untracked files: ${namePaths(paths)}. Commit them with the maps, or ignore them.`;
  return [aboutPaths("untracked-sources", paths, message)];
}

/** Under `commit`, another rule may hide the maps, such as the block that a second worktree still needs. */
async function warnOfHidden(root: string): Promise<Diagnostic[]> {
  const [rule] = ((await runGit(root, ["check-ignore", "-v", INDEX_NAME])) ?? "").split("\t");
  if (!rule || /:\d+:!/.test(rule)) return [];
  const message = `Git ignores the maps (${rule}), so they will not be committed. Add "!.pi-map*.md" to the end of .gitignore.`;
  return [{ code: "maps-ignored", message }];
}

/** Our ignore rules do not hide what git already tracks, and a .gitignore outranks them. */
async function warnOfVisible({ root, config }: Project): Promise<Diagnostic[]> {
  const listed = await runGit(root, ["ls-files", "-t", "-c", "-o", "--exclude-standard", "--", INDEX_NAME, MAP_NAME]);
  if (listed === undefined) {
    const message = "Git is not on the PATH, so the maps were not hidden from it. Add it, and run init again.";
    return [{ code: "git-missing", message }];
  }
  if (listed === "") return [];
  if (listed.startsWith("?") && statOf(`${root}/${NOT_EXCLUDED}`)) {
    const message =
      "Git shows the maps as untracked, because .git/info/exclude is read-only here, as in an agent's sandbox. " +
      "Do not commit them: the next init or patch that can write there hides them.";
    return [{ code: "maps-untracked", message }];
  }
  if (listed.startsWith("?")) {
    const remedy = 'Run `project-map init`. If a "!" rule in .gitignore brings them back, set "gitPolicy": "ignore".';
    return [{ code: "maps-untracked", message: `Git shows the maps as untracked. ${remedy}` }];
  }
  const remedy = `Set "gitPolicy": "commit", or run: git rm -q --cached '*.pi-map*.md'`;
  const message = `Git tracks the maps, so "gitPolicy": "${config.gitPolicy}" cannot hide them. ${remedy}`;
  return [{ code: "maps-tracked", message }];
}

/** Warns where what git sees is at odds with the policy. */
export async function warnOfTracking(found: Survey): Promise<Diagnostic[]> {
  const { project } = found;
  if (!project.gitTop) return [];
  if (project.config.gitPolicy !== "commit") return warnOfVisible(project);
  return [...(await warnOfHidden(project.root)), ...(await warnOfUntracked(found))];
}

/** Only a config or a repository of its own keeps an enclosing project's maps out of a directory. */
export function warnOfEnclosingProject({ root, gitTop }: Project): Diagnostic[] {
  if (root === gitTop || statOf(`${root}/${CONFIG_NAME}`)) return [];
  const outer = findRoot(dirname(root));
  if (!hasRootArtifact(outer)) return [];
  const message = `${outer} is mapped too, and its next patch replaces these maps. To keep them, add a ${CONFIG_NAME} holding {} here.`;
  return [{ code: "enclosing-project", message }];
}

/** A repository that only gathers others gets a map that describes none of them. */
export function warnOfOnlyRepositories({ project, cache }: Survey): Diagnostic[] {
  if (project.joined.length + project.unopened.length > 0) return [];
  const shards = cache.subtree(ROOT);
  if (shards.some(({ files }) => [...files.keys()].some((name) => kindOf(name) === "source"))) return [];
  const paths = shards.flatMap(({ listing: { dir, folded } }) =>
    folded.flatMap(({ name, reason }) => (reason === "nested repository" ? joinPath(dir, name) : [])),
  );
  if (paths.length === 0) return [];
  const message = `All the code here is in other repositories: ${namePaths(paths)}. To join them, name them under "include" in ${CONFIG_NAME}.`;
  return [aboutPaths("only-repositories", paths, message)];
}
