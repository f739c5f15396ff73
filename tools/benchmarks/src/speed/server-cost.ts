import { readFileSync } from "node:fs";
import type { Cost } from "../support/measure.js";
import { connectServer } from "../support/server.js";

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
  const server = await connectServer(root, "--host", "claude");
  const read = (name: string): string => readFileSync(`/proc/${server.pid}/${name}`, "utf8");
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
      for (let call = 0; call < CALLS; call++) await server.call(tool, input);
      const megabytes = Number(/VmHWM:\s*(\d+)/.exec(read("status"))?.[1]) / 1024;
      return { cpu: (cpu() - cpuBefore) / CALLS, wall: (performance.now() - wallBefore) / 1000 / CALLS, megabytes };
    },
    close: server.close,
  };
}
