import { commitAll, git, makeRepo, makeTree, writeFiles } from "@project-map/test-support";
import { expect, test } from "vitest";
import { replayHistory, type Step } from "../src/replay/replay-history.js";

async function replay(repo: string): Promise<Step[]> {
  const steps: Step[] = [];
  for await (const step of replayHistory({ repo, head: "HEAD", commits: 100, verify: true }, makeTree()))
    steps.push(step);
  return steps;
}

test("replays each commit, naming the files of every second one, and leaves the repository alone", async () => {
  const repo = makeRepo({ "src/cart.ts": "export function total() { return 1; }\n" });
  writeFiles(repo, { "src/cart.ts": "export function total() { return 2; }\n" });
  commitAll(repo, "Edit a body");
  writeFiles(repo, { "billing/invoice.ts": "export function bill() {}\n" });
  commitAll(repo, "Add a directory");
  git(repo, "mv", "billing", "payments");
  commitAll(repo, "Rename it");

  const steps = await replay(repo);
  expect(steps).toMatchObject([
    { subject: "Edit a body", named: true, patchMode: "small", rootLines: [], problems: [] },
    { subject: "Add a directory", named: false, patchMode: "structural", problems: [] },
    { subject: "Rename it", named: true, patchMode: "structural", problems: [] },
  ]);
  expect(steps[2]?.rootLines).toContainEqual(expect.stringMatching(/^index - - billing\//));
  expect(steps[2]?.rootLines).toContainEqual(expect.stringMatching(/^index \+ - payments\//));
  expect(git(repo, "status", "--porcelain", "--ignored")).toBe("");
});

test("reports a commit whose maps could not be written", async () => {
  const repo = makeRepo({ "src/cart.ts": "export const cart = 1;\n" });
  writeFiles(repo, { "src/.pi-map.md": "Notes that are not ours.\n" });
  commitAll(repo);
  expect((await replay(repo))[0]?.problems).toContainEqual(expect.stringContaining("src/.pi-map.md"));
});

test("refuses a repository with one commit", async () => {
  await expect(replay(makeRepo({ "a.ts": "" }))).rejects.toThrow("has no history to replay");
});
