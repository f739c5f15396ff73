import { validate } from "@project-map/core";
import { listTree, makeRepo, makeTree, readText, writeFiles } from "@project-map/test-support";
import { describe, expect, test } from "vitest";
import { addExport, claudeIn, contextOf, makeShop, SHOP, send, TAX, TAX_MAP } from "./support/hook.js";

const BLOCK = /^<project-map root-pair="\w+" root="\.">\nThis project's maps, preloaded/;
const BYPASS = "mcp__project-map__project_map_bypass";
const STRICT = { promptInjectionMode: "strict" };

describe("Claude Code", () => {
  test("gets the block at the start, after a compaction or a clear and in a subagent, and else hears nothing", async () => {
    const root = await makeShop();
    const claude = claudeIn(root);
    expect(await claude.start()).toEqual({
      hookSpecificOutput: { hookEventName: "SessionStart", additionalContext: expect.stringMatching(BLOCK) },
    });
    expect(await claude.ask("Fix the tax")).toBeUndefined();
    expect(await claude.read(TAX)).toBeUndefined();
    expect(await claude.after("Bash", { command: "npm test" })).toBeUndefined();
    expect(await claude.answer("Done.")).toBeUndefined();
    expect(await claude.start("resume")).toBeUndefined();
    expect(contextOf(await claude.start("compact"))).toMatch(BLOCK);
    expect(contextOf(await claude.start("clear"))).toMatch(BLOCK);
    const subagent = claudeIn(root, { agent_id: "agent-1", agent_type: "Explore" });
    expect(contextOf(await subagent.event("SubagentStart", {}))).toMatch(BLOCK);
  });

  test("gets a block over its cap in two replies that together hold the root pair", async () => {
    const name = (at: number) => ((at + 1) * 7919 ** 3).toString(36);
    const files = Array.from({ length: 900 }, (_, at) => [`lib/${name(at % 60)}/${name(at)}.ts`, "export {};\n"]);
    const root = await makeShop(undefined, Object.fromEntries(files));
    const claude = claudeIn(root);
    const replies = await Promise.all([claude.start(), claude.event("SessionStart", { source: "startup" }, "2")]);
    const [first = "", second = ""] = replies.map(contextOf);
    expect(Math.max(first.length, second.length)).toBeLessThanOrEqual(10_000);
    expect(second).toContain("</project-map>");
    const whole = first + second.replace("project-map, continued:", "");
    for (const path of [".pi-map.index.md", ".pi-map.md"]) expect(whole).toContain(readText(root, path).trimEnd());
    expect(await claude.ask("Fix the tax")).toBeUndefined();
  });

  test("has the maps patched after an edit, a command, and a command that failed", async () => {
    const root = await makeShop();
    const claude = claudeIn(root);
    await claude.start();
    const command = { command: "npm run generate" };
    for (const [name, tell] of Object.entries({
      byEdit: () => claude.afterEdit(TAX),
      byCommand: () => claude.after("Bash", command),
      byFailure: () =>
        claude.event("PostToolUseFailure", { tool_name: "Bash", tool_input: command, error: "Exit code 1" }),
    })) {
      addExport(root, name);
      await tell();
      expect(readText(root, TAX_MAP)).toContain(name);
    }
    expect((await validate({ cwd: root })).findings).toEqual([]);
  });

  test("in advisory, is told of the callers that a new signature leaves behind", async () => {
    const root = await makeShop({ promptInjectionMode: "advisory" });
    const claude = claudeIn(root);
    await claude.start();
    writeFiles(root, { [TAX]: SHOP[TAX].replace("amount: number", "amount: number, rate: number") });
    expect(contextOf(await claude.afterEdit(TAX)).split("\n")[0]).toBe(
      "project-map: taxOn has a new signature. Callers not yet edited: src/cart/total.ts:4 in total.",
    );
  });

  test("a request's words are not stored", async () => {
    const root = await makeShop();
    await claudeIn(root).ask("Fix the login, the password is swordfish");
    const journals = listTree(root).filter((path) => path.endsWith(".jsonl"));
    expect(journals.map((path) => readText(root, path).includes("swordfish"))).toEqual([false]);
  });
});

describe("modes", () => {
  test("off says nothing and refuses nothing, and still patches", async () => {
    const root = await makeShop({ promptInjectionMode: "off" });
    const claude = claudeIn(root);
    expect([await claude.start(), await claude.beforeEdit(TAX_MAP)]).toEqual([undefined, undefined]);
    writeFiles(root, { [TAX]: "export function vatOn() {}\n" });
    expect(await claude.afterEdit(TAX)).toBeUndefined();
    expect(readText(root, TAX_MAP)).toContain("vatOn");
  });

  test("advisory gives the block once, and refuses only an edit of a map", async () => {
    const claude = claudeIn(await makeShop({ promptInjectionMode: "advisory" }));
    expect(contextOf(await claude.start())).toMatch(BLOCK);
    expect(await claude.start("compact")).toBeUndefined();
    expect([await claude.beforeEdit(TAX), await claude.afterEdit(TAX)]).toEqual([undefined, undefined]);
    expect((await claude.beforeEdit(TAX_MAP)).hookSpecificOutput.permissionDecision).toBe("deny");
  });

  test("strong allows an edit made blind, with one reminder for each request", async () => {
    const claude = claudeIn(await makeShop());
    await claude.start();
    await claude.ask("Fix the tax");
    expect(await claude.beforeEdit(TAX)).toBeUndefined();
    expect(contextOf(await claude.afterEdit(TAX))).toContain(`made without reading ${TAX_MAP}, ${TAX}.`);
    const other = "src/cart/total.ts";
    expect([await claude.beforeEdit(other), await claude.afterEdit(other)]).toEqual([undefined, undefined]);
  });

  test("strict refuses an edit until the map and the file are read, and again after a compaction", async () => {
    const root = await makeShop(STRICT);
    const claude = claudeIn(root);
    await claude.start();
    await claude.ask("Fix the tax");
    const refusal = {
      hookSpecificOutput: {
        hookEventName: "PreToolUse",
        permissionDecision: "deny",
        permissionDecisionReason: expect.stringContaining(`First read ${TAX_MAP}, ${TAX}, then repeat the edit.`),
      },
    };
    expect(await claude.beforeEdit(TAX)).toEqual(refusal);
    await Promise.all([claude.read(TAX_MAP), claude.read(TAX)]);
    expect(await claude.beforeEdit(TAX)).toBeUndefined();
    addExport(root, "ownChange");
    await claude.afterEdit(TAX);
    expect(await claude.beforeEdit(TAX)).toBeUndefined();
    await claude.start("compact");
    expect(await claude.beforeEdit(TAX)).toEqual(refusal);
  });

  test("a bypass lifts the gate for its paths until the next request, and the user sees the reason", async () => {
    const claude = claudeIn(await makeShop(STRICT));
    await claude.start();
    await claude.ask("Fix the typo");
    expect(await claude.after(BYPASS, { reason: "One typo", paths: ["src/billing"] })).toEqual({
      systemMessage: expect.stringMatching(/bypassed .*: One typo$/),
    });
    expect(await claude.beforeEdit(TAX)).toBeUndefined();
    expect(await claude.beforeEdit("src/cart/total.ts")).toBeDefined();
    await claude.ask("Fix another");
    expect(await claude.beforeEdit(TAX)).toBeDefined();
  });

  test("strict sends one follow-up to an account of the architecture for which no source was read", async () => {
    const claude = claudeIn(await makeShop(STRICT));
    await claude.start();
    await claude.ask("Give me an overview");
    expect(await claude.answer("The cart calls billing.")).toEqual({
      decision: "block",
      reason: expect.stringContaining("no source file was read"),
    });
    expect(await claude.answer("The cart calls billing.")).toBeUndefined();
  });
});

test("where nobody ran init, a repository gets the hint at the start, and nothing is written", async () => {
  const [repo, folder] = [makeRepo(SHOP), makeTree(SHOP)];
  expect(contextOf(await claudeIn(repo).start())).toMatch(/^This project has no maps yet/);
  expect(await claudeIn(folder).start()).toBeUndefined();
  for (const root of [repo, folder]) {
    const claude = claudeIn(root);
    for (const step of [claude.ask, claude.beforeEdit, claude.afterEdit]) expect(await step(TAX)).toBeUndefined();
    expect(listTree(root)).toEqual(Object.keys(SHOP).sort());
  }
});

test("Cursor gets the block, a refusal and a patch, and a text that it cannot take waits for the next tool", async () => {
  const root = await makeShop(STRICT);
  const elsewhere = makeTree();
  const event = (name: string, fields: object) =>
    send(elsewhere, { conversation_id: "c1", workspace_roots: [root], hook_event_name: name, ...fields }, "cursor");
  const call = (name: string, input: object) => ({ tool_name: name, tool_input: input, tool_use_id: "t1", cwd: root });
  const write = call("Write", { file_path: `${root}/${TAX}` });

  expect(await event("sessionStart", { session_id: "c1" })).toEqual({
    additional_context: expect.stringMatching(BLOCK),
  });
  writeFiles(root, { "src/stock/shelf.ts": "export const shelf = 1;\n" });
  expect(await event("beforeSubmitPrompt", { prompt: "Fix the tax" })).toBeUndefined();
  expect(await event("preToolUse", write)).toMatchObject({
    permission: "deny",
    agent_message: expect.stringContaining("First read"),
  });
  const { additional_context } = await event("postToolUse", call("Read", { file_path: `${root}/${TAX}` }));
  expect(additional_context).toMatch(/The root pair changed.*shelf/s);
  await event("postToolUse", call("Read", { file_path: `${root}/${TAX_MAP}` }));
  expect(await event("preToolUse", write)).toBeUndefined();
  addExport(root, "byCursor");
  await event("postToolUse", write);
  expect(readText(root, TAX_MAP)).toContain("byCursor");
});

test("Codex's apply_patch is judged and patched for every file that it names, from a subdirectory", async () => {
  const root = await makeShop(STRICT);
  const command = [
    "*** Begin Patch",
    "*** Add File: stock/shelf.ts",
    "+*** Delete File: quoted.ts",
    "*** Update File: billing/tax.ts",
    "*** End Patch",
  ].join("\n");
  const common = { session_id: "s", cwd: `${root}/src`, tool_name: "apply_patch", tool_input: { command } };
  const refused = await send(root, { ...common, hook_event_name: "PreToolUse" }, "codex");
  expect(refused.hookSpecificOutput.permissionDecisionReason).toContain(
    "stock/shelf.ts, billing/tax.ts were not changed",
  );
  writeFiles(root, { "src/stock/shelf.ts": "export const shelf = 1;\n" });
  addExport(root, "byPatch");
  await send(root, { ...common, hook_event_name: "PostToolUse" }, "codex");
  expect((await validate({ cwd: root })).findings).toEqual([]);
});
