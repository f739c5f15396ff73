// What a program can load although no query lists it: build output, ignored files and the content of submodules.
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { isWithin } from "@project-map/core-model";
import { runGit } from "../discovery/git.js";
import type { FileList } from "../discovery/list-files.js";
import type { Project } from "../discovery/project.js";

/** A folder that a deleted file leaves behind may still hold our maps, or a cache of bytecode. */
function holdsContent(path: string): boolean {
  if (!existsSync(path)) return false;
  if (!statSync(path).isDirectory()) return true;
  const names = namesIn(path).filter((name) => !name.startsWith(".") && name !== "__pycache__");
  return names.some((name) => holdsContent(join(path, name)));
}

/** See `Codebase.mayExist`. A sparse checkout leaves out files that git still tracks. */
export async function mayExist({ root, gitTop }: Project, list: FileList, paths: readonly string[]): Promise<boolean> {
  const isThere = (path: string): boolean =>
    holdsContent(join(root, path)) || list.repositories.some((dir) => isWithin(path, dir));
  if (paths.some(isThere)) return true;
  if (gitTop === undefined || paths.length === 0) return false;
  const ignored = await runGit(root, ["check-ignore", "--no-index", "--stdin", "-z"], `./${paths[0]}\0`).catch(
    () => "?",
  );
  if (ignored) return true;
  const tracked = await runGit(root, ["--literal-pathspecs", "ls-files", "-t", "--", ...paths]);
  return /^S /m.test(tracked ?? "");
}

export function namesIn(dir: string): string[] {
  try {
    return readdirSync(dir);
  } catch {
    return [];
  }
}
