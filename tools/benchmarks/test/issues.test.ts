import { commitAll, git, makeRepo, writeFiles } from "@project-map/test-support";
import { expect, it } from "vitest";
import { findHunksAt } from "../src/fit/drift.js";
import { fitWeights } from "../src/fit/softmax.js";
import { readHunks } from "../src/issues/hunks.js";

const linesOf = (letters: string) => `${[...letters].join("\n")}\n`;

it("reads what a patch replaces, inserts and removes, and nothing of a new file", () => {
  const repo = makeRepo({ "a.txt": linesOf("abcdefghijklmnopqrst") });
  writeFiles(repo, { "a.txt": linesOf("aXdeYfghijklmnopqst"), "new.txt": "1" });
  commitAll(repo, "Change");
  expect(readHunks(git(repo, "show")).map(({ path, start, end }) => `${path}:${start}-${end}`)).toEqual([
    "a.txt:2-3",
    "a.txt:6-6",
    "a.txt:18-18",
  ]);
});

it("numbers a commit's changes as in an earlier commit", () => {
  const repo = makeRepo({ "a.txt": linesOf("abcdefgh") });
  for (const letters of ["XYZacdefgh", "XQZacdefQh"]) {
    writeFiles(repo, { "a.txt": linesOf(letters) });
    commitAll(repo, letters);
  }
  expect(findHunksAt(repo, "HEAD~2", "HEAD", "a.txt")).toEqual([{ path: "a.txt", start: 7, end: 7 }]);
});

it("fits the log odds of a signal, and gives one that misleads no weight", () => {
  const choices = [0, 0, 0, 1].map((right) => ({ options: [{ good: 1 }, { bad: 1 }], right: [right], weight: 1 }));
  const { good, bad } = fitWeights(choices, ["good", "bad"], {});
  expect([good, bad]).toEqual([expect.closeTo(Math.log(3), 1), 0]);
});
