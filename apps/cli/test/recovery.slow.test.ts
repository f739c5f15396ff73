import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, rmSync, utimesSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { git, listTree, makeRepo, makeTree, readArtifacts, writeFiles } from "@project-map/test-support";
import { expect, onTestFinished, test } from "vitest";
import { CLI, runCli, runJson, start, startCli } from "./support/run-cli.js";

const CACHE = ".pi-project-map/cache";

/** Every directory imports the first, and every version changes all of their pairs. */
function sources(version: number, count: number): Record<string, string> {
  const entries = Array.from({ length: count }, (_, at) => [
    `src/area${at}/main.ts`,
    `import "../area0/main.js";\nexport function step${at}Version${version}() {}\n`,
  ]);
  return Object.fromEntries(entries);
}

async function makeMapped(count: number, root = makeRepo()): Promise<string> {
  writeFiles(root, sources(0, count));
  await runCli(root, "init");
  return root;
}

function expectWhole(root: string): void {
  const cut = Object.entries(readArtifacts(root)).filter(([, text]) => !text.endsWith("\n## dirty\n"));
  expect(cut).toEqual([]);
}

/** Nothing is locked or left over, and the artifacts are right by a run that has no cache. */
async function expectSettled(root: string): Promise<void> {
  const expected = /(main\.ts|\.pi-map(\.index)?\.md|\.gitignore|cache\/head|cache\/shards\/[\w-]+)$/;
  expect(listTree(root).filter((path) => !expected.test(path))).toEqual([]);
  expect([existsSync(join(root, CACHE, "lock")), readdirSync(join(root, CACHE, "tmp"))]).toEqual([false, []]);
  rmSync(join(root, CACHE), { recursive: true });
  expect((await runJson(root, "validate")).findings).toEqual([]);
}

test("eight patches at once end in a valid tree", async () => {
  const root = await makeMapped(4);
  const changed = sources(1, 8);
  writeFiles(root, changed);
  const outcomes = await Promise.all(Object.keys(changed).map((path) => runCli(root, "patch", path, "-q")));
  expect(outcomes).toEqual(Array(8).fill({ status: 0, stdout: "", stderr: "" }));
  await expectSettled(root);
});

test("clean succeeds while other commands wait for the lock, and git sees nothing of them", async () => {
  const root = makeRepo(sources(0, 8));
  for (let round = 0; round < 3; round++) {
    await runCli(root, "init");
    const others = [["init"], ["patch"], ["context", "step1"]].map((args) => runCli(root, ...args));
    expect(await runCli(root, "clean", "-q")).toEqual({ status: 0, stdout: "", stderr: "" });
    for (const { status, stderr } of await Promise.all(others))
      if (status !== 0) expect(stderr).toContain("no maps yet");
    expect(git(root, "status", "--porcelain")).toBe("");
  }
});

/** Signals a patch once it has changed the given number of entries in a directory of the cache. */
async function interrupt(root: string, dir: string, events: number, signal: NodeJS.Signals) {
  const { child, ended } = startCli(root, "patch");
  let seen = 0;
  const watcher = watch(join(root, CACHE, dir), () => ++seen === events && child.kill(signal));
  const outcome = await ended;
  watcher.close();
  return outcome;
}

test("SIGKILL while locking, writing artifacts or saving the cache leaves whole files, and the next run recovers", async () => {
  const count = 40;
  const root = await makeMapped(count);
  const moments = [
    ["tmp", 1],
    ["tmp", 3],
    ["tmp", 12],
    ["tmp", 150],
    ["shards", 1],
    ["shards", 30],
  ] as const;
  let killed = 0;
  for (const [at, [dir, events]] of moments.entries()) {
    const changed = sources(at + 1, count + (at % 2));
    rmSync(join(root, `src/area${count}/main.ts`), { force: true });
    writeFiles(root, changed);
    if ((await interrupt(root, dir, events, "SIGKILL")).status === "SIGKILL") killed++;
    expectWhole(root);
    const { status, stderr } = await runCli(root, "patch", ...Object.keys(changed), `src/area${count}`);
    expect([status, stderr.includes("Waiting")]).toEqual([0, false]);
    expect((await runJson(root, "init")).written).toEqual([]);
  }
  expect(killed).toBeGreaterThan(0);
  await expectSettled(root);
});

test("Ctrl-C while waiting for the lock exits 130, and a silent owner's lock is taken over", async () => {
  const root = await makeMapped(1);
  writeFiles(root, { [`${CACHE}/lock/otherhost-1-a`]: "" });
  expect(await interrupt(root, "tmp", 1, "SIGINT")).toMatchObject({
    status: 130,
    stderr: expect.stringContaining("Interrupted"),
  });
  const { child, ended } = startCli(root, "patch");
  child.stderr?.once("data", () => utimesSync(join(root, CACHE, "lock/otherhost-1-a"), 0, 0));
  expect(await ended).toMatchObject({
    status: 0,
    stderr: "Waiting for another project-map process in this project…\n",
  });
  await expectSettled(root);
});

test("a file size limit is an error that leaves whole files, and the next run recovers", async () => {
  const root = await makeMapped(8);
  writeFiles(root, sources(1, 8));
  const limited = ["sh", "-c", 'ulimit -f 1 && exec "$0" "$1" patch', process.execPath, CLI];
  expect(await start(limited, { cwd: root }).ended).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("a file size limit was reached"),
  });
  expectWhole(root);
  expect((await runCli(root, "patch", "src/area1/main.ts")).status).toBe(0);
  await expectSettled(root);
});

test("so is a full disk", async ({ skip }) => {
  const root = makeTree();
  if (spawnSync("mount", ["-t", "tmpfs", "-o", "size=1m", "tmpfs", root]).status !== 0) skip("cannot mount a tmpfs");
  onTestFinished(() => void spawnSync("umount", ["-l", root]));
  await makeMapped(4, root);
  writeFiles(root, sources(1, 8));
  expect(() => writeFileSync(join(root, "filler"), Buffer.alloc(2 << 20))).toThrow("ENOSPC");
  expect(await runCli(root, "patch")).toMatchObject({ status: 2, stderr: expect.stringContaining("the disk is full") });
  expectWhole(root);
  expect((await runCli(root, "validate")).status).toBe(1);
  rmSync(join(root, "filler"));
  expect((await runCli(root, "patch", "src/area1/main.ts")).status).toBe(0);
  await expectSettled(root);
});
