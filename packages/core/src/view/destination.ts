import { dirname, join, resolve } from "node:path";
import { ancestorsOf } from "@project-map/core-model";
import { quotePath } from "@project-map/renderer";
import { ProjectMapError } from "../base/errors.js";
import type { Project } from "../discovery/project.js";
import { canWriteIn, readIfPresent, statOf } from "../disk/read-file.js";
import { followLinks, pathInside } from "../disk/real-path.js";
import { ensureStateDir, STATE_DIR, VIEW_FILE } from "../disk/state-dir.js";

function refuse(path: string, problem: string): never {
  throw new ProjectMapError("usage", `Cannot write the view to ${quotePath(path)}: ${problem}.`);
}

/** A link inside the project may have come with a clone. One above it, as `/tmp` is on macOS, is the user's own. */
function refuseLinks(root: string, path: string): void {
  const inside = pathInside(root, path);
  const steps = [path, ...ancestorsOf(inside ?? ".").map((dir) => join(root, dir))];
  const link = steps.find((step) => statOf(step)?.isSymbolicLink());
  if (link)
    refuse(
      path,
      `${link === path ? "it" : quotePath(link)} is a symbolic link. Remove it, or give the real path with --out`,
    );
}

function prepareDefault(root: string): string {
  const path = join(root, VIEW_FILE);
  if (!canWriteIn(statOf(dirname(path)) ? join(root, STATE_DIR) : root))
    refuse(path, "the project is read-only. Name a file elsewhere with --out");
  ensureStateDir(root);
  return path;
}

/** The absolute path to write, once it is clear that nothing but an earlier view, which starts with `opening`, is lost. */
export function findDestination({ root, cwd }: Project, out: string | undefined, opening: string): string {
  if (out?.trim() === "") throw new ProjectMapError("usage", "--out is empty. Name a file, such as view.html.");
  const path = out === undefined ? prepareDefault(root) : resolve(cwd, out);
  refuseLinks(root, path);
  const stats = statOf(path);
  if (stats?.isDirectory() || /[\\/]$/.test(out ?? ""))
    refuse(path, `it is a directory. Name a file, such as ${quotePath(join(out ?? path, "view.html"))}`);
  const { real: dir } = followLinks(dirname(path));
  if (!statOf(dir)?.isDirectory())
    refuse(path, `there is no directory ${quotePath(dirname(path))}. Make it, or name another file`);
  if (!canWriteIn(dir)) refuse(path, "its directory is read-only. Name a file elsewhere with --out");
  const isOurs = stats?.isFile() && (out === undefined || stats.size === 0 || readIfPresent(path)?.startsWith(opening));
  if (stats && !isOurs) refuse(path, "it exists, and is not an earlier view. Remove it, or name another file");
  return path;
}
