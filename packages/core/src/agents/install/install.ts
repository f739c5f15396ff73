import { requireOptions } from "../../base/options.js";
import type { InstallResult } from "../../base/results.js";
import type { InstallOptions, UninstallOptions } from "./options.js";

/** Sets up the hooks and the MCP server in agent hosts. If any file cannot be used, none is changed. */
export async function install(options: InstallOptions = {}): Promise<InstallResult> {
  requireOptions("install", options);
  return (await import("./set-up-hosts.js")).setUpHosts(options);
}

/** Undoes `install`, and keeps whatever else has been put in those files since. */
export async function uninstall(options: UninstallOptions = {}): Promise<InstallResult> {
  requireOptions("uninstall", options);
  return (await import("./set-up-hosts.js")).takeDownHosts(options);
}
