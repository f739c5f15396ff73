import { INDEX_NAME, isArtifactPath, isWithin, MAP_NAME, ROOT } from "@project-map/core-model";
import { ProjectMapError } from "../base/errors.js";
import type { Pace } from "../base/pacer.js";
import { statOf } from "../disk/read-file.js";
import { STATE_DIR } from "../disk/state-dir.js";
import { gitFailure, runGit, splitOnNul } from "./git.js";
import type { PathMatcher } from "./globs.js";
import type { Project } from "./project.js";
import { isUnlisted, UNLISTED } from "./unlisted.js";
import { walkTree } from "./walk-tree.js";

export const MAX_FILES = 200_000;

export function refuseTooMany(root: string, count: number): void {
  if (count <= MAX_FILES) return;
  const remedy = 'Map a part with `project-map init <dir>`, or leave some out with .gitignore or "ignore"';
  throw new ProjectMapError("refused", `${root} holds more than ${MAX_FILES} files. ${remedy}.`);
}

async function listWithGit(root: string, scope: string): Promise<string[] | undefined> {
  // Patterns on the command line outrank all others, so artifacts are listed although git ignores them.
  const patterns = [`!${INDEX_NAME}`, `!${MAP_NAME}`, "node_modules", STATE_DIR].flatMap((rule) => ["-x", rule]);
  const args = ["--literal-pathspecs", "ls-files", "-z", "-c", "-o", "--exclude-standard", ...patterns, "--", scope];
  const isMapped = scope === ROOT && statOf(`${root}/${INDEX_NAME}`)?.isFile();
  const output = await runGit(root, args);
  // To believe this would delete every map. An empty subtree is listed again from its parent, and so ends up here.
  if (isMapped && output === "")
    throw gitFailure(root, "ls-files", `it listed no file, although ${INDEX_NAME} is there.`);
  // A file in a merge conflict is listed once per stage, and a nested repository ends in a slash.
  return output === undefined ? undefined : [...new Set(splitOnNul(output).map((path) => path.replace(/\/$/, "")))];
}

async function listWithoutGit(
  { root, joined }: Project,
  rulesFrom: string,
  isKept: PathMatcher,
  pace: Pace,
): Promise<string[]> {
  const paths: string[] = [];
  let files = 0;
  await walkTree({ root, rulesFrom, unlisted: UNLISTED, repositories: joined.map(({ dir }) => dir), pace }, (path) => {
    if (!isArtifactPath(path)) {
      if (!isKept(path)) return;
      refuseTooMany(root, ++files);
    }
    paths.push(path);
  });
  return paths;
}

/** True where the root is a directory that an enclosing repository ignores. */
async function isIgnoredRoot({ root, gitTop }: Project): Promise<boolean> {
  return root !== gitTop && Boolean(await runGit(root, ["check-ignore", "."]));
}

/** All artifacts, and the files, nested repositories and closed directories that git's rules and `isKept` leave. Some may no longer exist. */
export async function listPaths(project: Project, scope: string, isKept: PathMatcher, pace: Pace): Promise<string[]> {
  const { root, gitTop } = project;
  const useGit = gitTop !== undefined && !(await isIgnoredRoot(project));
  const paths =
    (useGit ? await listWithGit(root, scope) : undefined) ??
    (await listWithoutGit(project, useGit ? gitTop : root, isKept, pace));
  const isInScope = (path: string): boolean => scope === ROOT || path.startsWith(`${scope}/`);
  const kept = paths.filter((path) => !isUnlisted(path) && isInScope(path) && (isArtifactPath(path) || isKept(path)));
  if (project.joined.length === 0) return kept;
  // Git may ignore a joined repository, or still track files from before the directory became one.
  const joined = project.joined.map(({ dir }) => dir);
  return [...kept.filter((path) => !joined.some((dir) => isWithin(path, dir))), ...joined.filter(isInScope)];
}

/** Those of the directories that git tracks as submodules, checked out or not. */
export async function listSubmodules({ root }: Project, dirs: readonly string[]): Promise<string[]> {
  if (dirs.length === 0) return [];
  const entries = splitOnNul(
    (await runGit(root, ["--literal-pathspecs", "ls-files", "-z", "-s", "--", ...dirs])) ?? "",
  );
  return entries.filter((entry) => entry.startsWith("160000 ")).map((entry) => entry.slice(entry.indexOf("\t") + 1));
}
