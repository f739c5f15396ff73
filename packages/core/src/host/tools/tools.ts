import { realpathSync } from "node:fs";
import { formatAnswer, formatImpact } from "@project-map/retrieval";
import type { Diagnostic } from "../../base/diagnostic.js";
import type { BaseResult } from "../../base/results.js";
import { harmIn } from "../../diagnostics/neighbour-check.js";
import { type ContextOptions, context } from "../../queries/context.js";
import { type ImpactOptions, impact } from "../../queries/impact.js";
import { init } from "../../verbs/init.js";
import { mapNewWorktree } from "../../verbs/map-worktree.js";
import { type PatchOptions, patch } from "../../verbs/patch.js";
import { validate } from "../../verbs/validate.js";
import { reportInit, reportPatch, reportValidate } from "../report.js";
import { defineTool, replyWith, type Tool, type ToolOptions, type ToolResult } from "./tool.js";

const PATH_LIST = { type: "array", items: { type: "string", minLength: 1 } };

const initTool = defineTool<{ enrich?: boolean }>(
  {
    name: "project_map_init",
    title: "Map the project",
    description:
      "Generate a routing index (.pi-map.index.md) and a rich map (.pi-map.md) for every directory of the project. Safe to run again.",
    readOnly: false,
    parameters: {
      type: "object",
      properties: {
        enrich: {
          type: "boolean",
          description: "Also have a model refine the maps. Costs tokens: only when the user asks.",
        },
      },
      additionalProperties: false,
    },
  },
  async ({ enrich }, { model, ...options }) => {
    const result = await init({ ...options, enrich: enrich ? { model } : undefined });
    return replyWith("init", result, reportInit(result));
  },
);

const patchTool = defineTool<Pick<PatchOptions, "files" | "patchMode">>(
  {
    name: "project_map_patch",
    title: "Refresh the maps after a change",
    description:
      "Refresh the project maps after files were edited, added, moved or deleted. Without files, it finds the changes itself.",
    readOnly: false,
    parameters: {
      type: "object",
      properties: {
        files: { ...PATH_LIST, description: "The changed paths, absolute or relative to the working directory." },
        patchMode: {
          type: "string",
          enum: ["auto", "small", "structural"],
          description: "Leave at auto. Forcing small on a structural change leaves maps stale.",
        },
      },
      additionalProperties: false,
    },
  },
  async (input, options) => {
    const result = await patch({ ...options, ...input });
    return replyWith("patch", result, reportPatch(result));
  },
);

/** An agent validates often, and how the user publishes is not its task. */
function shortenPublishWarning({ code, message }: Diagnostic): string {
  return code === "maps-published" ? `${harmIn(message)}; init gives the remedy.` : message;
}

const validateTool = defineTool<{ fix?: boolean }>(
  {
    name: "project_map_validate",
    title: "Check that the maps are fresh",
    description:
      "Check that every project map matches the source. Use it before broad architectural claims or a handoff.",
    readOnly: false,
    parameters: {
      type: "object",
      properties: { fix: { type: "boolean", description: "Regenerate whatever is wrong." } },
      additionalProperties: false,
    },
  },
  async (input, options) => {
    await mapNewWorktree(options);
    const result = await validate({ ...options, ...input });
    const warnings = [...new Set(result.diagnostics.map(shortenPublishWarning))];
    return { ...replyWith("validate", { ...result, warnings }, reportValidate(result)), data: result };
  },
);

/** A budget already bounds the answer, and a cut line would be a broken path. */
function replyToQuery(
  command: string,
  result: BaseResult,
  answer: string,
  hasPaths: boolean,
  { cwd }: ToolOptions,
): ToolResult {
  const warnings = replyWith(command, result, []);
  const isBelow = result.root !== realpathSync.native(cwd ?? ".");
  const origin = isBelow && hasPaths ? `Paths start at the project root, ${result.root}.` : "";
  return { ...warnings, text: [answer, origin, warnings.text].filter(Boolean).join("\n") };
}

const contextTool = defineTool<Pick<ContextOptions, "request" | "match" | "callers" | "paths" | "budget">>(
  {
    name: "project_map_context",
    title: "Show the code for a task",
    description:
      "Read code by name, many things in one call. A name gives its whole definition and a line for each use. A file gives all but " +
      "its imports or, beside a name that it has, only those declarations. file:name,name, file:10-40 and file:12 pick parts, and " +
      "file:1- is every line. match gives the declaration around each matching line, and callers the calling functions. Guess " +
      "freely: a wrong name costs one line. Plain words, or an issue, add the best-matching code: use them for what you cannot name. " +
      'Example: {"request": "applyDiscount cart.ts:add,remove CartView.vue", "match": ["coupon_?code"], "callers": 1}. ' +
      "Excerpts are the working tree's exact lines, so edit from them without reading again.",
    readOnly: true,
    parameters: {
      type: "object",
      properties: {
        request: {
          type: "string",
          description:
            'Names, Type.member, paths or their ends, URLs, keys of events or settings, "exact or visible text" and words, in any order.',
        },
        match: {
          type: "array",
          items: { type: "string" },
          description: "Regular expressions, as in ripgrep.",
        },
        callers: {
          type: "integer",
          minimum: 0,
          description: "How many levels of callers of the named functions to show. 2 is their callers' callers too.",
        },
        paths: {
          type: "array",
          items: { type: "string" },
          description:
            "Search only in these directories or files. To see a file, name it in the request instead. In another worktree, give its absolute path.",
        },
        budget: {
          type: "integer",
          minimum: 100,
          description: "The most tokens to return. Default: up to 24 kB of text, which takes about 12000.",
        },
      },
      additionalProperties: false,
    },
  },
  async (input, options) => {
    const result = await context({ ...options, ...input, source: true });
    return replyToQuery("context", result, formatAnswer(result), result.files.length > 0, options);
  },
);

const impactTool = defineTool<Pick<ImpactOptions, "files" | "base">>(
  {
    name: "project_map_impact",
    title: "Check a change: what it broke, what else to edit and the tests to run",
    description:
      "Check your change before you say that it is done. It lists what the change has left broken, such as a caller with the " +
      "old name or arguments, or an import, translation, template or route that is missing; then unchanged files that may need " +
      "the same change; then the tests to run, with their commands. With no arguments it takes all uncommitted changes. Before " +
      "an edit, name the files to learn what usually changes with them.",
    readOnly: true,
    parameters: {
      type: "object",
      properties: {
        files: {
          ...PATH_LIST,
          description: "Only these files or directories, absolute or relative to the working directory.",
        },
        base: {
          type: "string",
          description: "Also count the commits made since the history left this branch or commit, such as main.",
        },
      },
      additionalProperties: false,
    },
  },
  async (input, options) => {
    const result = await impact({ ...options, ...input });
    return replyToQuery("impact", result, formatImpact(result), result.changed.length > 0, options);
  },
);

/** The agent tools, for any host to register. */
export const tools: readonly Tool[] = [initTool, patchTool, validateTool, contextTool, impactTool];
