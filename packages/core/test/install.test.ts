import { chmodSync, lstatSync, mkdirSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { listTree, readText, writeFiles } from "@project-map/test-support";
import { parse as parseToml } from "smol-toml";
import { expect, test } from "vitest";
import { init, install, uninstall, validate } from "../src/index.js";
import { hosts, jsonIn, setUp, snapshot } from "./support/install.js";

const THEIR_HOOK = '{ "matcher": "Bash", "hooks": [{ "type": "command", "command": "lint" }] }';
const SETTINGS = {
  ".claude/settings.json": `{\n\t"model": "opus",\n\t"hooks": {\n\t\t"PreToolUse": [${THEIR_HOOK}],\n\t\t"Stop": []\n\t}\n}`,
  ".mcp.json": '\uFEFF{\r\n    "mcpServers": {}\r\n}\r\n',
  ".codex/config.toml": '# Mine\nmodel = "x" # for now\n\n[mcp_servers.other]\ncommand = "other"\n# The end',
  ".codex/hooks.json": "",
  ".gemini/settings.json": '// Mine\n{\n  "theme": "dark", // for now\n  /* More to come */\n}\n',
  ".geminiignore": "secrets/",
  "opencode.jsonc": '{"$schema":"https://opencode.ai/config.json"}',
  ".cursor/hooks.json": '{ "version": 1 }\n',
  ".cursor/mcp.json": "{}",
  "GEMINI.md": "# Rules\rBe brief.\r",
  "AGENTS.md": "# Rules\r\n\r\nBe brief.",
};

test.each([
  ["project", {}],
  ["project", SETTINGS],
  ["user", {}],
  ["user", { ...SETTINGS, ".claude.json": '{\n  "mcpServers": {\n  }\n}' }],
])("in %s scope, install can be run twice, and uninstall restores every byte (%#)", async (scope, files) => {
  const { cwd, home, options } = setUp(files, files);
  const [mine, other] = scope === "project" ? [cwd, home] : [home, cwd];
  const before = [snapshot(mine), snapshot(other)];
  const planned = await install({ ...options, hosts, scope, dryRun: true });
  expect(snapshot(mine)).toEqual(before[0]);
  expect((await install({ ...options, hosts, scope })).hosts).toEqual(planned.hosts);
  const installed = snapshot(mine);
  expect(installed).not.toEqual(before[0]);
  expect(snapshot(other)).toEqual(before[1]);
  expect((await install({ ...options, hosts, scope })).hosts.flatMap(({ files }) => files)).toEqual([]);
  await uninstall({ ...options, scope, dryRun: true });
  expect(snapshot(mine)).toEqual(installed);
  await uninstall({ ...options, scope });
  expect([snapshot(mine), snapshot(other)]).toEqual(before);
  expect((await uninstall({ ...options, scope })).hosts).toEqual([]);
});

test("our entries stand beside the user's, in the file's own layout", async () => {
  const { cwd, options } = setUp(SETTINGS);
  await install({ ...options, hosts });
  const { model, hooks } = jsonIn(cwd, ".claude/settings.json");
  expect([model, ...hooks.PreToolUse.map((group) => group.hooks[0].command)]).toEqual([
    "opus",
    "lint",
    expect.stringMatching(/^project-map hook claude /),
  ]);
  expect(readText(cwd, ".claude/settings.json")).toContain('\n\t\t"SessionStart": [\n\t\t\t{\n');
  expect(readText(cwd, ".mcp.json")).toMatch(/^\uFEFF([^\n]*\r\n)+$/);
  expect(readText(cwd, ".gemini/settings.json")).toMatch(
    /^\/\/ Mine\n\{\n {2}"theme": "dark", \/\/ for now\n {2}\/\* More to come \*\/\n {2}"hooks"/,
  );
  expect(parseToml(readText(cwd, ".codex/config.toml")).mcp_servers).toMatchObject({
    other: { command: "other" },
    "project-map": { command: "project-map", args: ["mcp", "--host", "codex"] },
  });
  expect(jsonIn(cwd, "opencode.jsonc").mcp["project-map"]).toEqual({
    type: "local",
    command: ["project-map", "mcp", "--host", "opencode"],
  });
  expect(jsonIn(cwd, ".cursor/hooks.json")).toMatchObject({
    version: 1,
    hooks: { sessionStart: [{ command: "project-map hook cursor" }] },
  });
});

test("what the user or the host adds later outlives a new command and uninstall", async () => {
  const { cwd, options } = setUp();
  await install({ ...options, hosts: ["claude", "codex"], script: "/old place/cli.js" });
  const settings = jsonIn(cwd, ".claude/settings.json");
  settings.hooks.Stop[0].hooks.push({ type: "command", command: "chime" });
  const toml = readText(cwd, ".codex/config.toml").replace('"codex"]', '"codex", "--model", "m"]');
  writeFiles(cwd, {
    ".claude/settings.json": JSON.stringify({ ...settings, model: "opus" }, null, 4),
    ".codex/config.toml": `${toml}\n[tui]\ntheme = "dark"\n\n[mcp_servers.project-map.env]\nA = "1"\n`,
    "AGENTS.md": `${readText(cwd, "AGENTS.md")}Be brief.\n`,
  });
  await install({ ...options, hosts: ["claude", "codex"] });
  for (const path of listTree(cwd)) expect(readText(cwd, path)).not.toContain("old place");
  expect(readText(cwd, ".codex/config.toml")).toContain(
    'command = "project-map"\nargs = ["mcp", "--host", "codex", "--model", "m"]',
  );
  await uninstall(options);
  expect(jsonIn(cwd, ".claude/settings.json")).toEqual({
    hooks: { Stop: [{ hooks: [{ type: "command", command: "chime" }] }] },
    model: "opus",
  });
  expect(readText(cwd, ".codex/config.toml").trim()).toBe('[tui]\ntheme = "dark"');
  expect(readText(cwd, "AGENTS.md")).toBe("Be brief.\n");
});

test("a server of our name that the user registered is left alone, with a warning", async () => {
  const files = {
    ".mcp.json": '{ "mcpServers": { "project-map": { "command": "project-map", "args": ["mcp"] } } }',
    ".codex/config.toml": '[mcp_servers."project-map"]\ncommand = "project-map"\nargs = ["mcp"]\n',
  };
  const { cwd, options } = setUp(files);
  const { diagnostics } = await install({ ...options, hosts: ["claude", "codex"] });
  expect(diagnostics.map(({ code }) => code)).toEqual(["server-exists", "server-exists"]);
  await uninstall(options);
  for (const [path, text] of Object.entries(files)) expect(readText(cwd, path)).toBe(text);
});

test.each([
  [".cursor/mcp.json", '{\n  "a": 1\n  "b": 2\n}', "comma expected at line 3, column 3"],
  [".cursor/mcp.json", "[]", "one JSON object"],
  [".cursor/mcp.json", '{ "mcpServers": null }', '"mcpServers" must be an object'],
  [".cursor/hooks.json", '{ "hooks": { "preToolUse": {} } }', '"hooks.preToolUse" must be a list'],
  [".gemini/settings.json", '{ "hooks": {}, "hooks": {} }', '"hooks" is given twice'],
  [".gemini/settings.json", Buffer.from("\uFEFF{}", "utf16le"), "Save it as UTF-8"],
  [".codex/config.toml", 'model = "x\n', "line 1"],
  [".codex/config.toml", "mcp_servers = {}\n", "[mcp_servers.<name>]"],
  [".opencode/plugins/project-map.js", "// Mine\n", "did not write this file"],
  ["GEMINI.md", "<!-- project-map:start -->\nMine\n", "must stand once"],
])("an unusable %s is named, and no file is changed (%#)", async (path, content, cause) => {
  const { cwd, options } = setUp({ [path]: content });
  const before = snapshot(cwd);
  const error = await install({ ...options, hosts }).catch((thrown) => thrown);
  expect(error.code).toBe("config");
  for (const part of [join(cwd, path), cause]) expect(error.message).toContain(part);
  expect(snapshot(cwd)).toEqual(before);
});

test("hosts are found by their settings, their variables or their programs, and others are refused", async () => {
  const { home, options } = setUp({ ".cursor/rules/a.mdc": "" }, { "elsewhere/config.toml": "", "bin/gemini": "" });
  const env = { ...options.env, CODEX_HOME: join(home, "elsewhere") };
  expect((await install({ ...options, env })).hosts.map(({ name }) => name)).toEqual(["codex", "gemini", "cursor"]);
  expect((await install({ ...options, env, hosts: ["codex"], scope: "user" })).hosts[0].files).toEqual(
    ["hooks.json", "config.toml"].map((name) => join(home, "elsewhere", name)),
  );
  await expect(install(setUp().options)).rejects.toThrow(/Found no agent.*claude, codex/);
  await expect(install({ ...options, hosts: ["pi"] })).rejects.toThrow(/no host called "pi".*pi install/);
  await expect(install({ ...options, cwd: home })).rejects.toThrow(/home directory.*--user/);
});

test.each([
  ["claude", { "CLAUDE.md": "@AGENTS.md\n", "AGENTS.md": "" }, "AGENTS.md"],
  ["claude", { ".claude/CLAUDE.md": "" }, ".claude/CLAUDE.md"],
  ["opencode", { "CLAUDE.md": "" }, "CLAUDE.md"],
  ["gemini", { ".gemini/settings.json": '{ "context": { "fileName": ["docs/AI.md"] } }' }, "docs/AI.md"],
])("%s's instructions go in the file that it reads (%#)", async (host, files, expected) => {
  const { cwd, options } = setUp(files);
  const before = snapshot(cwd);
  await install({ ...options, hosts: [host] });
  expect(listTree(cwd).filter((path) => readText(cwd, path).includes("## Finding code"))).toEqual([expected]);
  await uninstall(options);
  expect(snapshot(cwd)).toEqual(before);
});

test("hosts share one set of instructions, through a link too, until the last of them goes", async () => {
  const { cwd, options } = setUp({ "AGENTS.md": "Be brief.\n" });
  symlinkSync("AGENTS.md", join(cwd, "CLAUDE.md"));
  await install({ ...options, hosts: ["claude", "codex"] });
  await uninstall({ ...options, hosts: ["codex"] });
  expect(readText(cwd, "CLAUDE.md").match(/## Finding code/g)).toHaveLength(1);
  await uninstall({ ...options, hosts: ["claude"] });
  expect(readText(cwd, "CLAUDE.md")).toBe("Be brief.\n");
  expect(lstatSync(join(cwd, "CLAUDE.md")).isSymbolicLink()).toBe(true);
});

test("the user's linked settings keep their link and their mode, but a project's may not lead out of it", async () => {
  const { cwd, home, options } = setUp({}, { "dotfiles/claude.json": "{}" });
  chmodSync(join(home, "dotfiles/claude.json"), 0o600);
  symlinkSync("dotfiles/claude.json", join(home, ".claude.json"));
  await install({ ...options, hosts: ["claude"], scope: "user" });
  expect(readText(home, "dotfiles/claude.json")).toContain("project-map");
  expect(statSync(join(home, "dotfiles/claude.json")).mode & 0o777).toBe(0o600);
  mkdirSync(join(home, "outside"));
  symlinkSync(join(home, "outside"), join(cwd, ".codex"));
  await expect(install({ ...options, hosts: ["codex"] })).rejects.toThrow(/outside the project/);
});

test("the maps stay fresh, although the root gains and loses files", async () => {
  const { cwd, options } = setUp();
  await init({ cwd });
  await install({ ...options, hosts });
  expect((await validate({ cwd })).findings).toEqual([]);
  await uninstall(options);
  expect((await validate({ cwd })).findings).toEqual([]);
});
