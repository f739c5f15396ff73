// Where things lie on the Windows machine that Wine makes, and how to start a program there.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";

export interface Outcome {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

export interface RunOptions {
  /** A Linux path, like every path here that is not said to be Windows'. */
  readonly cwd?: string;
  readonly input?: string;
  /** The folders that are on the PATH, besides Node's. */
  readonly path?: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
}

export function requireVariable(name: string, what: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`Set ${name} to ${what}. .ci/run shows how to install it.`);
  return value;
}

const scratch = (): string => requireVariable("PROJECT_MAP_WINE_SCRATCH", "the folder that set-up-wine.ts makes");

export const onDriveC = (...steps: string[]): string => join(scratch(), "prefix/drive_c", ...steps);
export const nodeDir = (): string => onDriveC("Program Files/nodejs");
/** A copy of the built package, which is on no PATH. */
export const cliScript = (): string => onDriveC("My Tools/project-map/apps/cli/dist/cli.js");

/** Wine shows all of the Linux machine as `Z:`. */
export function toWindows(path: string): string {
  const below = relative(onDriveC(), path);
  return (below.startsWith("..") ? `Z:${path}` : `C:/${below}`).replaceAll("/", "\\");
}

/** Nothing is inherited but the PATH, so Wine sees no display and no real home. */
export function wineEnv(): Record<string, string | undefined> {
  return {
    PATH: process.env.PATH,
    HOME: join(scratch(), "home"),
    TMPDIR: scratch(),
    LC_ALL: "C.UTF-8",
    WINEPREFIX: join(scratch(), "prefix"),
    WINEDEBUG: "-all",
    // Without the first two, Wine would offer to download Mono and Gecko. The third writes desktop menus.
    WINEDLLOVERRIDES: "mscoree,mshtml,winemenubuilder.exe=",
  };
}

/** The streams are files, because Windows' Node cannot open a Linux pipe. */
async function run(
  [program = "", ...args]: readonly string[],
  options: RunOptions,
  env: NodeJS.ProcessEnv,
): Promise<Outcome> {
  const dir = mkdtempSync(join(scratch(), "streams-"));
  writeFileSync(join(dir, "in"), options.input ?? "");
  const stdio = [openSync(join(dir, "in"), "r"), openSync(join(dir, "out"), "w"), openSync(join(dir, "err"), "w")];
  const child = spawn(program, args, { cwd: options.cwd ?? onDriveC(), env: { ...env, ...options.env }, stdio });
  for (const descriptor of stdio) closeSync(descriptor);
  const [status] = await once(child, "exit");
  return { status, stdout: readFileSync(join(dir, "out"), "utf8"), stderr: readFileSync(join(dir, "err"), "utf8") };
}

/** A helper is one of the programs in `windows/`, which do a host's or an editor's part. */
export const helperScript = (name: string): string => onDriveC("Helpers", name);

export function runWindowsNode(args: readonly string[], { input, ...options }: RunOptions = {}): Promise<Outcome> {
  const node = toWindows(join(nodeDir(), "node.exe"));
  if (input !== undefined) return runWithPipes([node, ...args], { ...options, input });
  const WINEPATH = [...(options.path ?? []), nodeDir()].map(toWindows).join(";");
  return run(["wine", node, ...args], options, { ...wineEnv(), WINEPATH });
}

export function runHelper(name: string, args: readonly string[], options?: RunOptions): Promise<Outcome> {
  return runWindowsNode([toWindows(helperScript(name)), ...args], options);
}

function runWithPipes(command: string | readonly string[], { input, ...options }: RunOptions = {}): Promise<Outcome> {
  return runHelper("run-with-pipes.mjs", [JSON.stringify({ command, input })], options);
}

export function runOnLinux(words: readonly string[], options: RunOptions = {}): Promise<Outcome> {
  return run(words, options, {
    PATH: [...(options.path ?? []), join(scratch(), "bin")].join(":"),
    HOME: join(scratch(), "home"),
    LC_ALL: "C.UTF-8",
    POWERSHELL_TELEMETRY_OPTOUT: "1",
    POWERSHELL_UPDATECHECK: "Off",
  });
}

export const SHELLS = {
  sh: (command: string, options?: RunOptions) => runOnLinux(["/bin/sh", "-c", command], options),
  cmd: (command: string, options?: RunOptions) => runWithPipes(command, options),
  PowerShell(command: string, options?: RunOptions) {
    const program = requireVariable("PROJECT_MAP_PWSH", "PowerShell's pwsh");
    return runOnLinux([program, "-NoProfile", "-NonInteractive", "-Command", command], options);
  },
};
