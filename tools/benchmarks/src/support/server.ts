import { dirname } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { projectMap } from "./measure.js";

export interface Connection {
  readonly pid: number | null;
  /** Throws if the tool reports an error. */
  call(tool: string, input: Record<string, unknown>): Promise<void>;
  close(): Promise<void>;
}

/** Starts the MCP server in `root`, and connects the SDK's client to it. */
export async function connectServer(root: string, ...flags: readonly string[]): Promise<Connection> {
  const [command = "", ...args] = projectMap("mcp", ...flags);
  const transport = new StdioClientTransport({ command, args, cwd: root, env: { HOME: dirname(root) } });
  const client = new Client({ name: "benchmark", version: "1.0.0" });
  await client.connect(transport);
  let calls = 0;
  return {
    pid: transport.pid,
    async call(tool, input) {
      calls++;
      const { isError, content } = await client.callTool({ name: `project_map_${tool}`, arguments: input });
      if (isError) throw new Error(`Call ${calls}, of ${tool}, failed: ${JSON.stringify(content)}`);
    },
    close: () => client.close(),
  };
}
