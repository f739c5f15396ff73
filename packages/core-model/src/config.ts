export type GitPolicy = "exclude" | "ignore" | "commit";

export type PatchMode = "small" | "structural";

export type InjectionMode = "off" | "advisory" | "strong" | "strict";

export type ContextExpansion = "lean" | "full";

/** `.pi-project-map.json` with every default filled in. */
export interface Config {
  readonly ignore: readonly string[];
  readonly include: readonly string[];
  readonly gitPolicy: GitPolicy;
  readonly workflowHintCap: number;
  readonly tagCap: number;
  readonly promptInjectionMode: InjectionMode;
  readonly contextBudgetPercent: number;
  readonly contextBudgetMaxTokens: number;
  readonly contextExpansion: ContextExpansion;
  readonly contextBudget: number;
  readonly autoPatch: boolean;
  readonly gitHooks: boolean;
  readonly excludeFromPackages: boolean;
  /** The team's words for files and directories. Here and in `workflows`, paths are clean and start at the root. */
  readonly describe: Readonly<Record<string, string>>;
  readonly workflows: readonly { readonly task: string; readonly read: readonly string[] }[];
  readonly testCommand: string | undefined;
}

export const DEFAULT_CONFIG: Config = {
  ignore: [],
  include: [],
  gitPolicy: "exclude",
  workflowHintCap: 5,
  tagCap: 8,
  promptInjectionMode: "strong",
  contextBudgetPercent: 15,
  contextBudgetMaxTokens: 100_000,
  contextExpansion: "lean",
  contextBudget: 4000,
  autoPatch: true,
  gitHooks: true,
  excludeFromPackages: true,
  describe: {},
  workflows: [],
  testCommand: undefined,
};
