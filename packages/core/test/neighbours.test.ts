import { commitAll, makeRepo, makeTree, readText, writeFiles } from "@project-map/test-support";
import { describe, expect, test } from "vitest";
import { init, validate } from "../src/index.js";
import { hasPrograms, runPrograms } from "./support/programs.js";

const COMMIT = { ".pi-project-map.json": '{"gitPolicy": "commit"}' };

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
const append = (path: string, line: string) => (cwd: string) =>
  writeFiles(cwd, { [path]: `${readText(cwd, path)}\n${line}\n` });
const replace = (path: string, from: string, to: string) => (cwd: string) =>
  writeFiles(cwd, { [path]: readText(cwd, path).replace(from, to) });
const setting = (table: string, key: string) => ({
  says: `Add "**/.pi-map*.md" to \`${key}\` in [${table}].`,
  follow: append("pyproject.toml", `[${table}]\n${key} = ["**/.pi-map*.md"]`),
});

// Each prints the paths that the tool would ship.
const CARGO = "cargo package --list --offline --allow-dirty";
const LIST = "tar tzf ~/out/*.gz; python -m zipfile -l ~/out/*.whl";
const BUILD = `python -m build -nx -o ~/out >&2; ${LIST}`;
const SPHINX = "sphinx-build -q docs ~/out; find ~/out";
const GO = "go list -f '{{.EmbedFiles}}'";

const SETUPTOOLS = {
  run: BUILD,
  says: "Add the line `global-exclude .pi-map*.md` to the end of MANIFEST.in.",
  follow: append("MANIFEST.in", "global-exclude .pi-map*.md"),
};

/** `says` is the remedy, and `follow` does as it says. A case without one must ship nothing of ours. */
const CASES = {
  "Cargo without include": { files: crate(), run: CARGO },
  "Cargo with only sources included": { files: crate('include = ["src/**/*.rs"]'), run: CARGO },
  "Cargo with include": {
    files: crate('include = ["src/**/*", "Cargo.toml"]'),
    run: CARGO,
    says: 'Add "!.pi-map*.md" to the end of `include`.',
    follow: replace("Cargo.toml", '"]', '", "!.pi-map*.md"]'),
  },
  "Cargo with its workspace's include": {
    files: {
      "Cargo.toml": '[workspace]\nmembers = ["x"]\nresolver = "2"\n[workspace.package]\ninclude = ["/src" ]\n',
      "x/Cargo.toml": crate("include.workspace = true")["Cargo.toml"],
      "x/src/lib.rs": "",
    },
    run: CARGO,
    says: 'Add "!.pi-map*.md" to the end of `include`.',
    follow: replace("Cargo.toml", " ]", ', "!.pi-map*.md"]'),
  },
  "Cargo with committed maps": {
    files: { ...crate(), ...COMMIT },
    run: CARGO,
    says: 'Add ".pi-map*.md" to `exclude` in [package].',
    follow: append("Cargo.toml", 'exclude = [".pi-map*.md"]'),
  },
  Hatch: {
    files: wheel("hatchling.build"),
    run: BUILD,
    says: "Add the lines .pi-map*.md and .pi-project-map/ to the nearest .gitignore.",
    follow: append(".gitignore", ".pi-map*.md\n.pi-project-map/"),
  },
  "Hatch with committed maps": {
    files: { ...wheel("hatchling.build"), ...COMMIT },
    run: BUILD,
    says: 'Add ".pi-map*.md" and ".pi-project-map/" to `exclude` in [tool.hatch.build], and in each target that has its own.',
    follow: append("pyproject.toml", '[tool.hatch.build]\nexclude = [".pi-map*.md", ".pi-project-map/"]'),
  },
  Flit: { files: wheel("flit_core.buildapi"), run: BUILD, ...setting("tool.flit.sdist", "exclude") },
  PDM: { files: wheel("pdm.backend"), run: BUILD, ...setting("tool.pdm.build", "excludes") },
  uv: {
    files: wheel("uv_build"),
    run: `uv build --offline -o ~/out; ${LIST}`,
    ...setting("tool.uv.build-backend", "source-exclude"),
  },
  Poetry: { files: wheel("poetry.core.masonry.api"), run: BUILD },
  "Poetry with committed maps": {
    files: { ...wheel("poetry.core.masonry.api"), ...COMMIT },
    run: BUILD,
    ...setting("tool.poetry", "exclude"),
  },
  "setuptools with only sources listed": {
    files: { ...wheel("setuptools.build_meta"), "MANIFEST.in": "recursive-include src *.py\n" },
    run: BUILD,
  },
  "setuptools with a graft": {
    files: { ...wheel("setuptools.build_meta"), "MANIFEST.in": "graft src\n" },
    ...SETUPTOOLS,
  },
  "setuptools-scm with committed maps": {
    files: { ...wheel("setuptools.build_meta", "[tool.setuptools_scm]\n"), "MANIFEST.in": "", ...COMMIT },
    ...SETUPTOOLS,
  },
  "Sphinx without Markdown": { files: { "docs/conf.py": "", "docs/index.rst": "A\n=\n" }, run: SPHINX },
  "Sphinx with MyST": {
    files: { "docs/conf.py": 'extensions = ["myst_parser"]\n', "docs/index.md": "# A\n", "docs/b/c.md": "# C\n" },
    run: SPHINX,
    says: 'Add "**.pi-map*.md" to `exclude_patterns`.',
    follow: append("docs/conf.py", 'exclude_patterns = ["**.pi-map*.md"]'),
  },
  "go:embed of the root's Markdown": {
    files: {
      "go.mod": "module x\ngo 1.21\n",
      "README.md": "# X\n",
      "x.go": 'package x\nimport "embed"\n//go:embed *.md\nvar files embed.FS\n',
    },
    run: GO,
    says: "Make the pattern skip dot files: write [^.]* for * in its last part, and drop any all: before it.",
    follow: replace("x.go", "*", "[^.]*"),
  },
};

describe.runIf(hasPrograms)("the warning agrees with the tool, and its remedy works", () => {
  test.each(Object.keys(CASES))("%s", async (name) => {
    const { files, run, says, follow } = { says: undefined, follow: undefined, ...CASES[name as keyof typeof CASES] };
    const cwd = makeRepo(files);
    const shipsOurs = async () => {
      commitAll(cwd);
      return /\.pi-map|\.pi-project-map\//.test(await runPrograms(cwd, run));
    };
    expect((await init({ cwd })).warnings).toEqual(says ? [expect.stringContaining(`. ${says}`)] : []);
    expect(await shipsOurs()).toBe(says !== undefined);
    if (!follow) return;
    follow(cwd);
    expect(await shipsOurs()).toBe(false);
    expect((await validate({ cwd, fix: true })).warnings).toEqual([]);
  });
});

test.each([
  ["eleventy.config.js", { "eleventy.config.js": "export default () => {};\n" }],
  ["site/.eleventy.js", { "site/.eleventy.js": "module.exports = () => {};\n" }],
  ["package.json", { "package.json": '{"scripts": {"build": "eleventy"}}' }],
])("Eleventy is known by %s", async (path, files) => {
  const cwd = makeRepo({ "package.json": '{"scripts": {"build": "npx @11ty/eleventy"}}', ...files });
  const remedy = "Add the line **/.pi-map*.md to the .eleventyignore beside it.";
  expect((await init({ cwd })).warnings).toEqual([expect.stringContaining(`${path}. ${remedy}`)]);
  writeFiles(cwd, { ".eleventyignore": "**/.pi-map*.md\n", "site/.eleventyignore": "**/.pi-map*.md\n" });
  expect((await init({ cwd })).warnings).toEqual([]);
});

test("what is never published gets no warning", async () => {
  const dir = makeTree({
    ...crate('include = ["src"]\npublish = false'),
    ...wheel("hatchling.build", '# "Private :: Do Not Upload"'),
    "examples/pyproject.toml": wheel("uv_build")["pyproject.toml"],
    "package.json": '{"devDependencies": {"@11ty/eleventy": "3"}}',
  });
  expect((await init({ dir })).warnings).toEqual([]);
});
