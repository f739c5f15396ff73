import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { join, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import {
  type CallToolResult,
  LATEST_PROTOCOL_VERSION,
  ListRootsRequestSchema,
  type Progress,
} from "@modelcontextprotocol/sdk/types.js";
import { PROTOCOL } from "@project-map/core/host";
import { git, listTree, makeRepo, makeTree, readText, startModelServer, writeFiles } from "@project-map/test-support";
import { expect, onTestFinished, test } from "vitest";

const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
/** Claude Code cuts instructions and descriptions here. */
const CLIENT_TEXT_LIMIT = 2048;
const SHOP = {
  "auth/session.ts": "/** Issues session tokens. */\nexport function createSession(user: string) {}\n",
  "cart/cart.py": "def add_item(sku):\n    pass\n",
};

const connect = (cwd: string, ...flags: string[]) => connectAs({}, cwd, ...flags);

async function connectAs({ name = "test", roots = undefined, env = {} }, cwd: string, ...flags: string[]) {
  const client = new Client({ name, version: "1.0.0" }, { capabilities: roots && { roots: { listChanged: true } } });
  if (roots)
    client.setRequestHandler(ListRootsRequestSchema, () => ({
      roots: roots.map((root) => ({ uri: pathToFileURL(root).href })),
    }));
  onTestFinished(() => client.close());
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [CLI, "mcp", ...flags], cwd, env }));
  async function call(name: string, input?: Record<string, unknown>) {
    const result = (await client.callTool({ name: `project_map_${name}`, arguments: input })) as CallToolResult;
    return { isError: result.isError, text: result.content.map((part) => ("text" in part ? part.text : "")).join("") };
  }
  return { client, call };
}

const success = (text: RegExp) => ({ isError: false, text: expect.stringMatching(text) });
const failure = (text: RegExp) => ({ isError: true, text: expect.stringMatching(text) });

test("the server lists the tools and gives the protocol as its instructions", async () => {
  const { client } = await connect(makeRepo());
  const { tools } = await client.listTools();
  expect(Object.fromEntries(tools.map(({ name, annotations }) => [name, annotations?.readOnlyHint]))).toEqual({
    project_map_init: false,
    project_map_patch: false,
    project_map_validate: false,
    project_map_context: true,
    project_map_impact: true,
  });
  for (const { annotations } of tools)
    expect(annotations).toMatchObject({ destructiveHint: false, openWorldHint: false });
  expect(tools.filter(({ _meta }) => _meta?.["anthropic/alwaysLoad"]).map(({ name }) => name)).toEqual([
    "project_map_context",
    "project_map_impact",
  ]);
  expect(client.getInstructions()).toContain(PROTOCOL);
  expect(client.getInstructions().split("\n")[0]).toContain("separate tool `project_map_context`");
  for (const text of [client.getInstructions(), ...tools.map(({ description }) => description)]) {
    expect(Buffer.byteLength(text ?? "")).toBeLessThan(CLIENT_TEXT_LIMIT);
  }
});

test("every tool works, in the repository that -C names", async () => {
  const root = makeRepo(SHOP);
  const { call } = await connect(makeTree(), "-C", root);
  expect(await call("patch")).toEqual(failure(/init/));
  expect(await call("init")).toEqual(success(/3 directories/));
  expect(readText(root, "cart/.pi-map.md")).toContain("add_item(sku)");

  writeFiles(root, { "auth/session.ts": "export function revokeSession(token: string) {}\n" });
  expect((await call("validate")).text).toContain("[structural] auth/session.ts: export change");
  expect(await call("context", { request: "revoke a session" })).toEqual(success(/auth\/session\.ts/));
  expect(await call("patch", { files: ["auth/session.ts"] })).toEqual(success(/structural/));
  expect(readText(root, "auth/.pi-map.md")).toContain("revokeSession");

  writeFiles(root, { "cart/coupon.py": "def apply_coupon(code):\n    pass\n" });
  expect(await call("validate", { fix: true })).toEqual(success(/repaired affected chain/));
  expect(await call("validate")).toMatchObject({ isError: false });
});

test("bad arguments and paths outside the root are errors that name the cause, and the server goes on", async () => {
  const outside = makeTree({ "other.ts": "export const other = 1;\n" });
  const { client, call } = await connect(makeRepo(SHOP));
  await call("init");
  expect(await call("init", { enrich: "yes" })).toEqual(failure(/enrich/));
  expect(await call("init", { dir: outside })).toEqual(failure(/dir/));
  expect(await call("init", { enrich: true })).toEqual(failure(/PROJECT_MAP_BASE_URL.*PROJECT_MAP_MODEL/));
  expect(await call("patch", { patchMode: "huge" })).toEqual(failure(/patchMode/));
  expect(await call("patch", { files: [7] })).toEqual(failure(/files/));
  expect(await call("patch", { files: ["../other.ts"] })).toEqual(failure(/outside/));
  expect(await call("patch", { files: [join(outside, "other.ts")] })).toEqual(failure(/outside/));
  expect(await call("validate", { fix: "maybe" })).toEqual(failure(/fix/));
  expect(await call("context")).toEqual(failure(/request/));
  await expect(client.callTool({ name: "nothing" })).rejects.toThrow(/There is no tool nothing/);
  expect(listTree(outside)).toEqual(["other.ts"]);
  expect(await call("validate")).toMatchObject({ isError: false });
});

test("an empty directory is refused, and stays empty", async () => {
  const empty = makeTree();
  const { call } = await connect(empty);
  expect(await call("init")).toEqual(failure(/is empty.*mcp -C/));
  expect(await call("context", { request: "addItem" })).toEqual(failure(/is empty/));
  expect(listTree(empty)).toEqual([]);
});

test("the project is -C's, else the client's root, else CLAUDE_PROJECT_DIR, and follows a change of roots", async () => {
  const [flagged, first, second, named] = ["flagged", "first", "second", "named"].map((name) =>
    makeRepo({ [`${name}.ts`]: "export function addItem() {}\n" }),
  );
  const env = { CLAUDE_PROJECT_DIR: named };
  const find = async ({ call }) => (await call("context", { request: "addItem" })).text.match(/\w+\.ts/)?.[0];
  const roots = [first];
  expect(await find(await connectAs({ env, roots }, makeTree(), "-C", flagged))).toBe("flagged.ts");
  expect(await find(await connectAs({ env }, makeTree()))).toBe("named.ts");
  expect(await find(await connectAs({ env }, second, "--host", "codex"))).toBe("second.ts");
  expect(await find(await connectAs({ env, roots: [first, named] }, makeTree()))).toBe("named.ts");
  const server = await connectAs({ env, roots }, makeTree());
  expect(await find(server)).toBe("first.ts");
  roots.unshift(second);
  await server.client.sendRootsListChanged();
  expect(await find(server)).toBe("second.ts");
  expect(await server.call("context", { request: "addItem", paths: [first] })).toEqual(success(/first\.ts/));
});

test.each(["beside", "inside"])("a path in a worktree %s the repository is served there", async (where) => {
  const root = makeRepo(SHOP);
  const { call } = await connect(root);
  await call("init");
  const worktree = where === "beside" ? join(makeTree(), "feature") : join(root, ".claude/worktrees/feature");
  git(root, "worktree", "add", "-q", worktree);
  writeFiles(worktree, { "auth/session.ts": "export function revokeSession(token: string) {}\n" });
  const file = join(worktree, "auth/session.ts");
  expect(await call("patch", { files: [relative(root, file)] })).toEqual(
    success(/^In .*feature:\nPatched auth\/session\.ts/),
  );
  expect(readText(worktree, "auth/.pi-map.md")).toContain("revokeSession");
  expect(readText(root, "auth/.pi-map.md")).toContain("createSession");
  expect(await call("context", { request: `${file}:1` })).toEqual(success(/revokeSession\(token/));
  expect(await call("context", { request: "session", paths: [worktree] })).toEqual(success(/revokeSession\(token/));
  expect(await call("context", { request: join(root, "auth/session.ts") })).toEqual(success(/createSession\(user/));
});

test("a program gets a structured result with bounded lists, and a host that would show it to the model does not", async () => {
  const root = makeRepo(
    Object.fromEntries(Array.from({ length: 60 }, (_, n) => [`d${n}/a.ts`, "export const a = 1;"])),
  );
  const structureOf = async ({ client }) => (await client.callTool({ name: "project_map_init" })).structuredContent;
  const structure = await structureOf(await connect(root));
  expect(structure).toMatchObject({ root, directories: 61, truncated: true });
  expect(structure.written).toHaveLength(100);
  expect(await structureOf(await connectAs({ name: "claude-code" }, root))).toBeUndefined();
  expect(await structureOf(await connect(root, "--host", "cursor"))).toBeUndefined();
});

test("beside a host's hooks, the server also has the bypass", async () => {
  const { call } = await connect(makeRepo(SHOP), "--host", "codex");
  expect(await call("bypass", { reason: "A rename.", paths: ["auth"] })).toEqual(success(/lifted for "auth"/));
  expect(await call("bypass", { reason: " " })).toEqual(failure(/needs a reason/));
});

test("enrichment uses the server's flags, and reports rising progress", async () => {
  const root = makeRepo(SHOP);
  const { baseUrl } = await startModelServer(() => '{"role": "Serves the shop."}');
  const { client } = await connect(root, "--base-url", baseUrl, "--model", "scripted");
  const steps: Progress[] = [];
  await client.callTool({ name: "project_map_init", arguments: { enrich: true } }, undefined, {
    onprogress: (step) => steps.push(step),
  });
  expect(readText(root, "auth/.pi-map.md")).toContain("Serves the shop.");
  expect(steps.map(({ message }) => message)).toContain("enrich 0/2");
  expect(steps.map(({ progress }) => progress)).toEqual(steps.map((_, index) => index + 1));
});

test("cancelling a call drops its request to the model", async () => {
  const controller = new AbortController();
  const dropped: Promise<unknown>[] = [];
  const { baseUrl } = await startModelServer((_, response) => {
    dropped.push(once(response, "close"));
    controller.abort(new Error("Cancelled"));
  });
  const { client, call } = await connect(makeRepo(SHOP), "--base-url", baseUrl, "--model", "m", "--timeout", "9999");
  const request = { name: "project_map_init", arguments: { enrich: true } };
  await expect(client.callTool(request, undefined, { signal: controller.signal })).rejects.toThrow("Cancelled");
  await Promise.all(dropped);
  expect(await call("validate")).toMatchObject({ isError: false });
});

test("stdout carries only the protocol, and the server ends with its input", () => {
  const cwd = makeRepo({ ...SHOP, "broken.ts": "export function (", ".pi-project-map.json": '{ "tagCapp": 3 }' });
  const clientInfo = { name: "test", version: "1.0.0" };
  const messages = [
    { id: 1, method: "initialize", params: { protocolVersion: LATEST_PROTOCOL_VERSION, capabilities: {}, clientInfo } },
    { method: "notifications/initialized" },
    { id: 2, method: "tools/call", params: { name: "project_map_init" } },
  ];
  const input = `not json\n${messages.map((message) => `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`).join("")}`;
  const { status, stdout } = spawnSync(process.execPath, [CLI, "mcp"], { cwd, input, encoding: "utf8" });
  const lines = stdout.trimEnd().split("\n");
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { jsonrpc: "2.0", id: 1, result: { serverInfo: { name: "project-map" } } },
    { jsonrpc: "2.0", id: 2, result: { content: [{ text: expect.stringContaining("tagCapp") }] } },
  ]);
  expect(status).toBe(0);
});
