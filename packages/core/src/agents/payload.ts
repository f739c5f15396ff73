// Reading the fields that all hosts send, under whatever names.
import { quoteForShell } from "@project-map/core-model";
import type { ToolCall } from "../host/tool-call.js";
import type { Cause, Happening, Payload } from "./adapter.js";

export function textIn(value: unknown): string {
  return typeof value === "string" ? value : "";
}

export function fieldsIn(value: unknown): Payload {
  return typeof value === "object" && value !== null ? (value as Payload) : {};
}

/** What a string of JSON holds. Any other value is returned as it is. */
export function parseIfJson(value: unknown): unknown {
  try {
    return typeof value === "string" && /^\s*[[{"]/.test(value) ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

/** The `source` of a `SessionStart`. */
export function causeIn(source: unknown): Cause {
  if (source === "compact") return "compaction";
  return source === "resume" || source === "clear" ? source : "start";
}

/** The words of an answer that some hook has already sent back are not judged again. Its edits may be new. */
export function answerIn({ stop_hook_active: isRepeat }: Payload, text: unknown): Happening {
  return { kind: "answer", text: isRepeat ? "" : textIn(text) };
}

/** `dir` is where the host was asked to run it, and `output` what it printed, once it has run. */
export function shellCall(id: string, { command, dir, output }: Payload): ToolCall {
  const move = textIn(dir) && `cd ${quoteForShell(textIn(dir))} && `;
  return { id, kind: "shell", command: move + textIn(command), ...(typeof output === "string" && { output }) };
}

/** A tool of some MCP server. Each host puts a prefix of its own before the tool's name. */
export function serverCall(id: string, name: string, { reason, paths }: Payload): ToolCall {
  if (!name.endsWith("project_map_bypass")) return { id, kind: /project_map_[a-z]+$/.test(name) ? "maps" : "unknown" };
  return { id, kind: "bypass", reason: textIn(reason), paths: Array.isArray(paths) ? paths.map(textIn) : [] };
}

/** An `apply_patch`, which Codex and OpenCode share. A line of a file's own text starts with a space or a sign. */
export function patchCall(id: string, patch: unknown): ToolCall {
  const headers = textIn(patch).matchAll(/^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)$/gm);
  const [path, ...otherPaths] = new Set([...headers].map(([, named = ""]) => named.trim()));
  return path === undefined ? { id, kind: "unknown" } : { id, kind: "edit", path, otherPaths };
}

function findTexts(value: unknown): string[] {
  return typeof value === "string" ? [value] : Object.values(fieldsIn(value)).flatMap(findTexts);
}

/** Adds what one of our own tools answered, wherever the host nests it: an agent may edit from those excerpts. */
export function withAnswer(call: ToolCall, response: unknown): ToolCall {
  return call.kind === "maps" ? { ...call, output: findTexts(parseIfJson(response)).join("\n") } : call;
}
