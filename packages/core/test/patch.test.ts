import { existsSync, mkdirSync, renameSync, rmSync, statSync, symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { commitAll, git, makeRepo, makeTree, readArtifacts, readText, writeFiles } from "@project-map/test-support";
import { describe, expect, test } from "vitest";
import { init, type Progress, patch, validate } from "../src/index.js";
import { markDirty } from "../src/verbs/mark-dirty.js";
import { expectFresh, indexOf, makeMapped, mapOf, mappedDirs, pairsOf, SESSION, SHOP } from "./support/fresh.js";

const FILE = "src/auth/session.ts";
const NEW_BODY = { [FILE]: SESSION.replace("return 1", "return 2") };
const NEW_EXPORT = { [FILE]: `${SESSION}export function revokeToken() {}\n` };
const SMALL_SET = [...pairsOf("src/auth"), indexOf("src"), indexOf(".")].sort();

describe("sizing", () => {
  test.each([[[FILE]], [undefined]])(
    "a body-only edit is small and refreshes no ancestor's map (%j)",
    async (files) => {
      const cwd = await makeMapped();
      writeFiles(cwd, NEW_BODY);
      const result = await patch({ cwd, files });
      expect(result).toMatchObject({ patchMode: "small", reasons: [], changed: [FILE], refreshed: SMALL_SET });
      expect(result.written.filter((path) => !path.startsWith("src/auth/"))).toEqual([]);
      await expectFresh(cwd);
    },
  );

  test.each([
    [NEW_BODY, { patchMode: "small", reasons: [] }],
    [NEW_EXPORT, { patchMode: "structural", reasons: expect.arrayContaining(["export change"]) }],
  ])("without a cache, the map on disk tells whether exports changed (%#)", async (edit, plan) => {
    const cwd = await makeMapped();
    rmSync(join(cwd, ".pi-project-map"), { recursive: true });
    writeFiles(cwd, edit);
    expect(await patch({ cwd, files: [FILE] })).toMatchObject(plan);
    await expectFresh(cwd);
  });

  test("a changed export is structural and refreshes the whole chain, and no other pair", async () => {
    const cwd = await makeMapped();
    writeFiles(cwd, NEW_EXPORT);
    const result = await patch({ cwd, files: [FILE] });
    expect(result).toMatchObject({ patchMode: "structural", refreshed: pairsOf(".", "src", "src/auth") });
    expect(result.reasons[0]).toBe("export change");
    expect(readText(cwd, mapOf("src/auth"))).toContain("revokeToken");
  });

  test("a new import also refreshes the pair that is now used", async () => {
    const cwd = await makeMapped();
    writeFiles(cwd, { [FILE]: SESSION.replace("export", 'import "../db/query.js";\nexport') });
    expect(await patch({ cwd, files: [FILE] })).toMatchObject({
      patchMode: "structural",
      reasons: ["routing impact"],
      refreshed: pairsOf(".", "src", "src/auth", "src/db"),
    });
  });

  test("body edits in two directories are small only if an import ties them", async () => {
    const cwd = await makeMapped();
    const edit = (...files: string[]) => {
      for (const path of files) writeFiles(cwd, { [path]: readText(cwd, path).replace("return ", "return 1 + ") });
      return patch({ cwd, files });
    };
    expect(await edit("src/cart/cart.ts", "src/db/query.ts")).toMatchObject({ patchMode: "small" });
    expect(await edit(FILE, "src/db/query.ts")).toMatchObject({ reasons: ["cross-area change"] });
  });

  test("a forced structural refreshes the ancestors' maps too", async () => {
    const cwd = await makeMapped();
    writeFiles(cwd, NEW_BODY);
    const result = await patch({ cwd, files: [FILE], patchMode: "structural" });
    expect(result).toMatchObject({ patchMode: "structural", reasons: [], refreshed: pairsOf(".", "src", "src/auth") });
  });

  test("a forced small leaves ancestors' maps alone and marked, until any later patch", async () => {
    const cwd = await makeMapped();
    const before = readArtifacts(cwd);
    writeFiles(cwd, NEW_EXPORT);
    const dirty = [indexOf("."), indexOf("src")];
    const result = await patch({ cwd, files: [FILE], patchMode: "small" });
    expect(result).toMatchObject({ patchMode: "small", refreshed: SMALL_SET, dirty });
    for (const dir of [".", "src"]) {
      expect(readText(cwd, mapOf(dir))).toBe(before[mapOf(dir)]);
      expect(readText(cwd, indexOf(dir)).split("\n## dirty\n")[1]).toBe(`\n- export change: ${FILE}\n`);
    }
    const { ok, findings } = await validate({ cwd });
    expect([ok, findings.filter(({ kind }) => kind === "dirty").map(({ path }) => path)]).toEqual([false, dirty]);

    expect(await patch({ cwd, files: ["docs/guide.md"] })).toMatchObject({ patchMode: "structural", dirty: [] });
    await expectFresh(cwd);
  });

  test("an unknown mode is refused", async () => {
    await expect(patch({ patchMode: "tiny" as never })).rejects.toMatchObject({ code: "usage" });
  });
});

describe("paths", () => {
  test("may be absolute, relative to the current directory, a directory, or reached through a symlink", async () => {
    const root = await makeMapped();
    const link = join(makeTree(), "link");
    symlinkSync(root, link);
    const forms = [join(root, FILE), "../auth/./session.ts", "../auth/", join(link, FILE), "../..", link];
    for (const [at, form] of forms.entries()) {
      writeFiles(root, { [FILE]: `${SESSION}export const version${at} = 1;\n` });
      const result = await patch({ cwd: join(root, "src/db"), files: [form] });
      expect(result, form).toMatchObject({ root, changed: [FILE], ignored: [], warnings: [] });
    }
    await expectFresh(root);
  });

  test("one that means nothing in the current directory is tried from the root", async () => {
    const root = await makeMapped({ ...SHOP, "notes.ts": "", "src/db/notes.ts": "" });
    const cwd = join(root, "src/db");
    writeFiles(root, { [FILE]: `${SESSION}export const version = 1;\n` });
    expect(await patch({ cwd, files: [FILE] })).toMatchObject({ changed: [FILE], ignored: [], warnings: [] });
    rmSync(join(cwd, "notes.ts"));
    expect(await patch({ cwd, files: ["notes.ts"] })).toMatchObject({ changed: ["src/db/notes.ts"] });
    await expectFresh(root);
  });

  test("an ignored path is a no-op that says so, and one that never existed also warns", async () => {
    const cwd = await makeMapped({
      ...SHOP,
      ".gitignore": "out\n",
      ".pi-project-map.json": '{"ignore": ["*.gen.ts"]}',
    });
    const files = ["out/a.ts", "src/b.gen.ts", "node_modules/c/index.js"];
    writeFiles(cwd, Object.fromEntries(files.map((path) => [path, "export const a = 1;\n"])));
    expect(await patch({ cwd, files })).toMatchObject({ ignored: files, refreshed: [], written: [], warnings: [] });
    expect(await patch({ cwd, files: ["src/typo.ts"] })).toMatchObject({
      ignored: ["src/typo.ts"],
      warnings: [expect.stringContaining("src/typo.ts does not exist")],
    });
  });

  test("one outside the root is an error, and nothing is written", async () => {
    const cwd = await makeMapped();
    const before = readArtifacts(cwd);
    writeFiles(cwd, NEW_EXPORT);
    for (const outside of ["../other.ts", `${cwd}-sibling/a.ts`]) {
      const error = { code: "usage", message: expect.stringContaining("outside") };
      await expect(patch({ cwd, files: [FILE, outside] })).rejects.toMatchObject(error);
    }
    expect(readArtifacts(cwd)).toEqual(before);
  });
});

describe("effects far from the named file", () => {
  test("a changed alias moves an import in another directory", async () => {
    const aliasTo = (dir: string) => ({
      "tsconfig.json": `{"compilerOptions": {"paths": {"@shop/*": ["./${dir}/*"]}}}`,
    });
    const cwd = await makeMapped({ ...SHOP, ...aliasTo("old"), "app/main.ts": 'import "@shop/auth/session";\n' });
    writeFiles(cwd, aliasTo("src"));
    expect((await patch({ cwd, files: ["tsconfig.json"] })).written).toContain(mapOf("src/auth"));
    await expectFresh(cwd);
  });

  test("one file deep inside can fold a directory, and its removal maps it again", async () => {
    const cwd = await makeMapped({ "build/steps/pack.js": "export function pack() {}\n" });
    const files = ["build/steps/pack.js.map"];
    writeFiles(cwd, { "build/steps/pack.js.map": "{}" });
    expect((await patch({ cwd, files })).removed).toEqual(pairsOf("build", "build/steps"));
    await expectFresh(cwd);
    rmSync(join(cwd, ...files));
    await patch({ cwd, files });
    expect(mappedDirs(cwd)).toEqual([".", "build", "build/steps"]);
  });
});

describe("finding the changes", () => {
  test("after checkout, pull and stash", async () => {
    const origin = makeRepo(SHOP);
    const cwd = makeTree();
    git(cwd, "clone", "-q", origin, ".");
    await init({ cwd });
    rmSync(join(origin, "src/cart"), { recursive: true });
    writeFiles(origin, { "src/pay/card/charge.ts": "export function charge() {}\n" });
    commitAll(origin);

    // The hooks would remove the pair before the patch could.
    rmSync(join(cwd, ".git/hooks"), { recursive: true });
    git(cwd, "pull", "-q");
    expect(await patch({ cwd })).toMatchObject({ removed: pairsOf("src/cart") });
    await expectFresh(cwd);
    git(cwd, "checkout", "-q", "HEAD~");
    expect(await patch({ cwd })).toMatchObject({ removed: pairsOf("src/pay/card", "src/pay") });
    expect(existsSync(join(cwd, "src/pay"))).toBe(false);
    writeFiles(cwd, NEW_EXPORT);
    await patch({ cwd });
    git(cwd, "stash", "-q");
    expect(await patch({ cwd })).toMatchObject({ changed: [FILE] });
    await expectFresh(cwd);
    expect(git(cwd, "status", "--porcelain")).toBe("");
  });

  test("an edit that keeps size and modification time is noticed", async () => {
    const cwd = makeRepo(SHOP);
    const path = join(cwd, FILE);
    utimesSync(path, 1e9, 1e9);
    // Only a file that has been quiet for a moment is trusted by its stamp at all.
    await sleep(100);
    await init({ cwd });
    const { size, mtimeMs } = statSync(path);
    writeFiles(cwd, { [FILE]: SESSION.replace("createSession", "revokeSession") });
    utimesSync(path, 1e9, 1e9);
    expect(statSync(path)).toMatchObject({ size, mtimeMs });
    expect((await validate({ cwd })).ok).toBe(false);
    expect((await patch({ cwd })).changed).toEqual([FILE]);
  });

  test.each([
    [".gitignore", "db/\n"],
    ["src/.gitignore", "/db\n"],
    [".git/info/exclude", "db\n"],
    [".pi-project-map.json", '{"ignore": ["src/db"]}'],
    ["src/db/.pi-project-map.json", "{}"],
  ])("a rule in %s takes a pair away, and brings it back", async (file, rule) => {
    const cwd = makeRepo();
    writeFiles(cwd, SHOP);
    await init({ cwd });
    writeFiles(cwd, { [file]: rule });
    expect((await patch({ cwd, files: [file] })).removed).toEqual(pairsOf("src/db"));
    await expectFresh(cwd);
    rmSync(join(cwd, file));
    await patch({ cwd, files: [file] });
    expect(mappedDirs(cwd)).toContain("src/db");
  });

  test("a tracked file may become a directory, and a directory a file or a symlink", async () => {
    const cwd = await makeMapped({ ...SHOP, tool: "#!/bin/sh\n" });
    const outside = makeTree();
    rmSync(join(cwd, "tool"));
    mkdirSync(join(cwd, "tool"));
    await patch({ cwd, files: ["tool"] });
    expect(readText(cwd, mapOf("."))).not.toContain("nested repository");
    rmSync(join(cwd, "docs"), { recursive: true });
    writeFiles(cwd, { "tool/run.ts": "export function run() {}\n", docs: "moved\n" });
    renameSync(join(cwd, "src/db"), join(outside, "db"));
    symlinkSync(join(outside, "db"), join(cwd, "src/db"));
    const moved = readArtifacts(outside);
    await patch({ cwd, files: ["tool/run.ts", "docs/guide.md", "docs", "src/db"] });
    expect(mappedDirs(cwd)).toEqual([".", "src", "src/auth", "src/cart", "tool"]);
    expect(readArtifacts(outside)).toEqual(moved);
    await expectFresh(cwd);
  });

  test("a mark under ## dirty fails validation until the next patch", async () => {
    const cwd = await makeMapped();
    expect((await markDirty({ cwd, files: [FILE, "node_modules/a.js"] })).sort()).toEqual(pairsOf("src/auth"));
    expect((await validate({ cwd })).findings.map(({ kind }) => kind)).toEqual(["dirty", "dirty"]);
    await patch({ cwd, files: ["docs/guide.md"] });
    await expectFresh(cwd);
  });
});

describe("cancelling", () => {
  test.each(["scan", "parse", "model", "write"])("in the %s phase rejects, and the next patch finishes", async (at) => {
    const cwd = await makeMapped();
    writeFiles(cwd, { ...NEW_EXPORT, "src/pay/charge.ts": "export function charge() {}\n" });
    const stop = new AbortController();
    const reason = new Error("enough");
    const onProgress = ({ phase }: Progress) => phase === at && stop.abort(reason);
    await expect(patch({ cwd, signal: stop.signal, onProgress })).rejects.toBe(reason);
    await patch({ cwd, files: [FILE, "src/pay/charge.ts"] });
    await expectFresh(cwd);
  });

  test("progress passes through the phases in order, within its totals", async () => {
    const seen: Progress[] = [];
    await init({ cwd: makeRepo(SHOP), onProgress: (progress) => seen.push(progress) });
    expect([...new Set(seen.map(({ phase }) => phase))]).toEqual(["scan", "parse", "model", "write"]);
    expect(seen.filter(({ done, total }) => done < 0 || done > total)).toEqual([]);
  });
});
