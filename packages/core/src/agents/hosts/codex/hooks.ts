import type { ToolCall } from "../../../host/tool-call.js";
import type { Adapter, Payload } from "../../adapter.js";
import { type Handler, TIMEOUT_SECONDS } from "../../handler.js";
import { patchCall, serverCall, shellCall } from "../../payload.js";
import { readEvent, writeReply } from "../claude/format.js";

const fields = { timeout: TIMEOUT_SECONDS };
/** Codex would cut the middle out of a text of over 2,500 tokens. */
const uncut = { ...fields, additionalContextLimit: 0 };

export const handlers: readonly Handler[] = [
  { event: "SessionStart", fields: uncut },
  { event: "SubagentStart", fields: uncut },
  { event: "UserPromptSubmit", fields: uncut },
  { event: "PreToolUse", matcher: "^(apply_patch|Bash)$", fields },
  { event: "PostToolUse", matcher: "^(apply_patch|Bash|mcp__.*)$", fields: uncut },
  { event: "Stop", fields },
];

/** Codex reads and searches through its shell. */
function readCall(id: string, tool: string, input: Payload, output: unknown): ToolCall {
  if (tool === "apply_patch") return patchCall(id, input.command);
  return tool === "Bash" ? shellCall(id, { command: input.command, output }) : serverCall(id, tool, input);
}

export const adapter: Adapter = { read: (payload) => readEvent(payload, readCall), write: writeReply };
