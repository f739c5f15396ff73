import { estimateTokens } from "@project-map/core-model";
import { budgetFor, buildBlock } from "@project-map/injection-policy";
import { type Diagnostic, diagnosed } from "../base/diagnostic.js";
import { ProjectMapError } from "../base/errors.js";
import { type CommonOptions, requireOptions } from "../base/options.js";
import type { BaseResult } from "../base/results.js";
import { openSurroundings } from "../discovery/surroundings.js";
import { mapNewWorktree } from "./map-worktree.js";

export interface InjectOptions extends CommonOptions {
  /** The model's context window in tokens. Without it, the budget is `contextBudgetMaxTokens`. */
  readonly window?: number | undefined;
}

export interface InjectResult extends BaseResult {
  /** The block or, before `init`, a one-line hint to run it. */
  readonly text: string;
  /** An estimate that errs high. */
  readonly tokens: number;
  readonly budget: number;
  /** What the block holds, in its order. Empty before `init`. */
  readonly artifacts: readonly string[];
}

/** Unlike the hint in pi, this one may reach an agent that has only a shell. */
const HINT =
  "This project has no maps yet. Run project_map_init (shell: `project-map init`) before exploring the code.";

/** Only a root pair is ever over budget: it is injected whole. */
export function warnOverBudget(tokens: number, budget: number): Diagnostic[] {
  if (tokens <= budget) return [];
  const message =
    `The root pair alone (up to ${tokens} tokens) exceeds the injection budget of ${budget} and is injected whole. ` +
    "Raise contextBudgetPercent or contextBudgetMaxTokens in .pi-project-map.json, or use a larger window.";
  return [{ code: "over-budget", message }];
}

/** The block that an agent starts with. It is built from the artifacts as they are; only a new worktree is mapped first. */
export async function inject(options: InjectOptions = {}): Promise<InjectResult> {
  requireOptions("inject", options);
  const { cwd, window, signal } = options;
  signal?.throwIfAborted();
  if (window !== undefined && !(Number.isInteger(window) && window > 0)) {
    throw new ProjectMapError("usage", `The window must be a whole number of tokens, such as 200000, not ${window}.`);
  }
  const mapping = await mapNewWorktree(options);
  const { root, here, config, read, pair, ...place } = await openSurroundings(cwd);
  const diagnostics = [...place.diagnostics, ...mapping];
  const budget = budgetFor(config, window);
  if (pair.status === "broken") throw new ProjectMapError("not-initialized", pair.problem);
  if (pair.status === "absent") {
    return { root, ...diagnosed(diagnostics), text: HINT, tokens: estimateTokens(HINT), budget, artifacts: [] };
  }
  const { text, tokens, versions } = buildBlock(read, pair, { cwd: here, budget, expansion: config.contextExpansion });
  const artifacts = Object.keys(versions);
  return { root, ...diagnosed([...diagnostics, ...warnOverBudget(tokens, budget)]), text, tokens, budget, artifacts };
}
