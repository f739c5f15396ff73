import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

export * from "./install-pinned.js";
export * from "./model-server.js";

export type Files = Readonly<Record<string, string | Uint8Array>>;

/** For a process under test. A query gives up quietly after five seconds, which a busy machine may well take. */
export const PATIENT_ENV = {
  NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(
    "const { timeout } = AbortSignal; AbortSignal.timeout = (ms) => timeout.call(AbortSignal, ms * 20);",
  )}`,
};

export function writeFiles(root: string, files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
}

/** A temporary directory without git, removed when the test ends. */
export function makeTree(files: Files = {}): string {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "project-map-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  writeFiles(root, files);
  return root;
}

export function git(cwd: string, ...args: string[]): string {
  const settings = ["user.name=Test", "user.email=test@example.com", "commit.gpgSign=false", "core.quotePath=false"];
  return execFileSync("git", [...settings.flatMap((setting) => ["-c", setting]), ...args], {
    cwd,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "pipe"],
  });
}

export function commitAll(root: string, message = "Change"): void {
  git(root, "add", "-A");
  git(root, "commit", "-q", "--allow-empty", "-m", message);
}

/** A temporary git repository with the files committed on `main`. */
export function makeRepo(files: Files = {}): string {
  const root = makeTree(files);
  git(root, "init", "-q", "-b", "main");
  commitAll(root, "Start");
  return root;
}

export function readText(root: string, path: string): string {
  return readFileSync(join(root, path), "utf8");
}

/** The sorted paths of all files outside `.git`. Symlinks are listed and not followed. */
export function listTree(root: string, dir = ""): string[] {
  return readdirSync(join(root, dir), { withFileTypes: true })
    .filter((entry) => entry.name !== ".git")
    .flatMap((entry) => (entry.isDirectory() ? listTree(root, `${dir}${entry.name}/`) : [dir + entry.name]))
    .sort();
}

/** Every artifact's text, by path. */
export function readArtifacts(root: string): Record<string, string> {
  const paths = listTree(root).filter((path) => /(^|\/)\.pi-map(\.index)?\.md$/.test(path));
  return Object.fromEntries(paths.map((path) => [path, readText(root, path)]));
}

/** Whether to run a test that needs a program. `.ci/run` installs them all, so there a test fails rather than skip. */
export function shouldRunWith(isInstalled: boolean): boolean {
  return isInstalled || process.env.PROJECT_MAP_CI === "1";
}
