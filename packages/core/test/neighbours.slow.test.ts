import { commitAll, git, makeRepo, readText, writeFiles } from "@project-map/test-support";
import { describe, expect, test } from "vitest";
import { clean, init, validate } from "../src/index.js";
import { hasPrograms, runPrograms } from "./support/programs.js";

const COMMIT = { ".pi-project-map.json": '{"gitPolicy": "commit"}', ".pi-project-map/notes/old.json": "{}" };

const crate = (more = "") => ({
  "Cargo.toml": `[package]\nname = "x"\nversion = "0.1.0"\nedition = "2021"\n${more}\n`,
  "src/lib.rs": "pub fn a() {}\n",
  ".gitignore": "target\nCargo.lock\n",
});
const wheel = (backend: string, more = "") => ({
  "pyproject.toml": `[project]\nname = "x"\nversion = "1"\ndescription = "X"\n[build-system]\nrequires = ["${backend.split(".")[0]}"]\nbuild-backend = "${backend}"\n${more}`,
  "src/x/__init__.py": "",
  ".gitignore": "*.egg-info\n.pdm-build\n",
});

// Each prints the paths that the tool would ship.
const CARGO = "cargo package --list --offline --allow-dirty";
const LIST = "tar tzf ~/out/*.gz; python -m zipfile -l ~/out/*.whl";
const BUILD = `python -m build -nx -o ~/out >&2; ${LIST}`;
const WHEEL_ALONE = `python -m build -nxw -o ~/out >&2; ${LIST}`;
const SPHINX = "sphinx-build -q docs ~/out; find ~/out";
const GO = "go list -f '{{.EmbedFiles}}'";

const UV = `uv build --offline -o ~/out; ${LIST}`;
const PROJECT = "pyproject.toml";

interface Case {
  readonly files: Record<string, string>;
  readonly run: string;
  /** The file that `init` changes. Without one, the tool ships nothing of ours as it is. */
  readonly changes?: string;
}

const CASES: Record<string, Case> = {
  "Cargo without include": { files: crate(), run: CARGO },
  "Cargo with only sources included": { files: crate('include = ["src/**/*.rs"]'), run: CARGO },
  "Cargo with include": { files: crate('include = ["src/**/*", "Cargo.toml"]'), run: CARGO, changes: "Cargo.toml" },
  "Cargo with everything included": { files: crate('include = ["**/*"]'), run: CARGO, changes: "Cargo.toml" },
  "Cargo with its workspace's include": {
    files: {
      "Cargo.toml": '[workspace]\nmembers = ["x"]\nresolver = "2"\n[workspace.package]\ninclude = ["/src" ]\n',
      "x/Cargo.toml": crate("include.workspace = true")["Cargo.toml"],
      "x/src/lib.rs": "",
      ".gitignore": "target\nCargo.lock\n",
    },
    run: CARGO,
    changes: "Cargo.toml",
  },
  "Cargo with committed maps": { files: { ...crate(), ...COMMIT }, run: CARGO, changes: "Cargo.toml" },
  Hatch: { files: wheel("hatchling.build"), run: BUILD, changes: PROJECT },
  "Hatch with a target's own list": {
    files: wheel("hatchling.build", '[tool.hatch.build.targets.sdist]\nexclude = [\n  "/docs",\n]\n'),
    run: BUILD,
    changes: PROJECT,
  },
  "Hatch with Markdown among its artifacts": {
    files: wheel("hatchling.build", '[tool.hatch.build]\nartifacts = ["*.md"]\n'),
    run: BUILD,
    changes: PROJECT,
  },
  "Hatch with a file of its own": {
    files: { ...wheel("hatchling.build"), "hatch.toml": '[build.targets.wheel]\npackages = ["src/x"]\n' },
    run: BUILD,
    changes: "hatch.toml",
  },
  "Hatch beside the line for npm": {
    files: { ...wheel("hatchling.build"), ".gitignore": ".pi-map{,.index}.md\n.pi-project-map\n" },
    run: BUILD,
    changes: PROJECT,
  },
  "Hatch with committed maps": { files: { ...wheel("hatchling.build"), ...COMMIT }, run: BUILD, changes: PROJECT },
  Flit: { files: wheel("flit_core.buildapi"), run: BUILD, changes: PROJECT },
  PDM: { files: wheel("pdm.backend"), run: `${BUILD}; ${WHEEL_ALONE}`, changes: PROJECT },
  uv: { files: wheel("uv_build"), run: `${UV}; uv build --offline --wheel -o ~/out; ${LIST}`, changes: PROJECT },
  Poetry: { files: wheel("poetry.core.masonry.api"), run: BUILD },
  "Poetry with committed maps": {
    files: { ...wheel("poetry.core.masonry.api"), ...COMMIT },
    run: BUILD,
    changes: PROJECT,
  },
  "setuptools with only sources listed": {
    files: { ...wheel("setuptools.build_meta"), "MANIFEST.in": "recursive-include src *.py\n" },
    run: BUILD,
  },
  "setuptools with a graft": {
    files: { ...wheel("setuptools.build_meta"), "MANIFEST.in": "graft src\n" },
    run: BUILD,
    changes: "MANIFEST.in",
  },
  "setuptools with a continued line": {
    files: { ...wheel("setuptools.build_meta"), "MANIFEST.in": "recursive-include src *.py \\\n  *.md\n" },
    run: BUILD,
    changes: "MANIFEST.in",
  },
  "setuptools with dot files as data": {
    files: wheel("setuptools.build_meta", '[tool.setuptools.package-data]\n"*" = [".*"]\n'),
    run: BUILD,
    changes: "pyproject.toml",
  },
  "setuptools-scm with committed maps": {
    files: { ...wheel("setuptools.build_meta", "[tool.setuptools_scm]\n"), "MANIFEST.in": "", ...COMMIT },
    run: BUILD,
    changes: "MANIFEST.in",
  },
  "Sphinx without Markdown": { files: { "docs/conf.py": "", "docs/index.rst": "A\n=\n" }, run: SPHINX },
  "Sphinx with MyST": {
    files: { "docs/conf.py": 'extensions = ["myst_parser"]\n', "docs/index.md": "# A\n", "docs/b/c.md": "# C\n" },
    run: SPHINX,
    changes: "docs/conf.py",
  },
};

const OURS = /\.pi-map|\.pi-project-map\//;

describe.runIf(hasPrograms)("the real tool ships nothing of ours after init, and clean restores its file", () => {
  test.each(Object.entries(CASES))("%s", { timeout: 180_000 }, async (_, { files, run, changes }) => {
    const cwd = makeRepo(files);
    const { adjusted, warnings } = await init({ cwd });
    const changed = adjusted.filter(({ kind }) => kind === "exclusion").map(({ path }) => path);
    expect([changed, warnings]).toEqual([changes ? [changes] : [], []]);
    expect(await validate({ cwd })).toMatchObject({ ok: true, warnings: [] });
    commitAll(cwd);
    const shipped = await runPrograms(cwd, run);
    expect(shipped).toMatch(/lib\.rs|__init__\.py|index\.html/);
    expect(shipped).not.toMatch(OURS);
    if (!changes) return;

    // The change was needed.
    const excluding = readText(cwd, changes);
    writeFiles(cwd, { [changes]: files[changes] ?? "" });
    commitAll(cwd);
    expect(await runPrograms(cwd, run)).toMatch(OURS);
    writeFiles(cwd, { [changes]: excluding });
    await clean({ cwd });
    expect(readText(cwd, changes)).toBe(files[changes]);
  });
});

test.runIf(hasPrograms)("source is never changed: go:embed gets a warning, whose remedy works", async () => {
  const source = 'package x\nimport "embed"\n//go:embed *.md\nvar files embed.FS\n';
  const cwd = makeRepo({ "go.mod": "module x\ngo 1.21\n", "README.md": "# X\n", "x.go": source });
  expect((await init({ cwd })).warnings).toEqual([expect.stringContaining("x.go. Make the pattern skip dot files")]);
  expect(git(cwd, "status", "--porcelain")).toBe("");
  expect(await runPrograms(cwd, GO)).toMatch(OURS);
  writeFiles(cwd, { "x.go": source.replace("*", "[^.]*") });
  expect(await runPrograms(cwd, GO)).not.toMatch(OURS);
  expect((await validate({ cwd, fix: true })).warnings).toEqual([]);
});

test.each([
  [".eleventyignore", { "eleventy.config.js": "export default () => {};\n" }],
  ["site/.eleventyignore", { "site/.eleventy.js": "module.exports = () => {};\n" }],
  [".eleventyignore", { "package.json": '{"scripts": {"build": "npx @11ty/eleventy"}}' }],
])("Eleventy gets a %s, for %j", async (path, files) => {
  const cwd = makeRepo(files);
  expect((await init({ cwd })).warnings).toEqual([]);
  expect([git(cwd, "status", "--porcelain"), readText(cwd, path)]).toEqual([`?? ${path}\n`, "**/.pi-map*.md\n"]);
  expect((await validate({ cwd })).ok).toBe(true);
  await clean({ cwd });
  expect(git(cwd, "status", "--porcelain", "--ignored")).toBe("");
});

test("what is never published is left as it is", async () => {
  const python = wheel("hatchling.build");
  const cwd = makeRepo({
    ...crate('include = ["src"]\npublish = false'),
    ...python,
    [PROJECT]: python[PROJECT].replace("[build", 'classifiers = ["Private :: Do Not Upload"]\n[build'),
    "examples/pyproject.toml": wheel("uv_build")[PROJECT],
    "package.json": '{"devDependencies": {"@11ty/eleventy": "3"}}',
    "web/package.json": '{"name": "web", "version": "1.0.0", "private": true}',
  });
  expect((await init({ cwd })).warnings).toEqual([]);
  expect(git(cwd, "status", "--porcelain")).toBe("");
});
