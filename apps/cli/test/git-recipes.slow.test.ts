// Runs the recipes of the manual as they are printed there.
import { chmodSync, readFileSync, rmSync } from "node:fs";
import { delimiter, join } from "node:path";
import { commitAll, git, makeRepo, makeTree, readText, writeFiles } from "@project-map/test-support";
import { expect, test } from "vitest";
import { CLI, runCli, start } from "./support/run-cli.js";

const MANUAL = readFileSync(new URL("../../../docs/freshness.md", import.meta.url), "utf8");

function blocksUnder(heading: string): string[] {
  const section = MANUAL.split(/^### /m).find((text) => text.startsWith(`${heading}\n`)) ?? "";
  return [...section.matchAll(/^```\w*\n(.*?)^```/gms)].map(([, text = ""]) => text);
}

function writeProgram(root: string, path: string, text = ""): void {
  writeFiles(root, { [path]: text });
  chmodSync(join(root, path), 0o755);
}

function shell(cwd: string, command = "") {
  const home = makeTree({ ".gitconfig": "[user]\nname = Test\nemail = test@example.com\n" });
  writeProgram(home, "project-map", `#!/bin/sh\nexec '${process.execPath}' '${CLI}' "$@"\n`);
  const env = { PATH: home + delimiter + process.env.PATH, HOME: home, GIT_EDITOR: "echo Change >" };
  return start(["sh", "-ec", command], { cwd, env }).ended;
}

const source = (name: string) => ({ [`src/${name}.ts`]: `export function ${name}() {}\n` });

async function makeCommitted(files = {}): Promise<string> {
  const root = makeRepo({ ...source("cart"), ...files, ".pi-project-map.json": '{"gitPolicy": "commit"}' });
  await runCli(root, "init");
  commitAll(root);
  writeProgram(root, ".git/hooks/pre-commit", blocksUnder("Pre-commit")[0]);
  return root;
}

async function expectValidClone(root: string): Promise<void> {
  const clone = makeTree();
  git(clone, "clone", "-q", root, ".");
  expect(await runCli(clone, "validate", "-q")).toMatchObject({ status: 0, stdout: "" });
}

test("the pre-commit hook commits only maps of what is staged", async () => {
  const root = await makeCommitted();
  writeFiles(root, {
    ...source("order"),
    ...source("draft"),
    "lib/tax.ts": "",
    "src/cart.ts": "export function basket() {}\n",
  });
  expect(await shell(root, "git add src/order.ts lib; git commit")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Stage, stash or ignore:\nsrc/draft.ts\nsrc/cart.ts\n"),
  });
  await runCli(root, "patch");
  expect(await shell(root, blocksUnder("Pre-commit")[1])).toMatchObject({ status: 0 });
  await expectValidClone(root);
  expect(git(root, "show", "HEAD:src/.pi-map.md")).toContain("order");
  expect(git(root, "status", "--porcelain", "*.ts")).toBe(" M src/cart.ts\n?? src/draft.ts\n");
  expect(await shell(root, "git add -A; git commit")).toMatchObject({ status: 0 });
  await expectValidClone(root);
});

test.each(["git merge other || git commit", "git rebase other; git commit --amend --no-edit"])(
  "with the merge driver, two branches that add files come together by %s",
  async (command) => {
    const [attributes = "", driver, hook] = blocksUnder("Merges");
    const root = await makeCommitted({ ".gitattributes": attributes });
    writeProgram(root, ".git/hooks/pre-merge-commit", hook);
    await shell(root, driver);
    git(root, "branch", "other");
    for (const branch of ["other", "main"]) {
      git(root, "checkout", "-q", branch);
      writeFiles(root, source(`${branch}Work`));
      await shell(root, "git add -A; git commit");
    }
    const { status, stdout } = await shell(root, command);
    expect([status, stdout.includes("CONFLICT")]).toEqual([0, false]);
    expect(git(root, "show", "HEAD:src/.pi-map.md")).toMatch(/mainWork.*otherWork/s);
    await expectValidClone(root);
    expect(git(root, "check-attr", "linguist-generated", "src/.pi-map.index.md")).toContain(": set");
  },
);

test("the manual has git's refusal to put a file in a mapped directory's place, and its remedy works", async () => {
  const [message, remedy] = blocksUnder("When git refuses a checkout");
  const root = makeRepo({ tool: "text\n" });
  git(root, "branch", "other");
  rmSync(join(root, "tool"));
  writeFiles(root, { "tool/main.ts": "" });
  commitAll(root);
  await runCli(root, "init");
  expect((await shell(root, "git checkout other")).stderr).toContain(message);
  expect(await shell(root, remedy)).toMatchObject({ status: 0 });
  expect([readText(root, "tool"), (await runCli(root, "validate")).status]).toEqual(["text\n", 0]);
});
