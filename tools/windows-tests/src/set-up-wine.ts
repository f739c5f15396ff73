import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { cliScript, helperScript, nodeDir, requireVariable, wineEnv } from "./machine.js";

const CLI = fileURLToPath(new URL("../../../apps/cli", import.meta.url));
/** The server outlasts the pauses between tests, and still ends by itself if the run is killed. */
const LINGER_SECONDS = 30;
/** What the package managers' shims, and PowerShell's launcher, need on a PATH that has no git and no project-map. */
const SHIM_TOOLS = ["dirname", "sed", "uname"];

function wine(program: string, ...args: string[]): void {
  execFileSync(program, args, { env: wineEnv(), stdio: "ignore" });
}

function furnish(scratch: string, node: string): void {
  for (const dir of ["home", "bin", "prefix"]) mkdirSync(join(scratch, dir));
  wine("wineserver", `--persistent=${LINGER_SECONDS}`);
  wine("wine", "wineboot", "--init");
  // Node refuses to start on the older Windows that Wine claims to be.
  wine("wine", "winecfg", "-v", "win10");
  cpSync(node, nodeDir(), { recursive: true });
  for (const name of ["package.json", "dist", "grammars"])
    cpSync(join(CLI, name), join(cliScript(), "../..", name), { recursive: true });
  // Under Wine, Node does not see pnpm's links as links, and so would not find the MCP client's dependencies.
  buildSync({
    entryPoints: [fileURLToPath(new URL("../windows/*.js", import.meta.url))],
    outdir: helperScript("."),
    outExtension: { ".js": ".mjs" },
    bundle: true,
    platform: "node",
    format: "esm",
    banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
  });
  symlinkSync(process.execPath, join(scratch, "bin/node"));
  for (const name of SHIM_TOOLS) {
    const path = execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();
    symlinkSync(path, join(scratch, "bin", name));
  }
}

/** Makes a Windows machine in a temporary folder. Returns the function that stops it and removes it. */
export default function setUpWine(): () => void {
  const node = requireVariable("PROJECT_MAP_WINDOWS_NODE", "the folder of Windows' node.exe and its npm");
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "project-map-wine-")));
  process.env.PROJECT_MAP_WINE_SCRATCH = scratch;
  const tearDown = (): void => {
    // Each prefix has its own server, so no other Wine is touched.
    for (const flag of ["--kill", "--wait"]) spawnSync("wineserver", [flag], { env: wineEnv(), stdio: "ignore" });
    rmSync(scratch, { recursive: true, force: true });
  };
  try {
    furnish(scratch, node);
  } catch (error) {
    tearDown();
    throw error;
  }
  return tearDown;
}
