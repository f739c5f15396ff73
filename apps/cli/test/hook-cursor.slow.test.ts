import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { tools } from "@project-map/core";
import { listTree, makeRepo, makeTree, readText, writeFiles } from "@project-map/test-support";
import { describe, expect, test } from "vitest";
import { addExport, makeShop, SHOP, send, TAX, TAX_MAP } from "./support/hook.js";

const STRICT = { promptInjectionMode: "strict" };
const BLOCK = /^<project-map root-pair=/;

/** A conversation in Cursor, with the payloads of its hooks reference. The hooks run in `dir`. */
function cursorIn(roots: string[], dir = makeTree()) {
  const event = (name: string, fields: object) =>
    send(dir, { conversation_id: "c1", workspace_roots: roots, hook_event_name: name, ...fields }, "cursor");
  const call = (name: string, input: object) => ({ tool_name: name, tool_input: input, cwd: roots[0] });
  const after = async (name: string, input: object, output: object = {}): Promise<string | undefined> =>
    (await event("postToolUse", { ...call(name, input), tool_output: JSON.stringify(output) }))?.additional_context;
  return {
    after,
    start: async (): Promise<string> => (await event("sessionStart", {})).additional_context,
    ask: (prompt: string) => event("beforeSubmitPrompt", { prompt }),
    read: (file_path: string) => after("Read", { file_path }),
    refusalOf: async (file_path: string) => (await event("preToolUse", call("Write", { file_path })))?.agent_message,
  };
}

test("a long block comes whole at the start, and in parts of at most 10,000 characters after tools", async () => {
  const name = (at: number) => ((at + 1) * 7919 ** 3).toString(36);
  const files = Array.from({ length: 900 }, (_, at) => [`lib/${name(at % 60)}/${name(at)}.ts`, "export {};\n"]);
  const root = await makeShop(undefined, Object.fromEntries(files));
  const cursor = cursorIn([root]);
  const expectRootPairIn = (text: string) => {
    for (const path of [".pi-map.index.md", ".pi-map.md"]) expect(text).toContain(readText(root, path).trimEnd());
  };
  expectRootPairIn(await cursor.start());

  writeFiles(root, { "stock/shelf.ts": "export const shelf = 1;\n" });
  await cursor.ask("Fix the shelf");
  const [first = "", second = "", third] = [await cursor.read(TAX), await cursor.read(TAX), await cursor.read(TAX)];
  expect([first.length <= 10_000, second.length <= 10_000, third]).toEqual([true, true, undefined]);
  expect(first.length + second.length).toBeGreaterThan(10_000);
  expectRootPairIn(first + second.replace("project-map, continued:", ""));
});

test("an excerpt in tool_output is a read", async () => {
  const root = await makeShop(STRICT);
  const cursor = cursorIn([root]);
  await cursor.start();
  await cursor.read(TAX_MAP);
  const input = { request: "taxOn" };
  const answer = await tools.find(({ name }) => name === "project_map_context")?.run(input, { cwd: root });
  await cursor.after("MCP:project_map_context", input, { content: [{ type: "text", text: answer?.text }] });
  expect(await cursor.refusalOf(TAX)).toBeUndefined();
});

test.each(["stdout", "output"])("a shell command counts by the %s in tool_output", async (field) => {
  const cursor = cursorIn([await makeShop(STRICT)]);
  await cursor.start();
  await cursor.read(TAX_MAP);
  await cursor.after("Shell", { command: `head -c 1 ${TAX}` }, { [field]: "e" });
  expect(await cursor.refusalOf(TAX)).toContain(`First read ${TAX},`);
  await cursor.after("Shell", { command: `cat ${TAX}` }, { [field]: SHOP[TAX] });
  expect(await cursor.refusalOf(TAX)).toBeUndefined();
});

test.skipIf(process.platform === "win32")("a root such as /c:/Users/shop is taken as c:/Users/shop", async () => {
  // Here that is a relative path, which a link makes real.
  const [root, dir] = [await makeShop(), makeTree()];
  mkdirSync(join(dir, "c:/Users"), { recursive: true });
  symlinkSync(root, join(dir, "c:/Users/shop"));
  expect(await cursorIn(["/c:/Users/shop"], dir).start()).toMatch(BLOCK);
});

describe("with several folders", () => {
  test("the start gives the first mapped one's block, and names it", async () => {
    const [unmapped, shop] = [makeRepo(SHOP), await makeShop()];
    const cursor = cursorIn([join(unmapped, "gone"), unmapped, shop]);
    expect(await cursor.start()).toMatch(new RegExp(`${BLOCK.source}.*about the folder "${shop}"`, "s"));
    expect(await cursor.read(join(unmapped, TAX))).toBeUndefined();
    expect(listTree(unmapped)).toEqual(Object.keys(SHOP).sort());
  });

  test("a file is judged and patched in the one that holds it, whose block comes when the agent gets there", async () => {
    const [first, second] = [await makeShop(), await makeShop(STRICT)];
    const cursor = cursorIn([first, second]);
    await cursor.start();
    await cursor.ask("Fix the tax");
    expect(await cursor.read(join(first, TAX))).toBeUndefined();
    expect(await cursor.read(join(second, TAX_MAP))).toContain(`about the folder "${second}"`);
    expect(await cursor.refusalOf(join(second, TAX))).toMatch(new RegExp(`First read ${TAX},.*${second}`, "s"));
    await cursor.after("Shell", { command: `cat ${TAX}`, working_directory: second }, { stdout: SHOP[TAX] });
    expect(await cursor.refusalOf(join(second, TAX))).toBeUndefined();
    addExport(second, "byWrite");
    await cursor.after("Write", { file_path: join(second, TAX) });
    expect(readText(second, TAX_MAP)).toContain("byWrite");
  });

  test("a command, a bypass and a request reach them all, and a relative path means one", async () => {
    const [first, second] = [await makeShop(), await makeShop(STRICT)];
    const cursor = cursorIn([first, second]);
    await cursor.start();
    addExport(second, "byCommand");
    await cursor.after("Shell", { command: "npm run generate" });
    expect(readText(second, TAX_MAP)).toContain("byCommand");
    await cursor.after("MCP:project_map_bypass", { reason: "One typo" });
    expect(await cursor.refusalOf(join(second, TAX))).toBeUndefined();
    await cursor.ask("Fix another");
    await cursor.after("Shell", { command: `cat ${TAX}` }, { stdout: SHOP[TAX] });
    expect(await cursor.refusalOf(join(second, TAX))).toContain(`${TAX_MAP}, ${TAX},`);
  });
});
