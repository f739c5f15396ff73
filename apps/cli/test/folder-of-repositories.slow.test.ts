import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { init, validate } from "@project-map/core";
import {
  commitAll,
  type Files,
  git,
  listTree,
  makeRepo,
  makeTree,
  readArtifacts,
  readText,
  writeFiles,
} from "@project-map/test-support";
import { describe, expect, onTestFinished, test } from "vitest";
import { addExport, claudeIn, contextOf, SHOP, send, TAX, TAX_MAP } from "./support/hook.js";
import { CLI, runCli, runJson } from "./support/run-cli.js";

const CLIENT = { "src/page.ts": "export function showPage() {}\n" };
const configOf = (config: object): Files => ({ ".pi-project-map.json": JSON.stringify(config) });

function addRepository(folder: string, dir: string, files: Files): void {
  writeFiles(join(folder, dir), files);
  git(join(folder, dir), "init", "-q");
  commitAll(join(folder, dir));
}

function makeFolder(loose: Files = {}, inServer: Files = {}): string {
  const folder = makeTree(loose);
  addRepository(folder, "client", CLIENT);
  addRepository(folder, "server", { ...SHOP, ...inServer });
  return folder;
}

async function makeMappedFolder(...args: Parameters<typeof makeFolder>): Promise<string> {
  const cwd = makeFolder(...args);
  await init({ cwd });
  return cwd;
}

describe("hooks in a folder of repositories", () => {
  test("give the block, patch an edit in a repository, and name its callers", async () => {
    const cwd = await makeMappedFolder();
    const claude = claudeIn(cwd);
    expect(contextOf(await claude.start())).toContain("- repository server/");
    writeFiles(cwd, { [`server/${TAX}`]: "export function taxOn(amount: number, rate: number) {}\n" });
    expect(contextOf(await claude.afterEdit(`server/${TAX}`))).toContain(
      "taxOn has a new signature. Callers not yet edited: server/src/cart/total.ts:4 in total.",
    );
    expect((await validate({ cwd })).findings).toEqual([]);
  });

  test("ask for the repository's map before an edit, also after the shell has gone into it", async () => {
    const cwd = await makeMappedFolder(configOf({ promptInjectionMode: "strict" }));
    const [outside, inside] = [claudeIn(cwd), claudeIn(join(cwd, "server"))];
    await outside.start();
    await outside.ask("Fix the tax");
    const refusalOf = (reply?: { hookSpecificOutput: { permissionDecisionReason: string } }) =>
      reply?.hookSpecificOutput.permissionDecisionReason;
    expect(refusalOf(await outside.beforeEdit(`server/${TAX}`))).toContain(
      `First read server/${TAX_MAP}, server/${TAX},`,
    );
    await outside.read(`server/${TAX}`);
    expect(refusalOf(await inside.beforeEdit(TAX))).toContain(`First read ${TAX_MAP}, then`);
    await inside.read(TAX_MAP);
    expect(await inside.beforeEdit(TAX)).toBeUndefined();
    writeFiles(cwd, { "server/src/refund.ts": "export function refund() {}\n" });
    await inside.afterEdit("src/refund.ts");
    expect(readText(cwd, ".pi-map.index.md")).toContain("refund");

    const another = claudeIn(join(cwd, "server"), { session_id: "another" });
    expect(contextOf(await another.start())).not.toContain("client");
  });

  test("only mark the maps of a repository whose autoPatch is off", async () => {
    const cwd = await makeMappedFolder({}, configOf({ autoPatch: false }));
    const claude = claudeIn(cwd);
    await claude.start();
    addExport(cwd, "refund", `server/${TAX}`);
    expect(contextOf(await claude.afterEdit(`server/${TAX}`))).toContain("the maps are dirty");
    expect(readText(cwd, `server/${TAX_MAP}`)).toContain(`- changed: ${TAX}`);
    addExport(cwd, "hidePage", "client/src/page.ts");
    expect(await claude.afterEdit("client/src/page.ts")).toBeUndefined();
    expect(readText(cwd, "client/src/.pi-map.md")).toContain("hidePage");
  });

  test("write nothing in a new clone, but map a new worktree of a mapped repository", async () => {
    const cwd = await makeMappedFolder();
    const claude = claudeIn(cwd);
    await claude.start();
    git(cwd, "clone", "-q", makeRepo(CLIENT), "reference");
    git(join(cwd, "client"), "worktree", "add", "-q", "../client-next");
    await claude.after("Bash", { command: "git clone somewhere reference" });
    writeFiles(cwd, { [`server/${TAX}`]: "export function taxOn() {}\n" });
    await claude.afterEdit(`server/${TAX}`);
    await claude.afterEdit("reference/src/page.ts");
    expect(listTree(join(cwd, "reference"))).toEqual(["src/page.ts"]);
    const index = readText(cwd, ".pi-map.index.md");
    expect(index).toContain("reference/: nested repository");
    expect(index).toContain("index: client-next/.pi-map.index.md");
  });

  test("of Codex patch what apply_patch changed in two repositories", async () => {
    const cwd = await makeMappedFolder();
    const paths = [`server/${TAX}`, "client/src/page.ts"];
    for (const path of paths) addExport(cwd, "added", path);
    const command = ["*** Begin Patch", ...paths.map((path) => `*** Update File: ${path}`), "*** End Patch"].join("\n");
    const call = { tool_name: "apply_patch", tool_input: { command }, tool_use_id: "1", tool_response: "Success." };
    await send(cwd, { session_id: "s", cwd, hook_event_name: "PostToolUse", ...call }, "codex");
    expect((await validate({ cwd })).findings).toEqual([]);
  });

  test("give only the hint before init, and nothing where the repositories are too many", async () => {
    const cwd = makeFolder();
    const claude = claudeIn(cwd);
    const before = listTree(cwd);
    expect(contextOf(await claude.start())).toContain("no maps yet");
    expect(await claude.afterEdit(`server/${TAX}`)).toBeUndefined();
    expect(listTree(cwd)).toEqual(before);
    for (let at = 0; at < 19; at++) git(cwd, "init", "-q", `project${at}`);
    expect([await claude.start(), await claude.ask("Fix the tax")]).toEqual([undefined, undefined]);
    expect(await runCli(cwd, "refs", "taxOn")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("more than 20"),
    });
    expect(listTree(cwd)).toEqual(before);
  });
});

test("the MCP server maps, patches and searches every repository", async () => {
  const cwd = makeFolder();
  const client = new Client({ name: "test", version: "1.0.0" });
  onTestFinished(() => client.close());
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [CLI, "mcp"], cwd, env: {} }));
  const call = async (name: string, input: Record<string, unknown> = {}) =>
    JSON.stringify((await client.callTool({ name: `project_map_${name}`, arguments: input })).content);
  expect(await call("context", { request: "taxOn showPage" })).toMatch(
    /(?=.*client\/src\/page)(?=.*server\/src\/billing)/,
  );
  expect(await call("init")).toContain("repositories, each with its own maps: client, server");
  addExport(cwd, "refund", `server/${TAX}`);
  expect(await call("patch", { files: [join(cwd, "server", TAX)] })).toContain(`wrote server/${TAX_MAP}`);
  expect(await call("validate")).toContain("Every artifact matches the source.");
});

test("the view shows every repository, with its changes", async () => {
  const cwd = await makeMappedFolder();
  addExport(cwd, "refund", `server/${TAX}`);
  const before = readArtifacts(cwd);
  const html = readText("/", (await runJson(cwd, "view")).path);
  for (const text of ["showPage", "refund", '"changed":[']) expect(html).toContain(text);
  expect(readArtifacts(cwd)).toEqual(before);
});
