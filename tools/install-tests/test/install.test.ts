import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { git, listTree, makeRepo, makeTree, readText } from "@project-map/test-support";
import { publint } from "publint";
import { afterAll, beforeAll, describe, expect, test } from "vitest";

const WORKSPACE = fileURLToPath(new URL("../../..", import.meta.url));
const PACKAGES = { core: "packages/core", cli: "apps/cli", "pi-extension": "apps/pi-extension" };
const SAMPLE = {
  ".pi-project-map.json": '{ "tagCap": 4 }',
  "web/cart.ts": "export function addItem(sku: string): void {}\n",
  "jobs/billing.py": "def send_invoice(customer, amount):\n    pass\n",
};

const require = createRequire(import.meta.url);
const readJson = (dir: string) => JSON.parse(readText(dir, "package.json"));

/** A user's shell has none of what npm, pnpm and our bootstrap set for a script. Registry settings stay. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(PROJECT_MAP_|NODE_PATH$|INIT_CWD$|npm_(?!config_.*(registry|proxy|cache|cafile)))/.test(name),
    ),
  ),
  PATH: process.env.PATH?.replace(/[^:]*node_modules[^:]*:/g, ""),
};

function run(cwd: string, command: string, ...args: string[]): string {
  const { status, stdout, stderr, error } = spawnSync(command, args, { cwd, env, encoding: "utf8" });
  if (status !== 0) throw new Error(`${command} ${args.join(" ")}: ${error ?? status}\n${stdout}\n${stderr}`);
  return stdout;
}

function install(...args: string[]): string {
  const dir = makeTree({ "package.json": '{ "type": "module", "private": true }' });
  run(dir, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", ...args);
  return dir;
}

/** The parameters show that the Python grammar was found and ran. */
function expectMapped(repository: string): void {
  expect(readText(repository, "web/.pi-map.md")).toContain("addItem(sku: string)");
  expect(readText(repository, "jobs/.pi-map.md")).toContain("send_invoice(customer, amount)");
}

function expectWorkingCli(bin: string): void {
  const repository = makeRepo(SAMPLE);
  expect(JSON.parse(run(repository, bin, "init", "--json"))).toMatchObject({ directories: 3, warnings: [] });
  expectMapped(repository);
  expect(JSON.parse(run(repository, bin, "validate", "--json"))).toMatchObject({ ok: true });
}

function expectPiPackage(dir: string): void {
  const { extensions, skills } = readJson(dir).pi;
  const entry = pathToFileURL(join(dir, extensions[0]));
  expect(existsSync(entry)).toBe(true);
  expect(existsSync(new URL("../grammars/tree-sitter-python.wasm.br", entry))).toBe(true);
  expect(listTree(join(dir, skills[0]))).toContainEqual(expect.stringMatching(/\/SKILL\.md$/));
}

// Everything is built from a clone of the last commit, so a file that was never committed fails here too.
let scratch: string;
let clone: string;

beforeAll(() => {
  scratch = mkdtempSync(join(tmpdir(), "project-map-install-"));
  clone = join(scratch, "clone");
  git(scratch, "clone", "-q", WORKSPACE, clone);
  run(clone, "npm", "install", "--omit=dev", "--no-audit", "--no-fund");
});

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

describe("from git", () => {
  test("a clone and npm install --omit=dev, as pi does it, build the extension and change no tracked file", () => {
    expectPiPackage(clone);
    expect(git(clone, "status", "--porcelain")).toBe("");
  });

  test("npm start maps a directory named from where it was run", () => {
    const repository = makeRepo(SAMPLE);
    run(repository, "npm", "--prefix", clone, "start", "--", "init", ".");
    expectMapped(repository);
  });

  test("the CLI works when installed into a project", () => {
    expectWorkingCli(join(install(`git+${pathToFileURL(clone)}`), "node_modules/.bin/project-map"));
  });

  test("the README's command installs the CLI from a clone, under the version that its changelog starts with", () => {
    const prefix = makeTree();
    const [npm = "", ...args] =
      /^npm install --global[^#\n]*/m.exec(readText(clone, "README.md"))?.[0].trim().split(" ") ?? [];
    run(clone, npm, ...args, `--prefix=${prefix}`);
    expectWorkingCli(join(prefix, "bin/project-map"));
    const version = run(prefix, join(prefix, "bin/project-map"), "--version").trim();
    expect(readJson(clone).version).toBe(version);
    expect(/^## (.+)/m.exec(readText(clone, "apps/cli/CHANGELOG.md"))?.[1]).toBe(version);
  });

  test("the CLI works when installed globally", () => {
    const prefix = makeTree();
    install("--global", "--install-links", `--prefix=${prefix}`, `git+${pathToFileURL(clone)}`);
    expectWorkingCli(join(prefix, "bin/project-map"));

    const repository = makeRepo(SAMPLE);
    const user = [`HOME=${makeTree()}`, `PATH=${join(prefix, "bin")}:${env.PATH}`];
    run(repository, "env", ...user, "sh", "-c", "project-map init && project-map install codex");
    const { command } = JSON.parse(readText(repository, ".codex/hooks.json")).hooks.SessionStart[0].hooks[0];
    expect(command).toMatch(/^project-map hook codex /);
    const event = JSON.stringify({ hook_event_name: "SessionStart", session_id: "1", cwd: repository });
    expect(run(repository, "env", ...user, "sh", "-c", `echo '${event}' | ${command}`)).toContain("root-pair=");
  });
});

describe("from tarballs", () => {
  const tarball = (name: string) => join(scratch, `${name}.tgz`);

  beforeAll(() => {
    const pnpm = ["exec", "--yes", "--prefer-offline", `--package=${readJson(clone).packageManager}`, "--", "pnpm"];
    for (const [name, dir] of Object.entries(PACKAGES)) {
      run(clone, "npm", ...pnpm, "--dir", dir, "pack", "--out", tarball(name));
    }
  });

  test.each(Object.keys(PACKAGES))("%s passes publint and ships its licences", async (name) => {
    const { buffer } = new Uint8Array(readFileSync(tarball(name)));
    expect(buffer.byteLength).toBeLessThan(10_000_000);
    expect((await publint({ pack: { tarball: buffer }, level: "warning" })).messages).toEqual([]);
    expect(run(scratch, "tar", "-tzf", tarball(name)).split("\n")).toEqual(
      expect.arrayContaining([
        "package/LICENSE",
        "package/README.md",
        "package/CHANGELOG.md",
        "package/dist/THIRD-PARTY-LICENSES.txt",
      ]),
    );
  });

  test("the CLI needs no other package, and maps a repository", () => {
    const dir = install(tarball("cli"));
    const bin = join(dir, "node_modules/.bin/project-map");
    expect(readdirSync(join(dir, "node_modules")).filter((name) => !name.startsWith("."))).toEqual(["@project-map"]);
    expect(run(dir, bin, "--version").trim()).toBe(readJson(join(clone, PACKAGES.cli)).version);
    expect(readText(dir, "node_modules/@project-map/cli/dist/THIRD-PARTY-LICENSES.txt")).toMatch(/^@babel\/parser /m);
    expectWorkingCli(bin);
  });

  test("the extension holds what its pi manifest names", () => {
    expectPiPackage(join(install(tarball("pi-extension")), "node_modules/@project-map/pi-extension"));
  });

  /** Compiles one of the programs beside this file against the installed core, and runs it in a repository. */
  function runProgram(name: string, repository: string): unknown {
    const dir = install(tarball("core"));
    const source = join(dir, `${name}.ts`);
    copyFileSync(new URL(`${name}.ts`, import.meta.url), source);
    const typeRoots = dirname(dirname(require.resolve("@types/node/package.json")));
    const flags = "--strict --module nodenext --target es2022 --lib es2022 --skipLibCheck false --types node";
    const args = [...flags.split(" "), "--typeRoots", typeRoots, source];
    run(dir, process.execPath, require.resolve("typescript/bin/tsc"), ...args);
    return JSON.parse(run(repository, process.execPath, join(dir, `${name}.js`)));
  }

  test("a host written against core/host injects, gates an edit and patches after it", () => {
    const repository = makeRepo(SAMPLE);
    expect(runProgram("host", repository)).toEqual({
      injected: ["block"],
      status: { maps: "ok", rootPair: "current" },
      allowed: [false, true],
      ok: true,
      lines: 1,
    });
    expect(readText(repository, "web/.pi-map.md")).toContain("clearCart");
  });

  test("a TypeScript consumer compiles and runs against core", () => {
    const repository = makeRepo(SAMPLE);
    expect(runProgram("consumer", repository)).toEqual({
      enriched: ["jobs", "web"],
      findings: [],
      code: "config",
      hasSchema: true,
    });
    expectMapped(repository);
  });
});
