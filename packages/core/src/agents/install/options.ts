import type { CommonOptions } from "../../base/options.js";

export interface UninstallOptions extends CommonOptions {
  /** Their names as `project-map install` takes them, such as `codex`. Default: those that are present. */
  readonly hosts?: readonly string[] | undefined;
  /** Whose settings to change. Default: `project`. */
  readonly scope?: "project" | "user" | undefined;
  readonly dryRun?: boolean | undefined;
  /** Where `HOME` (on Windows `USERPROFILE`), `PATH` and the hosts' own variables are read. Default: the process's. */
  readonly env?: Readonly<Record<string, string | undefined>> | undefined;
}

export interface InstallOptions extends UninstallOptions {
  /** The CLI's `cli.js`, to be run by its path unless `project-map` on the PATH leads to it. Default: trust the PATH. */
  readonly script?: string | undefined;
  /** Whether to add a few lines to the project's instructions files, or a function to ask about them. Default: true. */
  readonly instructions?: boolean | ((files: readonly string[]) => Promise<boolean>) | undefined;
}
