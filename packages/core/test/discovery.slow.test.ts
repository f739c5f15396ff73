import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArtifact } from "@project-map/renderer";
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
import { createPacer } from "../src/base/pacer.js";
import { listFiles } from "../src/discovery/list-files.js";
import { MAX_FILES } from "../src/discovery/list-paths.js";
import { openProject } from "../src/discovery/open-project.js";
import { refuseUnmappable } from "../src/discovery/project.js";
import { clean, init, patch, validate } from "../src/index.js";
import { maxBytesOf } from "../src/parser/read-facts.js";
import { expectFresh, indexOf, makeMapped, mapOf, mappedDirs, SHOP } from "./support/fresh.js";

const SOURCE = "export function charge() {}\n";
const sources = (...paths: string[]) => Object.fromEntries(paths.map((path) => [path, SOURCE]));
const listed = async (root: string) =>
  (await listFiles(await openProject(root, "."), ".", createPacer({}))).files.map(({ path }) => path);

function setVariable(name: string, value: string): void {
  vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

function makeUncommitted(files = {}): string {
  const root = makeTree(files);
  git(root, "init", "-q");
  return root;
}

describe.each([
  ["in a repository with no commits", makeUncommitted],
  ["without git", makeTree],
])("%s", (_, make) => {
  test("odd names are mapped, linked, patched and cleaned", async () => {
    const names = [
      "a b",
      "日本語",
      "a|b",
      "#tag",
      "line\nbreak",
      'q"uote',
      "-dash",
      "[id]",
      "(shop)",
      "*",
      "a\\b",
      ":(top)",
    ];
    const files = sources(...names.map((name) => `${name}/${name}.ts`), "__proto__/constructor.ts");
    const cwd = make(files);
    expect(await init({ dir: cwd })).toMatchObject({ files: names.length + 1, failures: [], warnings: [] });
    const parsed = parseArtifact(readText(cwd, indexOf(".")), "index");
    expect(parsed).toMatchObject({ artifact: { links: expect.arrayContaining(names.map(indexOf)) } });
    for (const name of names) {
      expect(parseArtifact(readText(cwd, mapOf(name)), "map")).toMatchObject({
        artifact: { dir: name, files: [`${name}.ts`] },
      });
    }
    const added = names.map((name) => `${name}/new.ts`);
    writeFiles(cwd, sources(...added));
    expect((await patch({ cwd, files: added })).changed).toEqual(added.toSorted());
    await expectFresh(cwd);
    rmSync(join(cwd, ".pi-project-map"), { recursive: true });
    await clean({ cwd });
    expect(listTree(cwd)).toEqual([...Object.keys(files), ...added].sort());
  });

  test("symlinks are named and never followed, and a pipe is never opened", async () => {
    const outside = makeTree({ "secret.ts": "export const fromOutside = 1;\n" });
    const cwd = make(sources("src/a.ts"));
    const links = {
      loop: "loop",
      up: "..",
      out: outside,
      "secret.ts": join(outside, "secret.ts"),
      "gone.ts": "nowhere",
    };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, join(cwd, "src", name));
    execFileSync("mkfifo", [join(cwd, "src/pipe.ts")]);
    const { skipped } = await init({ dir: cwd });
    const paths = Object.keys(links).map((name) => `src/${name}`);
    expect(skipped).toEqual([{ kind: "file", reason: "symlink", paths: paths.sort() }]);
    expect([mappedDirs(cwd), listTree(outside)]).toEqual([[".", "src"], ["secret.ts"]]);
    expect(readText(cwd, mapOf("src"))).toContain("secret.ts");
    expect(readText(cwd, mapOf("src"))).not.toContain("fromOutside");
  });

  test("nested ignore files and their negations apply", async () => {
    const rules = {
      ".gitignore": "*.gen.ts\n/top\ncut/\n!cut/a.ts\n",
      "src/.gitignore": "!keep.gen.ts\r\nlocal/*\r\n!local/b.ts\r\n",
    };
    const kept = ["src/keep.gen.ts", "src/local/b.ts", "src/top/a.ts"];
    const hidden = ["keep.gen.ts", "src/a.gen.ts", "src/local/a.ts", "top/a.ts", "cut/a.ts", "src/node_modules/x/a.js"];
    const root = make({ ...rules, ...sources(...kept, ...hidden) });
    expect(await listed(root)).toEqual([...Object.keys(rules), ...kept].sort());
  });

  test("listing stops when it is cancelled", async () => {
    const project = await openProject(make(sources(...Array.from({ length: 1000 }, (_, at) => `f${at}.ts`))), ".");
    const pace = createPacer({ signal: AbortSignal.abort() });
    await expect(listFiles(project, ".", pace)).rejects.toMatchObject({ name: "AbortError" });
  });

  test("a nested repository that does not join is named and not entered", async () => {
    const cwd = make(sources("a.ts", "libs/a/b/inner/b.ts", "libs/c.ts"));
    git(join(cwd, "libs/a/b/inner"), "init", "-q");
    const { skipped } = await init({ dir: cwd });
    expect(skipped).toEqual([{ kind: "directory", reason: "nested repository", paths: ["libs/a/b/inner"] }]);
    expect(mappedDirs(cwd)).toEqual([".", "libs", "libs/a", "libs/a/b"]);
  });

  test("an empty project gets its root pair", async () => {
    const cwd = make();
    expect(await init({ dir: cwd })).toMatchObject({ directories: 1, files: 0 });
    await expectFresh(cwd);
  });
});

describe("git", () => {
  test("info/exclude hides a file, unless it is tracked", async () => {
    const root = makeRepo(sources("tracked.ts"));
    writeFiles(root, { ...sources("mine.ts", "new.ts"), ".git/info/exclude": "mine.ts\ntracked.ts\n" });
    expect(await listed(root)).toEqual(["new.ts", "tracked.ts"]);
  });

  test("a submodule gives the same maps whether or not it is checked out, and is a root of its own", async () => {
    const cwd = makeRepo(SHOP);
    git(cwd, "-c", "protocol.file.allow=always", "submodule", "add", "-q", makeRepo(sources("lib/a.ts")), "src/sub");
    commitAll(cwd);
    await init({ cwd });
    expect(mappedDirs(cwd).filter((dir) => dir.includes("sub"))).toEqual([]);
    expect((await patch({ cwd, files: ["src/sub/lib/a.ts"] })).ignored).toEqual(["src/sub/lib/a.ts"]);
    expect((await init({ cwd: join(cwd, "src/sub/lib") })).root).toBe(join(cwd, "src/sub"));
    expect([git(cwd, "status", "--porcelain"), (await validate({ cwd })).ok]).toEqual(["", true]);
    git(cwd, "submodule", "deinit", "-q", "-f", "src/sub");
    expect((await validate({ cwd })).findings).toEqual([]);
  });

  test("a repository is mapped alike when git is not installed", async () => {
    const cwd = await makeMapped({ ...SHOP, ".gitignore": "docs\n" });
    setVariable("PATH", makeTree());
    expect(await init({ cwd })).toMatchObject({ written: [], removed: [], failures: [] });
  });

  test("a directory that the enclosing repository ignores can be mapped", async () => {
    const root = makeRepo({ ".gitignore": "scratch\n" });
    writeFiles(root, { ...sources("scratch/src/a.ts", "scratch/b.ts"), "scratch/.gitignore": "b.ts\n" });
    expect(await listed(join(root, "scratch"))).toEqual([".gitignore", "src/a.ts"]);
  });

  test("the variables that git sets for a hook do not redirect it", async () => {
    const [cwd, other] = [makeRepo(SHOP), makeRepo(sources("other.ts"))];
    setVariable("GIT_DIR", join(other, ".git"));
    setVariable("GIT_WORK_TREE", other);
    expect(await listed(cwd)).toEqual(Object.keys(SHOP).sort());
  });

  test("a broken repository is an error that quotes git", async () => {
    const cwd = makeRepo(SHOP);
    writeFiles(cwd, { ".git/index": "broken" });
    await expect(init({ cwd })).rejects.toMatchObject({ code: "io", message: expect.stringContaining("index") });
  });
});

describe("the root", () => {
  test("is the nearest root index or config, else the git top level, else the directory itself", async () => {
    const top = makeRepo({ ...sources("a/b/c.ts", "d/e/f.ts", "g/h/i.ts"), "d/.pi-project-map.json": "{}" });
    await init({ cwd: top, dir: "g" });
    const outer = await makeMapped();
    git(join(outer, "src"), "init", "-q");
    const plain = makeTree(sources("x/y.ts"));
    const starts = [`${top}/a/b`, `${top}/d/e`, `${top}/g/h`, `${outer}/src/db`, `${plain}/x`];
    const roots = await Promise.all(starts.map(async (start) => (await openProject(start)).root));
    expect(roots).toEqual([top, `${top}/d`, `${top}/g`, `${outer}/src`, `${plain}/x`]);
    expect([mappedDirs(top), git(top, "status", "--porcelain")]).toEqual([["g", "g/h"], ""]);
  });

  test("is never the home directory or /, and must be a directory", async () => {
    for (const root of ["/", "/project/.git"]) expect(() => refuseUnmappable(root)).toThrow("never mapped");
    const home = makeTree(sources("project/a.ts"));
    setVariable("HOME", home);
    for (const run of [init, clean]) await expect(run({ cwd: home })).rejects.toMatchObject({ code: "refused" });
    for (const dir of ["absent", "project/a.ts"])
      await expect(init({ cwd: home, dir })).rejects.toMatchObject({ code: "usage" });
    expect(listTree(home)).toEqual(["project/a.ts"]);
    expect((await init({ cwd: home, dir: "project" })).files).toBe(1);
  });
});

describe("limits", () => {
  test("3 MB of source is parsed, and a file over the limit is only named", async () => {
    const comments = "// A long hand-written file.\n".repeat(110_000);
    const cwd = makeTree({ "big.ts": `${SOURCE}${comments}export function atTheEnd() {}\n`, "huge.ts": SOURCE });
    truncateSync(join(cwd, "huge.ts"), maxBytesOf("huge.ts") + 1);
    expect(await init({ dir: cwd })).toMatchObject({
      skipped: [{ reason: "too-large", paths: ["huge.ts"] }],
      warnings: [expect.stringMatching(/huge\.ts .*5 MiB/)],
    });
    expect(readText(cwd, mapOf("."))).toContain("atTheEnd");
  });

  test("too many files are refused before any is opened, and `ignore` gets below the limit", async () => {
    const cwd = makeRepo(sources("a.ts"));
    const blob = git(cwd, "rev-parse", "HEAD:a.ts").trim();
    const input = Array.from({ length: MAX_FILES }, (_, at) => `100644 ${blob}\tdata/${1e6 + at}\n`).join("");
    execFileSync("git", ["update-index", "--index-info"], { cwd, input });
    await expect(init({ cwd })).rejects.toMatchObject({ code: "refused", message: expect.stringContaining("ignore") });
    expect(readArtifacts(cwd)).toEqual({});
    writeFiles(cwd, { ".pi-project-map.json": '{"ignore": ["/data"]}' });
    expect((await init({ cwd })).files).toBe(2);
  });

  test.runIf(process.platform === "linux")("a name that is not UTF-8 is left out with a warning", async () => {
    const cwd = makeRepo(sources("a.ts"));
    mkdirSync(join(cwd, "src"));
    writeFileSync(Buffer.concat([Buffer.from(`${cwd}/src/caf`), Buffer.from([0xe9]), Buffer.from(".ts")]), SOURCE);
    expect(await init({ cwd })).toMatchObject({ files: 1, warnings: [expect.stringContaining("not UTF-8")] });
  });
});
