import { chmodSync, existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { makeRepo, makeTree } from "@project-map/test-support";
import { describe, expect, test, vi } from "vitest";
import { CLI, runCli, start, startCli } from "./support/run-cli.js";

const LOCK = ".pi-project-map/cache/lock";
const INTERRUPTED = {
  status: 130,
  stdout: "",
  stderr: "error: Interrupted. Nothing is half written; run the command again to finish.\n",
};

const waitForFile = (path: string) => vi.waitUntil(() => existsSync(path), { timeout: 60_000, interval: 2 });

describe.each(["SIGINT", "SIGTERM"] as const)("%s", (signal) => {
  test.each([["init"], ["refs", "total"]])("ends %s while git does not answer", async (...args) => {
    const cwd = makeRepo({ "cart.ts": "export const total = 1;\n" });
    // It waits until the command is gone, so only the signal can end the command.
    const bin = makeTree({ git: '#!/bin/sh\n: > "$0.asked"\nwhile kill -0 $PPID; do sleep 0.1; done\n' });
    chmodSync(join(bin, "git"), 0o755);
    const env = { ...process.env, PATH: `${bin}:${process.env.PATH}` };
    const { child, ended } = start([process.execPath, CLI, ...args], { cwd, env });
    await waitForFile(join(bin, "git.asked"));
    child.kill(signal);
    expect(await ended).toEqual(INTERRUPTED);
    expect(existsSync(join(cwd, LOCK))).toBe(false);
    expect((await runCli(cwd, ...args)).status).toBe(0);
  });

  test("ends init while a long file is parsed", async () => {
    const cwd = makeRepo({ "long.ts": `export function run() {\n${"  step(a, [b], { c });\n".repeat(100_000)}}\n` });
    const { child, ended } = startCli(cwd, "init");
    await waitForFile(join(cwd, LOCK));
    await sleep(200);
    child.kill(signal);
    expect(await ended).toEqual(INTERRUPTED);
    expect(existsSync(join(cwd, ".pi-map.md"))).toBe(false);
  });

  test("ends init while files are listed without git", async () => {
    const cwd = makeTree(Object.fromEntries(Array.from({ length: 3000 }, (_, at) => [`d${at % 300}/f${at}.js`, ""])));
    const { child, ended } = startCli(cwd, "init", ".");
    await waitForFile(join(cwd, LOCK));
    child.kill(signal);
    expect(await ended).toEqual(INTERRUPTED);
  });
});
