import { existsSync, linkSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { commitAll, git, makeRepo, makeTree, readArtifacts, readText, writeFiles } from "@project-map/test-support";
import { describe, expect, test } from "vitest";
import { reportClean, reportInit } from "../src/host.js";
import { clean, init, outline, patch, validate } from "../src/index.js";
import { expectFresh } from "./support/fresh.js";

const NPM = '{"name":"x","version":"1.0.0","files":["src"]}';
const CRATE = '[package]\nname = "x"\nversion = "0.1.0"\n';
const PDM = '[project]\nname = "x"\n[build-system]\nbuild-backend = "pdm.backend"\n';
const SOURCE = { "src/a.js": "export const a = 1;\n" };
const PACKAGE = { ...SOURCE, "package.json": NPM };

/** What `init` adds stands between « and ». */
const LAYOUTS: Record<string, [file: string, text: string]> = {
  "tight JSON": ["package.json", '{"name":"x","version":"1.0.0","files":["src"«,"!**/.pi-map*.md"»]}'],
  "JSON with a BOM, CRLF and tabs": [
    "package.json",
    '\uFEFF{\r\n\t"name": "x",\r\n\t"author": "Zoë 李",\r\n\t"files": [\r\n\t\t"src"«,\r\n\t\t"!**/.pi-map*.md"»\r\n\t]\r\n}',
  ],
  "a list with comments": [
    "Cargo.toml",
    `${CRATE}include = [\n  'README.md', # für “alle”, à 李\n  'src', # code, all of it«\n  '!.pi-map*.md',»\n]\n`,
  ],
  "a list whose last item has a comment and no comma": [
    "Cargo.toml",
    `${CRATE}include = [\n  "src"«,» # code, all of it«\n  "!.pi-map*.md"»\n]\n`,
  ],
  "a new table, with CRLF and no last line break": [
    "pyproject.toml",
    `${PDM.trimEnd()}«\n[tool.pdm.build]\nexcludes = ["**/.pi-map*.md"]\n»`.replaceAll("\n", "\r\n"),
  ],
  "a new key": [
    "pyproject.toml",
    `${PDM}[tool.pdm.build]\n  package-dir = "src" # here«\n  excludes = ["**/.pi-map*.md"]»\n\n[tool.ruff]\n`,
  ],
  "dotted keys": [
    "pyproject.toml",
    `${PDM}[tool.pdm]\nbuild.package-dir = "src"«\nbuild.excludes = ["**/.pi-map*.md"]»\n`,
  ],
  "an inline table": [
    "pyproject.toml",
    `${PDM}[tool.pdm]\nbuild = { package-dir = "src"«, excludes = ["**/.pi-map*.md"]» }\n`,
  ],
  "an empty list": ["pyproject.toml", `${PDM}[tool.pdm.build]\nexcludes = [«"**/.pi-map*.md"»]\n`],
  "lines with CRLF and no last line break": [".npmignore", "a\r\nb«\r\n.pi-map*.md»"],
};

test.each(Object.entries(LAYOUTS))("init keeps the layout of %s, and clean restores it", async (_, [file, marked]) => {
  const [before, after] = [marked.replace(/«[^»]*»/g, ""), marked.replace(/[«»]/g, "")];
  const manifest = file === ".npmignore" ? { "package.json": '{"name":"x","version":"1.0.0"}' } : {};
  const cwd = makeRepo({ ...SOURCE, ...manifest, [file]: before });
  expect((await init({ cwd })).warnings).toEqual([]);
  expect(readText(cwd, file)).toBe(after);
  await expectFresh(cwd);
  expect(await init({ cwd })).toMatchObject({ adjusted: [], written: [] });
  await clean({ cwd });
  expect(readText(cwd, file)).toBe(before);
  expect(git(cwd, "status", "--porcelain", "--ignored")).toBe("");
});

test("init and clean say what they changed", async () => {
  const cwd = makeRepo(PACKAGE);
  expect(reportInit(await init({ cwd }))).toContain(
    "Excluded the maps from publishing in package.json (npm). Commit that change.",
  );
  expect(reportClean(await clean({ cwd }))).toContain("Took our exclusion out of package.json (npm).");
});

test("clean keeps what the user wrote since, also after the cache was deleted", async () => {
  const cwd = makeRepo({ ...SOURCE, "pyproject.toml": PDM });
  await init({ cwd });
  writeFiles(cwd, { "pyproject.toml": `${readText(cwd, "pyproject.toml").replace('.md"', '.md", "old"')}x = 1\n` });
  rmSync(join(cwd, ".pi-project-map/cache"), { recursive: true });
  await clean({ cwd });
  expect(readText(cwd, "pyproject.toml")).toBe(`${PDM}\n[tool.pdm.build]\nexcludes = ["old"]\nx = 1\n`);
});

test("clean leaves an exclusion that came with the checkout", async () => {
  const cwd = makeRepo({ ...SOURCE, "package.json": NPM.replace('"src"', '"src","!**/.pi-map*.md"') });
  await init({ cwd });
  await clean({ cwd });
  expect(git(cwd, "status", "--porcelain")).toBe("");
});

test("clean leaves an exclusion that has been committed since", async () => {
  const cwd = makeRepo(PACKAGE);
  await init({ cwd });
  commitAll(cwd);
  await clean({ cwd });
  expect(git(cwd, "status", "--porcelain", "--ignored")).toBe("");
  expect(readText(cwd, "package.json")).toContain("!**/.pi-map*.md");
});

test("an entry that a later one overrides moves to the end", async () => {
  const cwd = makeRepo({ ...PACKAGE, "lib/b.js": "" });
  await init({ cwd });
  writeFiles(cwd, { "package.json": readText(cwd, "package.json").replace("]", ',"lib"]') });
  await init({ cwd });
  expect(JSON.parse(readText(cwd, "package.json")).files).toEqual(["src", "lib", "!**/.pi-map*.md"]);
});

test("a file keeps its other name and its bytes in a legacy encoding", async () => {
  const text = Buffer.from("# caf\xE9\n", "latin1");
  const cwd = makeRepo({ ...SOURCE, "package.json": '{"name":"x","version":"1.0.0"}', ".npmignore": text });
  const other = join(makeTree(), "other");
  linkSync(join(cwd, ".npmignore"), other);
  await init({ cwd });
  expect(readFileSync(other, "latin1")).toBe("# caf\xE9\n.pi-map*.md\n");
});

test("a file outside the project is left alone, and the warning gives the cause and the line", async () => {
  const outside = makeTree({ rules: "test\n" });
  const cwd = makeRepo({ ...SOURCE, "package.json": '{"name":"x","version":"1.0.0"}' });
  symlinkSync(join(outside, "rules"), join(cwd, ".npmignore"));
  expect((await init({ cwd })).warnings).toEqual([
    "npm would publish the maps with package.json. Cannot change .npmignore: it lies outside the project. " +
      "Add the line `.pi-map*.md` to the end of .npmignore.",
  ]);
  expect(readText(outside, "rules")).toBe("test\n");
});

test("only init adds an exclusion: validate and a git hook's patch send the user there", async () => {
  const cwd = makeRepo(PACKAGE);
  await init({ cwd });
  writeFiles(cwd, PACKAGE);
  const warnings = [expect.stringContaining("with package.json. Run `project-map init`, or do this yourself: Add")];
  expect((await patch({ cwd, gitHook: true })).warnings).toEqual(warnings);
  expect((await validate({ cwd, fix: true })).warnings).toEqual(warnings);
  expect(git(cwd, "status", "--porcelain")).toBe("");
});

describe("a new worktree that lacks the exclusion", () => {
  async function addWorktree(files: Record<string, string>) {
    const main = makeRepo(files);
    await init({ cwd: main });
    const cwd = join(makeTree(), "release");
    git(main, "worktree", "add", "-q", "-b", "release", cwd);
    return { main, cwd, ask: () => outline({ cwd, files: ["src/a.js"] }) };
  }

  test("is not mapped, is told so once, and is mapped when the exclusion arrives", async () => {
    const { main, cwd, ask } = await addWorktree(PACKAGE);
    expect((await ask()).diagnostics).toEqual([
      { code: "maps-published", path: "package.json", message: expect.stringContaining("was not mapped") },
    ]);
    expect((await ask()).warnings).toEqual([]);
    expect([readArtifacts(cwd), git(cwd, "status", "--porcelain")]).toEqual([{}, ""]);
    commitAll(main);
    git(cwd, "merge", "-q", "main");
    expect((await ask()).warnings).toEqual([]);
    expect(readArtifacts(cwd)).toEqual(readArtifacts(main));
  });

  test("refuses a patch with the reason, and takes an init", async () => {
    const { main, cwd } = await addWorktree(PACKAGE);
    await expect(patch({ cwd })).rejects.toMatchObject({
      code: "not-initialized",
      message: expect.stringContaining("npm would publish the maps"),
    });
    expect(existsSync(join(cwd, ".pi-project-map"))).toBe(false);
    await init({ cwd });
    expect(readText(cwd, "package.json")).toBe(readText(main, "package.json"));
  });
});
