import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { type Cost, projectMap } from "../support/measure.js";

/** Linux counts a process's time in hundredths of a second, so one cost is the mean of this many calls. */
const CALLS = 5;
const TICKS_PER_SECOND = 100;

export interface Server {
  /** What a call costs the server, and the git that it runs. */
  repeat(tool: string, input: Record<string, unknown>): Promise<Cost>;
  close(): Promise<void>;
}

/** Starts the MCP server as `install` sets it up for an agent. */
export async function startServer(root: string): Promise<Server> {
  const [command = "", ...args] = projectMap("mcp", "--host", "claude");
  const transport = new StdioClientTransport({ command, args, cwd: root, env: { HOME: dirname(root) } });
  const client = new Client({ name: "benchmark", version: "1.0.0" });
  await client.connect(transport);
  const read = (name: string): string => readFileSync(`/proc/${transport.pid}/${name}`, "utf8");
  const cpu = (): number => {
    const fields = read("stat")
      .replace(/^.*\) /s, "")
      .split(" ");
    // Its own user and system time, and those of its children.
    return fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks), 0) / TICKS_PER_SECOND;
  };
  return {
    async repeat(tool, input) {
      const [cpuBefore, wallBefore] = [cpu(), performance.now()];
      for (let call = 0; call < CALLS; call++) {
        const { isError, content } = await client.callTool({ name: `project_map_${tool}`, arguments: input });
        if (isError) throw new Error(`${tool} failed in the server: ${JSON.stringify(content)}`);
      }
      const megabytes = Number(/VmHWM:\s*(\d+)/.exec(read("status"))?.[1]) / 1024;
      return { cpu: (cpu() - cpuBefore) / CALLS, wall: (performance.now() - wallBefore) / 1000 / CALLS, megabytes };
    },
    close: () => client.close(),
  };
}
