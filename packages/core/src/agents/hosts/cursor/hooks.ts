import { sep } from "node:path";
import type { ToolCall } from "../../../host/tool-call.js";
import type { Adapter, Happening, Payload } from "../../adapter.js";
import { type Handler, TIMEOUT_SECONDS } from "../../handler.js";
import { fieldsIn, parseIfJson, serverCall, shellCall, textIn, withAnswer } from "../../payload.js";

const EDITS = "Write|Delete";
const fields = { timeout: TIMEOUT_SECONDS };

export const handlers: readonly Handler[] = [
  { event: "sessionStart", fields },
  { event: "beforeSubmitPrompt", fields },
  { event: "preToolUse", matcher: `^(${EDITS}|Shell)$`, fields },
  { event: "postToolUse", matcher: `^(${EDITS}|Shell|Read|Grep|MCP:.*)$`, fields },
  { event: "postToolUseFailure", matcher: "^Shell$", fields },
  { event: "stop", fields },
];

/** On Windows, Cursor gives some paths as a URL has them: `/c:/Users/…`. */
function pathIn(value: unknown): string {
  return textIn(value).replace(/^\/([a-z])(?::|%3a)(?=[/\\])/i, "$1:");
}

function readCall(payload: Payload): ToolCall {
  const [id, tool] = [textIn(payload.tool_use_id), textIn(payload.tool_name)];
  const input = fieldsIn(parseIfJson(payload.tool_input));
  if (tool === "Shell") {
    // The documentation says `stdout`, and users have recorded `output`.
    const { stdout, output } = fieldsIn(parseIfJson(payload.tool_output));
    const dir = pathIn(input.working_directory).replaceAll(sep, "/");
    return shellCall(id, { command: input.command, dir, output: stdout ?? output });
  }
  if (tool === "Grep") return { id, kind: "search" };
  // Only the shell's input is documented. An edit whose path is not found here is still patched, as an unknown tool's.
  const path = pathIn(input.file_path ?? input.path);
  if (tool === "Read") return { id, kind: "read", path };
  return path && EDITS.split("|").includes(tool) ? { id, kind: "edit", path } : serverCall(id, tool, input);
}

/** Cursor accepts no text at a subagent's start, and does not pass on an answer's words. */
function readHappening(payload: Payload): Happening | undefined {
  switch (payload.hook_event_name) {
    case "sessionStart":
      return { kind: "start", cause: "start" };
    case "beforeSubmitPrompt":
      return { kind: "request", text: textIn(payload.prompt), isMute: true };
    case "preToolUse":
      return { kind: "before-tool", call: readCall(payload) };
    case "postToolUse":
      return { kind: "after-tool", call: withAnswer(readCall(payload), payload.tool_output), failed: false };
    case "postToolUseFailure":
      return { kind: "after-tool", call: readCall(payload), failed: true, isMute: true };
    case "stop":
      return payload.status === "completed" ? { kind: "answer", text: "" } : undefined;
    default:
      return undefined;
  }
}

export const adapter: Adapter = {
  read(payload) {
    const happening = readHappening(payload);
    // A user's hooks run in ~/.cursor, and only a tool's event has a `cwd`.
    const roots = Object.values(fieldsIn(payload.workspace_roots)).flatMap((root) => pathIn(root) || []);
    const cwd = pathIn(payload.cwd) || (roots[0] ?? "");
    const folders = roots.length > 1 ? roots : undefined;
    return happening && { ...happening, conversation: textIn(payload.conversation_id), cwd, folders };
  },
  write({ context, refusal }, { hook_event_name: name }) {
    if (refusal === undefined) return { additional_context: context };
    if (name === "stop") return { followup_message: refusal };
    return { permission: "deny", agent_message: refusal, user_message: refusal };
  },
  // Users report that a longer text is dropped after a tool, and arrives whole at the start.
  limits: { replyLength: 10_000, startLength: Number.POSITIVE_INFINITY },
};
