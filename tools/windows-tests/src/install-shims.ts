// Installs the packed command with npm and pnpm, each of which writes a shim for sh, cmd and PowerShell.
import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, mkdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { cliScript, nodeDir, type Outcome, onDriveC, runOnLinux, runWindowsNode, toWindows } from "./machine.js";

const PNPM = realpathSync(fileURLToPath(new URL("../node_modules/pnpm/bin/pnpm.cjs", import.meta.url)));
/** With this jump to nowhere, cmd leaves npm's batch file and still runs the rest of the line. Wine's cmd runs none of it. */
const JUMP = /endLocal & goto #_undefined_# 2>NUL \|\| title %COMSPEC% & /;

export interface Shims {
  /** The folder for the PATH. */
  readonly bin: string;
  /** A copy without the shim for sh, which PowerShell would prefer on Linux and never on Windows. */
  readonly powerShellBin: string;
  readonly script: string;
}

function requireSuccess({ status, stdout, stderr }: Outcome): void {
  if (status !== 0) throw new Error(`The install failed: ${stdout}${stderr}`);
}

function finish(dir: string, bin: string): Shims {
  const copy = `${dir} for PowerShell`;
  cpSync(dir, copy, { recursive: true, verbatimSymlinks: true });
  rmSync(join(copy, bin, "project-map"));
  chmodSync(join(dir, bin, "project-map"), 0o755);
  const script = join(dir, "node_modules/@project-map/cli/dist/cli.js");
  return { bin: join(dir, bin), powerShellBin: join(copy, bin), script };
}

async function installWithNpm(tarball: string): Promise<Shims> {
  const dir = onDriveC("My Tools/npm");
  const npm = join(nodeDir(), "node_modules/npm/bin/npm-cli.js");
  const flags = ["--global", `--prefix=${toWindows(dir)}`, "--offline", "--no-audit", "--no-update-notifier"];
  requireSuccess(await runWindowsNode([toWindows(npm), "install", ...flags, toWindows(tarball)]));
  const batch = join(dir, "project-map.cmd");
  writeFileSync(batch, readFileSync(batch, "utf8").replace(JUMP, ""));
  return finish(dir, ".");
}

/** Wine cannot make the links that pnpm needs, so it runs on Linux. It writes Windows' shims where `OSTYPE` is git's sh's. */
async function installWithPnpm(tarball: string): Promise<Shims> {
  const dir = onDriveC("My Tools/pnpm");
  mkdirSync(dir);
  const words = [process.execPath, PNPM, "add", tarball, "--offline", "--config.update-notifier=false"];
  requireSuccess(await runOnLinux(words, { cwd: dir, env: { OSTYPE: "msys" } }));
  return finish(dir, "node_modules/.bin");
}

export async function installShims(): Promise<Record<"npm" | "pnpm", Shims>> {
  const dir = join(cliScript(), "../..");
  const tarball = join(dir, "../cli.tgz");
  execFileSync("tar", ["-czf", tarball, "--exclude=compiled", "-C", join(dir, ".."), "cli"]);
  return { npm: await installWithNpm(tarball), pnpm: await installWithPnpm(tarball) };
}
