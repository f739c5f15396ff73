import { rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { commitAll, git, listTree, makeRepo, makeTree, readText, writeFiles } from "@project-map/test-support";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { describe, expect, it } from "vitest";
import { init, inject } from "../src/index.js";

const ROOT_PAIR = [".pi-map.index.md", ".pi-map.md"];

function modules(dir: string, doc: string): Record<string, string> {
  const source = (name: string) => `/** ${doc} */\nexport function ${name}() {}\n`;
  return Object.fromEntries(["open", "close", "reset"].map((name) => [`${dir}/${name}.ts`, source(name)]));
}

const FULL = { ".pi-project-map.json": '{ "contextExpansion": "full" }' };
const FILES = { ...modules("src/auth", "Logs users in."), ...modules("test", "Checks the login.") };

it("init states the size of the root pair to within 15%", async () => {
  const root = makeRepo(FILES);
  const { rootPairTokens } = await init({ cwd: root });
  const counted = countTokens(ROOT_PAIR.map((name) => readText(root, name)).join(""));
  expect(Math.abs(rootPairTokens / counted - 1)).toBeLessThan(0.15);
});

describe("inject", () => {
  it("gives only the hint before init, and writes nothing", async () => {
    const root = makeRepo(FILES);
    const result = await inject({ cwd: root });
    expect(result).toMatchObject({ text: expect.stringMatching(/^[^\n]*project_map_init[^\n]*$/), artifacts: [] });
    expect(listTree(root)).toEqual(Object.keys(FILES).sort());
  });

  it("gives a fresh clone, which has no cache, the same block", async () => {
    const root = makeRepo({ ...FILES, ".pi-project-map.json": '{ "gitPolicy": "commit" }' });
    await init({ cwd: root });
    commitAll(root);
    const clone = makeTree();
    git(clone, "clone", "-q", root, ".");
    const result = await inject({ cwd: root, window: 200_000 });
    expect(result).toMatchObject({
      budget: 30_000,
      warnings: [],
      artifacts: ROOT_PAIR,
    });
    expect(await inject({ cwd: clone, window: 200_000 })).toEqual({ ...result, root: clone });
  });

  it("stays within the budget by o200k in a Chinese project, and warns when the root pair cannot", async () => {
    const dirs = Array.from({ length: 30 }, (_, i) => modules(`src/订单模块${i}`, "校验用户会话令牌并刷新缓存队列。"));
    const root = makeRepo(Object.assign({}, FULL, ...dirs));
    await init({ cwd: root });
    for (const window of [60_000, 90_000]) {
      const { text, tokens, budget, artifacts } = await inject({ cwd: root, window });
      expect(artifacts.length).toBeGreaterThan(2);
      expect([countTokens(text) <= tokens, tokens <= budget]).toEqual([true, true]);
    }
    const small = await inject({ cwd: root, window: 100 });
    expect(small).toMatchObject({
      artifacts: ROOT_PAIR,
      warnings: [expect.stringContaining("exceeds the injection budget")],
    });
  });

  it("does not read an artifact through a symlink", async () => {
    const root = makeRepo({ ...FILES, ...FULL });
    await init({ cwd: root });
    const map = "src/auth/.pi-map.md";
    expect((await inject({ cwd: root })).artifacts).toEqual([...ROOT_PAIR, map]);
    const elsewhere = makeTree({ "map.md": readText(root, map) });
    rmSync(join(root, map));
    symlinkSync(join(elsewhere, "map.md"), join(root, map));
    expect((await inject({ cwd: root })).artifacts).toEqual(ROOT_PAIR);
  });

  it("names a bad window and a damaged root artifact", async () => {
    const root = makeRepo(FILES);
    await init({ cwd: root });
    await expect(inject({ cwd: root, window: 0.5 })).rejects.toMatchObject({ code: "usage" });
    writeFiles(root, { ".pi-map.md": "" });
    await expect(inject({ cwd: root })).rejects.toThrow("The root .pi-map.md is malformed. Restore it with");
  });
});
