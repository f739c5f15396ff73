import type { ToolCall } from "../../host/tool-call.js";
import type { Adapter, Happening, Payload } from "../adapter.js";
import { type Handler, TIMEOUT_SECONDS } from "../handler.js";
import { fieldsIn, serverCall, shellCall, textIn } from "../payload.js";

const EDITS = "Write|Delete";
const fields = { timeout: TIMEOUT_SECONDS };

export const handlers: readonly Handler[] = [
  { event: "sessionStart", fields },
  { event: "beforeSubmitPrompt", fields },
  { event: "preToolUse", matcher: `^(${EDITS})$`, fields },
  { event: "postToolUse", matcher: `^(${EDITS}|Shell|Read|Grep|MCP:.*)$`, fields },
  { event: "postToolUseFailure", matcher: "^Shell$", fields },
];

function readCall(payload: Payload): ToolCall {
  const [id, tool, input] = [textIn(payload.tool_use_id), textIn(payload.tool_name), fieldsIn(payload.tool_input)];
  if (tool === "Shell") return shellCall(id, { command: input.command, dir: input.working_directory });
  if (tool === "Grep") return { id, kind: "search" };
  // Only the shell's input is documented. An edit whose path is not found here is still patched, as an unknown tool's.
  const path = textIn(input.file_path ?? input.path);
  if (tool === "Read") return { id, kind: "read", path };
  return path && EDITS.split("|").includes(tool) ? { id, kind: "edit", path } : serverCall(id, tool, input);
}

/** A subagent takes no text at its start. A follow-up would come back as the user's next request, so none is sent. */
function readHappening(payload: Payload): Happening | undefined {
  switch (payload.hook_event_name) {
    case "sessionStart":
      return { kind: "start", cause: "start" };
    case "beforeSubmitPrompt":
      return { kind: "request", text: textIn(payload.prompt), isMute: true };
    case "preToolUse":
      return { kind: "before-tool", call: readCall(payload) };
    case "postToolUse":
      return { kind: "after-tool", call: readCall(payload), failed: false };
    case "postToolUseFailure":
      return { kind: "after-tool", call: readCall(payload), failed: true, isMute: true };
    default:
      return undefined;
  }
}

export const adapter: Adapter = {
  read(payload) {
    const happening = readHappening(payload);
    // A user's hooks run in ~/.cursor, and only a tool's event has a `cwd`.
    const cwd = textIn(payload.cwd) || textIn(fieldsIn(payload.workspace_roots)[0]);
    return happening && { ...happening, conversation: textIn(payload.conversation_id), cwd };
  },
  write: ({ context, refusal }) =>
    refusal === undefined
      ? { additional_context: context }
      : { permission: "deny", agent_message: refusal, user_message: refusal },
};
