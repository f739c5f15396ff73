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
  /** For a subagent, the conversation that started it. */
  readonly parent?: string | undefined;
  /** The path of the host's own record of the main conversation. */
  readonly transcript?: string | undefined;
  /** The folders that the editor has open, if there are several. */
  readonly folders?: readonly string[] | undefined;
};

export interface SubagentEnd {
  readonly kind: "subagent-end";
  readonly conversation: string;
  readonly parent: string;
  readonly cwd: string;
}

export interface Transcripts {
  /** False if the file is missing, or has a format that is not known. */
  canRead(path: string): boolean;
  /** Whether the main conversation was compacted when the file had `offset` bytes, or soon after. */
  isCompactedAt(path: string, offset: number): boolean;
}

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
  read(payload: Payload): HookEvent | SubagentEnd | undefined;
  write(reply: Reply, payload: Payload): object;
  readonly limits?: {
    /** The most characters of context that one reply may hold. */
    readonly replyLength: number;
    /** The same for the reply to a start, if that differs. */
    readonly startLength?: number;
    /** The most tokens of a block in several replies. */
    readonly blockTokens?: number;
  };
  /** No event can keep the agent from handing over. */
  readonly lacksAnswers?: boolean;
  /** After a shell command, `cwd` may be where the command ended. */
  readonly cwdFollowsShell?: boolean;
  /** For a host that does not say whose conversation it compacted. */
  readonly transcripts?: Transcripts;
}

/** The most characters of context that the reply to this event may hold. */
export function roomFor({ kind }: HookEvent, { limits }: Adapter): number {
  return (kind === "start" ? limits?.startLength : undefined) ?? limits?.replyLength ?? Number.POSITIVE_INFINITY;
}
