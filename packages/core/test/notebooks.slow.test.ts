import { readFileSync } from "node:fs";
import { join } from "node:path";
import { makeRepo, writeFiles } from "@project-map/test-support";
import { describe, expect, it } from "vitest";
import { context, impact, init, outline, refs } from "../src/index.js";

const PATH = "notebooks/explore.ipynb";
const OUTPUT = [{ output_type: "stream", text: ["zanzibar drop_outliers(leak)\n", "second line\n"] }];
const linesOf = (source: string): string[] => source.split(/(?<=\n)/);

function notebookOf(
  sources: readonly string[],
  { language = "python", outputs = OUTPUT, split = linesOf as (source: string) => unknown } = {},
) {
  const cells = sources.map((source) => ({ cell_type: "code", metadata: {}, outputs, source: split(source) }));
  const title = { cell_type: "markdown", metadata: {}, source: split("# Cleaning the survey\ndef prose(): pass") };
  return {
    cells: [title, ...cells],
    metadata: { kernelspec: { language }, widgets: { state: "zanzibar" } },
    nbformat: 4,
  };
}

const CELLS = [
  "%matplotlib inline\n!pip install a \\\n  b c\nfiles = !ls\nfrom lab.prep import drop_outliers",
  "%%bash\nimport lab.shell\nif [ -f a ]; then echo; fi",
  'def tidy(frame):\n\tif frame:\n\t\t%cd ..\n\treturn {"é\\t": "\\"", "b": drop_outliers(frame)}',
  "%%time\ntidy?\n%time clean = drop_outliers([1, 2])",
];
const LAB = {
  "lab/__init__.py": "",
  "lab/prep.py": "def drop_outliers(frame):\n    return frame\n",
  "lab/shell.py": "",
};
const SAVED = JSON.stringify(notebookOf(CELLS), null, 1);
const lineWith = (text: string, part: string): number => text.split("\n").findIndex((line) => line.includes(part)) + 1;
const affectedBy = async (cwd: string, file: string) =>
  (await impact({ cwd, files: [file] })).affected.map(({ path }) => path);

describe.each([
  ["as Jupyter saves it", SAVED],
  ["with CRLF and a BOM", `\ufeff${SAVED.replaceAll("\n", "\r\n")}`],
  ["with one string for each cell", JSON.stringify(notebookOf(CELLS, { split: (source) => source }), null, 2)],
  ["on one line", JSON.stringify(notebookOf(CELLS))],
])("a notebook %s", (_, text) => {
  it("is mapped as its code cells, on the lines of the file", async () => {
    const cwd = makeRepo({ ...LAB, [PATH]: text });
    expect((await init({ cwd })).warnings).toEqual([]);
    const map = readFileSync(join(cwd, "notebooks/.pi-map.md"), "utf8");
    expect(map).toContain("Cleaning the survey");
    expect(map).toContain("explore.ipynb: tidy(frame)");
    expect(map).not.toContain("clean\n");
    expect(map).toContain("uses: lab");
    const { files } = await outline({ cwd, files: [PATH] });
    expect(files[0]?.symbols.map(({ name, start, end }) => [name, start, end])).toEqual([
      ["files", lineWith(text, "files ="), lineWith(text, "files =")],
      ["tidy", lineWith(text, "def tidy"), lineWith(text, "drop_outliers(frame)}")],
      ["clean", lineWith(text, "clean ="), lineWith(text, "clean =")],
    ]);
    expect([await affectedBy(cwd, "lab/prep.py"), await affectedBy(cwd, "lab/shell.py")]).toEqual([[PATH], []]);
  });

  it("has certain uses, and only its own lines are quoted", async () => {
    const cwd = makeRepo({ ...LAB, [PATH]: text });
    const lines = text.replace("\ufeff", "").split(/\r?\n/);
    const found = await refs({ cwd, name: "drop_outliers" });
    const expected = ["import drop_outliers", "drop_outliers(frame)}", "clean ="].map((part) => lineWith(text, part));
    expect(found.uses.map(({ line, certain }) => [line, certain])).toEqual(
      [...new Set(expected)].map((line) => [line, true]),
    );
    const answers = [
      await context({ cwd, source: true, request: PATH }),
      await context({ cwd, source: true, request: "tidy" }),
    ];
    for (const { start, end, text: quoted } of answers
      .flatMap(({ files }) => files.filter(({ path }) => path === PATH))
      .flatMap(({ excerpts = [] }) => excerpts)) {
      expect(quoted).toBe(lines.slice(start - 1, end).join("\n"));
    }
    expect(JSON.stringify(answers[1])).toContain(lines.length > 1 ? "def tidy" : "holds outputs or metadata");
    expect(JSON.stringify([found, answers])).not.toContain("zanzibar");
    expect((await context({ cwd, source: true, request: "zanzibar" })).files).toEqual([]);
  });
});

it("reads a notebook with megabytes of outputs, and running it again changes none of its functions", async () => {
  const outputs = [{ output_type: "display_data", text: ["iVBOR".repeat(400_000)] }];
  const cwd = makeRepo({ ...LAB, [PATH]: JSON.stringify(notebookOf(CELLS, { outputs }), null, 1), "b.py": "" });
  expect((await init({ cwd })).warnings).toEqual([]);
  expect(await affectedBy(cwd, "lab/prep.py")).toEqual([PATH]);
  writeFiles(cwd, { [PATH]: SAVED });
  const changed = JSON.stringify(await impact({ cwd }));
  expect(changed).not.toMatch(/tidy|iVBOR|zanzibar/);
});

it("leaves out a line of a cell that holds a secret", async () => {
  const source = 'def connect():\n    password = "hunter2Xq9z"\n    return os.environ["API_KEY"]';
  const cwd = makeRepo({ [PATH]: JSON.stringify(notebookOf([source]), null, 1) });
  const answer = JSON.stringify(await context({ cwd, source: true, request: "connect" }));
  expect(answer).toContain("API_KEY");
  expect(answer).not.toContain("hunter2");
});

it("does not read another kernel's cells as Python, and still searches them", async () => {
  const cwd = makeRepo({ ...LAB, [PATH]: JSON.stringify(notebookOf(CELLS, { language: "R" }), null, 1) });
  expect((await init({ cwd })).warnings).toEqual([]);
  expect(readFileSync(join(cwd, "notebooks/.pi-map.md"), "utf8")).not.toMatch(/tidy|uses:/);
  expect((await context({ cwd, source: true, request: "matplotlib" })).files.map(({ path }) => path)).toEqual([PATH]);
});

it("names the line of a merge conflict, and reads the cells before it", async () => {
  const lines = SAVED.split("\n");
  const at = lines.findLastIndex((line) => line.includes("second line"));
  const cwd = makeRepo({ ...LAB, [PATH]: lines.toSpliced(at, 0, "<<<<<<< HEAD").join("\n") });
  expect((await init({ cwd })).warnings).toEqual([expect.stringContaining(`not valid JSON at line ${at + 1}`)]);
  expect(await affectedBy(cwd, "lab/prep.py")).toEqual([PATH]);
  expect(JSON.stringify(await context({ cwd, source: true, request: PATH }))).not.toContain("zanzibar");
});
