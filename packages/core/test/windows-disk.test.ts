import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { makeTree, readText } from "@project-map/test-support";
import { afterEach, expect, test, vi } from "vitest";
import { appendLines } from "../src/agents/hook/journal.js";
import { takeLock } from "../src/disk/lock.js";
import { readIfPresent } from "../src/disk/read-file.js";
import { readPart } from "../src/disk/read-part.js";
import { ensureStateDir } from "../src/disk/state-dir.js";

// Wine has neither symlinks nor access lists, so what Windows lacks and refuses is scripted.
vi.mock("node:fs", async (original) => {
  const fs = await original<typeof import("node:fs")>();
  return { ...fs, constants: { ...fs.constants, O_NOFOLLOW: undefined }, mkdirSync: vi.fn(fs.mkdirSync) };
});
afterEach(() => void vi.restoreAllMocks());

test("a symlink is neither read nor written through where the system has no flag for that", () => {
  const root = makeTree({ "private.txt": "mine" });
  const link = join(root, "link");
  symlinkSync("private.txt", link);
  expect([readIfPresent(link), readPart(link, 0, 10)]).toEqual([undefined, undefined]);
  expect(() => appendLines(link, [{}])).toThrow("ELOOP");
  expect(readText(root, "private.txt")).toBe("mine");
});

test("a folder that the user may not write in is an error, and no lock to wait for", async () => {
  const root = makeTree();
  ensureStateDir(root);
  vi.spyOn(process, "platform", "get").mockReturnValue("win32");
  vi.mocked(mkdirSync).mockImplementationOnce(() => {
    throw Object.assign(new Error("EPERM: operation not permitted"), { code: "EPERM", syscall: "mkdir" });
  });
  await expect(takeLock(root, {})).rejects.toMatchObject({ code: "io" });
});
