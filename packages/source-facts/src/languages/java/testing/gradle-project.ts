// Gradle's scripts are programs, of which only literal strings are read.
import { joinPath, pathBelow, ROOT, resolvePath } from "@project-map/core-model";
import { captures } from "../../../manifests/manifest.js";
import type { TestProject } from "../../../testing/test-run.js";
import { SLASH_COMMENT, withoutComments } from "../../../text/literals.js";

const INCLUDE = /\binclude\b[\s(]*((?:["'][^"'\n]*["'][\s,]*)+)/g;
const MOVE =
  /project\(\s*["']([^"'\n]+)["']\s*\)\s*\.projectDir\s*=[^"'\n]*["'](?:\$\{?(?:root|settings)Dir\}?\/)?([^"'$\n]+)["']/g;

/** The `build` or `settings` script of a directory, without its comments. */
export function scriptOf(dir: string, name: string, project: TestProject): string {
  const text = [".gradle", ".gradle.kts"].map((end) => project.text(joinPath(dir, name + end))).join("\n");
  // A glob in single quotes would otherwise open a comment.
  return withoutComments(text.replace(/'([^'"\n]*)'/g, '"$1"'), SLASH_COMMENT);
}

/**
 * The path of the project in a folder, such as `:core`, and empty for the root project. It is `computed` where the
 * settings work out names or folders, and undefined where they have no such project.
 */
export function projectPathOf(module: string, top: string, project: TestProject): string | undefined {
  if (module === top) return "";
  const settings = scriptOf(top, "settings", project);
  const absolute = (path: string): string => path.replace(/^:?/, ":");
  const moves = new Map([...settings.matchAll(MOVE)].map(([, path = "", dir = ""]) => [absolute(path), dir]));
  const included = captures(settings, INCLUDE).flatMap((list) => captures(list, /["']([^"']+)["']/g).map(absolute));
  const isRenamed = /(?<!rootProject)\.name\s*=[^=]/.test(settings);
  const isMoved = (settings.match(/projectDir\s*=[^=]/g) ?? []).length > moves.size;
  const folderOf = (path: string): string | undefined =>
    resolvePath(ROOT, moves.get(path) ?? path.slice(1).replaceAll(":", "/"));
  const found = included.find((path) => folderOf(path) === pathBelow(module, top));
  if (found && !isRenamed && /^[\w:.-]+$/.test(found)) return found;
  const isComputed =
    isRenamed || isMoved || /\binclude\b(?![\s(]*["'][^$\n]*$)|\bapply\b|\b(def|fun|each\w*|forEach)\b/m.test(settings);
  return isComputed ? "computed" : undefined;
}
