// The terms in which every host's hooks are answered. A host's `hooks.ts` only translates to and from them.
import type { ToolCall } from "../host/tool-call.js";

/** What a host sent. Nothing in it is trusted to have the documented type. */
export type Payload = Readonly<Record<string, unknown>>;

/** After `clear` and `compaction` the model has lost what it was given. */
export type Cause = "start" | "resume" | "clear" | "compaction" | "subagent";

export type Happening = {
  /** The host takes no text for the model here, so it waits for the next event. */
  readonly isMute?: boolean;
} & (
  | { readonly kind: "start"; readonly cause: Cause }
  | { readonly kind: "request" | "answer"; readonly text: string }
  | { readonly kind: "before-tool"; readonly call: ToolCall }
  | { readonly kind: "after-tool"; readonly call: ToolCall; readonly failed: boolean }
);

export type HookEvent = Happening & {
  /** A subagent has a conversation of its own. */
  readonly conversation: string;
  readonly cwd: string;
};

export interface Reply {
  /** Text for the model. */
  readonly context?: string | undefined;
  /** Why the call must not run, or why the answer is not final. */
  readonly refusal?: string | undefined;
  /** Text for the user. */
  readonly warning?: string | undefined;
}

export interface Adapter {
  /** Undefined for an event that is none of our business. */
  read(payload: Payload): HookEvent | undefined;
  write(reply: Reply, payload: Payload): object;
  /** The most characters of context that one reply may hold, and the most tokens of a block in several replies. */
  readonly limits?: { readonly replyLength: number; readonly blockTokens: number };
}
