import { execFile } from "node:child_process";
import { parse } from "node:path";
import { ProjectMapError } from "../base/errors.js";

/** Git sets these for its hooks, where they would point a command in another directory at the wrong place. */
const HOOK_VARIABLES = /^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR)$/;
/** These change what every path on git's command line means. */
const PATHSPEC_VARIABLES = /^GIT_\w+_PATHSPECS$/;
/** A repository's config can make the monitor any program. Before git 2.35.2, so would the value `false`. */
const NO_MONITOR = ["-c", "core.fsmonitor="];
/** Windows looks for a program in the child's directory before the PATH, so git must not start in the repository. */
const START_DIR = parse(process.execPath).root;

/** A partial clone would otherwise fetch what it lacks. */
export const OFFLINE = ["-c", "protocol.allow=never"];

/** Standard output, or undefined if git is not installed. Exit code 1 is git's "no match". `cwd` is absolute. */
export function runGit(
  cwd: string,
  args: readonly string[],
  input?: string,
  encoding: BufferEncoding = "utf8",
): Promise<string | undefined> {
  const isKept = (name: string): boolean => !HOOK_VARIABLES.test(name) && !PATHSPEC_VARIABLES.test(name);
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => isKept(name)));
  const options = { cwd: START_DIR, env, encoding, maxBuffer: 1 << 29, windowsHide: true };
  return new Promise((resolve, reject) => {
    const child = execFile("git", ["-C", cwd, ...NO_MONITOR, ...args], options, (error, stdout, stderr) => {
      if (!error || error.code === 1) resolve(stdout);
      else if (error.code === "ENOENT") resolve(undefined);
      // Ctrl-C reaches every process of the terminal's job.
      else if (error.signal === "SIGINT") reject(new DOMException("Git was interrupted.", "AbortError"));
      else {
        const message = `git failed in ${cwd}: ${stderr.trim() || error.message}\nMend that, so that \`git status\` works there.`;
        reject(new ProjectMapError("io", message, { cause: error }));
      }
    });
    // Git may exit before it has read its input.
    child.stdin?.on("error", () => {}).end(input);
  });
}

export function splitOnNul(output: string): string[] {
  return output.split("\0").filter(Boolean);
}

/** Those of the paths that git's ignore rules match. */
export async function findIgnored(cwd: string, paths: readonly string[]): Promise<Set<string>> {
  const output = paths.length > 0 ? await runGit(cwd, ["check-ignore", "-z", "--stdin"], paths.join("\0")) : "";
  return new Set(splitOnNul(output ?? ""));
}
