import { appendFileSync, chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import {
  commitAll,
  type Files,
  git,
  listTree,
  makeRepo,
  makeTree,
  readText,
  writeFiles,
} from "@project-map/test-support";
import { expect, test } from "vitest";
import { clean, init, patch, validate } from "../src/index.js";
import { expectFresh, makeMapped, SHOP } from "./support/fresh.js";

const EXCLUDE = ".git/info/exclude";
const NOTE = ".pi-project-map/notes/a.json";
const policy = (gitPolicy: string) => ({ ".pi-project-map.json": JSON.stringify({ gitPolicy }) });
const status = (root: string) => git(root, "status", "--porcelain", "-uall").split("\n").filter(Boolean);

function snapshot(root: string) {
  const files = [...listTree(root), ...listTree(root, ".git/info/")].map((path) => {
    return [path, readFileSync(join(root, path), "latin1"), statSync(join(root, path)).mode];
  });
  return { files, top: readdirSync(root) };
}

test("every switch between policies moves our block, and shows git what the policy says", async () => {
  const cwd = await makeMapped({ "src/a.ts": "export const a = 1;\n" });
  writeFiles(cwd, { [NOTE]: "{}" });
  const visible: Record<string, string[]> = {
    exclude: [],
    ignore: [".gitignore"],
    commit: [".pi-map.index.md", ".pi-map.md", NOTE, "src/.pi-map.index.md", "src/.pi-map.md"],
  };
  for (const next of ["ignore", "commit", "exclude", "commit", "ignore", "exclude"]) {
    writeFiles(cwd, policy(next));
    await validate({ cwd });
    await patch({ cwd, files: [".pi-project-map.json"] });
    const expected = [".pi-project-map.json", ...(visible[next] ?? [])].sort();
    expect(status(cwd), next).toEqual(expected.map((path) => `?? ${path}`));
    expect(readText(cwd, EXCLUDE).includes(".pi-map.md"), next).toBe(next === "exclude");
    expect((await validate({ cwd })).ok, next).toBe(true);
  }
  await expectFresh(cwd);
});

test("a policy at odds with what git tracks warns, and the remedies work", async () => {
  const cwd = await makeMapped({ ...SHOP, ...policy("commit") });
  writeFiles(cwd, { "src/draft.ts": "", ".github/ci.yml": "" });
  expect((await init({ cwd })).warnings).toEqual([
    expect.stringContaining("untracked files: .github/ci.yml, src/draft.ts"),
  ]);
  commitAll(cwd);
  expect((await validate({ cwd })).warnings).toEqual([]);
  writeFiles(cwd, policy("exclude"));
  expect((await init({ cwd })).warnings).toEqual([expect.stringContaining("git rm -q --cached '*.pi-map*.md'")]);
  git(cwd, "rm", "-q", "--cached", "*.pi-map*.md");
  expect(await validate({ cwd })).toMatchObject({ ok: true, warnings: [] });
});

test.each<[string, Files]>([
  ["the default policy", {}],
  ["committed maps", policy("commit")],
  ["no .gitignore", policy("ignore")],
  ["an empty .gitignore", { ...policy("ignore"), ".gitignore": "" }],
  ["no final newline", { ...policy("ignore"), ".gitignore": "dist" }],
  ["CRLF and Latin-1", { ...policy("ignore"), ".gitignore": Buffer.from("# caf\xe9\r\ndist\r\n\r\n", "latin1") }],
])("clean restores the tree exactly with %s", async (_, files) => {
  const cwd = makeRepo({ ...SHOP, ...files });
  if (".gitignore" in files) chmodSync(join(cwd, ".gitignore"), 0o600);
  const before = snapshot(cwd);
  await init({ cwd });
  await init({ cwd });
  expect((await clean({ cwd })).removed).toHaveLength(12);
  expect(snapshot(cwd)).toEqual(before);
  expect((await clean({ cwd })).removed).toEqual([]);
  expect(snapshot(cwd)).toEqual(before);
});

test("another rule that hides or shows the maps against the policy warns, and the remedies work", async () => {
  const hidden = makeRepo({ "a.ts": "", ".gitignore": ".pi-map*\n", ".pi-project-map.json": '{"gitPolicy":"commit"}' });
  expect((await init({ cwd: hidden })).warnings).toEqual([expect.stringContaining("(.gitignore:1:.pi-map*)")]);
  appendFileSync(join(hidden, ".gitignore"), "!.pi-map*.md\n");
  expect((await init({ cwd: hidden })).warnings).toEqual([]);

  const shown = makeRepo({ "a.ts": "", ".gitignore": "!*.md\n" });
  expect((await init({ cwd: shown })).warnings).toEqual([expect.stringContaining("Git shows the maps as untracked")]);
  writeFiles(shown, { ".pi-project-map.json": '{"gitPolicy":"ignore"}' });
  expect((await init({ cwd: shown })).warnings).toEqual([]);
});

test("a repository made after init gets the block at the next patch", async () => {
  const cwd = makeTree({ "a.ts": "" });
  await init({ cwd });
  git(cwd, "init", "--quiet");
  await patch({ cwd });
  expect(git(cwd, "status", "--short").trim()).toBe("?? a.ts");
});

test("a rule that is appended after our block works, and outlives it", async () => {
  const cwd = await makeMapped({ ...SHOP, ...policy("ignore"), ".gitignore": "dist" });
  appendFileSync(join(cwd, ".gitignore"), "mine\r\n");
  expect(git(cwd, "check-ignore", "dist", "mine")).toBe("dist\nmine\n");
  await clean({ cwd });
  expect(readText(cwd, ".gitignore")).toBe("dist\nmine\r\n");
});

test("clean needs no cache, and keeps the notes hidden from git unless told to remove all", async () => {
  const cwd = await makeMapped();
  writeFiles(cwd, { [NOTE]: "{}" });
  rmSync(join(cwd, ".pi-project-map/cache"), { recursive: true });
  await clean({ cwd });
  expect([listTree(cwd, ".pi-project-map/"), status(cwd)]).toEqual([[".pi-project-map/.gitignore", NOTE], []]);
  await clean({ cwd, all: true });
  expect([existsSync(join(cwd, ".pi-project-map")), listTree(cwd)]).toEqual([false, Object.keys(SHOP).sort()]);
});

test("worktrees share the block until the last of them is cleaned", async () => {
  const main = makeRepo(SHOP);
  const before = readText(main, EXCLUDE);
  const second = join(makeTree(), "second");
  git(main, "worktree", "add", "-q", second);
  for (const cwd of [second, main]) expect((await init({ cwd: join(cwd, "src") })).root).toBe(cwd);
  await clean({ cwd: main });
  expect([status(main), status(second), (await validate({ cwd: second })).ok]).toEqual([[], [], true]);
  await clean({ cwd: second });
  expect(readText(main, EXCLUDE)).toBe(before);
});
