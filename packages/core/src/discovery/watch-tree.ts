import { join, relative, resolve, sep } from "node:path";
import { isArtifactPath, ROOT } from "@project-map/core-model";
import type { FSWatcher } from "chokidar";
import { messageOf, ProjectMapError } from "../base/errors.js";
import { statOf } from "../disk/read-file.js";
import { findIgnored, runGit, splitOnNul } from "./git.js";
import type { Project } from "./project.js";
import { isUnlisted } from "./unlisted.js";

export interface TreeWatcher {
  /** Stops watching what git now ignores, and starts on what it no longer does. */
  followIgnoreRules(): Promise<void>;
  close(): Promise<unknown>;
}

// With `atomic`, editors' backup files are never reported, and one that a map lists would stay there.
const OPTIONS = { atomic: false, followSymlinks: false, ignorePermissionErrors: true };

async function listIgnored({ root, gitTop }: Project): Promise<Set<string>> {
  const output = gitTop && (await runGit(root, ["ls-files", "-z", "-o", "-i", "--exclude-standard", "--directory"]));
  const paths = splitOnNul(output ?? "").flatMap((path) => (isArtifactPath(path) ? [] : path.replace(/\/$/, "")));
  // Git also lists a directory that merely holds nothing but ignored files, where a source file may yet appear.
  return findIgnored(root, paths);
}

/** Git's files that decide, beside each .gitignore, what is listed: `git add -f` changes only the first. */
async function locateGitFiles({ root, gitTop }: Project): Promise<string[]> {
  const output = gitTop && (await runGit(root, ["rev-parse", "--git-path", "index", "--git-path", "info/exclude"]));
  return (output ?? "").split("\n").flatMap((path) => (path ? resolve(root, path) : []));
}

/** Chokidar neither reports nor watches a directory that at once takes a file's place. */
function followReplacedFiles(watcher: FSWatcher): void {
  const files = new Set<string>();
  watcher.on("all", (event, path) => (event === "add" || event === "change" ? files.add(path) : files.delete(path)));
  watcher.on("raw", (_event, name, details) => {
    const path = resolve((details as { watchedPath?: string }).watchedPath ?? "", name ?? "");
    if (!files.has(path) || !statOf(path)?.isDirectory()) return;
    files.delete(path);
    watcher.unwatch(path).add(path).emit("all", "addDir", path);
  });
}

/** Resolves once changes are being reported. Each is a path from the root, which is the root itself if git's rules changed. Joined repositories are left out. */
export async function watchTree(
  project: Project,
  onChange: (path: string) => void,
  onError: (error: unknown) => void,
): Promise<TreeWatcher> {
  const { root } = project;
  const { watch } = await import("chokidar");
  const fromRoot = (path: string): string => relative(root, path).split(sep).join("/") || ROOT;
  const gitFiles = await locateGitFiles(project);
  let ignored = await listIgnored(project);
  const isSkipped = (path: string): boolean =>
    isUnlisted(path) || ignored.has(path) || project.joined.some(({ dir }) => dir === path);
  const tree = watch(root, { ...OPTIONS, ignored: (path) => isSkipped(fromRoot(path)) });
  const git = gitFiles.length > 0 ? watch(gitFiles, OPTIONS) : undefined;
  const watchers = git ? [tree, git] : [tree];
  followReplacedFiles(tree);
  const explain = (cause: unknown): void => {
    const message = `Cannot watch every file (${messageOf(cause)}). Raise the system's limit on file watches, or ignore more.`;
    onError(new ProjectMapError("io", message, { cause }));
  };
  await Promise.all(watchers.map((each) => new Promise<void>((done) => each.on("error", explain).once("ready", done))));
  git?.on("all", () => onChange(ROOT));
  tree.on("all", (event, path) => {
    // Other events on an artifact are the echo of a patch.
    if (event === "unlink" || !isArtifactPath(fromRoot(path))) onChange(fromRoot(path));
  });
  return {
    async followIgnoreRules() {
      const before = ignored;
      ignored = await listIgnored(project).catch(() => before);
      tree.unwatch([...ignored].filter((path) => !before.has(path)).map((path) => join(root, path)));
      tree.add([...before].filter((path) => !isSkipped(path)).map((path) => join(root, path)));
    },
    close: () => Promise.all(watchers.map((each) => each.close())),
  };
}
