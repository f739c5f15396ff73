import type { ToolCall } from "../../../host/tool-call.js";
import type { Adapter, Happening, Payload } from "../../adapter.js";
import { type Handler, TIMEOUT_SECONDS } from "../../handler.js";
import { answerIn, causeIn, fieldsIn, serverCall, shellCall, textIn, withAnswer } from "../../payload.js";

const EDITS = "write_file|replace";
const fields = { name: "project-map", timeout: TIMEOUT_SECONDS * 1000 };

export const handlers: readonly Handler[] = [
  { event: "SessionStart", fields },
  { event: "BeforeAgent", fields },
  { event: "BeforeTool", matcher: `^(${EDITS}|run_shell_command)$`, fields },
  { event: "AfterTool", matcher: `^(${EDITS}|run_shell_command|read_file|grep_search|mcp_.*)$`, fields },
  { event: "AfterAgent", fields },
];

function readCall(payload: Payload): ToolCall {
  const [tool, input] = [textIn(payload.tool_name), fieldsIn(payload.tool_input)];
  const path = textIn(input.file_path);
  // Calls have no id, and Gemini CLI makes one edit at a time.
  const id = `${tool} ${path}`;
  if (EDITS.split("|").includes(tool)) return { id, kind: "edit", path };
  const output = fieldsIn(payload.tool_response).returnDisplay;
  if (tool === "run_shell_command") return shellCall(id, { command: input.command, dir: input.dir_path, output });
  if (tool === "read_file") return { id, kind: "read", path };
  return tool === "grep_search" ? { id, kind: "search" } : serverCall(id, tool, input);
}

/** No event tells of a compaction or of a subagent: `PreCompress` comes before every request to the model. */
function readHappening(payload: Payload): Happening | undefined {
  switch (payload.hook_event_name) {
    case "SessionStart":
      // A text given here is not restored on resuming. Without a terminal, the user's first prompt would go with it.
      return { kind: "start", cause: causeIn(payload.source), isMute: true };
    case "BeforeAgent":
      // Without a terminal, the text that other hooks gave at the start is part of the prompt.
      return { kind: "request", text: textIn(payload.prompt).replace(/^<hook_context>.*<\/hook_context>/s, "") };
    case "BeforeTool":
      return { kind: "before-tool", call: readCall(payload) };
    case "AfterTool":
      return {
        kind: "after-tool",
        call: withAnswer(readCall(payload), payload.tool_response),
        failed: Boolean(fieldsIn(payload.tool_response).error),
      };
    case "AfterAgent":
      return answerIn(payload, payload.prompt_response);
    default:
      return undefined;
  }
}

export const adapter: Adapter = {
  read(payload) {
    const happening = readHappening(payload);
    return happening && { ...happening, conversation: textIn(payload.session_id), cwd: textIn(payload.cwd) };
  },
  write({ context, refusal, warning }, { hook_event_name: hookEventName }) {
    if (refusal !== undefined) return { decision: "deny", reason: refusal };
    // Gemini CLI would write `Promise<User>` as `Promise&lt;User&gt;`.
    const additionalContext = context?.replaceAll("<", "‹").replaceAll(">", "›");
    return { systemMessage: warning, hookSpecificOutput: context && { hookEventName, additionalContext } };
  },
};
