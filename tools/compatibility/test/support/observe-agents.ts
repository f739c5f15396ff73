import { spawnSync } from "node:child_process";
import { makeRepo } from "@project-map/test-support";
import type { Build } from "./build.js";
import { describeValue } from "./describe-value.js";

export const HOSTS = ["claude", "codex", "cursor", "gemini", "opencode"];

/** For each host, the events that open a conversation, and an edit of an artifact, which is refused. */
function listEvents(cwd: string, id: string): Record<string, object[]> {
  const session = { session_id: id, cwd };
  const start = { ...session, hook_event_name: "SessionStart", source: "startup" };
  const write = { tool_name: "Write", tool_use_id: "t", tool_input: { file_path: `${cwd}/.pi-map.md` } };
  const patch = "*** Begin Patch\n*** Delete File: .pi-map.md\n*** End Patch";
  const cursor = { conversation_id: id, workspace_roots: [cwd] };
  const opencode = { sessionID: id, directory: cwd };
  return {
    claude: [start, { ...session, ...write, hook_event_name: "PreToolUse" }],
    codex: [
      start,
      { ...session, ...write, hook_event_name: "PreToolUse", tool_name: "apply_patch", tool_input: { command: patch } },
    ],
    cursor: [
      { ...cursor, hook_event_name: "sessionStart" },
      { ...cursor, ...write, hook_event_name: "preToolUse" },
    ],
    gemini: [
      start,
      { ...session, hook_event_name: "BeforeAgent", prompt: "Where is the cart?" },
      { ...session, ...write, hook_event_name: "BeforeTool", tool_name: "write_file" },
    ],
    opencode: [
      { ...opencode, event: "start", source: "startup" },
      { ...opencode, event: "before-tool", callID: "t", tool: "write", args: { filePath: ".pi-map.md" } },
    ],
  };
}

export async function observeAgents({ cli, run }: Build): Promise<string[]> {
  const lines: string[] = [];
  const cwd = makeRepo({ "src/cart.ts": "export function addItem(sku: string) {}\n" });
  await run(cwd, "init");
  for (const host of HOSTS) {
    for (const [at, event] of listEvents(cwd, `talk-with-${host}`)[host].entries()) {
      const input = JSON.stringify(event);
      const { status, stdout } = spawnSync(process.execPath, [cli, "hook", host], { cwd, input, encoding: "utf8" });
      const title = `hook ${host}, event ${at + 1},`;
      lines.push(`${title} exits ${status}`, ...describeValue(`${title} prints `, JSON.parse(stdout || "{}")));
    }
  }
  for (const args of [["install", "--dry-run"], ["install", "--project", "--instructions"], ["uninstall"]]) {
    const { status, stdout } = await run(cwd, "--json", ...args, ...HOSTS);
    const title = args.join(" ");
    lines.push(`${title} exits ${status}`, ...describeValue(`${title} prints `, JSON.parse(stdout)));
  }
  return lines;
}
