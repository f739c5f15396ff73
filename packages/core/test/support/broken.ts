import { rmSync } from "node:fs";
import { join } from "node:path";
import { makeRepo, writeFiles } from "@project-map/test-support";
import { expect, it } from "vitest";
import { impact } from "../../src/index.js";

/** Commits the files and makes the edit. `null` deletes a file, a pair replaces a part of it, and a text all of it. */
export function makeChange(files, edit) {
  const cwd = makeRepo(files);
  for (const [path, change] of Object.entries(edit)) {
    if (change === null) rmSync(join(cwd, path));
    else if (typeof change === "string") writeFiles(cwd, { [path]: change });
    else {
      expect(files[path]).toContain(change[0]);
      writeFiles(cwd, { [path]: files[path].replaceAll(change[0], change[1]) });
    }
  }
  return cwd;
}

/** A test for each edit of the files. An expected line is `path:line`, and then the start of its message. */
export function itBreaks(files, cases) {
  for (const [title, edit, expected, more = {}] of cases) {
    it(title, async () => {
      const { broken } = await impact({ cwd: makeChange({ ...files, ...more }, edit) });
      const lines = broken.map(({ path, line, message }) => `${path}:${line} ${message}`);
      expect(lines.map((line, at) => (line.startsWith(expected[at]) ? expected[at] : line))).toEqual(expected);
    });
  }
}
