import { execFileSync } from "node:child_process";
import { chmodSync, cpSync } from "node:fs";
import { join } from "node:path";
import {
  type Files,
  git,
  listTree,
  makeRepo,
  makeTree,
  readArtifacts,
  readText,
  writeFiles,
} from "@project-map/test-support";
import { expect, onTestFinished, test } from "vitest";
import { CLI, start } from "./support/run-cli.js";

const NOBODY = 65534;
const SOURCE = "export function charge() {}\n";

/** Permissions do not bind root, so there the command runs as another user, from a copy that this user can read. */
function prepare(files: Files, make = makeRepo) {
  const [root, home] = [make(files), makeTree({ "package.json": '{"type": "module"}' })];
  cpSync(join(CLI, ".."), join(home, "dist"), { recursive: true });
  onTestFinished(() => void execFileSync("chmod", ["-R", "u+rwx", root]));
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) execFileSync("chown", ["-R", `${NOBODY}:${NOBODY}`, root, home]);
  const options = { cwd: root, env: { PATH: process.env.PATH, HOME: home }, ...user };
  const run = (...args: string[]) => start([process.execPath, join(home, "dist/cli.js"), ...args], options).ended;
  return { root, run };
}

test("an unreadable file is named with a warning, and read once it can be", async () => {
  const { root, run } = prepare({ "src/closed.ts": SOURCE, "locked/a.ts": SOURCE });
  chmodSync(join(root, "src/closed.ts"), 0);
  chmodSync(join(root, "locked"), 0);
  expect(await run("init")).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^warning: src\/closed\.ts cannot be read.*\nwarning: locked\/ cannot be read.*\n$/),
  });
  expect(readText(root, "src/.pi-map.md")).toContain("closed.ts");
  chmodSync(join(root, "src/closed.ts"), 0o644);
  await run("patch");
  expect(readText(root, "src/.pi-map.md")).toContain("charge");
});

test.each([makeRepo, makeTree])(
  "a directory that was closed is left out by a patch, with a warning (%#)",
  async (make) => {
    const { root, run } = prepare({ "src/a.ts": SOURCE, "locked/a.ts": SOURCE }, make);
    await run("init");
    chmodSync(join(root, "locked"), 0);
    expect((await run("patch")).stderr).toMatch(/^warning: locked\/ cannot be read/);
  },
);

test("a read-only .git gives maps and a warning, and the first patch that can write there hides them", async () => {
  const { root, run } = prepare({ "src/a.ts": SOURCE });
  const untracked = () => git(root, "-c", `safe.directory=${root}`, "status", "--porcelain");
  execFileSync("chmod", ["-R", "a-w", join(root, ".git")]);
  expect(await run("init")).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(
      /^warning: .*exclude is read-only.*\nwarning: .*post-checkout: permission denied.*\n$/,
    ),
  });
  expect(readText(root, "src/.pi-map.md")).toContain("charge");
  expect((await run("patch")).status).toBe(0);
  expect(untracked()).toContain("?? .pi-map.md");
  execFileSync("chmod", ["-R", "u+w", join(root, ".git")]);
  await run("patch", "src/a.ts");
  expect(untracked()).toBe("");
});

test("install changes no file if one of them is read-only", async () => {
  const { root, run } = prepare({ ".mcp.json": "{}" });
  chmodSync(join(root, ".mcp.json"), 0o444);
  expect(await run("install", "claude")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/\.mcp\.json: permission denied/),
  });
  expect(listTree(root)).toEqual([".mcp.json"]);
});

test("a read-only directory is named, the rest is written, and any later patch makes up for it", async () => {
  const { root, run } = prepare({ "closed/a.ts": SOURCE, "open/a.ts": SOURCE });
  chmodSync(join(root, "closed"), 0o555);
  expect(await run("init")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^error: Cannot write in closed\/: permission denied\. Make it writable.*\n$/),
  });
  expect(Object.keys(readArtifacts(root))).toEqual([
    ".pi-map.index.md",
    ".pi-map.md",
    "open/.pi-map.index.md",
    "open/.pi-map.md",
  ]);
  expect((await run("validate", "--fix")).status).toBe(2);
  chmodSync(join(root, "closed"), 0o755);
  await run("patch", "open/a.ts");
  expect((await run("validate")).status).toBe(0);
});

test("a read-only checkout can be validated, even with a lock left in it", async () => {
  const { root, run } = prepare({ "src/a.ts": SOURCE });
  await run("init");
  writeFiles(root, { ".pi-project-map/cache/lock/otherhost-1-a": "" });
  execFileSync("chmod", ["-R", "a-w", root]);
  expect(await run("validate")).toMatchObject({ status: 0, stderr: "" });
  expect(await run("patch")).toMatchObject({ status: 2, stderr: expect.stringContaining("permission denied") });
});

test("context answers in a read-only tree, and says that it could not keep its index", async () => {
  const { root, run } = prepare({ "src/billing.ts": SOURCE });
  chmodSync(root, 0o555);
  expect(JSON.parse((await run("context", "--json", "charge")).stdout)).toMatchObject({
    files: [{ path: "src/billing.ts" }],
    diagnostics: [{ code: "cache-not-saved", message: expect.stringContaining("permission denied") }],
  });
});

test("view --out writes outside a project that is read-only", async () => {
  const { root, run } = prepare({ "src/billing.ts": SOURCE });
  const elsewhere = makeTree();
  chmodSync(elsewhere, 0o777);
  await run("init");
  execFileSync("chmod", ["-R", "a-w", root]);
  expect(await run("view")).toMatchObject({ status: 2, stderr: expect.stringContaining("elsewhere with --out") });
  expect(await run("view", "--out", join(elsewhere, "view.html"))).toMatchObject({ status: 0 });
  expect(listTree(elsewhere)).toEqual(["view.html"]);
  expect(readText(elsewhere, "view.html")).toContain("charge()");
});

test("a read-only repository in a folder is named by init, searched by queries, and passed over by clean", async () => {
  const { root, run } = prepare({ "open/a.ts": "", "frozen/b.ts": SOURCE }, (files) => {
    const folder = makeTree(files);
    for (const dir of ["open", "frozen"]) git(join(folder, dir), "init", "-q");
    return folder;
  });
  chmodSync(join(root, "frozen"), 0o555);
  expect(await run("init")).toMatchObject({
    status: 2,
    stdout: expect.stringContaining("each with its own maps: open\n"),
    stderr: expect.stringMatching(/^error: The repository frozen was left out\. Cannot write .*Make it writable/),
  });
  expect((await run("refs", "charge")).stdout).toContain("frozen/b.ts:1");
  expect(await run("clean")).toMatchObject({ status: 0, stderr: "" });
});
