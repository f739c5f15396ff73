import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { listTree, makeTree, readText, writeFiles } from "@project-map/test-support";
import { expect, test } from "vitest";
import { hasNotes, notePathOf, readNote, writeNote } from "../../src/disk/note-store.js";
import { describeWell, setUp } from "./shop.js";

test("every directory gets a portable file of its own, with a format version", () => {
  const root = makeTree();
  const dirs = [".", "a/b", "a-b", "A/B", "con", "認証", "a\nb|c", `${"deep/".repeat(200)}end`];
  expect(hasNotes(root)).toBe(false);
  for (const dir of dirs) writeNote(root, dir, { key: "k", role: dir });
  expect(hasNotes(root)).toBe(true);
  expect(dirs.map((dir) => readNote(root, dir)?.role)).toEqual(dirs);
  for (const name of listTree(join(root, ".pi-project-map/notes"))) expect(name).toMatch(/^[a-z\d-]{16,80}\.json$/);
  expect(JSON.parse(readText(root, notePathOf("a/b")))).toEqual({ format: 1, dir: "a/b", key: "k", role: "a/b" });
});

test("a BOM and CRLF are tolerated", () => {
  const root = makeTree({ [notePathOf("src")]: '\uFEFF{\r\n"format": 1,\r\n"key": "k"\r\n}\r\n' });
  expect(readNote(root, "src")).toEqual({ key: "k" });
});

test.each(["", "null", "<<<<<<< HEAD", '{"format": 1, "key": "k", "workflows": [null]}'])("%j is no note", (text) => {
  expect(readNote(makeTree({ [notePathOf("src")]: text }), "src")).toBeUndefined();
});

test("nothing is written through a symlink", () => {
  const root = makeTree({ ".pi-project-map/.gitignore": "*\n" });
  const elsewhere = makeTree();
  symlinkSync(elsewhere, join(root, ".pi-project-map/notes"));
  expect(() => writeNote(root, "src", { key: "k" })).toThrow(/not a real directory/);
  expect(listTree(elsewhere)).toEqual([]);
});

test("enrichment keeps a corrupt note aside and leaves a newer one alone", async () => {
  const { root, run, asked } = await setUp(describeWell);
  writeFiles(root, { [notePathOf("auth")]: '{"format": 2}', [notePathOf("cart")]: '{"form' });
  expect((await run()).warnings).toEqual([expect.stringContaining("newer"), expect.stringContaining(".json.1.bak")]);
  expect(asked()).toEqual(["cart"]);
  expect(readText(root, notePathOf("auth"))).toBe('{"format": 2}');
  expect(readText(root, `${notePathOf("cart")}.1.bak`)).toBe('{"form');
});
