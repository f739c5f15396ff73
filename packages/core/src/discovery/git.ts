import { type ExecFileException, execFile } from "node:child_process";
import { parse } from "node:path";
import { messageOf, ProjectMapError, systemCode } from "../base/errors.js";

/** Git sets these for its hooks, where they would point a command in another directory at the wrong place. */
const HOOK_VARIABLES = /^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR)$/;
/** These change what every path on git's command line means. */
const PATHSPEC_VARIABLES = /^GIT_\w+_PATHSPECS$/;
/** A repository's config can make the monitor any program. Before git 2.35.2, so would the value `false`. */
const NO_MONITOR = ["-c", "core.fsmonitor="];
/** Windows looks for a program in the child's directory before the PATH, so git must not start in the repository. */
const START_DIR = parse(process.execPath).root;
/** These commands exit with 1 to say "there is none", as does a quiet `rev-parse`. For any other, that is a failure. */
const MAY_FIND_NONE = ["check-ignore", "config", "merge-base", "symbolic-ref"];

/** A partial clone would otherwise fetch what it lacks. */
export const OFFLINE = ["-c", "protocol.allow=never"];

/** Where the system refuses to start git, neither git nor the repository is at fault. */
const REMEDIES: Readonly<Record<string, string>> = {
  EMFILE: "Raise the limit on open files (`ulimit -n`)",
  ENFILE: "Close other programs, since the system has too many files open",
  EAGAIN: "Raise the limit on processes (`ulimit -u`) or close other programs",
  ENOMEM: "Free some memory, or raise the limit on it (`ulimit -v`)",
};

function commandOf(args: readonly string[]): string {
  return args.find((arg, at) => !arg.startsWith("-") && args[at - 1] !== "-c") ?? "";
}

export function gitFailure(cwd: string, command: string, reason: string, cause?: unknown): ProjectMapError {
  const remedy = REMEDIES[systemCode(cause) ?? ""] ?? "Mend the repository, or the git that is first on the PATH";
  const message = `git ${command} failed in ${cwd}: ${reason}\n${remedy}, then run the command again.`;
  return new ProjectMapError("io", message, { cause });
}

function describeEnd(error: ExecFileException, stderr: string): string {
  if (error.signal) return `it was ended by ${error.signal}. ${stderr}`.trim();
  if (typeof error.code !== "number") return `it could not be run (${error.message}).`;
  return stderr.trim() || `it exited with ${error.code} and gave no reason.`;
}

function execute(cwd: string, args: readonly string[], input?: string, encoding: BufferEncoding = "utf8") {
  const isKept = (name: string): boolean => !HOOK_VARIABLES.test(name) && !PATHSPEC_VARIABLES.test(name);
  // Git's messages are read below, so they must not be translated.
  const env = { ...Object.fromEntries(Object.entries(process.env).filter(([name]) => isKept(name))), LANGUAGE: "en" };
  const options = { cwd: START_DIR, env, encoding, maxBuffer: 1 << 29, windowsHide: true };
  const command = commandOf(args);
  const mayFindNone = MAY_FIND_NONE.includes(command) || (command === "rev-parse" && args.includes("--quiet"));
  return new Promise<string | undefined>((resolve, reject) => {
    const settle = (error: ExecFileException | null, stdout: string, stderr: string): void => {
      const foundNone = error?.code === 1 && mayFindNone && !/^(error|fatal):/m.test(stderr);
      if (!error || foundNone) resolve(stdout);
      else if (error.code === "ENOENT") resolve(undefined);
      // Ctrl-C reaches every process of the terminal's job.
      else if (error.signal === "SIGINT") reject(new DOMException("Git was interrupted.", "AbortError"));
      else reject(gitFailure(cwd, command, describeEnd(error, stderr), error));
    };
    try {
      const child = execFile("git", ["-C", cwd, ...NO_MONITOR, ...args], options, settle);
      // Git may exit before it has read its input.
      child.stdin?.on("error", () => {}).end(input);
    } catch (error) {
      reject(gitFailure(cwd, command, `it could not be run (${messageOf(error)}).`, error));
    }
  });
}

/**
 * Standard output, which is empty if git found nothing, or undefined if git is not installed. A failure is thrown.
 * `cwd` is absolute, and inside a repository.
 */
export async function runGit(
  cwd: string,
  args: readonly string[],
  input?: string,
  encoding?: BufferEncoding,
): Promise<string | undefined> {
  const output = await execute(cwd, args, input, encoding);
  // A broken git or a stand-in for it prints nothing too, so silence counts only if git answers another question.
  if (output === "" && !(await execute(cwd, ["rev-parse", "--git-dir"]))) {
    throw gitFailure(cwd, commandOf(args), "it printed nothing, even when asked where the repository is.");
  }
  if (output && args.includes("-z") && commandOf(args) !== "log" && !output.endsWith("\0")) {
    throw gitFailure(cwd, commandOf(args), "its output was cut short, or is not the list that was asked for.");
  }
  return output;
}

export function splitOnNul(output: string): string[] {
  return output.split("\0").filter(Boolean);
}

/** Those of the paths that git's ignore rules match. A path that is missed here is merely looked at, so silence is not checked. */
export async function findIgnored(cwd: string, paths: readonly string[]): Promise<Set<string>> {
  const output = paths.length > 0 ? await execute(cwd, ["check-ignore", "-z", "--stdin"], paths.join("\0")) : "";
  return new Set(splitOnNul(output ?? ""));
}
