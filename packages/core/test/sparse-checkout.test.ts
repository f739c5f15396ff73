import { commitAll, git, writeFiles } from "@project-map/test-support";
import { expect, test } from "vitest";
import { reportPatch } from "../src/host/report.js";
import { context, init, patch, validate } from "../src/index.js";
import { markDirty } from "../src/verbs/mark-dirty.js";
import { expectFresh, makeMapped, mappedDirs, SHOP } from "./support/fresh.js";

const REFUSED = { code: "refused", message: expect.stringContaining("git sparse-checkout disable") };

async function makeCommitted(config = {}): Promise<string> {
  const cwd = await makeMapped({ ...SHOP, ".pi-project-map.json": JSON.stringify({ gitPolicy: "commit", ...config }) });
  commitAll(cwd);
  return cwd;
}

test("nothing changes committed maps, and the first patch in the full checkout catches up", async () => {
  const cwd = await makeCommitted();
  git(cwd, "sparse-checkout", "set", "--cone", "src/db");
  const files = ["src/db/query.ts"];
  writeFiles(cwd, { "src/db/query.ts": "export function select() {}\n" });
  for (const result of [await patch({ cwd }), await patch({ cwd, files })]) {
    expect(result.diagnostics).toMatchObject([{ code: "sparse-checkout" }]);
    expect(reportPatch(result)).toEqual(["Nothing was patched."]);
  }
  await markDirty({ cwd, files });
  await expect(init({ cwd })).rejects.toMatchObject(REFUSED);
  for (const fix of [false, true]) await expect(validate({ cwd, fix })).rejects.toMatchObject(REFUSED);
  expect((await context({ cwd, request: "select" })).files[0]?.path).toBe(files[0]);
  expect(git(cwd, "status", "--porcelain")).toBe(" M src/db/query.ts\n");

  git(cwd, "sparse-checkout", "disable");
  await patch({ cwd, files: ["docs/guide.md"] });
  await expectFresh(cwd);
});

test("nor in a worktree whose checkout leaves out the config and the root pair", async () => {
  const main = await makeCommitted();
  git(main, "worktree", "add", "-q", "--detach", ".other");
  const cwd = `${main}/.other`;
  git(cwd, "sparse-checkout", "set", "--no-cone", "/src/db/");
  await expect(init({ cwd })).rejects.toMatchObject(REFUSED);
  expect(git(cwd, "status", "--porcelain")).toBe("");
});

test("a checkout that lacks only ignored files is whole", async () => {
  const cwd = await makeCommitted({ ignore: ["docs"] });
  git(cwd, "sparse-checkout", "set", "--cone", "src");
  expect(await validate({ cwd })).toMatchObject({ ok: true, warnings: [] });
});

test("maps that are not committed describe what is checked out", async () => {
  const cwd = await makeMapped();
  git(cwd, "sparse-checkout", "set", "--cone", "src/db");
  expect((await patch({ cwd })).warnings).toEqual([]);
  expect(mappedDirs(cwd)).toEqual([".", "src", "src/db"]);
});
