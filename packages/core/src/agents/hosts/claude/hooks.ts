import type { ToolCall } from "../../../host/tool-call.js";
import type { Adapter, Payload } from "../../adapter.js";
import { type Handler, TIMEOUT_SECONDS } from "../../handler.js";
import { fieldsIn, serverCall, shellCall, textIn } from "../../payload.js";
import { readEvent, writeReply } from "./format.js";
import { transcripts } from "./transcript.js";

const EDITS = "Edit|Write|MultiEdit|NotebookEdit";
const SHELLS = "Bash|PowerShell";
const fields = { timeout: TIMEOUT_SECONDS };

/** The cap is on each handler's text, so two share the block. Claude Code would run equal commands only once. */
const inParts = (event: string): Handler[] => [
  { event, fields },
  { event, args: ["2"], fields },
];

export const handlers: readonly Handler[] = [
  ...inParts("SessionStart"),
  ...inParts("SubagentStart"),
  { event: "SubagentStop", fields },
  { event: "UserPromptSubmit", fields },
  { event: "PreToolUse", matcher: `^(${EDITS}|${SHELLS})$`, fields },
  { event: "PostToolUse", matcher: `^(${EDITS}|${SHELLS}|Read|Grep|mcp__.*)$`, fields },
  { event: "PostToolUseFailure", matcher: `^(${SHELLS})$`, fields },
  { event: "Stop", fields },
];

function readCall(id: string, tool: string, input: Payload, response: unknown): ToolCall {
  const path = textIn(input.file_path ?? input.notebook_path);
  if (EDITS.split("|").includes(tool)) return { id, kind: "edit", path };
  if (SHELLS.split("|").includes(tool))
    return shellCall(id, { command: input.command, output: fieldsIn(response).stdout });
  if (tool === "Read") return { id, kind: "read", path };
  return tool === "Grep" ? { id, kind: "search" } : serverCall(id, tool, input);
}

export const adapter: Adapter = {
  read: (payload) => readEvent(payload, readCall),
  write: writeReply,
  // A longer text would reach the model as a preview and a path. A token is counted as at most three bytes.
  limits: { replyLength: 10_000, blockTokens: 6000 },
  cwdFollowsShell: true,
  transcripts,
};
