// The events and replies of Claude Code's hooks, which Codex has adopted. Only their tools differ.
import type { ToolCall } from "../../../host/tool-call.js";
import type { Happening, HookEvent, Payload, Reply, SubagentEnd } from "../../adapter.js";
import { answerIn, causeIn, fieldsIn, textIn, withAnswer } from "../../payload.js";

type ReadCall = (id: string, tool: string, input: Payload, response: unknown) => ToolCall;

function readHappening(payload: Payload, readCall: ReadCall): Happening | undefined {
  const call = (): ToolCall =>
    readCall(
      textIn(payload.tool_use_id),
      textIn(payload.tool_name),
      fieldsIn(payload.tool_input),
      payload.tool_response,
    );
  switch (payload.hook_event_name) {
    case "SessionStart":
      return { kind: "start", cause: causeIn(payload.source) };
    case "SubagentStart":
      return { kind: "start", cause: "subagent" };
    case "UserPromptSubmit":
      return { kind: "request", text: textIn(payload.prompt) };
    case "PreToolUse":
      return { kind: "before-tool", call: call() };
    case "PostToolUse":
      return { kind: "after-tool", call: withAnswer(call(), payload.tool_response), failed: false };
    case "PostToolUseFailure":
      return { kind: "after-tool", call: call(), failed: true };
    case "Stop":
      return answerIn(payload, payload.last_assistant_message);
    default:
      return undefined;
  }
}

export function readEvent(payload: Payload, readCall: ReadCall): HookEvent | SubagentEnd | undefined {
  const [session, agent] = [textIn(payload.session_id), textIn(payload.agent_id)];
  const common = { conversation: session + agent, cwd: textIn(payload.cwd) };
  if (payload.hook_event_name === "SubagentStop") return { ...common, kind: "subagent-end", parent: session };
  const happening = readHappening(payload, readCall);
  const [parent, transcript] = [agent ? session : undefined, textIn(payload.transcript_path)];
  return happening && { ...happening, ...common, parent, transcript };
}

/** A call is never answered with "allow", which would skip the user's own permission prompt. */
export function writeReply({ context, refusal, warning }: Reply, { hook_event_name: hookEventName }: Payload): object {
  if (refusal !== undefined && hookEventName === "Stop") return { decision: "block", reason: refusal };
  const output =
    refusal === undefined
      ? context && { additionalContext: context }
      : { permissionDecision: "deny", permissionDecisionReason: refusal };
  return { systemMessage: warning, hookSpecificOutput: output && { hookEventName, ...output } };
}
