import { execFile } from "node:child_process";
import { appendFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { type Files, makeRepo, makeTree, readText, writeFiles } from "@project-map/test-support";
import { expect, test } from "vitest";
import { init, validate } from "../src/index.js";

const manifest = (name: string, more: object = {}) => JSON.stringify({ name, version: "1.0.0", ...more });

const CASES: Record<string, { files?: string[]; also?: Files }> = {
  everything: {},
  directory: { files: ["src"] },
  slashes: { files: ["./src/"] },
  globstar: { files: ["src/**/*"] },
  star: { files: ["src/*"] },
  "top-star": { files: ["*"] },
  "all-globstar": { files: ["**"] },
  markdown: { files: ["*.md"] },
  "deep-markdown": { files: ["src/**/*.md"] },
  extensions: { files: ["src/**/*.{js,ts}"] },
  extension: { files: ["src/**/*.js"] },
  "one-file": { files: ["src/index.js"] },
  unmapped: { files: ["dist"] },
  nothing: { files: [] },
  "negated-by-name": { files: ["src", "!.pi-map*.md"] },
  "negated-too-early": { files: ["!**/.pi-map*.md", "src"] },
  "negated-other": { files: ["src", "!**/*.test.*"] },
  "negated-dotfiles": { files: ["src", "!**/.*"] },
  "files-beat-npmignore": { files: ["src"], also: { ".npmignore": ".pi-map*.md\n" } },
  npmignore: { also: { ".npmignore": ".*\n" } },
  "npmignore-markdown": { also: { ".npmignore": "*.md\n" } },
  "npmignore-one-view": { also: { ".npmignore": ".pi-map.md\n" } },
  "npmignore-beats-gitignore": { also: { ".npmignore": "test\n", ".gitignore": ".pi-map*.md\n" } },
  gitignore: { also: { ".gitignore": ".pi-map.md\n.pi-map.index.md\n" } },
};

/** The names of the packages that npm itself would ship with an artifact. */
async function listLeaking(roots: Record<string, string>): Promise<string[]> {
  const args = [
    "pack",
    "--dry-run",
    "--json",
    "--offline",
    "--ignore-scripts",
    "--cache",
    makeTree(),
    ...Object.values(roots),
  ];
  const { stdout } = await promisify(execFile)("npm", args, { cwd: makeTree() });
  const packed = Object.values(JSON.parse(stdout)) as { name: string; files: { path: string }[] }[];
  expect(packed).toHaveLength(Object.keys(roots).length);
  return packed
    .filter(({ files }) => files.some(({ path }) => /\.pi-(project-)?map/.test(path)))
    .map(({ name }) => name);
}

function followRemedy(root: string, warning: string): void {
  const json = JSON.parse(readText(root, "package.json"));
  const entry = /Add "(.+)" to the end of "files"/.exec(warning)?.[1];
  const rules = join(root, existsSync(join(root, ".npmignore")) ? ".npmignore" : ".gitignore");
  if (entry) writeFiles(root, { "package.json": JSON.stringify({ ...json, files: [...json.files, entry] }) });
  else appendFileSync(rules, `${/Add the line (\S+)/.exec(warning)?.[1]}\n`);
}

test("the warning agrees with npm pack, and its remedy works", async () => {
  const roots: Record<string, string> = {};
  const warned: Record<string, string> = {};
  for (const [name, { files, also }] of Object.entries(CASES)) {
    const sources = { "src/index.js": "export {};\n", "src/deep/a.js": "export {};\n", "dist/index.js": "" };
    roots[name] = makeTree({ "package.json": manifest(name, { files }), ...sources, ...also });
    const [warning] = (await init({ dir: roots[name] })).warnings;
    if (warning) warned[name] = warning;
  }
  expect(Object.keys(warned)).toEqual(await listLeaking(roots));

  for (const [name, warning] of Object.entries(warned)) {
    followRemedy(roots[name] ?? "", warning);
    expect((await validate({ cwd: roots[name], fix: true })).warnings, name).toEqual([]);
  }
  expect(await listLeaking(roots)).toEqual([]);
});

test("only product packages count, and validate warns as init does", async () => {
  const dirs = ["packages/a", "packages/test-utils", "packages/a/src/__tests__/dep", "examples", "test/dep", "docs"];
  const files = dirs.flatMap((dir) => [
    [`${dir}/package.json`, manifest("a")],
    [`${dir}/index.js`, ""],
  ]);
  const cwd = makeRepo({ ...Object.fromEntries(files), "package.json": manifest("root", { private: true }) });
  const warnings = [expect.stringContaining("with packages/a/package.json, packages/test-utils/package.json. ")];
  for (const run of [init, validate]) expect((await run({ cwd })).warnings).toEqual(warnings);
});

test("committed maps are not sent to the .gitignore", async () => {
  const dir = makeTree({ "package.json": manifest("a"), ".pi-project-map.json": '{"gitPolicy": "commit"}' });
  expect((await init({ dir })).warnings).toEqual([expect.stringMatching(/\.npmignore beside it, .* a copy of /)]);
});
