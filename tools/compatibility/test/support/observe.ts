// Uses a build as programs do, and lists what they could rely on, one promise a line. A later build may add lines.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { makeRepo, startModelServer, writeFiles } from "@project-map/test-support";
import type { Build } from "./build.js";
import { describeValue } from "./describe-value.js";
import { observeAgents } from "./observe-agents.js";
import { observeQueries } from "./observe-queries.js";

const COMMANDS = "init patch validate context inject watch clean mcp outline refs impact view hook install uninstall";
const SESSION = "src/auth/session.ts";
const REQUEST = "createSession token";
const REPLY = '{ "role": "Serves the shop." }';
const SHOP = {
  [SESSION]: "/** Issues session tokens. */\n\nexport function createSession(user: string) {}\n",
  "src/auth/session.test.ts": 'import { createSession } from "./session.js";\n',
  "src/cart/cart.ts": "export function addItem(sku: string) {}\n",
  "vendor/left-pad.js": "module.exports = 1;\n",
};

function addExport(root: string, name: string): void {
  writeFiles(root, { [SESSION]: `${SHOP[SESSION]}export function ${name}() {}\n` });
}

async function observeFlags({ run }: Build): Promise<string[]> {
  const lines: string[] = [];
  const cwd = makeRepo();
  for (const command of COMMANDS.split(" ")) {
    const { stdout } = await run(cwd, command, "--help");
    for (const [, spellings = "", value] of stdout.matchAll(/^ {2}(-[\w-]+(?:, -[\w-]+)?)( <)?/gm))
      lines.push(...spellings.split(", ").map((flag) => `${command} takes ${flag}${value ? " with a value" : ""}`));
  }
  return lines;
}

async function observeCommands({ run }: Build): Promise<string[]> {
  const lines: string[] = [];
  const root = makeRepo(SHOP);
  const { baseUrl } = await startModelServer(() => REPLY);
  async function step(title: string, ...args: string[]): Promise<void> {
    const { status, stdout } = await run(root, "--json", ...args);
    lines.push(`${title} exits ${status}`, ...describeValue(`${title} prints `, JSON.parse(stdout)));
  }
  await step("patch before init", "patch");
  await step("validate before init", "validate");
  await step("an unknown flag", "init", "--no-such-flag");
  await step("init", "init", ".", "--force");
  await step("validate", "validate", "-q", "-C", "src");
  await step("context", "context", "--budget", "1000", ...REQUEST.split(" "));
  await step("inject", "inject", "--window", "200000");
  await step("patch of an unchanged file", "patch", SESSION, "absent.ts");
  await step("patch outside the root", "patch", "../outside.ts");
  addExport(root, "endSession");
  await step("patch of a new export", "patch", SESSION);
  addExport(root, "renewSession");
  await step("a forced small patch", "patch", "--mode", "small");
  await step("a forced structural patch", "patch", "--mode", "structural");
  rmSync(join(root, "src/cart/.pi-map.md"));
  await step("validate with a map missing", "validate");
  await step("validate --fix", "validate", "--fix");
  await step("a dry run", "init", "--enrich", "--dry-run");
  await step(
    "enrichment",
    "init",
    "--enrich",
    "--base-url",
    baseUrl,
    "--model",
    "m",
    "--concurrency",
    "1",
    "--timeout",
    "60",
  );
  writeFiles(root, { "src/cart/.pi-map.md": "Notes of my own.\n" });
  await step("init with a foreign file in the way", "init");
  await step("clean", "clean", "--all");
  writeFiles(root, { ".pi-project-map.json": '{ "tagCap": "many" }' });
  await step("a broken config", "init");
  return lines;
}

async function observeLibrary({ loadLibrary }: Build): Promise<string[]> {
  const library = await loadLibrary();
  const lines = Object.entries(library).map(([name, value]) => `exports ${name}: ${typeof value}`);
  const cwd = makeRepo(SHOP);
  async function call(verb: string, options: object): Promise<void> {
    lines.push(...describeValue(`${verb}() gives `, await library[verb]({ cwd, ...options })));
  }
  const error = await library.patch({ cwd }).catch((error: unknown) => error);
  lines.push(`patch() before init throws ${error instanceof library.ProjectMapError && error.name}: ${error.code}`);
  await call("init", {
    enrich: { model: { name: "scripted", complete: async () => REPLY }, concurrency: 1 },
    onProgress: (progress: object) => lines.push(...describeValue("onProgress gets ", progress)),
  });
  addExport(cwd, "endSession");
  await call("patch", { files: [SESSION], patchMode: "auto" });
  await call("validate", { fix: true });
  await call("context", { request: REQUEST, budget: 1000 });
  await call("inject", { window: 200_000 });
  const stop = new AbortController();
  const onPatch = (result: object): void => {
    lines.push(...describeValue("onPatch gets ", result));
    stop.abort();
  };
  await library.watch({ cwd, signal: stop.signal, onPatch });
  for (const [name, input] of Object.entries(TOOL_INPUTS)) {
    const { run, parameters: _, ...tool } = library.tools.find((tool: { name: string }) => tool.name === name);
    lines.push(...describeValue(`${name} has `, tool), ...describeValue(`${name} gives `, await run(input, { cwd })));
  }
  await call("clean", { all: true });
  return lines;
}

const TOOL_INPUTS = {
  project_map_init: { enrich: false },
  project_map_patch: { files: [SESSION], patchMode: "structural" },
  project_map_validate: { fix: true },
  project_map_context: { request: REQUEST },
};

async function observeServer({ cli }: Build): Promise<string[]> {
  const lines: string[] = [];
  const client = new Client({ name: "test", version: "1.0.0" });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [cli, "mcp"], cwd: makeRepo(SHOP) }),
  );
  try {
    for (const { name, inputSchema } of (await client.listTools()).tools) {
      for (const [key, schema] of Object.entries(inputSchema.properties ?? {})) {
        const { type, enum: values = [] } = schema as { type: string; enum?: string[] };
        lines.push(...[type, ...values.map((value) => `"${value}"`)].map((what) => `${name} takes ${key}: ${what}`));
      }
    }
    for (const [name, input] of Object.entries(TOOL_INPUTS))
      lines.push(...describeValue(`${name} over MCP gives `, await client.callTool({ name, arguments: input })));
  } finally {
    await client.close();
  }
  return lines;
}

const OBSERVERS = {
  flags: observeFlags,
  commands: observeCommands,
  library: observeLibrary,
  mcp: observeServer,
  queries: observeQueries,
  agents: observeAgents,
};

export const SURFACES = Object.keys(OBSERVERS) as (keyof typeof OBSERVERS)[];

export async function observe(build: Build, surface: keyof typeof OBSERVERS): Promise<string[]> {
  return [...new Set(await OBSERVERS[surface](build))];
}
