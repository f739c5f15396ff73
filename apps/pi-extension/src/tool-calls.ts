import { bypassTool, type ToolCall } from "@project-map/core/host";
import type { ResolvePath } from "./paths.js";
import type { ToolEvent } from "./pi.js";

/** What pi's tools say in place of an empty output. */
const NO_OUTPUT = /^(No matches found|\(no output\))$/;

/** `result` is the text that the model gets, once the call has run. */
export function toToolCall(
  { toolName, toolCallId: id, input }: ToolEvent,
  resolvePath: ResolvePath,
  result?: string,
): ToolCall {
  const output = result?.replace(NO_OUTPUT, "");
  switch (toolName) {
    case "read":
      return { id, kind: "read", ...resolvePath(String(input.path), toolName), output };
    case "edit":
    case "write":
      return { id, kind: "edit", ...resolvePath(String(input.path), toolName) };
    case "bash":
    case "powershell":
      return { id, kind: "shell", command: String(input.command), output };
    case "grep":
      return { id, kind: "search", output };
    case "find":
    case "ls":
    case "tool_search":
      return { id, kind: "list" };
    case bypassTool.name: {
      // A path covers whichever file an edit of it would change.
      const scopes = (input.paths as string[] | undefined)?.map((path) => resolvePath(path, "edit"));
      return {
        id,
        kind: "bypass",
        paths: scopes?.flatMap(({ path, fallbacks }) => [...new Set([path, ...fallbacks])]),
      };
    }
    default:
      return { id, kind: toolName.startsWith("project_map_") ? "maps" : "unknown", output };
  }
}
