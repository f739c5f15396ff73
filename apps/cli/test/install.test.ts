import { spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { listTree, makeRepo, makeTree, readText, shouldRunWith } from "@project-map/test-support";
import { expect, test } from "vitest";
import { CLI, start } from "./support/run-cli.js";

const hasScript = spawnSync("script", ["--version"], { encoding: "utf8" }).stdout?.includes("util-linux") === true;

/** A user with a scratch home, whose PATH has `node`, and `project-map` if `bin` says where. */
function setUp(bin?: string) {
  const [cwd, home] = [makeRepo({ "cart.ts": "export function addItem() {}\n" }), makeTree()];
  const dirs = [join(home, "node"), join(home, bin ?? "bin")];
  for (const dir of dirs) mkdirSync(dir, { recursive: true });
  symlinkSync(process.execPath, join(home, "node/node"));
  if (bin) symlinkSync(CLI, join(home, bin, "project-map"));
  const env = { HOME: home, PATH: [...dirs, "/usr/bin", "/bin"].join(":") };
  return { cwd, env, run: (...args: string[]) => start([process.execPath, CLI, ...args], { cwd, env }).ended };
}

test("install says what it changed and what is left to do, and uninstall what it took away", async () => {
  const { run } = setUp("bin");
  expect((await run("install", "codex", "--dry-run")).stdout).toMatch(
    /would create \.codex\/hooks\.json.*nothing was written/s,
  );
  expect(await run("install", "codex")).toEqual({
    status: 0,
    stderr: "",
    stdout: `Codex
  created .codex/hooks.json: hooks
  created .codex/config.toml: MCP server
  created AGENTS.md: instructions

Left for you to do:
- Run \`project-map init\`, or let the agent: there are no maps yet.
- Codex: restart it, trust the project, and trust the hooks in /hooks. Until then it skips them.
`,
  });
  expect(JSON.parse((await run("uninstall", "--json")).stdout).hosts).toMatchObject([
    { name: "codex", files: [".codex/hooks.json", ".codex/config.toml", "AGENTS.md"] },
  ]);
  expect((await run("install", "codex", "--user", "--project")).status).toBe(2);
});

test.each([
  ["on the PATH", "bin", /^$/],
  ["run from a clone", undefined, /not the one on your PATH/],
  ["on the PATH only while npm runs it", "node_modules/.bin", /not the one on your PATH/],
])("the hook's command runs when the CLI is %s", async (_, bin, warning) => {
  const { cwd, env, run } = setUp(bin);
  await run("init");
  expect((await run("install", "claude")).stderr).toMatch(warning);
  const { command } = JSON.parse(readText(cwd, ".claude/settings.json")).hooks.SessionStart[0].hooks[0];
  const input = JSON.stringify({ hook_event_name: "SessionStart", session_id: "1", source: "startup", cwd });
  const PATH = env.PATH.replace("node_modules", "gone");
  expect(spawnSync("sh", ["-c", command], { cwd, env: { ...env, PATH }, input, encoding: "utf8" }).stdout).toContain(
    "root-pair=",
  );
});

test.runIf(shouldRunWith(hasScript)).each([
  ["\n", true],
  ["n\n", false],
])("on a terminal, the answer %j decides about the instructions", (input, isWritten) => {
  const { cwd, env } = setUp("bin");
  const command = `PATH='${env.PATH}' project-map install codex`;
  const options = { cwd, env: { ...env, PATH: process.env.PATH }, input, encoding: "utf8" };
  expect(spawnSync("script", ["-qec", command, "/dev/null"], options).stdout).toContain("to AGENTS.md? [Y/n]");
  expect(listTree(cwd)).toContain(".codex/hooks.json");
  expect(listTree(cwd).includes("AGENTS.md")).toBe(isWritten);
});
