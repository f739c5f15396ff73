import { rmSync } from "node:fs";
import { join } from "node:path";
import { makeRepo, readArtifacts, writeFiles } from "@project-map/test-support";
import { expect, test } from "vitest";
import { type Tool, tools } from "../src/index.js";
import { indexOf, makeMapped, mapOf, SESSION, SHOP } from "./support/fresh.js";

const tool = (verb: string) => tools.find(({ name }) => name === `project_map_${verb}`) as Tool;

test("init, a forced small patch, a failed validation and its repair", async () => {
  const cwd = makeRepo(SHOP);
  expect(await tool("init").run(undefined, { cwd })).toMatchObject({ isError: false, data: { directories: 6 } });
  writeFiles(cwd, { "src/auth/session.ts": `${SESSION}export function revokeToken() {}\n` });
  const patched = await tool("patch").run({ files: ["src/auth/session.ts"], patchMode: "small" }, { cwd });
  expect(patched.data).toMatchObject({ patchMode: "small", dirty: [indexOf("."), indexOf("src")] });
  expect(await tool("validate").run({}, { cwd })).toMatchObject({
    isError: false,
    text: expect.stringContaining(`[dirty] ${indexOf("src")}: export change`),
    data: { ok: false },
  });
  expect((await tool("validate").run({ fix: true }, { cwd })).text).toMatch(
    /repaired affected chain \(patchMode: structural\)$/,
  );
});

test("the text stays bounded, says how to get the rest, and keeps its last line", async () => {
  const dirs = Array.from({ length: 60 }, (_, at) => `src/area${at}`);
  const cwd = makeRepo(Object.fromEntries(dirs.map((dir) => [`${dir}/broken.ts`, "export const = ;\n"])));
  const started = await tool("init").run({}, { cwd });
  for (const path of Object.keys(readArtifacts(cwd))) if (path.startsWith("src/")) rmSync(join(cwd, path));
  const fixed = await tool("validate").run({ fix: true }, { cwd });
  for (const dir of dirs) writeFiles(cwd, { [mapOf(dir)]: "theirs\n" });
  const blocked = await tool("patch").run({}, { cwd });
  for (const { text } of [started, fixed, blocked]) {
    expect(text.length).toBeLessThan(5000);
    expect(text).toMatch(/\d+ more lines; `project-map /);
  }
  expect(fixed.text).toContain("repaired affected chain");
  expect(fixed.data).toHaveProperty("repaired.length", 122);
  expect(blocked.isError).toBe(true);
});

test("wrong input is refused with what the tool takes", async () => {
  const cwd = await makeMapped();
  const cases: [string, unknown, RegExp][] = [
    ["patch", { files: "a.ts" }, /files must be array.*files, patchMode/],
    ["patch", { files: [""] }, /files\/0/],
    ["patch", { patchMode: "tiny" }, /"auto","small","structural"/],
    ["patch", { cwd: "elsewhere" }, /"cwd"/],
    ["validate", { fix: "yes" }, /fix must be boolean/],
    ["init", { force: true }, /"force"/],
    ["init", "now", /must be object/],
  ];
  for (const [verb, input, message] of cases) {
    await expect(tool(verb).run(input, { cwd })).rejects.toMatchObject({
      code: "usage",
      message: expect.stringMatching(message),
    });
  }
});

test("init gives the publishing warnings in full, and validate one short line", async () => {
  const cwd = makeRepo({
    "packages/a/package.json": JSON.stringify({ name: "a", version: "1.0.0", files: ["src"] }),
    "packages/a/src/a.ts": SESSION,
    ".pi-project-map.json": '{"excludeFromPackages": false}',
    "packages/b/package.json": JSON.stringify({ name: "b", version: "1.0.0" }),
  });
  expect((await tool("init").run({}, { cwd })).text.match(/npm would .* Add /g)).toHaveLength(2);
  const { text, data } = await tool("validate").run({}, { cwd });
  expect(text).toBe("Every artifact matches the source.\nwarning: npm would publish the maps; init gives the remedy.");
  expect(data).toHaveProperty("warnings", [
    expect.stringContaining("packages/a"),
    expect.stringContaining("packages/b"),
  ]);
});
