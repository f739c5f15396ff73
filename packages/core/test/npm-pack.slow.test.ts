import { execFile } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { type Files, git, listTree, makeRepo, makeTree, readText, writeFiles } from "@project-map/test-support";
import { expect, test } from "vitest";
import { clean, init, validate } from "../src/index.js";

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
  "nested-negation": { also: { ".npmignore": ".pi-map*.md\n", "src/.npmignore": "*\n!*.md\n" } },
  "nested-npmignore": { also: { ".npmignore": ".pi-map*.md\n", "src/.npmignore": "*.txt\n!a.txt\n" } },
  "nested-unpublished": { files: ["dist"], also: { "src/.gitignore": "!*.md\n" } },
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
    .filter(({ files }) => files.some(({ path }) => /\.pi-(project-)?map(?!\.json)/.test(path)))
    .map(({ name }) => name);
}

const readAll = (root: string) => Object.fromEntries(listTree(root).map((path) => [path, readText(root, path)]));

test("init changes just the packages that npm would ship maps with, and then it ships none", {
  timeout: 180_000,
}, async () => {
  const roots: Record<string, string> = {};
  const before: Record<string, Files> = {};
  for (const [name, { files, also }] of Object.entries(CASES)) {
    const sources = { "src/index.js": "export {};\n", "src/deep/a.js": "export {};\n", "dist/index.js": "" };
    before[name] = { "package.json": manifest(name, { files }), ...sources, ...also };
    roots[name] = makeTree({ ...before[name], ".pi-project-map.json": '{"excludeFromPackages": false}' });
  }
  const warned: string[] = [];
  for (const [name, dir] of Object.entries(roots)) {
    const { warnings, adjusted } = await init({ dir });
    expect(adjusted, name).toEqual([]);
    if (warnings.length > 0) warned.push(name);
    rmSync(join(dir, ".pi-project-map.json"));
  }
  expect(warned).toEqual(await listLeaking(roots));

  for (const [name, dir] of Object.entries(roots)) {
    const { warnings, adjusted } = await init({ dir });
    expect([warnings, adjusted.length], name).toEqual([[], warned.includes(name) ? 1 : 0]);
    expect(await validate({ cwd: dir }), name).toMatchObject({ ok: true, warnings: [] });
  }
  expect(await listLeaking(roots)).toEqual([]);

  for (const [name, cwd] of Object.entries(roots)) {
    await clean({ cwd });
    expect(readAll(cwd), name).toEqual(before[name]);
  }
});

test("only product packages count", async () => {
  const dirs = ["packages/a", "packages/test-utils", "packages/a/src/__tests__/dep", "examples", "test/dep", "docs"];
  const files = dirs.flatMap((dir) => [
    [`${dir}/package.json`, manifest("a")],
    [`${dir}/index.js`, ""],
  ]);
  const cwd = makeRepo({ ...Object.fromEntries(files), "package.json": manifest("root", { private: true }) });
  await init({ cwd });
  expect(git(cwd, "status", "--porcelain")).toBe("?? packages/a/.gitignore\n?? packages/test-utils/.gitignore\n");
});

test("the line in .gitignore hides committed maps from npm and not from git, and keeps the other rules in force", async () => {
  const cwd = makeRepo({
    "package.json": manifest("a"),
    ".gitignore": ".pi-project-map-secret\n",
    ".pi-project-map.json": '{"gitPolicy": "commit"}',
  });
  writeFiles(cwd, { ".pi-project-map-secret": "" });
  expect((await init({ cwd })).warnings).toEqual([]);
  expect(git(cwd, "status", "--porcelain")).toBe(" M .gitignore\n?? .pi-map.index.md\n?? .pi-map.md\n");
  expect(await listLeaking({ cwd })).toEqual([]);
});

test("committed enrichment notes stay out of the package too", { timeout: 180_000 }, async () => {
  const notes = { ".pi-project-map.json": '{"gitPolicy": "commit"}', ".pi-project-map/notes/old.json": "{}" };
  const roots = {
    gitignore: makeTree({ ...notes, "package.json": manifest("gitignore") }),
    npmignore: makeTree({ ...notes, "package.json": manifest("npmignore"), ".npmignore": "" }),
    files: makeTree({ ...notes, "package.json": manifest("files", { files: ["**"] }) }),
  };
  expect(await listLeaking(roots)).toEqual(Object.keys(roots));
  for (const dir of Object.values(roots)) expect((await init({ dir })).warnings).toEqual([]);
  expect(await listLeaking(roots)).toEqual([]);
});
