import { cpSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { commitAll, git, listTree, makeTree, readArtifacts, readText } from "@project-map/test-support";
import { describe, expect, test } from "vitest";
import { FIXTURES, openBuild, WORKSPACE } from "./support/build.js";

const { clean, init, inject, patch, validate } = await openBuild(WORKSPACE).loadLibrary();
const NOTES = ".pi-project-map/notes";

describe.each(readdirSync(FIXTURES))("a project stored by %s", (release) => {
  function open(name: string): string {
    const root = makeTree();
    cpSync(join(FIXTURES, release, name), root, { recursive: true });
    git(root, "init", "-q");
    commitAll(root);
    expect(Object.keys(readArtifacts(root))).toContain(".pi-map.index.md");
    return root;
  }

  async function generateAfresh(name: string) {
    const cwd = open(name);
    for (const path of Object.keys(readArtifacts(cwd))) rmSync(join(cwd, path));
    await init({ cwd });
    return readArtifacts(cwd);
  }

  describe.each([
    ["committed", "web/cart.ts"],
    ["ignored", "src/auth/session.ts"],
  ])("with %s maps", (name, file) => {
    test.each([
      ["patch", (cwd: string) => patch({ cwd })],
      ["patch of one file", (cwd: string) => patch({ cwd, files: [file] })],
      ["validate --fix", (cwd: string) => validate({ cwd, fix: true })],
      ["init", (cwd: string) => init({ cwd })],
    ])("is brought up to date by one %s", async (_verb, update) => {
      const cwd = open(name);
      expect(await update(cwd)).toMatchObject({ failures: [], removed: [], warnings: [] });
      expect(readArtifacts(cwd)).toEqual(await generateAfresh(name));
      expect(await validate({ cwd })).toMatchObject({ ok: true, findings: [], warnings: [] });
    });

    test("can be injected and validated as it is", async () => {
      const cwd = open(name);
      expect((await inject({ cwd })).artifacts).toContain(".pi-map.index.md");
      const kinds = (await validate({ cwd })).findings.map(({ kind }: { kind: string }) => kind);
      expect(kinds.filter((kind: string) => ["malformed", "missing", "orphan", "identity"].includes(kind))).toEqual([]);
    });

    test("has its artifacts recognised, and so removed, by clean", async () => {
      const cwd = open(name);
      const stored = Object.keys(readArtifacts(cwd));
      expect(await clean({ cwd })).toMatchObject({ removed: stored, failures: [] });
    });
  });

  test("keeps its ignore block single, and loses it to clean", async () => {
    const cwd = open("ignored");
    const stored = readText(cwd, ".gitignore");
    await init({ cwd });
    expect(readText(cwd, ".gitignore")).toBe(stored);
    await clean({ cwd });
    expect(readText(cwd, ".gitignore")).toBe("*.log\n");
  });

  test("has its config obeyed", async () => {
    const cwd = open("committed");
    await patch({ cwd });
    const artifacts = Object.keys(readArtifacts(cwd));
    expect(artifacts).toContain("vendor/.pi-map.md");
    expect(artifacts).not.toContain("drafts/.pi-map.md");
    expect((await inject({ cwd })).budget).toBe(9000);
    expect((await inject({ cwd, window: 50_000 })).budget).toBe(5000);
  });

  test("shows the role of every note, and pays for none again", async () => {
    const cwd = open("committed");
    const notes = listTree(join(cwd, NOTES)).map((name) => JSON.parse(readText(cwd, `${NOTES}/${name}`)));
    expect(notes.map(({ dir }) => dir)).toContain("web");
    await patch({ cwd });
    const lost = notes.filter(({ dir, role }) => !readText(cwd, `${dir}/.pi-map.md`).includes(role.replace(/\.$/, "")));
    expect(lost.map(({ dir }) => dir)).toEqual([]);
    const { enrichment } = await init({ cwd, enrich: { dryRun: true } });
    expect(enrichment).toMatchObject({ requests: 0, upToDate: notes.length });
    expect(git(cwd, "status", "--porcelain", NOTES)).toBe("");
  });
});
