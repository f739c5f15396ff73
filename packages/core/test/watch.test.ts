import { appendFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { git, makeRepo, readText, writeFiles } from "@project-map/test-support";
import { expect, onTestFinished, test, vi } from "vitest";
import { type PatchResult, watch } from "../src/index.js";
import { expectFresh, makeMapped, mapOf, mappedDirs, SHOP } from "./support/fresh.js";

const until = (check: () => void) => vi.waitFor(check, { timeout: 60_000, interval: 50 });
const SOURCE = "export function charge() {}\n";

async function startWatching(cwd: string) {
  const patches: PatchResult[] = [];
  const errors: unknown[] = [];
  const controller = new AbortController();
  const onPatch = (result: PatchResult) => patches.push(result);
  const ended = watch({ cwd, signal: controller.signal, onPatch, onError: (error) => errors.push(error) });
  const stop = () => {
    controller.abort();
    return ended;
  };
  onTestFinished(stop);
  await until(() => expect(patches).toHaveLength(1));
  return { patches, errors, stop };
}

test("catches up, batches a burst of edits, and is not woken by its own writes", async () => {
  const burst = Array.from({ length: 10 }, (_, at) => `src/db/table${at}.ts`);
  const cwd = await makeMapped({ ...SHOP, ...Object.fromEntries(burst.map((path) => [path, ""])) });
  writeFiles(cwd, { "src/db/early.ts": SOURCE });
  const { patches, stop } = await startWatching(cwd);
  expect(patches[0]?.changed).toEqual(["src/db/early.ts"]);
  for (const path of burst) writeFiles(cwd, { [path]: SOURCE });
  await until(() => expect(patches.flatMap(({ changed }) => changed)).toEqual(expect.arrayContaining(burst)));
  // Time for a patch that should not come.
  await sleep(500);
  await stop();
  expect(patches.length).toBeLessThan(burst.length / 2);
  expect(patches.filter(({ changed }) => changed.length === 0)).toEqual([]);
  await expectFresh(cwd);
});

test("follows moves, backup files and ignore rules, and outlives a broken config", async () => {
  const cwd = await makeMapped({ ...SHOP, ".gitignore": "*.log\nhidden\n", "src/old.ts~": "" });
  writeFiles(cwd, { "logs/a.log": "", "hidden/a.ts": SOURCE });
  const { errors, stop } = await startWatching(cwd);

  rmSync(join(cwd, "src/old.ts~"));
  await until(() => expect(readText(cwd, mapOf("src"))).not.toContain("old.ts~"));
  writeFiles(cwd, { "logs/rotate.ts": SOURCE });
  await until(() => expect(mappedDirs(cwd)).toContain("logs"));
  renameSync(join(cwd, "src/db"), join(cwd, "src/store"));
  await until(() => expect(readText(cwd, mapOf("src/store"))).toContain("dir: src/store"));

  writeFiles(cwd, { ".gitignore": "*.log\n" });
  await until(() => expect(mappedDirs(cwd)).toContain("hidden"));
  writeFiles(cwd, { ".pi-project-map.json": "{" });
  await until(() => expect(errors[0]).toMatchObject({ code: "config" }));
  writeFiles(cwd, { ".pi-project-map.json": '{"ignore": ["docs"]}' });
  await until(() => expect(mappedDirs(cwd)).not.toContain("docs"));
  writeFiles(cwd, { "hidden/a.ts": "export function refund() {}\n" });
  await until(() => expect(readText(cwd, mapOf("hidden"))).toContain("refund"));
  await stop();
});

test("sees what git is told to list, a deleted artifact, and a directory in a file's place", async () => {
  const cwd = await makeMapped({ ...SHOP, ".gitignore": "hidden\n", tool: "text\n" });
  writeFiles(cwd, { "hidden/a.ts": SOURCE, "scratch/b.ts": SOURCE });
  const { stop } = await startWatching(cwd);
  const untilMapShows = (dir: string, text: string) => until(() => expect(readText(cwd, mapOf(dir))).toContain(text));

  git(cwd, "add", "-f", "hidden/a.ts");
  await untilMapShows("hidden", "charge");
  appendFileSync(join(cwd, "hidden/a.ts"), "export function refund() {}\n");
  await untilMapShows("hidden", "refund");
  appendFileSync(join(cwd, ".git/info/exclude"), "scratch\n");
  await until(() => expect(mappedDirs(cwd)).not.toContain("scratch"));
  rmSync(join(cwd, mapOf("src/db")));
  await untilMapShows("src/db", "query");

  rmSync(join(cwd, "tool"));
  writeFiles(cwd, { "tool/a.ts": SOURCE });
  await untilMapShows("tool", "charge");
  appendFileSync(join(cwd, "tool/a.ts"), "export function refund() {}\n");
  await untilMapShows("tool", "refund");
  await stop();
  await expectFresh(cwd);
});

test("needs maps", async () => {
  const started = watch({ cwd: makeRepo(SHOP), signal: new AbortController().signal });
  await expect(started).rejects.toMatchObject({ code: "not-initialized" });
});
