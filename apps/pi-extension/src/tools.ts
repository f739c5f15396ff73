import { type Tool, tools } from "@project-map/core";
import { bypassTool } from "@project-map/core/host";
import type { Context, Pi, ToolResult } from "./pi.js";
import type { Screen } from "./screen.js";

/** The protocol asks for a patch after each edit, which here would be a wasted turn. */
const PATCH_GUIDELINE =
  "Project maps are patched for you after your changes, which covers step 8 of their protocol. Run project_map_patch only when told that they are dirty or stale.";

function reply(text: string): ToolResult {
  return { content: [{ type: "text", text }], details: {} };
}

export type RunTool = (tool: Tool, input: unknown, context: Context, signal?: AbortSignal) => ReturnType<Tool["run"]>;

/** All run in sequence with their sibling calls, or a patch could overtake the edit that it is for. */
export function registerTools(pi: Pi, screen: Screen, runTool: RunTool): void {
  for (const tool of tools) {
    pi.registerTool({
      name: tool.name,
      label: tool.title,
      description: tool.description,
      promptSnippet: tool.title,
      promptGuidelines: tool.name === "project_map_patch" ? [PATCH_GUIDELINE] : undefined,
      parameters: tool.parameters,
      executionMode: "sequential",
      async execute(_id, input, signal, _onUpdate, context) {
        const { text, isError } = await runTool(tool, input, context, signal);
        // The older line ignores a returned error flag.
        if (isError) throw new Error(text);
        return reply(text);
      },
    });
  }

  pi.registerTool({
    name: bypassTool.name,
    label: bypassTool.title,
    description: bypassTool.description,
    promptSnippet: "Lift project-map's strict checks for one request, giving a reason",
    parameters: bypassTool.parameters,
    executionMode: "sequential",
    async execute(_id, input, _signal, _onUpdate, context) {
      const { text, notice } = await bypassTool.run(input);
      screen.tell(context, notice, "warning");
      return reply(text);
    },
  });
}
