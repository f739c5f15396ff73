// OpenCode has plugins and no hooks. These are the events that ours, in plugin.ts, passes on.
import type { ToolCall } from "../../../host/tool-call.js";
import type { Adapter, Happening, Payload } from "../../adapter.js";
import { causeIn, fieldsIn, patchCall, serverCall, shellCall, textIn, withAnswer } from "../../payload.js";

function readCall(payload: Payload): ToolCall {
  const [id, tool, input] = [textIn(payload.callID), textIn(payload.tool), fieldsIn(payload.args)];
  const path = textIn(input.filePath);
  switch (tool) {
    case "edit":
    case "multiedit":
    case "write":
      return { id, kind: "edit", path };
    case "apply_patch":
      return patchCall(id, input.patchText);
    case "read":
      return { id, kind: "read", path };
    case "bash":
      return shellCall(id, { command: input.command, dir: input.workdir, output: payload.output });
    case "grep":
      return { id, kind: "search" };
    default:
      return serverCall(id, tool, input);
  }
}

/** A plugin is not told of a tool that failed, and cannot hold back a final answer. */
function readHappening(payload: Payload): Happening | undefined {
  switch (payload.event) {
    case "start":
      return { kind: "start", cause: causeIn(payload.source) };
    case "request":
      return { kind: "request", text: textIn(payload.text) };
    case "before-tool":
      return { kind: "before-tool", call: readCall(payload) };
    case "after-tool":
      return { kind: "after-tool", call: withAnswer(readCall(payload), payload.content), failed: false };
    default:
      return undefined;
  }
}

export const adapter: Adapter = {
  read(payload) {
    const happening = readHappening(payload);
    return happening && { ...happening, conversation: textIn(payload.sessionID), cwd: textIn(payload.directory) };
  },
  write: ({ context, refusal }) => ({ context, refusal }),
  lacksAnswers: true,
};
