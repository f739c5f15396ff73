import { init } from "@project-map/core";
import { type Files, makeRepo, readText, writeFiles } from "@project-map/test-support";
import { expect } from "vitest";
import { CLI, start } from "./run-cli.js";

export const TAX = "src/billing/tax.ts";
export const TAX_MAP = "src/billing/.pi-map.md";
export const SHOP = {
  "package.json": '{ "name": "shop" }',
  [TAX]: "export function taxOn(amount: number): number {\n  return amount / 5;\n}\n",
  "src/cart/total.ts":
    'import { taxOn } from "../billing/tax";\n\nexport function total(net: number) {\n  return net + taxOn(net);\n}\n',
};

export async function makeShop(config?: object, files: Files = {}) {
  const root = makeRepo({ ...SHOP, ...files, ...(config && { ".pi-project-map.json": JSON.stringify(config) }) });
  await init({ cwd: root });
  return root;
}

export function addExport(root: string, name: string, path = TAX) {
  writeFiles(root, { [path]: `${readText(root, path)}export function ${name}() {}\n` });
}

export function runHook(cwd: string, input: string, ...args: string[]) {
  const { child, ended } = start([process.execPath, CLI, "hook", ...args], { cwd, stdio: "pipe" });
  child.stdin?.on("error", () => {}).end(input);
  return ended;
}

/** The reply to an event, or undefined if the hook was silent. */
export async function send(cwd: string, payload: object, ...args: string[]) {
  const { status, stdout, stderr } = await runHook(cwd, JSON.stringify(payload), ...args);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return stdout === "" ? undefined : JSON.parse(stdout);
}

/** A conversation in Claude Code, with the payloads of its hooks reference. */
export function claudeIn(cwd: string, ids: object = {}) {
  const common = {
    session_id: "abc123",
    transcript_path: "/transcript.jsonl",
    cwd,
    permission_mode: "default",
    ...ids,
  };
  const event = (name: string, fields: object, ...args: string[]) =>
    send(cwd, { ...common, hook_event_name: name, ...fields }, "claude", ...args);
  const call = (name: string, input: object) => ({
    tool_name: name,
    tool_input: input,
    tool_use_id: JSON.stringify(input),
  });
  const after = (name: string, input: object, response: object = {}) =>
    event("PostToolUse", { ...call(name, input), tool_response: response });
  const file = (path: string) => ({ file_path: `${cwd}/${path}` });
  return {
    event,
    after,
    start: (source = "startup") => event("SessionStart", { source }),
    ask: (prompt: string) => event("UserPromptSubmit", { prompt }),
    read: (path: string) => after("Read", file(path)),
    beforeEdit: (path: string) => event("PreToolUse", call("Edit", file(path))),
    afterEdit: (path: string) => after("Edit", file(path)),
    answer: (text: string) => event("Stop", { stop_hook_active: false, last_assistant_message: text }),
  };
}

/** What a reply in Claude Code's format gives the model. */
export function contextOf(reply: { hookSpecificOutput?: { additionalContext?: string } } | undefined) {
  return reply?.hookSpecificOutput?.additionalContext ?? "";
}
