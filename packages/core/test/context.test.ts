import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { estimateTokens } from "@project-map/core-model";
import { extractFacts } from "@project-map/source-facts";
import { commitAll, git, listTree, makeRepo, makeTree, writeFiles } from "@project-map/test-support";
import { describe, expect, it, vi } from "vitest";
import { context, init, patch, tools, validate } from "../src/index.js";

vi.mock("@project-map/source-facts", { spy: true });

const STORE = ".pi-project-map/cache/context";
const FILES = {
  "src/auth/session.ts":
    "/** Issues session tokens. */\n\nexport function createSession() {}\n\nexport function expireSession() {\n  return idle;\n}\n",
  "src/auth/session.test.ts": 'import { createSession } from "./session.js";\n',
  "src/cart.ts": "export function addCoupon() {}\n",
  ".github/workflows/release.yml": "on: push\n",
  "templates/invoice.html": "<h1>Amount overdue</h1>\n",
};

const pathsFor = async (cwd: string, request: string) =>
  (await context({ cwd, request })).files.map((file) => file.path);
const storedIn = (root: string) => readdirSync(join(root, STORE)).map((name) => join(root, STORE, name));

/** A file written within the last tick of the disk's clock is read again on the next call. */
const settle = () => setTimeout(40);

async function countIndexed(cwd: string): Promise<number> {
  let total = 0;
  await settle();
  await context({ cwd, request: "session", onProgress: (progress) => (total = progress.total) });
  return total;
}

describe("context", () => {
  it("answers before init, from any directory, and leaves git clean", async () => {
    const root = makeRepo(FILES);
    const { files, ...rest } = await context({ cwd: join(root, "src"), request: "expire when idle" });
    expect(rest).toEqual({ root, warnings: [], diagnostics: [], omitted: 0, unmatched: [] });
    expect(files).toEqual([
      {
        path: "src/auth/session.ts",
        reason: "text has expire, idle",
        summary: "Issues session tokens",
        line: 5,
        symbols: [{ name: "expireSession", line: 5 }],
        tests: ["src/auth/session.test.ts"],
        indexes: [],
      },
    ]);
    expect(git(root, "status", "--porcelain")).toBe("");
  });

  it("names the indexes that lead to a file, and costs init and patch nothing", async () => {
    const root = makeRepo(FILES);
    await init({ cwd: root });
    await patch({ cwd: root });
    expect(listTree(root).filter((path) => path.startsWith(STORE))).toEqual([]);
    const { files } = await context({ cwd: root, request: "coupon" });
    expect(files[0]?.indexes).toEqual([".pi-map.index.md", "src/.pi-map.index.md"]);
    expect(await pathsFor(root, "protocol")).toEqual([]);
  });

  it("is a tool", async () => {
    const cwd = makeRepo(FILES);
    const tool = tools.find(({ name }) => name === "project_map_context");
    expect(await tool?.run({ request: "coupon" }, { cwd })).toMatchObject({
      text: expect.stringContaining("1. src/cart.ts\nline 1\n```\nexport function addCoupon() {}\n```\n"),
      isError: false,
    });
    await expect(tool?.run({}, { cwd })).rejects.toMatchObject({ code: "usage" });
  });

  it("works without git and without a commit", async () => {
    const root = makeTree(FILES);
    expect(await pathsFor(root, "coupon")).toEqual(["src/cart.ts"]);
    git(root, "init", "-q");
    expect(await pathsFor(root, "coupon")).toEqual(["src/cart.ts"]);
    expect(await pathsFor(makeTree(), "coupon")).toEqual([]);
  });

  it("finds files in directories that get no pair", async () => {
    const root = makeRepo(FILES);
    expect(await pathsFor(root, "release workflow")).toEqual([".github/workflows/release.yml"]);
    expect(await pathsFor(root, "overdue")).toEqual(["templates/invoice.html"]);
  });

  it("reflects edits, new files, renames and deletions at once", async () => {
    const root = makeRepo(FILES);
    expect(await pathsFor(root, "coupon")).toEqual(["src/cart.ts"]);
    writeFiles(root, { "src/cart.ts": "export function addRebate() {}\n", "src/new.ts": "// coupon" });
    expect(await pathsFor(root, "coupon")).toEqual(["src/new.ts"]);
    renameSync(join(root, "src/new.ts"), join(root, "src/moved.ts"));
    expect(await pathsFor(root, "coupon")).toEqual(["src/moved.ts"]);
    rmSync(join(root, "src/moved.ts"));
    expect(await pathsFor(root, "coupon")).toEqual([]);
  });

  it("follows HEAD, also from a root below the top of the repository", async () => {
    const top = makeRepo({ "app/.pi-project-map.json": "{}", "app/a b.ts": "1", "app/é.ts": "1" });
    const root = join(top, "app");
    expect(await pathsFor(root, "flicker")).toEqual([]);
    writeFiles(root, { "a b.ts": "2", "é.ts": "2" });
    commitAll(top, "Stop the flicker");
    commitAll(top, "An empty commit");
    expect(await pathsFor(root, "flicker")).toEqual(["a b.ts", "é.ts"]);
    git(top, "checkout", "-q", "HEAD~2");
    expect(await pathsFor(root, "flicker")).toEqual([]);
  });

  it("lists at least five matches by default, and fits a small budget", async () => {
    const root = makeRepo(Object.fromEntries([..."abcdefghijkl"].map((name) => [`src/${name}.ts`, "// queue"])));
    expect((await context({ cwd: root, request: "queue" })).files).toHaveLength(8);
    const small = await context({ cwd: root, request: "queue", budget: 200 });
    expect(estimateTokens(JSON.stringify(small))).toBeLessThanOrEqual(200);
    expect(small.files.length).toBeGreaterThan(0);
    expect(small.files.length + small.omitted).toBe(12);
  });

  it.each([
    [{ request: " " }, /request is empty/],
    [{ request: "a", budget: 5 }, /100 or more/],
    [{ request: "a", budget: Number.NaN }, /whole number/],
  ])("refuses %o", async (options, message) => {
    const rejection = { code: "usage", message: expect.stringMatching(message) };
    await expect(context({ cwd: makeTree(), ...options })).rejects.toMatchObject(rejection);
  });

  it("can be cancelled while it indexes", async () => {
    const controller = new AbortController();
    const onProgress = () => controller.abort(new Error("enough"));
    const call = context({ cwd: makeRepo(FILES), request: "session", signal: controller.signal, onProgress });
    await expect(call).rejects.toThrow("enough");
  });
});

describe("one analysis", () => {
  it.each([
    ["pkg/list/list.go", "pkg/list/list_test.go"],
    ["src/main/java/shop/Cart.java", "src/test/java/shop/CartTest.java"],
    ["lib/shop/line_item.rb", "spec/shop/line_item_spec.rb"],
    ["src/codec.rs", "tests/codec.rs"],
  ])("ties %s to %s, as the maps do", async (source, test) => {
    const cwd = makeRepo({ [source]: "// needle", [test]: "" });
    expect((await context({ cwd, request: "needle" })).files[0]?.tests).toEqual([test]);
  });

  it("gives a test to the one file that the map gives it to, whatever it imports", async () => {
    const cwd = makeRepo({
      "stripe.ts": "export const charge = 1;",
      "ledger.ts": "export const post = 1;",
      "stripe.test.ts": 'import { post } from "./ledger";',
    });
    await init({ cwd });
    expect(
      readFileSync(join(cwd, ".pi-map.md"), "utf8")
        .match(/^- \S+|test: stripe\S+/gm)
        ?.join(" "),
    ).toContain("- stripe.ts test: stripe.test.ts");
    const { files } = await context({ cwd, request: "stripe.ts ledger.ts" });
    expect(files.slice(0, 2).map(({ tests }) => tests)).toEqual([["stripe.test.ts"], []]);
  });

  it("follows an import as the maps do, also after it has changed", async () => {
    const cwd = makeRepo({
      ...FILES,
      "tsconfig.json": '{ "compilerOptions": { "paths": { "~/*": ["./src/*"] } } }',
      "test/checkout.test.ts": 'import "~/cart";',
    });
    await init({ cwd });
    const testsOfCart = async () => (await context({ cwd, request: "coupon" })).files[0]?.tests;
    expect(await testsOfCart()).toEqual(["test/checkout.test.ts"]);
    writeFiles(cwd, { "test/checkout.test.ts": "", "test/pay.test.ts": 'import "~/cart";' });
    expect(await testsOfCart()).toEqual(["test/pay.test.ts"]);
    rmSync(join(cwd, "test/pay.test.ts"));
    await patch({ cwd });
    expect(await testsOfCart()).toEqual([]);
  });

  it("parses nothing that init or an earlier query has parsed", async () => {
    const cwd = makeRepo(FILES);
    await settle();
    await init({ cwd });
    const parsedBy = async (request: string) => {
      vi.mocked(extractFacts).mockClear();
      await settle();
      await context({ cwd, request, parseInProcess: true });
      return vi.mocked(extractFacts).mock.calls.map(([{ path }]) => path);
    };
    expect(await parsedBy("session")).toEqual([]);
    writeFiles(cwd, { "src/cart.ts": "export function addRebate() {}\n" });
    expect(await parsedBy("rebate")).toEqual(["src/cart.ts"]);
    expect(await parsedBy("rebate")).toEqual([]);
  });

  it("leaves a change for validate and patch to find and size", async () => {
    const cwd = makeRepo(FILES);
    await init({ cwd });
    writeFiles(cwd, { "src/cart.ts": "export function addRebate() {}\n" });
    expect(await pathsFor(cwd, "rebate")).toEqual(["src/cart.ts"]);
    expect((await validate({ cwd })).findings).toContainEqual(
      expect.objectContaining({ kind: "structural", path: "src/cart.ts" }),
    );
    expect(await patch({ cwd })).toMatchObject({ patchMode: "structural", changed: ["src/cart.ts"] });
  });

  it("does not count as init", async () => {
    const cwd = makeRepo(FILES);
    await context({ cwd, request: "session" });
    await expect(patch({ cwd })).rejects.toMatchObject({ code: "not-initialized" });
  });

  it.each(["shards", "layer"])("gives the same answer when the cache has lost its %s", async (dir) => {
    const cwd = makeRepo(FILES);
    await init({ cwd });
    writeFiles(cwd, { "src/cart.ts": "export function addRebate() {}\n" });
    await settle();
    const before = await context({ cwd, request: "rebate session" });
    rmSync(join(cwd, STORE, "..", dir), { recursive: true });
    expect(await context({ cwd, request: "rebate session" })).toEqual(before);
  });

  it("ranks vendored code last, also inside another directory without a pair", async () => {
    const paths = ["vendor/a.js", "public/vendor/a.js", "public/z.js"];
    const cwd = makeRepo({ "index.html": "", ...Object.fromEntries(paths.map((path) => [path, "// needle"])) });
    expect((await pathsFor(cwd, "needle"))[0]).toBe("public/z.js");
  });
});

describe("the search cache", () => {
  it("reads only what changed, stays small, and gives what a fresh one gives", async () => {
    const many = Object.fromEntries(Array.from({ length: 60 }, (_, at) => [`src/f${at}.ts`, "// session"]));
    const root = makeRepo(many);
    expect([await countIndexed(root), await countIndexed(root)]).toEqual([60, 0]);
    const counts: number[] = [];
    for (let at = 0; at < 20; at++) {
      writeFiles(root, { [`src/f${at}.ts`]: `// ${"session ".repeat(at)}` });
      counts.push(await countIndexed(root));
    }
    expect(counts.filter((count) => count > 1).length).toBeLessThanOrEqual(2);
    expect(Math.max(...counts)).toBeLessThan(10);
    expect(storedIn(root).length).toBeLessThan(16);
    const kept = await context({ cwd: root, request: "session" });
    rmSync(join(root, STORE), { recursive: true });
    expect(await context({ cwd: root, request: "session" })).toEqual(kept);
  });

  it.each<[string, (path: string, bytes: Buffer) => void]>([
    ["emptied", (path) => writeFileSync(path, "")],
    ["cut short", (path, bytes) => writeFileSync(path, bytes.subarray(0, bytes.length * 0.7))],
    ["overwritten late", (path, bytes) => writeFileSync(path, bytes.fill(1, Math.floor(bytes.length * 0.6)))],
    ["from another version", (path) => renameSync(path, `${path}2`)],
    ["replaced by directories", (path) => [rmSync(path), mkdirSync(path)]],
  ])("is rebuilt when %s", async (_, damage) => {
    const root = makeRepo(FILES);
    await settle();
    const before = await context({ cwd: root, request: "start a session" });
    const count = storedIn(root).length;
    for (const path of storedIn(root)) damage(path, readFileSync(path));
    expect(await context({ cwd: root, request: "start a session" })).toEqual(before);
    expect(storedIn(root)).toHaveLength(count);
    expect(await countIndexed(root)).toBe(0);
  });

  it("is shared by calls that run at once", async () => {
    const root = makeRepo(FILES);
    const results = await Promise.all([1, 2, 3].map(() => context({ cwd: root, request: "session" })));
    const later = await context({ cwd: root, request: "session" });
    expect(results).toEqual([later, later, later]);
  });

  it("holds no secret", async () => {
    const token = `ghp_${"abcdefghijklmnopqrstuvwxyz"}`;
    const root = makeRepo({ ".env": "A=zebra", "app.yml": "a: walrus", "yarn.lock": "heron" });
    writeFiles(root, { "a.ts": `/** Uses ${token}. */\nexport const password = "ocelot";`, "a.html": token });
    commitAll(root, `Rotate ${token}`);
    expect(await pathsFor(root, "zebra walrus heron")).toEqual([]);
    expect(await pathsFor(root, `ocelot ${token}`)).toEqual(["a.ts", "a.html"]);
    for (const path of storedIn(root))
      expect(readFileSync(path, "latin1")).not.toMatch(/abcdefghij|zebra|walrus|ocelot/);
  });

  it("is not kept, read or swept through a symlink", async () => {
    const outside = makeTree({ "cache/context/mine": "", "notes.ts": "// coupon" });
    const root = makeRepo(FILES);
    symlinkSync(outside, join(root, ".pi-project-map"));
    symlinkSync(join(outside, "notes.ts"), join(root, "link.ts"));
    const { files, warnings } = await context({ cwd: root, request: "coupon" });
    expect(files.map((file) => file.path)).toEqual(["src/cart.ts"]);
    expect(warnings).toEqual([expect.stringContaining("not a real directory")]);
    expect(listTree(outside)).toEqual(["cache/context/mine", "notes.ts"]);
  });
});
