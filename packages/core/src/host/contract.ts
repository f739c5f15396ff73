import type { InjectionMode } from "@project-map/core-model";
import type { Injection, ToolFact, Transcript } from "@project-map/injection-policy";
import type { CommonOptions } from "../base/options.js";

/** What a host tells the session with each event. */
export interface Host {
  readonly cwd: string;
  /** @internal The folder of repositories that the agent works on, while `cwd` lies in one of them. */
  readonly folder?: string | undefined;
  /** The active model's context window, if it is known. */
  readonly window?: number | undefined;
  /** Chosen by the user for this conversation, over the config. */
  readonly mode?: InjectionMode | undefined;
  /** The host calls `beforeAnswer`, so the agent is told of what it broke then, and not of callers after each edit. */
  readonly checksAnswers?: boolean | undefined;
  /** The saved conversation. */
  readonly transcript: Transcript;
  /** Tells the user, not the model. The same text may come many times. */
  warn(text: string): void;
  /** Runs work that may be long, so that the user can watch and cancel it. */
  supervise<T>(work: (options: CommonOptions) => Promise<T>): Promise<T>;
}

/** How things stand, for a status line. */
export interface SessionStatus {
  readonly mode: InjectionMode;
  readonly maps: "ok" | "absent" | "broken";
  /** Why the maps are broken, with the remedy. */
  readonly problem?: string;
  /** Which root pair the model has been given. */
  readonly rootPair: "none" | "current" | "older";
  /** The size of the blocks that the model still has. An estimate that errs high. */
  readonly injectedTokens: number;
}

export interface ToolOutcome {
  /** To be saved with the tool's result, and handed back in every later transcript. */
  readonly facts: readonly ToolFact[];
  /** To be added to the tool's result. */
  readonly remarks: readonly string[];
  /** To be appended to the conversation before the next model request. */
  readonly injection: Injection | undefined;
}
