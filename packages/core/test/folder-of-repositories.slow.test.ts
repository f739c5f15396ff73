import { existsSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import {
  commitAll,
  git,
  listTree,
  makeRepo,
  makeTree,
  readArtifacts,
  readText,
  writeFiles,
} from "@project-map/test-support";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { clean, context, init, inject, patch, refs, validate, watch } from "../src/index.js";
import { addRepository, CLIENT, configOf, makeFolder, SERVER } from "./support/folder.js";
import { expectFresh, indexOf, mapOf, mappedDirs } from "./support/fresh.js";

const ONE_FILE = { "src/main.ts": "export function main() {}\n" };

async function makeMappedFolder(...args: Parameters<typeof makeFolder>): Promise<string> {
  const cwd = makeFolder(...args);
  expect(await init({ cwd })).toMatchObject({ failures: [], warnings: [] });
  return cwd;
}

function addSubmodule(root: string, dir: string, files = SERVER): void {
  git(root, "-c", "protocol.file.allow=always", "submodule", "add", "-q", makeRepo(files), dir);
  commitAll(root);
}

describe("init", () => {
  test("gives each repository the maps that it gets alone, under its own config and git", async () => {
    const server = { ...SERVER, ...configOf({ gitPolicy: "commit", describe: { src: "The HTTP layer" } }) };
    const cwd = makeFolder({ client: CLIENT, "services/server": server }, configOf({ ignore: ["*.ts"] }));
    const result = await init({ cwd });
    expect(result).toMatchObject({ repositories: ["client", "services/server"], directories: 7, skipped: [] });
    expect(result.written).toEqual(Object.keys(readArtifacts(cwd)));
    expect(result.adjusted.map(({ path }) => path)).toContain("client/.git/hooks/post-checkout");
    for (const [dir, files] of Object.entries({ client: CLIENT, "services/server": server })) {
      const alone = makeRepo(files);
      await init({ cwd: alone });
      expect(readArtifacts(join(cwd, dir))).toEqual(readArtifacts(alone));
      expect(git(join(cwd, dir), "status", "--porcelain")).toBe(git(alone, "status", "--porcelain"));
    }
    const inside = await init({ cwd: join(cwd, "client/src") });
    expect(inside).toMatchObject({ root: join(cwd, "client"), written: [] });
    await expectFresh(cwd);
  });

  test("writes a root pair that briefs on each repository and links to its pair", async () => {
    const words = configOf({
      describe: { client: "The web shop", "services/server/src/store.ts": "The only code that talks to the database" },
      workflows: [{ task: "add a field", read: ["services/server/src/store.ts", "client/src"] }],
    });
    const cwd = await makeMappedFolder({ client: CLIENT, "services/server": SERVER }, words);
    const from = (path: string, heading: string) => readText(cwd, path).split(heading)[1]?.split("\n\n<!--")[0];
    expect(from(indexOf("."), "## role\n")).toMatchInlineSnapshot(`
      "Repositories: client/, services/server/.

      ## parent

      ## children
      - client/: The web shop | src/{api,page,store}.ts | index: client/.pi-map.index.md | map: client/.pi-map.md
      - services/: Serves the parcels over HTTP | server/src/{routes,store}.ts | index: services/.pi-map.index.md | map: services/.pi-map.md
      - docs/ deploy.md | index: docs/.pi-map.index.md | map: docs/.pi-map.md

      ## files
      - .pi-project-map.json docker-compose.yml

      ## links
      - map: .pi-map.md
      - repositories: client/, services/server/. Each has its own git. Paths and commands inside a repository's artifacts start at that repository, not at this root.
      - services/server/ | index: services/server/.pi-map.index.md | map: services/server/.pi-map.md
      - guides: services/server/AGENTS.md (a repository's own rules; they win there)

      ## workflows
      - add a field -> read: services/server/src/store.ts, client/src"
    `);
    expect(from(mapOf("."), "## arch\n")).toMatchInlineSnapshot(`
      "- repository client/: The web shop | stack: typescript
      - repository services/server/: Serves the parcels over HTTP | stack: typescript, Express
        - test: cd services/server && npm test
        - routes: services/server/src/routes.ts
        - tests: services/server/src/*.test.ts

      ## tags

      ## symbols

      ## workflows"
    `);
    expect(readText(cwd, indexOf("services"))).toContain(
      "server/src/store.ts: The only code that talks to the database",
    );
  });

  test("keeps the root pair of twenty repositories within its limits", async () => {
    const files = Object.fromEntries(Array.from({ length: 40 }, (_, at) => [`src/part${at}/handler${at}.ts`, ""]));
    const names = Array.from({ length: 20 }, (_, at) => `services/parcel-service-${at}`);
    const cwd = makeTree();
    for (const name of names) addRepository(cwd, name, { ...SERVER, ...(name.endsWith("-1") && files) });
    await init({ cwd });
    const [index, map] = [readText(cwd, indexOf(".")), readText(cwd, mapOf("."))];
    expect(index.length).toBeLessThan(9500);
    expect(Buffer.byteLength(index + map)).toBeLessThan(12_000);
    for (const name of names) expect([index.includes(mapOf(name)), map.includes(`${name}/`)]).toEqual([true, true]);
  });

  test("leaves out dependencies, hidden, ignored and deep repositories, and links to repositories", async () => {
    const dirs = ["app", "vendor/lib", "node_modules/lib", ".cache", "old", "scratch", "a/b/c/deep", "app/inner"];
    const cwd = makeTree({ ...configOf({ ignore: ["old"] }), ".gitignore": "scratch/\n" });
    for (const dir of dirs) addRepository(cwd, dir, ONE_FILE);
    const outside = makeRepo(ONE_FILE);
    symlinkSync(outside, join(cwd, "linked"));
    expect((await init({ cwd })).repositories).toEqual(["app"]);
    expect(listTree(outside)).toEqual(["src/main.ts"]);
    writeFiles(cwd, configOf({ ignore: ["old"], include: ["a/b/c/deep", "vendor/*"] }));
    expect((await init({ cwd })).repositories).toEqual(["a/b/c/deep", "app", "vendor/lib"]);
  });

  test("enriches every repository, into its own notes", async () => {
    const cwd = makeFolder();
    const model = { name: "fixed", complete: async () => '{ "role": "Handles the parcels of the shop" }' };
    const { enrichment } = await init({ cwd, enrich: { dryRun: true } });
    expect([enrichment?.requests, readArtifacts(cwd)]).toEqual([5, {}]);
    const { enriched } = (await init({ cwd, enrich: { model } })).enrichment ?? {};
    expect(enriched).toEqual(["client", "client/src", "docs", "server", "server/src"]);
    expect(readText(cwd, mapOf("."))).toContain("repository server/: Handles the parcels of the shop");
    expect((await validate({ cwd })).findings).toEqual([]);
  });
});

describe("patch", () => {
  test("of a file refreshes its repository and the root pair", async () => {
    const cwd = await makeMappedFolder();
    writeFiles(cwd, { "server/src/labels.ts": "export function printLabel() {}\n" });
    const result = await patch({ cwd: join(cwd, "docs"), files: ["../server/src/labels.ts"] });
    expect(result).toMatchObject({ root: cwd, changed: ["server/src/labels.ts"], ignored: [], warnings: [] });
    expect(result.written).toEqual(expect.arrayContaining([indexOf("."), mapOf("server/src")]));
    await expectFresh(cwd);
    expect(await patch({ cwd })).toMatchObject({ changed: [], refreshed: [], written: [] });
  });

  test("takes up what was patched inside a repository, and needs no cache of the others", async () => {
    const cwd = await makeMappedFolder();
    writeFiles(cwd, { "server/src/labels.ts": "export function printLabel() {}\n" });
    await patch({ cwd: join(cwd, "server") });
    expect((await validate({ cwd })).findings.map(({ path }) => path)).toEqual([indexOf(".")]);
    rmSync(join(cwd, "client/.pi-project-map"), { recursive: true });
    await patch({ cwd, files: ["docs/deploy.md"] });
    await expectFresh(cwd);
  });

  test("equals init when a repository comes, goes, or was a plain directory", async () => {
    const cwd = await makeMappedFolder();
    addRepository(cwd, "services/mail", ONE_FILE);
    expect((await validate({ cwd })).findings).toContainEqual(
      expect.objectContaining({ kind: "missing", path: indexOf("services/mail") }),
    );
    expect(await patch({ cwd })).toMatchObject({ patchMode: "structural", repositories: ["services/mail"] });
    await expectFresh(cwd);
    await init({ cwd: addRepository(cwd, "admin", ONE_FILE) });
    git(join(cwd, "docs"), "init", "-q");
    expect(await validate({ cwd, fix: true })).toMatchObject({ ok: true });
    await expectFresh(cwd);
    rmSync(join(cwd, "services/mail"), { recursive: true });
    rmSync(join(cwd, "client/.git"), { recursive: true });
    await patch({ cwd, files: ["services/mail"] });
    expect(existsSync(join(cwd, "services"))).toBe(false);
    await expectFresh(cwd);
  });

  test("and queries at once take their turns", async () => {
    const cwd = await makeMappedFolder();
    for (const dir of ["client", "server"]) writeFiles(cwd, { [`${dir}/src/added.ts`]: "export const added = 1;\n" });
    await Promise.all([
      patch({ cwd, files: ["server/src/added.ts"] }),
      refs({ cwd, name: "added" }),
      patch({ cwd, files: ["client/src/added.ts"] }),
      refs({ cwd: join(cwd, "server"), name: "added" }),
      validate({ cwd }),
    ]);
    await expectFresh(cwd);
  });

  test("follows every repository under watch, a new one too", async () => {
    const cwd = await makeMappedFolder();
    const stop = new AbortController();
    const onPatch = vi.fn();
    const watching = watch({ cwd, signal: stop.signal, onPatch });
    onTestFinished(() => {
      stop.abort();
      return watching;
    });
    const shows = (name: string) =>
      vi.waitFor(() => expect(readText(cwd, indexOf("."))).toContain(name), { timeout: 20_000 });
    await vi.waitFor(() => expect(onPatch).toHaveBeenCalled(), { timeout: 20_000 });
    writeFiles(cwd, { "server/src/labels.ts": "export function printLabel() {}\n" });
    await shows("labels");
    git(cwd, "clone", "-q", makeRepo(ONE_FILE), "mail");
    await shows(mapOf("mail"));
    writeFiles(cwd, { "mail/src/outbox.ts": "export function send() {}\n" });
    await shows("outbox");
  });
});

test("validate names what is stale in a repository, with or without a cache", async () => {
  const cwd = await makeMappedFolder();
  writeFiles(cwd, { "client/src/cart.ts": "export const cart = [];\n" });
  const stale = async () =>
    (await validate({ cwd })).findings.flatMap(({ kind, path }) => (kind === "structural" ? [] : path));
  const paths = await stale();
  expect(paths).toEqual(expect.arrayContaining([indexOf("."), indexOf("client/src")]));
  for (const dir of [".", "client"]) rmSync(join(cwd, dir, ".pi-project-map"), { recursive: true });
  expect(await stale()).toEqual(paths);
});

test("clean undoes init everywhere, and inside a repository only there", async () => {
  const cwd = makeFolder();
  const before = listTree(cwd);
  await init({ cwd });
  await clean({ cwd: join(cwd, "client") });
  expect(mappedDirs(cwd)).toEqual([".", "docs", "server", "server/src"]);
  expect((await clean({ cwd })).removed).toContain(mapOf("server/src"));
  expect(listTree(cwd)).toEqual(before);
  expect(existsSync(join(cwd, "server/.git/hooks/post-checkout"))).toBe(false);
});

test("the block says where the paths of a repository's artifacts start", async () => {
  const names = Array.from({ length: 3 }, (_, at) => [`src/carriers/carrier${at}.ts`, "export const rate = 1;\n"]);
  const server = { ...SERVER, ...Object.fromEntries(names) };
  const cwd = await makeMappedFolder({ client: CLIENT, server }, configOf({ contextExpansion: "full" }));
  const { text, artifacts } = await inject({ cwd });
  expect(artifacts).toContain(mapOf("server/src/carriers"));
  expect(text).toContain('<artifact path="server/src/carriers/.pi-map.md" paths-start-at="server/">');
});

describe("a repository", () => {
  test("is joined by a submodule that include names, and not by one below a directory that it names", async () => {
    const cwd = makeRepo({ ...CLIENT, ...configOf({ include: ["vendor", "third_party/**"] }) });
    for (const dir of ["vendor/server", "third_party/other"]) addSubmodule(cwd, dir);
    expect((await init({ cwd })).repositories).toBeUndefined();
    writeFiles(cwd, configOf({ include: ["vendor/server"] }));
    commitAll(cwd);
    const { repositories, adjusted } = await init({ cwd });
    expect(repositories).toEqual(["vendor/server"]);
    expect(adjusted.map(({ path }) => path)).toContain(".git/modules/vendor/server/hooks/post-checkout");
    expect(git(cwd, "status", "--porcelain")).toBe("");
    expect(readText(cwd, indexOf("."))).toContain(`index: ${indexOf("vendor/server")}`);
    expect((await refs({ cwd, name: "showParcel" })).definitions).toMatchObject([
      { path: "vendor/server/src/routes.ts" },
    ]);
    await expectFresh(cwd);

    git(cwd, "submodule", "deinit", "-q", "-f", "vendor/server");
    expect((await patch({ cwd })).warnings).toEqual([
      'The submodule vendor/server is not checked out, and was left out. Run `git submodule update --init vendor/server`, or take it out of "include".',
    ]);
    await expectFresh(cwd);
  });

  test("that only gathers others says how to join them, and joins them although git ignores them", async () => {
    const cwd = makeRepo({ "README.md": "# Shop\n" });
    for (const dir of ["mail", "shop"]) addRepository(cwd, dir, ONE_FILE);
    expect((await init({ cwd })).warnings).toEqual([
      'All the code here is in other repositories: mail, shop. To join them, name them under "include" in .pi-project-map.json.',
    ]);
    writeFiles(cwd, { ".gitignore": "/mail\n/shop\n", ...configOf({ include: ["mail", "shop"] }) });
    expect(await init({ cwd })).toMatchObject({ repositories: ["mail", "shop"], warnings: [] });
    expect(readText(cwd, indexOf("."))).toContain(`index: ${indexOf("mail")}`);
    expect((await validate({ cwd })).findings).toEqual([]);
  });

  test("brings its own submodules into a folder", async () => {
    const cwd = makeFolder({ client: { ...CLIENT, ...configOf({ include: ["api"] }) } });
    addSubmodule(join(cwd, "client"), "libs/api");
    expect((await init({ cwd })).repositories).toEqual(["client", "client/libs/api"]);
    expect(readText(cwd, mapOf("."))).toContain("test: cd client/libs/api && npm test");
    writeFiles(cwd, { "client/libs/api/src/labels.ts": "export function printLabel() {}\n" });
    await patch({ cwd, files: ["client/libs/api/src/labels.ts"] });
    expect((await refs({ cwd, name: "printLabel" })).definitions).toHaveLength(1);
    await expectFresh(cwd);
  });
});

describe("limits", () => {
  test("more than twenty repositories are refused before anything is written", async () => {
    const cwd = makeTree();
    await init({ cwd });
    for (let at = 10; at <= 30; at++) git(cwd, "init", "-q", `project${at}`);
    expect((await clean({ cwd })).removed).toHaveLength(2);
    const message = `${cwd} holds more than 20 repositories, which is too many to work as one project. Run the command inside one of them (cd project10). To keep a few together, list the others under "ignore" in .pi-project-map.json.`;
    for (const call of [init, patch, inject, (options: object) => context({ ...options, request: "parcel" })])
      await expect(call({ cwd })).rejects.toMatchObject({ code: "refused", message });
    expect(listTree(cwd)).toEqual([]);
    writeFiles(cwd, configOf({ ignore: ["project*", "!project11"] }));
    expect((await init({ cwd })).repositories).toEqual(["project11"]);
  });

  test.each([
    ["a bad config", configOf({ tagCap: "many" }), "tagCap"],
    ["a damaged git", { ".git/index": "damaged" }, "git ls-files failed"],
  ])("a repository with %s is named, and the others work", async (_, files, cause) => {
    const cwd = makeFolder();
    writeFiles(join(cwd, "client"), files);
    const leftOut = {
      path: "client",
      message: expect.stringMatching(`^The repository client was left out. .*${cause}`),
    };
    expect(await init({ cwd })).toMatchObject({ repositories: ["server"], failures: [leftOut] });
    expect(readText(cwd, indexOf("."))).not.toContain(indexOf("client"));
    expect((await validate({ cwd })).ok).toBe(false);
    expect((await patch({ cwd, files: ["server/src/store.ts"] })).failures).toEqual([]);
    expect(await refs({ cwd, name: "findParcel" })).toMatchObject({
      definitions: [{ path: "server/src/store.ts" }],
      diagnostics: [{ code: "repository-left-out", ...leftOut }],
    });
  });

  test("no config and no .gitmodules leads out of the folder", async () => {
    const around = makeTree();
    const outside = addRepository(around, "outside", { "src/private.ts": "export function privateName() {}\n" });
    const ways = ["../outside", "a/../../outside", "..\\outside", outside, "link", "up/outside", "up/*", "../*", ".."];
    const modules = ways.map((path, at) => `[submodule "m${at}"]\n\tpath = ${path}\n`).join("");
    for (const isRepository of [false, true]) {
      const cwd = join(around, `folder-${isRepository}`);
      const config = {
        include: ways,
        ignore: ways.map((way) => `!${way}`),
        describe: { "link/src/private.ts": "Ours" },
      };
      addRepository(cwd, "app", { ...ONE_FILE, ...configOf({ include: ["../../outside"] }) });
      writeFiles(cwd, { ...configOf(config), ".gitmodules": modules });
      mkdirSync(join(cwd, "a"));
      symlinkSync(outside, join(cwd, "link"));
      symlinkSync(around, join(cwd, "up"));
      if (isRepository) git(cwd, "init", "-q");
      expect((await init({ cwd })).repositories).toEqual(isRepository ? undefined : ["app"]);
      expect((await refs({ cwd, name: "privateName" })).definitions).toEqual([]);
      writeFiles(cwd, configOf({ workflows: [{ task: "peek", read: ["app/../../outside/src"] }] }));
      await expect(init({ cwd })).rejects.toMatchObject({ code: "config" });
    }
    expect(listTree(outside)).toEqual(["src/private.ts"]);
  });
});
