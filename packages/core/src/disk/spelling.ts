// A user or an agent may spell a path otherwise than the disk or git does: in another Unicode form, or, where the system
// allows that, in another case.
import { basename, dirname, join, resolve } from "node:path";
import { isAscii, isWithin, spellingsOf } from "@project-map/core-model";
import { statOf } from "./read-file.js";

const IGNORES_CASE = process.platform === "win32" || process.platform === "darwin";
/** Each missing step of a path costs a look at the disk, and an agent can send any text as one. */
const MAX_PATH_LENGTH = 4096;

/** The same for all spellings of a path. */
function foldPath(path: string): string {
  return (IGNORES_CASE ? path.toLowerCase() : path).normalize();
}

function spellAsOnDisk(path: string): string {
  if (isAscii(path) || path.length > MAX_PATH_LENGTH || dirname(path) === path || statOf(path)) return path;
  const dir = spellAsOnDisk(dirname(path));
  const candidates = spellingsOf(basename(path)).map((name) => join(dir, name));
  return candidates.find(statOf) ?? join(dir, basename(path));
}

/** The absolute path that a given one means. Git Bash writes `C:\shop` as `/c/shop`. */
export function resolveGiven(cwd: string, given: string): string {
  const native = process.platform === "win32" ? given.replace(/^\/([a-z])(\/|$)/i, "$1:/") : given;
  return spellAsOnDisk(resolve(cwd, native));
}

/** A file or directory as `listed` spells it. Git keeps the spelling that a file was added with, whatever the disk now has. */
export function spellAsListed(path: string, listed: readonly string[]): string {
  if ((!IGNORES_CASE && isAscii(path)) || listed.some((file) => isWithin(file, path))) return path;
  const folded = foldPath(path);
  const file = listed.find((each) => isWithin(foldPath(each), folded));
  return file?.split("/", path.split("/").length).join("/") ?? path;
}
