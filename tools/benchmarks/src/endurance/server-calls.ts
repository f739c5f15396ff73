import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { editFile, listSources } from "../support/edits.js";
import { connectServer } from "../support/server.js";
import type { Random } from "./random.js";

const repeat = (tool: string, times: number): string[] => Array<string>(times).fill(tool);
const MIX = [...repeat("context", 10), ...repeat("patch", 7), ...repeat("validate", 2), "init"];

async function megabytesOf(pid: number | null): Promise<number> {
  return Number((await promisify(execFile)("ps", ["-o", "rss=", "-p", String(pid)])).stdout) / 1024;
}

/** Calls one MCP server again and again, and returns its resident megabytes after each call. */
export async function callServer(root: string, calls: number, random: Random): Promise<number[]> {
  const originals = new Map(listSources(root).map((path) => [path, readFileSync(join(root, path), "utf8")]));
  const sources = [...originals.keys()];
  const inputFor = (tool: string): Record<string, unknown> => {
    const path = random.pick(sources);
    const text = originals.get(path) ?? "";
    if (tool === "context") {
      const words = text.match(/[A-Za-z_]\w{4,}/g) ?? [path];
      return { request: [random.pick([path, "where is"]), random.pick(words), random.pick(words)].join(" ") };
    }
    if (tool !== "patch") return {};
    // Each edit replaces the file's last one, so the tree does not grow.
    writeFileSync(join(root, path), text);
    editFile(root, path, random.pick(["small", "structural"] as const));
    return { files: [path] };
  };

  const server = await connectServer(root);
  try {
    const sizes: number[] = [];
    for (let tool = "init"; sizes.length < calls; tool = random.pick(MIX)) {
      await server.call(tool, inputFor(tool));
      sizes.push(await megabytesOf(server.pid));
    }
    return sizes;
  } finally {
    await server.close();
  }
}
