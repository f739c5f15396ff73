import { execSync } from "node:child_process";
import { copyFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Installs what the folder's `package-lock.json` pins, unless that has been done. No install script runs. */
export function installPinned(dir: string): void {
  const lockfile = join(dir, "package-lock.json");
  const installed = join(dir, "node_modules/.installed-lock.json");
  if (existsSync(installed) && readFileSync(installed).equals(readFileSync(lockfile))) return;
  // An enclosing package manager's settings, such as its prefix, must not reach this install.
  const inherited = Object.entries(process.env).filter(([key]) => !/^npm_config_(.*prefix|global|omit)$/i.test(key));
  const command = "npm ci --ignore-scripts --no-audit --no-fund --engine-strict=false --loglevel=error";
  execSync(command, { cwd: dir, env: Object.fromEntries(inherited), stdio: "inherit" });
  copyFileSync(lockfile, installed);
}
