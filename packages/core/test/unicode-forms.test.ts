import { rmSync } from "node:fs";
import { join } from "node:path";
import { commitAll, git, makeRepo, makeTree, readArtifacts, readText, writeFiles } from "@project-map/test-support";
import { describe, expect, test } from "vitest";
import { context, impact, init, outline, patch, refs, validate } from "../src/index.js";

const WHIP = "export function whip() {\n  return 1;\n}\n";

describe.each([
  ["NFD", "NFC"],
  ["NFC", "NFD"],
])("a tree in %s, with paths that are written in %s", (storedForm, writtenForm) => {
  const stored = (path: string) => path.normalize(storedForm);
  const written = (text: string) => text.normalize(writtenForm);
  const CREAM = "src/café/crème brûlée.ts";
  const MAP = stored("src/café/.pi-map.md");
  const files = {
    [stored(CREAM)]: WHIP,
    [stored("src/café/thé.ts")]: "export function brew() {}\nexport function pour() {}\n",
    "src/menu/menu.ts": written('import { whip } from "../café/crème brûlée";\n\nexport const dessert = whip();\n'),
  };

  test("arguments name their files and directories", async () => {
    const cwd = makeRepo(files);
    const [path, dir] = [written(CREAM), written("src/café")];
    expect((await outline({ cwd, files: [path] })).files).toMatchObject([{ path: stored(CREAM) }]);
    expect((await outline({ cwd: join(cwd, dir), files: ["."] })).files).toHaveLength(2);
    expect((await refs({ cwd, name: "whip", definedIn: dir })).definitions).toHaveLength(1);
    expect((await context({ cwd, request: "whip", paths: [dir] })).files[0]?.path).toBe(stored(CREAM));

    await init({ cwd });
    writeFiles(cwd, { [stored(CREAM)]: `${WHIP}export function fold() {}\n` });
    await patch({ cwd, files: [path] });
    expect(readText(cwd, MAP)).toContain("fold");

    rmSync(join(cwd, stored(CREAM)));
    expect(await impact({ cwd, files: [path] })).toMatchObject({
      changed: [stored(CREAM)],
      broken: [{ path: "src/menu/menu.ts" }],
    });
    await patch({ cwd, files: [path] });
    expect((await validate({ cwd })).findings).toEqual([]);
  });

  test.each([
    [`${CREAM}:2-2`, CREAM, "  return 1;"],
    ["thé.ts:pour", "src/café/thé.ts", "export function pour() {}"],
    ["src\\café\\thé.ts:1-1", "src/café/thé.ts", "export function brew() {}"],
  ])("the request %s names its file", async (request, path, text) => {
    const answer = await context({ cwd: makeRepo(files), request: written(request), source: true });
    expect(answer.files[0]).toMatchObject({ path: stored(path), excerpts: [{ text }] });
  });

  test("imports lead to their files, also to one that appears later", async () => {
    const cwd = makeRepo({
      ...files,
      [stored("api/entrée.py")]: "def serve():\n    pass\n",
      "api/main.py": written("from api.entrée import serve\n\nserve()\n"),
      "src/bar/bar.ts": written('import { mix } from "../apéro/rosé";\n\nmix();\n'),
    });
    await init({ cwd });
    expect(readText(cwd, MAP)).toContain("used by: src/menu");
    expect((await refs({ cwd, name: "whip" })).uses).toContainEqual(
      expect.objectContaining({ line: 3, certain: true }),
    );
    expect((await refs({ cwd, name: "serve" })).uses).toContainEqual(
      expect.objectContaining({ line: 3, certain: true }),
    );

    // Each step of a path may have its own form.
    const late = `${stored("src/apéro")}/${written("rosé.ts")}`;
    writeFiles(cwd, { [late]: "export function mix() {}\n" });
    await patch({ cwd, files: [late] });
    expect(readText(cwd, stored("src/apéro/.pi-map.md"))).toContain("used by: src/bar");
    expect((await init({ cwd })).written).toEqual([]);
  });

  test("where both forms exist, each means its own file", async () => {
    const cwd = makeRepo({ ...files, [written(CREAM)]: WHIP });
    expect((await outline({ cwd, files: [written(CREAM)] })).files).toMatchObject([{ path: written(CREAM) }]);
    expect((await impact({ cwd, files: [written(CREAM)] })).affected).toMatchObject([{ path: "src/menu/menu.ts" }]);
    expect((await impact({ cwd, files: [stored(CREAM)] })).affected).toEqual([]);
  });

  test("the config's globs and keys apply", async () => {
    const config = JSON.stringify({
      ignore: ["src/défunt"],
      describe: { "src/café": "Hot drinks", [CREAM]: "A dessert" },
      workflows: [{ task: "add a drink", read: ["src/café/thé.ts"] }],
    });
    const map = async (text: string) => {
      const cwd = makeRepo({ ...files, [stored("src/défunt/old.ts")]: WHIP, ".pi-project-map.json": text });
      expect((await init({ cwd })).warnings).toEqual([]);
      return readArtifacts(cwd);
    };
    const artifacts = await map(written(config));
    expect(artifacts).toEqual(await map(stored(config)));
    expect(artifacts[MAP]).toMatch(/Hot drinks.*A dessert/s);
    expect(artifacts[".pi-map.index.md"]).toContain(stored("add a drink -> read: src/café/thé.ts"));
    expect(Object.keys(artifacts).filter((path) => path.includes("funt"))).toEqual([]);
  });

  test("the config names a repository that joins, and a file in it", async () => {
    const config = { include: ["libs/café"], workflows: [{ task: "brew", read: ["libs/café/thé.ts"] }] };
    const cwd = makeTree({
      ".pi-project-map.json": written(JSON.stringify(config)),
      [stored("libs/café/thé.ts")]: WHIP,
    });
    for (const dir of [join(cwd, stored("libs/café")), cwd]) git(dir, "init", "-q");
    commitAll(join(cwd, stored("libs/café")));
    expect((await init({ cwd })).warnings).toEqual([]);
    expect(readText(cwd, stored("libs/café/.pi-map.md"))).toContain("dir: .\n");
    expect(readText(cwd, ".pi-map.index.md")).toContain(stored("brew -> read: libs/café/thé.ts"));
  });
});
