import { mkdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { type Config, DEFAULT_CONFIG, type GitPolicy, INDEX_NAME, MAP_NAME } from "@project-map/core-model";
import { guardWrite, ProjectMapError, systemCode } from "../base/errors.js";
import { listMarkedRoots, markersOf } from "../base/markers.js";
import { appendLines, cutLines } from "../base/text-block.js";
import { loadConfig } from "../config/load-config.js";
import { runGit } from "../discovery/git.js";
import { hasRootArtifact, isInitialized, type Project } from "../discovery/project.js";
import { listWorktrees } from "../discovery/worktrees.js";
import { readIfPresent, statOf } from "../disk/read-file.js";
import { followLinks } from "../disk/real-path.js";
import { NOT_EXCLUDED } from "../disk/state-dir.js";
import { writeAtomically } from "../disk/write-file.js";

const READ_ONLY = ["EROFS", "EACCES", "EPERM"];

/** The lines that hide the artifacts of the root at `prefix`, which is empty for the root of the file's own tree. */
export function blockFor(prefix: string): string[] {
  const [first, last] = markersOf(prefix);
  const place = prefix && `/${prefix.replace(/[\\*?[\]]/g, "\\$&").replaceAll("\n", "?")}/**/`;
  return [first, place + INDEX_NAME, place + MAP_NAME, last];
}

/** Adds or removes the block and keeps every other byte. Undefined stands for no file. */
function withBlock(before: string | undefined, block: readonly string[], wanted: boolean): string | undefined {
  const lines = block.map((line) => Buffer.from(line).toString("latin1"));
  const escaped = lines.map((line) => line.replace(/[^\w ]/g, "\\$&"));
  const found = new RegExp(`^${escaped.join("\r?\n")}$`, "m").exec(before ?? "");
  if ((found !== null) === wanted) return before;
  return found ? cutLines(found.input, found.index, found.index + found[0].length) : appendLines(before, lines);
}

/** Latin-1 carries any encoding through unchanged. */
function setBlock(root: string, path: string, block: readonly string[], wanted: boolean): void {
  const stats = statOf(path);
  if (stats && !stats.isFile() && path === join(root, ".gitignore")) {
    if (!wanted) return;
    throw new ProjectMapError(
      "io",
      '.gitignore is a symlink or a directory, which git does not read. Make it a file, or use "gitPolicy": "exclude".',
    );
  }
  guardWrite(path, () => {
    const target = stats ? realpathSync(path) : path;
    const before = stats && readFileSync(target, "latin1");
    const after = withBlock(before, block, wanted);
    if (after === before) return;
    if (after === undefined) return rmSync(target);
    mkdirSync(dirname(target), { recursive: true });
    writeAtomically(target, Buffer.from(after, "latin1"), root, statOf(target)?.mode);
  });
}

/** Worktrees share one exclude file and one set of hooks. True if another has this root mapped, with a config that `needs` ours. */
export async function isNeededElsewhere(
  gitTop: string,
  prefix: string,
  needs: (config: Config) => boolean,
): Promise<boolean> {
  const tops = listWorktrees(gitTop).filter((top) => top !== gitTop);
  for (const top of tops.filter((each) => hasRootArtifact(join(each, prefix)))) {
    const loaded = await loadConfig(join(top, prefix), top).catch(() => undefined);
    if (needs(loaded?.config ?? DEFAULT_CONFIG)) return true;
  }
  return false;
}

/** True if no worktree has maps at this root: it was moved or deleted, or its last worktree was. */
export function isAbandoned(gitTop: string, prefix: string): boolean {
  return ![gitTop, ...listWorktrees(gitTop)].some((top) => isInitialized(join(top, prefix)));
}

/** False if applying the policy would change the root's .gitignore. */
export function isGitignoreInStep({ root, config }: Project): boolean {
  const text = readIfPresent(join(root, ".gitignore"));
  return withBlock(text, blockFor(""), config.gitPolicy === "ignore") === text;
}

/** Puts our block where the policy wants it and takes it from anywhere else. With no policy it goes, as do those of abandoned roots. */
export async function applyGitPolicy({ root, gitTop }: Project, policy: GitPolicy | undefined): Promise<void> {
  setBlock(root, join(root, ".gitignore"), blockFor(""), policy === "ignore");
  const exclude = gitTop && (await runGit(gitTop, ["rev-parse", "--git-path", "info/exclude"]))?.replace(/\n$/, "");
  if (!gitTop || !exclude) return;
  const prefix = relative(gitTop, root).split(sep).join("/");
  const path = resolve(gitTop, exclude);
  const marked = policy ? [] : listMarkedRoots(readIfPresent(followLinks(path).real) ?? "");
  for (const other of marked.filter((each) => isAbandoned(gitTop, each))) setBlock(root, path, blockFor(other), false);
  if (policy !== "exclude" && (await isNeededElsewhere(gitTop, prefix, ({ gitPolicy }) => gitPolicy === "exclude")))
    return;
  try {
    setBlock(root, path, blockFor(prefix), policy === "exclude");
    rmSync(join(root, NOT_EXCLUDED), { force: true });
  } catch (error) {
    // An agent's sandbox may close .git and nothing else. The maps are as useful when git sees them.
    if (!policy || !READ_ONLY.includes(systemCode((error as Error).cause) ?? "")) throw error;
    guardWrite(NOT_EXCLUDED, () => writeFileSync(join(root, NOT_EXCLUDED), ""));
  }
}
