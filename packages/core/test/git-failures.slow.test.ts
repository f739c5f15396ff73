import { execFileSync, execSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { commitAll, git, makeRepo, makeTree, readArtifacts, writeFiles } from "@project-map/test-support";
import { afterEach, describe, expect, it, vi } from "vitest";
import { impact, init, patch, refs, validate } from "../src/index.js";

afterEach(() => vi.unstubAllEnvs());

const FILES = { "src/a.ts": "export function one() {}\nexport function two() {}\n", "lib/b.ts": "export {};\n" };
const EDIT = { "src/a.ts": "export function one() {}\n" };
const REAL_GIT = execFileSync("sh", ["-c", "command -v git"], { encoding: "utf8" }).trim();

/** Puts a git first on the PATH that runs `script` if its arguments hold `word`, and is the real one otherwise. */
function breakGit(word: string, script: string): void {
  const bin = makeTree({ git: `#!/bin/sh\ncase "$*" in *${word}*) ${script};; esac\nexec '${REAL_GIT}' "$@"\n` });
  chmodSync(join(bin, "git"), 0o755);
  vi.stubEnv("PATH", bin + delimiter + process.env.PATH);
}

describe("a git that fails", () => {
  it.each([
    ["", "echo 'xcrun: no developer tools' >&2; exit 1", /no developer tools/],
    ["", "exit 1", /exited with 1/],
    ["", "exit 0", /printed nothing/],
    ["", "echo 'Please accept the licence'; exit 0", /not the list/],
    ["", "kill -9 $$", /ended by SIGKILL/],
    ["ls-files", "exit 0", /listed no file/],
    ["ls-files", "printf 'lib/b.ts\\0'; exit 1", /exited with 1/],
    ["ls-files", "printf 'lib/b.ts\\0sr'; exit 0", /cut short/],
  ])("deletes no map and gives no answer: %s %s", async (word, script, message) => {
    const cwd = makeRepo(FILES);
    await init({ cwd });
    const before = readArtifacts(cwd);
    writeFiles(cwd, { "src/new.ts": "" });
    breakGit(word, script);
    for (const run of [
      () => patch({ cwd }),
      () => patch({ cwd, files: ["src/new.ts"] }),
      () => init({ cwd }),
      () => validate({ cwd, fix: true }),
      () => refs({ cwd, name: "one" }),
    ]) {
      await expect(run()).rejects.toMatchObject({ code: "io", message: expect.stringMatching(message) });
    }
    expect(readArtifacts(cwd)).toEqual(before);
  });

  it.each(["rev-parse", "merge-base", "diff", "ls-files", "batch-check", "cat-file"])(
    "in %s stops impact",
    async (word) => {
      const cwd = makeRepo(FILES);
      writeFiles(cwd, EDIT);
      breakGit(word, "echo 'error: out of order' >&2; exit 1");
      await expect(impact({ cwd, base: "main" })).rejects.toThrow(/git [a-z-]+ failed.*out of order/);
    },
  );

  it("does not take a damaged branch for one without commits", async () => {
    const cwd = makeRepo(FILES);
    writeFiles(cwd, { ".git/refs/heads/main": "damaged\n" });
    await expect(impact({ cwd })).rejects.toMatchObject({ code: "io" });
  });

  it("does not take a lost object for a new file", async () => {
    const cwd = makeRepo(FILES);
    const id = git(cwd, "rev-parse", "HEAD:src/a.ts").trim();
    rmSync(join(cwd, ".git/objects", id.slice(0, 2), id.slice(2)));
    writeFiles(cwd, EDIT);
    await expect(impact({ cwd })).rejects.toThrow(/git \S+ failed.*(missing|unable to read)/);
  });

  it("does not say that nothing changed when git is not installed, and still takes named files", async () => {
    const cwd = makeRepo(FILES);
    vi.stubEnv("PATH", makeTree());
    await expect(impact({ cwd })).rejects.toThrow(/Git is not on the PATH/);
    expect((await impact({ cwd, files: ["src/a.ts"] })).whole).toEqual(["src/a.ts"]);
  });
});

describe("a clone that lacks history", () => {
  it.each([
    ["--depth=1 --no-single-branch", /shallow, and lacks the commit at which HEAD left origin\/main/],
    ["--depth=1", /origin\/main is no commit.*shallow/],
    ["--filter=tree:0", /partial clone/],
    ["--filter=blob:none", /partial clone/],
  ])("made with %s names the cause, and a command that mends it", async (flags, cause) => {
    const origin = makeRepo(FILES);
    git(origin, "config", "uploadpack.allowFilter", "true");
    git(origin, "branch", "topic");
    writeFiles(origin, { "lib/b.ts": "export const onMain = 1;\n" });
    commitAll(origin);
    git(origin, "checkout", "-q", "topic");
    writeFiles(origin, EDIT);
    commitAll(origin);
    const cwd = makeTree();
    git(cwd, "clone", "-q", ...flags.split(" "), pathToFileURL(origin).href, ".");

    const message = await impact({ cwd, base: "origin/main" }).then(String, (error: Error) => error.message);
    expect(message).toMatch(cause);
    execSync(/`(git .*?)`/.exec(message)?.[1] ?? "false", { cwd, stdio: "ignore" });
    expect(await impact({ cwd, base: "origin/main" })).toMatchObject({
      changed: ["src/a.ts"],
      declarations: [{ name: "two", removed: true }],
    });
  });

  it("refuses a base with another history, and one that names no commit", async () => {
    const cwd = makeRepo(FILES);
    await expect(impact({ cwd, base: "@{upstream}" })).rejects.toMatchObject({ code: "usage" });
    git(cwd, "checkout", "-q", "--orphan", "pages");
    commitAll(cwd);
    await expect(impact({ cwd, base: "main" })).rejects.toThrow(/no commit in common/);
  });
});

it("blames the limit on open files, and not git, where that keeps git from starting", () => {
  // The first call loads all that is needed. Then every descriptor is used up, but for a few to read files with.
  const script = `
    import { closeSync, openSync } from "node:fs";
    const { refs } = await import(${JSON.stringify(new URL("../dist/index.js", import.meta.url).href)});
    await refs({ name: "one" });
    const open = [];
    try { for (;;) open.push(openSync(process.execPath)); } catch {}
    for (const descriptor of open.slice(-3)) closeSync(descriptor);
    await refs({ name: "one" }).catch((error) => console.log(error.code, error.message));`;
  const limited = ["-c", 'ulimit -n 256 && exec "$0" --input-type=module -e "$1"', process.execPath, script];
  expect(execFileSync("sh", limited, { cwd: makeRepo(FILES), encoding: "utf8" })).toMatch(
    /^io git .*EMFILE.*\nRaise the limit on open files \(`ulimit -n`\), then run the command again\.\n$/,
  );
});
