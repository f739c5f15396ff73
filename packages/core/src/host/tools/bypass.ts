import { ProjectMapError } from "../../base/errors.js";
import { checkInput, type Tool } from "./tool.js";

const spec: Omit<Tool, "run"> = {
  name: "project_map_bypass",
  title: "Bypass the map protocol",
  description:
    "Lifts project-map's strict checks for the current user request. Use it only after one of them stopped you " +
    "and reading what it named would not help.",
  readOnly: true,
  parameters: {
    type: "object",
    properties: {
      reason: { type: "string", description: "Why reading first is not needed. The user sees this." },
      paths: {
        type: "array",
        items: { type: "string" },
        description: "The files or directories it applies to. Default: all.",
      },
    },
    required: ["reason"],
    additionalProperties: false,
  },
};

/** For hosts with a gate. The tool only answers: the gate is lifted when the session is told that the call succeeded. */
export const bypassTool = {
  ...spec,
  /** `text` is for the model, and `notice` for the user. */
  async run(input: unknown): Promise<{ readonly text: string; readonly notice: string }> {
    await checkInput(spec, input);
    const { reason: given, paths = [] } = input as { reason: string; paths?: string[] };
    const reason = given.replace(/[\s\p{Cc}]+/gu, " ").trim();
    if (reason === "")
      throw new ProjectMapError("usage", "A bypass needs a reason: say why reading first is not needed.");
    const scope = paths.length > 0 ? ` for ${paths.map((path) => JSON.stringify(path)).join(", ")}` : "";
    return {
      text: `The checks are lifted${scope} until the user's next request.`,
      notice: `project-map: the agent bypassed the protocol${scope}: ${reason}`,
    };
  },
};
