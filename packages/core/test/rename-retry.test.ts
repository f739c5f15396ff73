import { renameSync } from "node:fs";
import { join } from "node:path";
import { listTree, makeTree, readText } from "@project-map/test-support";
import { afterEach, expect, test, vi } from "vitest";
import { writeAtomically } from "../src/disk/write-file.js";

// Only Windows refuses to replace an open file, so its refusal is scripted.
vi.mock("node:fs", async (original) => {
  const fs = await original<typeof import("node:fs")>();
  return { ...fs, renameSync: vi.fn(fs.renameSync) };
});
afterEach(() => void vi.restoreAllMocks());

function writeWhileHeld(root: string, refusals: number): void {
  vi.spyOn(process, "platform", "get").mockReturnValue("win32");
  for (let left = refusals; left > 0; left--) {
    vi.mocked(renameSync).mockImplementationOnce(() => {
      throw Object.assign(new Error("EPERM: operation not permitted"), { code: "EPERM" });
    });
  }
  writeAtomically(join(root, "a.md"), "new", root);
}

test("a file that is held open for a moment is replaced", () => {
  const root = makeTree({ "a.md": "old" });
  writeWhileHeld(root, 2);
  expect(readText(root, "a.md")).toBe("new");
});

test("one that stays open is an error that leaves it as it was", () => {
  const root = makeTree({ "a.md": "old" });
  expect(() => writeWhileHeld(root, 6)).toThrow("EPERM");
  expect([listTree(root), readText(root, "a.md")]).toEqual([["a.md"], "old"]);
});
