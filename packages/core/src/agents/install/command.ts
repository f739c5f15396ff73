import { delimiter, isAbsolute, join } from "node:path";
import { followLinks } from "../../disk/real-path.js";
import type { Environment } from "./setup.js";

export const CLI_NAME = "project-map";

/** The real path of a program on the PATH. The folders that npm adds while it runs a script will not be on a host's. */
export function findOnPath(name: string, env: Environment): string | undefined {
  const dirs = (env.PATH ?? "").split(delimiter).filter((dir) => isAbsolute(dir) && !dir.includes("node_modules"));
  return dirs.map((dir) => followLinks(join(dir, name))).find(({ exists }) => exists)?.real;
}

/** The bare name, which suits every machine, if it leads to this script; otherwise Node and the script by their paths. */
export function chooseCommand(script: string | undefined, env: Environment): string[] {
  const real = script && followLinks(script).real;
  return !real || findOnPath(CLI_NAME, env) === real ? [CLI_NAME] : [process.execPath, real];
}

function quote(word: string): string {
  if (/^[\w@%+=:,./-]+$/.test(word)) return word;
  return process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

export function toShellCommand(words: readonly string[]): string {
  return words.map(quote).join(" ");
}

/** Whichever way `chooseCommand` went, on whichever machine. */
export function isHookCommand(command: unknown, host: string): boolean {
  return typeof command === "string" && new RegExp(`(^${CLI_NAME}|cli\\.js['"]?) hook ${host}( \\w+)?$`).test(command);
}
