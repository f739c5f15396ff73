import { fileURLToPath } from "node:url";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import {
  CallToolRequestSchema,
  type CallToolResult,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
  type Tool as McpTool,
  type ProgressToken,
  RootsListChangedNotificationSchema,
  type ServerNotification,
} from "@modelcontextprotocol/sdk/types.js";
import { type EnrichmentModel, type Progress, type Tool, tools } from "@project-map/core";
import { bypassTool, PROTOCOL } from "@project-map/core/host";

export interface ServerOptions {
  /** Serve this directory, whatever the client says. */
  readonly cwd?: string;
  /** The agent program, where `install` set the server up beside its hooks. */
  readonly host?: string;
  readonly version: string;
  /** Called only for a call that enriches, so that a missing or wrong setting is reported to whoever asked. */
  readonly getModel: () => EnrichmentModel;
  readonly signal?: AbortSignal;
  readonly parseInProcess?: boolean;
}

const PROGRESS_INTERVAL_MS = 250;
/** The server cannot preload the root pair, and some clients do not pass on its instructions. */
const AFTER_INIT = "Start from .pi-map.index.md in the root.";
/** Claude Code would hide these behind a search. The other tools are seldom needed. */
const ALWAYS_LOADED = ["project_map_context", "project_map_impact"];
/** Given both, these show the model the structured result instead of the text, which is much the shorter. */
const SHOWS_ONLY_STRUCTURE = /claude-code|codex/i;
const MAX_ITEMS = 100;
const ROOTS_WAIT_MS = 5000;

function describeTool({ name, title, description, readOnly, parameters }: Omit<Tool, "run">): McpTool {
  return {
    name,
    title,
    description,
    inputSchema: { ...parameters, required: parameters.required?.slice() },
    annotations: { title, readOnlyHint: readOnly, destructiveHint: false, idempotentHint: true, openWorldHint: false },
    ...(ALWAYS_LOADED.includes(name) && { _meta: { "anthropic/alwaysLoad": true } }),
  };
}

/** MCP wants a number that only rises, and ours restart with each phase, so they go in the message. */
function reportProgress(
  progressToken: ProgressToken,
  send: (notification: ServerNotification) => Promise<void>,
): (progress: Progress) => void {
  let last = { phase: "", at: 0, progress: 0 };
  return ({ phase, done, total }) => {
    if (phase === last.phase && Date.now() - last.at < PROGRESS_INTERVAL_MS) return;
    last = { phase, at: Date.now(), progress: last.progress + 1 };
    const params = { progressToken, progress: last.progress, message: `${phase} ${done}/${total}` };
    // A client that has gone needs no progress.
    send({ method: "notifications/progress", params }).catch(() => {});
  };
}

const toResult = (text: string, isError: boolean): CallToolResult => ({ content: [{ type: "text", text }], isError });

const isBypass = (tool: unknown): tool is typeof bypassTool => tool === bypassTool;

/** The result that `--json` prints, with long lists cut. */
function toStructure(data: object): Record<string, unknown> {
  let truncated = false;
  const text = JSON.stringify(data, (_key, value: unknown) => {
    if (!Array.isArray(value) || value.length <= MAX_ITEMS) return value;
    truncated = true;
    return value.slice(0, MAX_ITEMS);
  });
  return { ...JSON.parse(text), truncated };
}

/** Asks for the client's folders when they are first needed, and again after it says that they changed. */
function followRoots(server: Server): () => Promise<string[]> {
  let known: Promise<string[]> | undefined;
  server.setNotificationHandler(RootsListChangedNotificationSchema, () => {
    known = undefined;
  });
  const ask = async (): Promise<string[]> => {
    if (!server.getClientCapabilities()?.roots) return [];
    const { roots } = await server.listRoots(undefined, { timeout: ROOTS_WAIT_MS });
    return roots.map(({ uri }) => fileURLToPath(uri));
  };
  // A client that cannot say leaves the directory that the server was started in.
  return () => (known ??= ask().catch(() => []));
}

/** Serves core's tools over stdio. The process ends when stdin has closed and the last call is answered. */
export async function serve(options: ServerOptions): Promise<void> {
  const { host, version, getModel, parseInProcess, signal: stop } = options;
  // Another agent that was started from Claude Code may have inherited its variable.
  const cwd = options.cwd ?? (((host ?? "claude") === "claude" && process.env.CLAUDE_PROJECT_DIR) || undefined);
  const listed = host ? [...tools, bypassTool] : tools;
  // The low-level server takes the JSON Schemas that the tools already have; the high-level one wants zod.
  const server = new Server({ name: "project-map", version }, { capabilities: { tools: {} }, instructions: PROTOCOL });
  const getRoots = options.cwd === undefined ? followRoots(server) : async () => [];

  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: listed.map(describeTool) }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal, sendNotification }) => {
    const tool = listed.find(({ name }) => name === params.name);
    if (!tool) {
      const names = listed.map(({ name }) => name).join(", ");
      throw new McpError(ErrorCode.InvalidParams, `There is no tool ${params.name}. The tools are ${names}.`);
    }
    const input = params.arguments ?? {};
    const token = params._meta?.progressToken;
    const onProgress = token === undefined ? undefined : reportProgress(token, sendNotification);
    try {
      if (isBypass(tool)) return toResult((await tool.run(input)).text, false);
      const model = input.enrich === true ? getModel() : undefined;
      const roots = await getRoots();
      const { text, isError, data } = await tool.run(input, { cwd, roots, signal, onProgress, model, parseInProcess });
      const result = toResult(tool.name === "project_map_init" ? `${text}\n${AFTER_INIT}` : text, isError);
      const isForModel = host !== undefined || SHOWS_ONLY_STRUCTURE.test(server.getClientVersion()?.name ?? "");
      return isForModel ? result : { ...result, structuredContent: toStructure(data) };
    } catch (error) {
      return toResult(error instanceof Error ? error.message : String(error), true);
    }
  });

  // Closing cancels the calls that are under way.
  const close = (): void => void server.close();
  process.stdout.on("error", close);
  stop?.addEventListener("abort", close);
  await server.connect(new StdioServerTransport());
}
