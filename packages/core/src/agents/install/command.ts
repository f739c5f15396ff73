// How the settings run project-map: by its name, by the paths of one machine, or in a way that the user chose.
import { statSync } from "node:fs";
import { basename, delimiter, dirname, isAbsolute, join, resolve, sep, win32 } from "node:path";
import { quoteForShell } from "@project-map/core-model";
import { readIfPresent } from "../../disk/read-file.js";
import { followLinks } from "../../disk/real-path.js";

export const CLI_NAME = "project-map";

export type Environment = Readonly<Record<string, string | undefined>>;

/** A program and the arguments that come before project-map's own, such as `["npx", "project-map"]`. */
export type Program = readonly string[];

const EXTENSIONS = ["", ".cmd", ".exe", ".ps1"];
const MAX_SHIM_BYTES = 20_000;
/** How the shims of npm, pnpm and Yarn name their own folder, in sh, cmd and PowerShell. */
const SHIM_DIR = /^(\$basedir\w*|%~dp0|%dp0%)/;
const OUR_NAME = /(^|[\\/])project-map(\.(cmd|exe|ps1)|@[^\\/]+)?$|^(npm:)?@project-map\/cli(@[^/]+)?$/;
const OUR_SCRIPT = /(^|[\\/])(@project-map|project-map[\\/]apps)[\\/]cli[\\/]dist[\\/]cli\.js$/;

/** A program on the PATH. The folders that npm adds while it runs a script will not be on a host's. */
export function findOnPath(name: string, env: Environment): string | undefined {
  // Windows calls it `Path`, which only `process.env` itself finds in any case. It also allows quotes around a folder.
  const listed = process.platform === "win32" ? (env.PATH ?? env.Path)?.replaceAll('"', "") : env.PATH;
  const dirs = (listed ?? "").split(delimiter).filter((dir) => isAbsolute(dir) && !dir.includes("node_modules"));
  const paths = dirs.flatMap((dir) => EXTENSIONS.map((extension) => join(dir, name + extension)));
  return paths.find((path) => followLinks(path).exists && statSync(path).isFile());
}

function leadsTo(program: string, script: string): boolean {
  const { real } = followLinks(program);
  if (real === script) return true;
  // A version manager's shim picks the script when it is run, so the name is the only lasting way to it.
  if (basename(dirname(program)) === "shims" || basename(real).startsWith("volta-shim")) return true;
  const shim = statSync(real).size <= MAX_SHIM_BYTES ? (readIfPresent(real) ?? "") : "";
  const named = [...shim.matchAll(/["']([^"'\n]+\.js)["']|[^\s"']+\.js\b/g)].map(([word, quoted]) => quoted ?? word);
  return named.some(
    (path) => followLinks(resolve(dirname(real), path.replace(SHIM_DIR, "./").replaceAll("\\", "/"))).real === script,
  );
}

/** The bare name, which suits every machine, if it leads to this script; otherwise Node and the script by their paths. */
export function chooseCommand(script: string | undefined, env: Environment): Program {
  if (!script) return [CLI_NAME];
  const [{ real }, onPath] = [followLinks(script), findOnPath(CLI_NAME, env)];
  if (onPath && leadsTo(onPath, real)) return [CLI_NAME];
  // Windows takes either separator, and its sh would take a backslash for an escape.
  return [process.execPath, real].map((path) => path.replaceAll(sep, "/"));
}

export const isByName = (program: Program): boolean => program.length === 1 && program[0] === CLI_NAME;

/** Whether it is Node and our script by their absolute paths, as `chooseCommand` writes them on POSIX or Windows. */
export const isByPaths = (program: Program): boolean =>
  program.length === 2 && program.every(win32.isAbsolute) && !OUR_NAME.test(program[1] ?? "");

/** The word that names what is run: the last one, but for options of ours such as `-C <dir>`. */
export const findName = (program: Program): string =>
  program.findLast((word, at) => !word.startsWith("-") && program[at - 1] !== "-C") ?? "";

/** Other tools have a `cli.js` too, so a script counts only where its path or its package says that it is ours. */
export function namesOurProgram(word: string, dir: string): boolean {
  if (OUR_NAME.test(word) || OUR_SCRIPT.test(word)) return true;
  const manifest = resolve(dir, word.replace(/^\$\{?\w+_PROJECT_DIR\}?/, "."), "../../package.json");
  return word.endsWith("cli.js") && /"name":\s*"@project-map\/cli"/.test(readIfPresent(manifest) ?? "");
}

function quote(word: string): string {
  if (/^[\w@+:./-]+$/.test(word)) return word;
  return process.platform === "win32" ? `"${word}"` : quoteForShell(word);
}

/** PowerShell takes a line that starts with a quote for a text, so the quotes open after the program's drive or `/`. */
export function toShellCommand(words: readonly string[]): string {
  const line = words.map(quote).join(" ");
  return line.replace(/^(["'])((?:[a-z]:)?\/)/i, "$2$1");
}
