import { chownSync, linkSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { commitAll, git, listTree, readText } from "@project-map/test-support";
import { expect, test } from "vitest";
import { install, uninstall } from "../src/index.js";
import { hosts, setUp, snapshot } from "./support/install.js";

test("two names of one file stay one file, which gets the instructions once", async () => {
  const { cwd, options } = setUp({ "AGENTS.md": "Be brief.\n" });
  linkSync(join(cwd, "AGENTS.md"), join(cwd, "CLAUDE.md"));
  const { ino } = statSync(join(cwd, "AGENTS.md"));
  await install({ ...options, hosts });
  expect(readText(cwd, "CLAUDE.md").match(/## Finding code/g)).toHaveLength(1);
  await uninstall(options);
  for (const name of ["AGENTS.md", "CLAUDE.md"])
    expect([statSync(join(cwd, name)).ino, readText(cwd, name)]).toEqual([ino, "Be brief.\n"]);
});

test.runIf(process.getuid?.() === 0)("root leaves all in a user's home to that user", async () => {
  const { home, options } = setUp({}, { ".claude.json": "{}" });
  for (const path of [home, join(home, ".claude.json")]) chownSync(path, 1234, 4321);
  await install({ ...options, hosts, scope: "user" });
  const stats = readdirSync(home, { recursive: true }).map((path) => statSync(join(home, path)));
  expect(new Set(stats.map(({ uid, gid }) => `${uid}:${gid}`))).toEqual(new Set(["1234:4321"]));
});

test("folders that were there stay, empty or linked, and those that install made go", async () => {
  const { home, options } = setUp();
  for (const dir of ["dotfiles/claude", ".codex", ".config"]) mkdirSync(join(home, dir), { recursive: true });
  symlinkSync("dotfiles/claude", join(home, ".claude"));
  const before = readdirSync(home, { recursive: true });
  await install({ ...options, hosts, scope: "user" });
  expect(listTree(home)).toContain("dotfiles/claude/settings.json");
  await uninstall({ ...options, scope: "user" });
  expect(readdirSync(home, { recursive: true })).toEqual(before);
});

test("a file of ours that the user has since linked is emptied, so that the link holds", async () => {
  const { home, options } = setUp();
  await install({ ...options, hosts: ["gemini"], scope: "user" });
  renameSync(join(home, ".gemini/settings.json"), join(home, "gemini.json"));
  symlinkSync("../gemini.json", join(home, ".gemini/settings.json"));
  await uninstall({ ...options, scope: "user" });
  expect(readText(home, ".gemini/settings.json")).toBe("{}\n");
});

test("where git checks links out as text, their targets are changed and they are not", async () => {
  const { cwd, options } = setUp({ "AGENTS.md": "Be brief.\n", "agents/claude/settings.json": "{}", "mcp.json": "{}" });
  const links = {
    "CLAUDE.md": "AGENTS.md",
    "GEMINI.md": "CLAUDE.md",
    ".claude": "agents/claude",
    ".mcp.json": "mcp.json",
  };
  for (const [path, target] of Object.entries(links)) symlinkSync(target, join(cwd, path));
  commitAll(cwd);
  git(cwd, "config", "core.symlinks", "false");
  for (const path of Object.keys(links)) rmSync(join(cwd, path));
  git(cwd, "checkout", ".");
  const before = snapshot(cwd);
  await install({ ...options, hosts: ["claude", "gemini"] });
  expect(git(cwd, "diff", "--name-only")).toBe("AGENTS.md\nagents/claude/settings.json\nmcp.json\n");
  await uninstall(options);
  expect(snapshot(cwd)).toEqual(before);
});
