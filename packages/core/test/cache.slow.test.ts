import { cpSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { listTree, makeTree, readArtifacts, readText, writeFiles } from "@project-map/test-support";
import { expect, test } from "vitest";
import { init, patch, validate } from "../src/index.js";
import { expectFresh, makeMapped, SESSION } from "./support/fresh.js";

const CACHE = ".pi-project-map/cache";
const FILE = "src/auth/session.ts";
const KINDS = { head: /\/head$/, shards: /\/[\da-f]{24}$/, keys: /\/keys-\d+$/ };

const DAMAGE: Record<string, (root: string, path: string, outside: string) => void> = {
  deleted: (root, path) => rmSync(join(root, path)),
  truncated: (root, path) => writeFiles(root, { [path]: readText(root, path).slice(0, 26) }),
  "still well-formed": (root, path) =>
    writeFiles(root, { [path]: readText(root, path).replace(/query|Hash/g, "wrong") }),
  "a directory": (root, path) => {
    rmSync(join(root, path));
    mkdirSync(join(root, path, "inner"), { recursive: true });
  },
  "a symlink": (root, path, outside) => {
    rmSync(join(root, path));
    symlinkSync(join(outside, "theirs"), join(root, path));
  },
};

function changeSession(root: string, version: number): void {
  const imported = version % 2 ? "../cart/cart.js" : "../db/query.js";
  writeFiles(root, { [FILE]: `${SESSION}import "${imported}";\nexport const version${version} = 1;\n` });
}

test.each(Object.entries(KINDS))("damaged %s files change no result", async (_, pattern) => {
  const [cwd, outside] = [await makeMapped(), makeTree({ theirs: "theirs" })];
  for (const [version, [name, damage]] of Object.entries(DAMAGE).entries()) {
    const paths = listTree(cwd, `${CACHE}/`).filter((path) => pattern.test(path));
    expect(paths.length, name).toBeGreaterThan(0);
    for (const path of paths) damage(cwd, path, outside);
    changeSession(cwd, version);
    expect((await validate({ cwd })).ok, name).toBe(false);
    expect((await patch({ cwd, files: [FILE] })).failures, name).toEqual([]);
    expect((await init({ cwd })).written, name).toEqual([]);
  }
  expect(readText(outside, "theirs")).toBe("theirs");
  await expectFresh(cwd);
});

test.each(["auto", "small"] as const)("any one shard may be lost before a patch in %s mode", async (patchMode) => {
  const cwd = await makeMapped();
  for (const [version, path] of listTree(cwd, `${CACHE}/`)
    .filter((name) => KINDS.shards.test(name))
    .entries()) {
    rmSync(join(cwd, path));
    writeFiles(cwd, { [FILE]: SESSION.replace("user: string", `user: Type${version}`) });
    expect((await patch({ cwd, files: [FILE], patchMode })).failures).toEqual([]);
    await patch({ cwd, files: [FILE] });
    expect((await init({ cwd })).written).toEqual([]);
  }
});

test("a cache that came with a copy of the tree is not trusted", async () => {
  const [origin, cwd] = [await makeMapped(), makeTree()];
  cpSync(origin, cwd, { recursive: true });
  changeSession(cwd, 1);
  await patch({ cwd, files: ["docs/guide.md"] });
  expect(readArtifacts(cwd)).not.toEqual(readArtifacts(origin));
  await expectFresh(cwd);
});

test("calls in one process wait for each other, and a waiting one can be cancelled", async () => {
  const cwd = await makeMapped();
  const files = ["a", "b", "c"].map((name) => `src/${name}/${name}.ts`);
  for (const path of files) writeFiles(cwd, { [path]: 'export { query } from "../db/query.js";\n' });
  await Promise.all(files.map((path) => patch({ cwd, files: [path] })));
  await expectFresh(cwd);

  writeFiles(cwd, { [`${CACHE}/lock/otherhost-1-a`]: "" });
  await expect(patch({ cwd, signal: AbortSignal.timeout(100) })).rejects.toMatchObject({ name: "TimeoutError" });
});
