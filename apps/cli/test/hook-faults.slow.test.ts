import { appendFileSync, chmodSync, existsSync, rmSync, symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { validate } from "@project-map/core";
import { listTree, makeTree, readText, writeFiles } from "@project-map/test-support";
import { expect, test, vi } from "vitest";
import { addExport, claudeIn, contextOf, makeShop, runHook, TAX, TAX_MAP } from "./support/hook.js";
import { CLI, start } from "./support/run-cli.js";

const JOURNALS = ".pi-project-map/cache/conversations";
const LOCK = ".pi-project-map/cache/lock";

test.each([
  ["", /JSON/],
  ['{"session_id": ', /JSON/],
  ["null", /^$/],
  ['{"hook_event_name":"Novel","session_id":"s","cwd":"."}', /^$/],
  ['{"hook_event_name":"PreToolUse","session_id":"s","cwd":".","tool_name":"Edit","tool_input":7}', /^$/],
  ['{"hook_event_name":"SessionStart","session_id":"s","cwd":"gone"}', /gone is not a directory/],
])("the input %j lets the agent go on", async (input, complaint) => {
  const outcome = await runHook(await makeShop(), input, "claude");
  expect(outcome).toEqual({ status: 0, stdout: "", stderr: expect.stringMatching(complaint) });
});

test("an unknown host is told the known ones", async () => {
  const { status, stderr } = await runHook(makeTree(), "{}", "cluade");
  expect([status, stderr]).toEqual([0, expect.stringContaining('"cluade". Name one of claude, codex')]);
});

test("a broken config pauses the hooks, is reported once, and the block comes when it is mended", async () => {
  const root = await makeShop();
  writeFiles(root, { ".pi-project-map.json": '{ "promptInjectionMode": "strict"' });
  const claude = claudeIn(root);
  const reply = await claude.start();
  expect(reply.systemMessage).toMatch(/^project-map is paused\. \.pi-project-map\.json: .* line 1/);
  expect(contextOf(reply)).toBe(reply.systemMessage);
  for (const step of [claude.ask, claude.beforeEdit, claude.afterEdit]) expect(await step(TAX)).toBeUndefined();
  rmSync(join(root, ".pi-project-map.json"));
  expect(contextOf(await claude.ask("Go on"))).toMatch(/^<project-map/);
});

test("behind a held lock a hook gives up and says so, and the next hook makes up for it", async () => {
  const root = await makeShop();
  const claude = claudeIn(root);
  await claude.start();
  writeFiles(root, { [`${LOCK}/elsewhere-1-owner`]: "" });
  addExport(root, "whileLocked");
  expect(contextOf(await claude.afterEdit(TAX))).toContain("may be stale: Another project-map process is busy");
  expect(readText(root, TAX_MAP)).not.toContain("whileLocked");
  rmSync(join(root, LOCK), { recursive: true });
  await claude.read("package.json");
  expect(readText(root, TAX_MAP)).toContain("whileLocked");
});

test.each(["SIGINT", "SIGTERM"] as const)("%s ends a hook at work, and the next one patches", async (signal) => {
  const cwd = await makeShop();
  addExport(cwd, "whileStopped");
  // It waits until the hook is gone, so only the signal can end the hook.
  const bin = makeTree({ git: '#!/bin/sh\n: > "$0.asked"\nwhile kill -0 $PPID; do sleep 0.1; done\n' });
  chmodSync(join(bin, "git"), 0o755);
  const env = { ...process.env, PATH: `${bin}:${process.env.PATH}` };
  const { child, ended } = start([process.execPath, CLI, "hook", "claude"], { cwd, env, stdio: "pipe" });
  child.stdin?.end(JSON.stringify({ session_id: "abc123", cwd, hook_event_name: "SessionStart" }));
  await vi.waitUntil(() => existsSync(join(bin, "git.asked")), { timeout: 60_000 });
  child.kill(signal);
  await ended;
  expect(child.signalCode).toBe(signal);
  expect(contextOf(await claudeIn(cwd).ask("Go on"))).toMatch(/^<project-map/);
  expect(readText(cwd, TAX_MAP)).toContain("whileStopped");
});

test("a hook that crashes on its own state refuses nothing, and writes nothing through a symlink", async () => {
  const [root, outside] = [await makeShop({ promptInjectionMode: "strict" }), makeTree()];
  symlinkSync(outside, join(root, JOURNALS));
  const event = {
    session_id: "s",
    cwd: root,
    hook_event_name: "PreToolUse",
    tool_name: "Edit",
    tool_input: { file_path: TAX },
  };
  expect(await runHook(root, JSON.stringify(event), "claude")).toEqual({
    status: 0,
    stdout: "",
    stderr: expect.stringContaining(`${JOURNALS} is not a real directory. Remove it`),
  });
  expect(listTree(outside)).toEqual([]);
});

test("a journal that a killed hook cut short still serves", async () => {
  const root = await makeShop({ promptInjectionMode: "strict" });
  const claude = claudeIn(root);
  await claude.start();
  await claude.read(TAX);
  for (const path of listTree(root, `${JOURNALS}/`)) appendFileSync(join(root, path), '\n{"kind":"entry","ent');
  await claude.read(TAX_MAP);
  expect(await claude.beforeEdit(TAX)).toBeUndefined();
});

test("concurrent hooks leave valid maps, and give one block between them", async () => {
  const paths = Array.from({ length: 6 }, (_, at) => `src/part${at}/main.ts`);
  const root = await makeShop(undefined, Object.fromEntries(paths.map((path) => [path, "export {};\n"])));
  const claude = claudeIn(root);
  const replies = await Promise.all(
    paths.map((path, at) => {
      addExport(root, `added${at}`, path);
      return claude.afterEdit(path);
    }),
  );
  expect((await validate({ cwd: root })).findings).toEqual([]);
  expect(replies.filter((reply) => contextOf(reply).includes("maps, preloaded"))).toHaveLength(1);
});

test("a start removes the journals of conversations that ended over two weeks ago", async () => {
  const root = await makeShop();
  for (const [name, days] of Object.entries({ old: 15, recent: 13 })) {
    writeFiles(root, { [`${JOURNALS}/${name}.jsonl`]: "" });
    const time = Date.now() / 1000 - days * 86_400;
    utimesSync(join(root, JOURNALS, `${name}.jsonl`), time, time);
  }
  await claudeIn(root).start();
  expect(listTree(join(root, JOURNALS))).toEqual([expect.stringMatching(/^[\da-f]+\.jsonl$/), "recent.jsonl"]);
});
