import { existsSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { git, listTree, makeRepo, makeTree, readText, writeFiles } from "@project-map/test-support";
import { expect, test } from "vitest";
import { CLI, runCli, runJson } from "./support/run-cli.js";

const FILES = { "src/cart.ts": "export function total(): number {\n  return 1;\n}\n", "notes.html": "<p>Mine</p>" };
const TOKEN = `ghp_${"aB3dE6gH9jK2".repeat(3)}`;

test("view prints the path of a file that git does not see and clean removes", async () => {
  const root = makeRepo(FILES);
  const path = join(root, ".pi-project-map/view.html");
  expect(await runCli(join(root, "src"), "view", "--quiet")).toEqual({ status: 0, stdout: `${path}\n`, stderr: "" });
  expect(await runJson(root, "view")).toEqual({
    root,
    path,
    bytes: statSync(path).size,
    leftOut: [],
    warnings: [],
    diagnostics: [],
  });
  expect(git(root, "status", "--porcelain")).toBe("");
  await runCli(root, "clean");
  expect(existsSync(dirname(path))).toBe(false);
});

test("the file holds no body, no secret and no path of the machine", async () => {
  const root = makeRepo({
    ".env": "PASSWORD=value-in-env\n",
    "settings.json": '{ "key": "value-in-config" }',
    "src/pay.ts": `/** @file Pays with ${TOKEN} */\nexport const KEY = "value-of-constant";\nexport function pay(token = "${TOKEN}") {\n  return "text-of-body";\n}\n`,
  });
  await runCli(root, "init");
  writeFiles(root, {
    ".pi-map.md": readText(root, ".pi-map.md").replace("## role\n", `## role\nEdited by hand. Use ${TOKEN}\n`),
    "src/.pi-map.md": "text-of-foreign-file",
    "src/new.ts": 'import { pay } from "./pay.js";\npay("text-of-change");\n',
  });
  const html = readFileSync((await runJson(root, "view")).path, "utf8");
  expect(html).toContain("Edited by hand");
  expect(html).toContain("pay(token");
  expect(html.match(/value-(in|of)-\w+|text-of-\w+/g)).toBeNull();
  expect([TOKEN, root].filter((text) => html.includes(text))).toEqual([]);
});

test("--out counts from -C, and replaces an earlier view or an empty file", async () => {
  const root = makeRepo({ ...FILES, "src/empty.html": "" });
  for (const name of ["my view.html", "my view.html", "empty.html"]) {
    const { stdout } = await runCli(root, "-C", "src", "view", "--out", name);
    expect(stdout).toBe(`${join(root, "src", name)}\n`);
    expect(readText(root, `src/${name}`)).toContain("total(): number");
  }
});

test.each([
  ["", "--out is empty"],
  ["src", "it is a directory. Name a file, such as src/view.html."],
  ["new/", "it is a directory"],
  ["missing/view.html", "there is no directory"],
  ["notes.html/view.html", "there is no directory"],
  ["notes.html", "it exists, and is not an earlier view"],
  ["link.html", "it is a symbolic link"],
  ["dangling.html", "it is a symbolic link"],
  ["linked/view.html", "linked is a symbolic link"],
])("--out %j is refused, and nothing is written", async (out, message) => {
  const [root, elsewhere] = [makeRepo(FILES), makeTree({ "target.html": "" })];
  symlinkSync(join(elsewhere, "target.html"), join(root, "link.html"));
  symlinkSync(join(elsewhere, "none.html"), join(root, "dangling.html"));
  symlinkSync(elsewhere, join(root, "linked"));
  const before = listTree(root);
  expect(await runCli(root, "view", "--out", out)).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
  expect([listTree(root), readText(root, "notes.html")]).toEqual([before, FILES["notes.html"]]);
  expect([listTree(elsewhere), readText(elsewhere, "target.html")]).toEqual([["target.html"], ""]);
});

test("a link in the default place is refused too", async () => {
  const [root, elsewhere] = [makeRepo({ ...FILES, ".pi-project-map/.gitignore": "*\n" }), makeTree()];
  symlinkSync(join(elsewhere, "view.html"), join(root, ".pi-project-map/view.html"));
  expect((await runCli(root, "view")).stderr).toContain("it is a symbolic link");
  expect(listTree(elsewhere)).toEqual([]);
});

test("the view's code lies in chunks that are only imported on demand, and its libraries' licences are listed", () => {
  const dist = dirname(CLI);
  const chunks = readdirSync(dist).filter((name) => /\.c?js$/.test(name));
  const ofView = chunks.filter((name) =>
    /project-map view -->|is not an earlier view/.test(readText(dist, name).replaceAll("\\\n", "")),
  );
  expect(ofView.length).toBeGreaterThanOrEqual(2);
  expect(ofView.filter((name) => !/^(view|src)-/.test(name))).toEqual([]);
  const imported = chunks.flatMap((name) =>
    [...readText(dist, name).matchAll(/(?:from|import)\s*"\.\/(.*?)"/g)].map(([, file]) => file),
  );
  expect(imported.filter((name) => ofView.includes(name))).toEqual([]);
  expect(readText(dist, "THIRD-PARTY-LICENSES.txt")).toMatch(/^@dagrejs\/dagre .*^d3-hierarchy .*^preact /ms);
});
