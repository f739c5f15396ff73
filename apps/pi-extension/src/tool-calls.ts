import { homedir } from "node:os";
import { fileURLToPath } from "node:url";
import { bypassTool, type ToolCall } from "@project-map/core/host";
import type { ToolEvent } from "./pi.js";

/** What pi's tools say in place of an empty output. */
const NO_OUTPUT = /^(No matches found|\(no output\))$/;
const UNUSUAL_SPACES = /[\u00A0\u2000-\u200A\u202F\u205F\u3000]/g;

/** Hooks see a path as the model wrote it; pi's tools expand it afterwards. */
function expandPath(written: string): string {
  const path = written.replace(UNUSUAL_SPACES, " ").replace(/^@/, "");
  if (/^file:\/\/(localhost)?\//.test(path)) return fileURLToPath(path);
  return path.replace(/^~(?=$|[/\\])/, homedir);
}

/** Where a path leads nowhere, pi's `read` tries these, which is how macOS writes some names. */
function respell(path: string): string[] {
  const decomposed = path.normalize("NFD");
  const curl = (text: string): string => text.replaceAll("'", "\u2019");
  return [path.replace(/ ([AP]M\.)/gi, "\u202F$1"), decomposed, curl(path), curl(decomposed)].filter(
    (other) => other !== path,
  );
}

/** `result` is the text that the model gets, once the call has run. */
export function toToolCall({ toolName, toolCallId: id, input }: ToolEvent, result?: string): ToolCall {
  const output = result?.replace(NO_OUTPUT, "");
  switch (toolName) {
    case "read": {
      const path = expandPath(String(input.path));
      return { id, kind: "read", path, fallbacks: respell(path), output };
    }
    case "edit":
    case "write":
      return { id, kind: "edit", path: expandPath(String(input.path)) };
    case "bash":
    case "powershell":
      return { id, kind: "shell", command: String(input.command), output };
    case "grep":
      return { id, kind: "search", output };
    case "find":
    case "ls":
    case "tool_search":
      return { id, kind: "list" };
    case bypassTool.name:
      return { id, kind: "bypass", paths: (input.paths as string[] | undefined)?.map(expandPath) };
    default:
      return { id, kind: toolName.startsWith("project_map_") ? "maps" : "unknown", output };
  }
}
