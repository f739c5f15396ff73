import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { git, listTree, makeRepo, makeTree, readText, shouldRunWith, writeFiles } from "@project-map/test-support";
import { describe, expect, test, vi } from "vitest";
import { CLI, runCli, runJson, start, startCli } from "./support/run-cli.js";

const FILE = "src/auth/login.ts";
const SHOP = { [FILE]: "export function logIn() {}\n", "vendor/a.js": "" };
const NEW_EXPORT = { [FILE]: "export function logOut() {}\n" };
const BROKEN = { "src/broken.ts": "export const = ;\n" };

test("a day's work: init, a stale check, a forced small patch, a repair and clean", async () => {
  const root = makeRepo(SHOP);
  expect(await runCli(root, "validate")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^\[missing\] .*project-map init.*\n$/),
  });
  const started = await runCli(join(root, "src"), "init");
  expect(started).toMatchObject({ status: 0, stderr: "" });
  expect(started.stdout).toMatch(
    /3 directories and 1 file .*\n.*vendored.*vendor\nAdded .* \.git\/hooks\/post-checkout.*\n.* tokens\.\nNext: /,
  );
  expect(git(root, "status", "--porcelain")).toBe("");

  writeFiles(root, NEW_EXPORT);
  const stale = await runCli(root, "validate", "--quiet");
  expect([stale.status, stale.stdout.split("\n")[0]]).toEqual([1, `[structural] ${FILE}: export change`]);
  expect(stale.stdout).toMatch(/^(\[[a-z-]+\] \S+: .+\n)+$/);
  expect(await runJson(root, "patch", FILE, "--mode", "small")).toMatchObject({
    patchMode: "small",
    reasons: expect.arrayContaining(["export change"]),
    dirty: [".pi-map.index.md", "src/.pi-map.index.md"],
  });
  expect(await runJson(root, "validate")).toMatchObject({
    ok: false,
    findings: expect.arrayContaining([{ kind: "dirty", path: ".pi-map.index.md", message: `export change: ${FILE}` }]),
  });
  expect(await runCli(root, "validate", "--fix")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/\nrepaired affected chain \(patchMode: structural\)\n$/),
  });
  expect(await runCli(root, "validate", "-q")).toEqual({ status: 0, stdout: "", stderr: "" });
  expect((await runCli(root, "clean")).stdout).toContain("Removed 6 artifacts");
  expect(listTree(root)).toEqual(Object.keys(SHOP));
});

test("-C sets the directory for paths too; results go to stdout and warnings to stderr", async () => {
  const [root, elsewhere] = [makeRepo({ ...SHOP, ...BROKEN }), makeTree()];
  const { stdout, stderr, status } = await runCli(elsewhere, "-C", root, "--json", "init");
  const result = JSON.parse(stdout);
  expect([status, stderr]).toEqual([0, `warning: ${result.warnings[0]}\n`]);
  expect(result).toMatchObject({ root, directories: 3, files: 2, written: { length: 6 } });
  writeFiles(root, NEW_EXPORT);
  const patched = await runCli(elsewhere, "patch", "login.ts", "../../node_modules", "-C", join(root, "src/auth"));
  expect(patched.stdout).toMatch(/^Patched src\/auth\/login\.ts \(patchMode: structural.*\nnode_modules is ignored/);
  expect(await runCli(elsewhere, "init", root, "--quiet")).toEqual({ status: 0, stdout: "", stderr: "" });
  expect(listTree(elsewhere)).toEqual([]);
});

test.each([
  [["pacth"], "usage", /unknown command.*Did you mean patch/s],
  [["patch", "--mode", "tiny"], "usage", /auto, small, structural/],
  [["patch"], "not-initialized", /project-map init/],
  [["init", "-C", "absent"], "usage", /absent is not a directory/],
  [["init", "broken"], "config", /"tagCap" must be/],
])("%j exits 2 with the error %s, as JSON too", async (args, code, message) => {
  const root = makeRepo({ "broken/.pi-project-map.json": '{"tagCap": true}' });
  const { status, stdout, stderr } = await runCli(root, ...args, "--json");
  expect([status, JSON.parse(stdout)]).toEqual([2, { error: { code, message: expect.stringMatching(message) } }]);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test("every command has help with examples", async () => {
  const root = makeTree();
  const { stdout, status } = await runCli(root, "--help");
  const commands = [...stdout.matchAll(/^ {2}(?!project-map|help)([a-z]+) /gm)].map(([, name]) => name ?? "");
  expect([status, commands]).toEqual([0, expect.arrayContaining(["init", "patch", "validate", "watch", "clean"])]);
  for (const name of commands) expect((await runCli(root, name, "--help")).stdout, name).toMatch(/Examples?:\n/);
  expect(await runCli(root)).toMatchObject({ status: 2, stderr: expect.stringContaining("Usage:") });
  expect((await runCli(root, "--version")).stdout).toMatch(/^\d+\.\d+\.\d+/);
});

test("a current directory that is gone, as an emptied one is after a patch, is explained", async () => {
  const cwd = join(makeTree({ "gone/a": "" }), "gone");
  const script = 'rm -r "$PWD" && exec "$0" "$1" patch';
  expect(await start(["sh", "-c", script, process.execPath, CLI], { cwd }).ended).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^error: The current directory no longer exists/),
  });
});

test("watch patches until Ctrl-C, then exits 0 and leaves no lock", async () => {
  const root = makeRepo(SHOP);
  await runCli(root, "init");
  const { child, output, ended } = startCli(root, "watch");
  await vi.waitFor(() => expect(output.stdout).toContain("Watching"), 60_000);
  writeFiles(root, NEW_EXPORT);
  await vi.waitFor(() => expect(output.stdout).toContain(`Patched ${FILE}`), 60_000);
  child.kill("SIGINT");
  expect(await ended).toMatchObject({ status: 0, stderr: "" });
  expect(readText(root, "src/auth/.pi-map.md")).toContain("logOut");
  expect(listTree(root).filter((path) => /\/(lock|tmp)\//.test(path))).toEqual([]);
});

const hasScript = spawnSync("script", ["--version"]).stdout?.includes("util-linux");

describe.runIf(process.platform === "linux" && shouldRunWith(hasScript))("on a terminal", () => {
  test("there is progress and colour, and NO_COLOR takes the colour away", async () => {
    const cwd = makeRepo(BROKEN);
    const show = async (NO_COLOR: string) => {
      const env = { ...process.env, TERM: "xterm", NO_COLOR, NODE: process.execPath, CLI };
      return (await start(["script", "-qec", '"$NODE" "$CLI" init', "/dev/null"], { cwd, env }).ended).stdout;
    };
    expect(await show("")).toContain("\r\u001b[K\u001b[33mwarning:");
    expect(await show("1")).toContain("\r\u001b[Kwarning:");
  });
});
