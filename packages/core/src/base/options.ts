import { ProjectMapError } from "./errors.js";

export interface Progress {
  readonly phase: "scan" | "parse" | "model" | "write" | "enrich";
  readonly done: number;
  readonly total: number;
}

/** What every verb accepts. */
export interface CommonOptions {
  /** Where to look for the root, and what relative paths are relative to. Default: the process's directory. */
  readonly cwd?: string | undefined;
  /** Cancels the call, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
  /** Called once if the call has to wait for another that is at work in the same root. */
  readonly onWait?: (() => void) | undefined;
  /**
   * Parse in this process, except for a file so long or so slow that it would keep `signal` waiting. Set it only where
   * V8's WebAssembly optimiser is off, which can spend gigabytes on a grammar.
   * Default: whether Node was started with `--liftoff-only`.
   */
  readonly parseInProcess?: boolean | undefined;
  /** @internal When to stop waiting for the lock, as `Date.now()` counts. It is always tried once. */
  readonly lockDeadline?: number | undefined;
}

/** A path given in place of the options has no `cwd`, so the verb would act on the process's directory instead. */
export function requireOptions(verb: string, options: unknown): void {
  if (typeof options === "object" && options !== null && !Array.isArray(options) && !(options instanceof URL)) return;
  throw new ProjectMapError("usage", `${verb} takes one object of options, as in ${verb}({ cwd }).`);
}
