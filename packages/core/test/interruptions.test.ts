import { existsSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { git, listTree, makeRepo, readText, writeFiles } from "@project-map/test-support";
import { expect, test } from "vitest";
import { takeLock } from "../src/disk/lock.js";
import { clean, init, patch } from "../src/index.js";
import { expectFresh, makeMapped, SHOP } from "./support/fresh.js";

test("after a patch that ended before it wrote anything, a named one checks the whole tree, once", async () => {
  const cwd = await makeMapped();
  writeFiles(cwd, { "src/db/query.ts": "export function select() {}\n" });
  const stop = new AbortController();
  await expect(patch({ cwd, signal: stop.signal, onProgress: () => stop.abort() })).rejects.toThrow("aborted");
  await patch({ cwd, files: ["docs/guide.md"] });
  await expectFresh(cwd);
  writeFiles(cwd, { "src/db/query.ts": "export function insert() {}\n" });
  expect((await patch({ cwd, files: ["docs/guide.md"] })).changed).toEqual(["docs/guide.md"]);
});

test("a wait is reported once, and a lock dated in the future starts to age", async () => {
  const cwd = await makeMapped();
  const mark = ".pi-project-map/cache/lock/otherhost-1-a";
  writeFiles(cwd, { [mark]: "" });
  utimesSync(join(cwd, mark), 4e9, 4e9);
  const ages: number[] = [];
  const onWait = () => {
    ages.push(Date.now() - statSync(join(cwd, mark)).mtimeMs);
    setTimeout(() => utimesSync(join(cwd, mark), 0, 0), 200);
  };
  await patch({ cwd, onWait });
  expect(ages.map((age) => age >= 0)).toEqual([true]);
});

test("a patch that waited for clean does not bring the maps back", async () => {
  const cwd = await makeMapped();
  let late: Promise<unknown> | undefined;
  const release = await takeLock(cwd, {});
  // The patch has seen the maps and is waiting. Clean gets the lock first, since it does not sleep between tries.
  await new Promise<void>((onWait) => {
    late = patch({ cwd, onWait }).catch((error: unknown) => error);
  });
  release();
  await clean({ cwd });
  expect(await late).toMatchObject({ code: "not-initialized" });
  expect(git(cwd, "status", "--porcelain")).toBe("");
  expect(existsSync(join(cwd, ".pi-map.md"))).toBe(false);
});

test.each([
  ["src", "."],
  [".", "src"],
])("nothing stays of init in %s and then in %s", async (...dirs) => {
  const cwd = makeRepo(SHOP);
  const before = [listTree(cwd), readText(cwd, ".git/info/exclude")];
  for (const dir of dirs) await init({ cwd, dir });
  await clean({ cwd });
  expect([listTree(cwd), readText(cwd, ".git/info/exclude")]).toEqual(before);
  expect(dirs.filter((dir) => existsSync(join(cwd, dir, ".pi-project-map")))).toEqual([]);
});
