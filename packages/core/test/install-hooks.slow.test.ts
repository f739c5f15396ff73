import { spawnSync } from "node:child_process";
import { chmodSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { listTree, readText, writeFiles } from "@project-map/test-support";
import { expect, test } from "vitest";
import { install, uninstall } from "../src/index.js";
import { hosts, jsonIn, setUp, snapshot } from "./support/install.js";

const SETTINGS = ".claude/settings.json";
const LOCAL = ".claude/settings.local.json";

const settingsWith = (...handlers) => JSON.stringify({ hooks: { Stop: [{ hooks: handlers }] } });
const commandsIn = (cwd, path, event?) =>
  Object.entries(jsonIn(cwd, path).hooks)
    .flatMap(([name, entries]) => (!event || name === event ? entries : []))
    .flatMap((entry) => entry.hooks ?? [entry])
    .map(({ command }) => command);
const changedBy = ({ hosts }) => hosts.flatMap(({ files }) => files);

test.each([undefined, "/gone/cli.js"])("a hook whose program is missing succeeds in silence (%s)", async (script) => {
  const { cwd, options } = setUp();
  await install({ ...options, hosts, script });
  const commands = [SETTINGS, ".codex/hooks.json", ".gemini/settings.json"].flatMap((path) => commandsIn(cwd, path));
  for (const command of new Set(commands))
    for (const shell of ["/bin/sh", "/bin/bash"])
      expect(spawnSync(shell, ["-c", command], { cwd, env: options.env, encoding: "utf8" })).toMatchObject({
        status: 0,
        stdout: "",
        stderr: "",
      });
});

test("Cursor's hook gets the event that Cursor appends to its command", async () => {
  const { cwd, home, options } = setUp({}, { "bin/project-map": "#!/bin/sh\n/bin/cat\n" });
  chmodSync(join(home, "bin/project-map"), 0o755);
  await install({ ...options, hosts: ["cursor"] });
  const script = `${commandsIn(cwd, ".cursor/hooks.json")[0]} <<'END'\n{}\nEND`;
  expect(spawnSync("/bin/sh", ["-c", script], { env: options.env, encoding: "utf8" }).stdout).toBe("{}\n");
});

test.each([
  "node tools/guard/cli.js hook claude",
  "/usr/bin/node /opt/guard/apps/cli/dist/cli.js hook claude",
  "/usr/bin/node /home/me/project-map/tools/guard/cli.js hook claude",
  "other-project-map hook claude",
  "project-map hook claude-next",
  "project-map validate",
  "guard -C project-map hook claude",
  "echo project-map hook claude",
  "notify 'project-map hook claude'",
  "./lint.sh # was project-map hook claude",
])("another tool's hook stays: %s", async (command) => {
  const { cwd, options } = setUp({ [SETTINGS]: settingsWith({ type: "command", command }) });
  const before = snapshot(cwd);
  await install({ ...options, hosts: ["claude"] });
  expect(commandsIn(cwd, SETTINGS, "Stop")).toEqual([command, expect.stringMatching(/^project-map hook claude /)]);
  await uninstall(options);
  expect(snapshot(cwd)).toEqual(before);
});

test.each([
  { command: "npx -y @project-map/cli@1 hook claude" },
  { command: "project-map hook claude || true" },
  { command: "project-map hook claude || echo 'no maps' >&2 # ours" },
  { command: "command -v project-map || exit 1; project-map hook claude &" },
  { command: "command -v project-map >/dev/null 2>&1 && project-map hook claude || exit 0" },
  { command: "if command -v project-map >/dev/null; then project-map hook claude; fi" },
  { command: 'cd "$CLAUDE_PROJECT_DIR" && DEBUG=1 timeout 9 pnpm exec project-map hook claude 2>>log' },
  { command: '"$CLAUDE_PROJECT_DIR"/node_modules/.bin/project-map hook claude' },
  { command: "bash -lc 'source ~/.nvm/nvm.sh; project-map hook claude'" },
  { command: 'project-map -q -C "$CLAUDE_PROJECT_DIR" hook claude' },
  { command: "node vendor/map/dist/cli.js hook claude" },
  { command: "C:\\tools\\project-map.cmd hook claude" },
  { command: "project-map", args: ["hook", "claude"] },
])("a wrapped hook is kept by install, and removed by uninstall: $command", async (handler) => {
  const manifest = { "vendor/map/package.json": '{ "name": "@project-map/cli" }' };
  const { cwd, options } = setUp({ ...manifest, [SETTINGS]: settingsWith(handler) });
  await install({ ...options, hosts: ["claude"] });
  expect(jsonIn(cwd, SETTINGS).hooks.Stop).toEqual([{ hooks: [handler] }]);
  expect(changedBy(await install({ ...options, hosts: ["claude"] }))).toEqual([]);
  await uninstall(options);
  expect(listTree(cwd)).toEqual(["a.ts", "vendor/map/package.json"]);
});

test.each([
  ["./lint.sh && project-map hook claude", "./lint.sh"],
  ["project-map hook claude; ./lint.sh --fix", "./lint.sh --fix"],
  ["./lint.sh; OURS", "./lint.sh"],
  ["OURS && ./lint.sh", "./lint.sh"],
  ["sh -c './lint.sh && project-map hook claude'", "sh -c './lint.sh'"],
  ["if ./lint.sh; then project-map hook claude; fi", "if ./lint.sh; then true; fi"],
  ["if ./lint.sh; then\n  project-map hook claude\nfi", "if ./lint.sh; then\n  true\nfi"],
  ["date >> log; project-map hook claude", "date >> log"],
  ["./lint.sh & project-map hook claude", "./lint.sh & true"],
  ["tee log | project-map hook claude", "tee log | cat >/dev/null"],
  ["cd x && project-map hook claude | ./audit.sh", "cd x && true | ./audit.sh"],
  ['echo "Use pnpm"; project-map hook claude', 'echo "Use pnpm"'],
  ["[ -f .freeze ] && exit 2; project-map hook claude", "[ -f .freeze ] && exit 2"],
])("uninstall leaves the user's part of %s", async (template, rest) => {
  const { cwd, options } = setUp();
  await install({ ...options, hosts: ["claude"] });
  const command = template.replace("OURS", () => commandsIn(cwd, SETTINGS, "Stop")[0]);
  writeFiles(cwd, { [SETTINGS]: settingsWith({ command }) });
  await uninstall(options);
  expect(readText(cwd, SETTINGS)).toBe(settingsWith({ command: rest }));
});

test.each(["&", "|", "&&"])("a hook that is missing gets nothing of the user's that stands before %s", async (sign) => {
  const { cwd, options } = setUp({
    [SETTINGS]: settingsWith({ command: `./lint.sh ${sign} project-map hook claude` }),
  });
  await install({ ...options, hosts: ["claude"] });
  expect(commandsIn(cwd, SETTINGS, "UserPromptSubmit")).toEqual([expect.stringMatching(/^project-map hook claude /)]);
});

test("a team's wrapper stays in hooks, servers and the plugin, and a hook that is missing gets it too", async () => {
  const { cwd, options } = setUp();
  const before = snapshot(cwd);
  await install({ ...options, hosts });
  for (const path of listTree(cwd)) {
    const wrapped = readText(cwd, path)
      .replaceAll("project-map hook", "npx project-map hook")
      .replace(/"project-map",(\s*"args": \[)/, '"npx",$1"project-map",')
      .replace('"project-map"\nargs = [', '"npx"\nargs = ["project-map", ')
      .replace(/\[(\s*"project-map",\s*"(hook|mcp)",\s*("--host",\s*)?"opencode")/, '["npx",$1');
    writeFiles(cwd, { [path]: wrapped });
  }
  expect(changedBy(await install({ ...options, hosts }))).toEqual([]);
  const { Stop, ...hooks } = jsonIn(cwd, SETTINGS).hooks;
  writeFiles(cwd, { [SETTINGS]: JSON.stringify({ hooks }) });
  await install({ ...options, hosts });
  expect(jsonIn(cwd, SETTINGS).hooks.Stop).toEqual(Stop);
  await uninstall(options);
  expect(snapshot(cwd)).toEqual(before);
});

test("a team's own launcher is known by the server's entry, which runs it too", async () => {
  const { cwd, options } = setUp();
  const before = snapshot(cwd);
  await install({ ...options, hosts: ["claude"] });
  for (const path of [SETTINGS, ".mcp.json"])
    writeFiles(cwd, { [path]: readText(cwd, path).replaceAll('"command": "project-map', '"command": "./bin/maps') });
  expect(changedBy(await install({ ...options, hosts: ["claude"] }))).toEqual([]);
  await uninstall(options);
  expect(snapshot(cwd)).toEqual(before);
});

test("a hook gains its guard in place, keeps the user's timeout, and loses a plain double", async () => {
  const plain = { type: "command", command: "project-map hook claude", timeout: 90 };
  const wrapped = { command: "npx project-map hook claude" };
  const hooks = {
    Stop: [{ hooks: [plain] }, { hooks: [{ command: "chime" }] }],
    UserPromptSubmit: [{ hooks: [plain, wrapped] }],
  };
  const { cwd, options } = setUp({ [SETTINGS]: JSON.stringify({ hooks }) });
  await install({ ...options, hosts: ["claude"] });
  expect(jsonIn(cwd, SETTINGS).hooks).toMatchObject({
    Stop: [{ hooks: [{ ...plain, command: expect.stringMatching(/; exit 0 .* & exit 0$/) }] }, hooks.Stop[1]],
    UserPromptSubmit: [{ hooks: [wrapped] }],
  });
});

test("hooks that were moved to Claude Code's local settings are renewed and removed there", async () => {
  const { cwd, options } = setUp();
  const before = snapshot(cwd);
  await install({ ...options, hosts: ["claude"], script: "/old/cli.js" });
  renameSync(join(cwd, SETTINGS), join(cwd, LOCAL));
  await install({ ...options, hosts: ["claude"] });
  expect(listTree(cwd)).not.toContain(SETTINGS);
  expect(readText(cwd, LOCAL)).not.toContain("/old/");
  expect(changedBy(await uninstall(options))).toContain(LOCAL);
  expect(snapshot(cwd)).toEqual(before);
});

test("a hook that was moved to Codex's config.toml, and OpenCode's server in its other file, are found", async () => {
  const { cwd, options } = setUp({ ".codex/config.toml": 'model = "x"\n' });
  const before = snapshot(cwd);
  await install({ ...options, hosts: ["codex", "opencode"] });
  rmSync(join(cwd, ".codex/hooks.json"));
  const moved = '\n[[hooks.Stop]]\n\n[[hooks.Stop.hooks]]\ntype = "command"\ncommand = "project-map hook codex"\n';
  writeFiles(cwd, { ".codex/config.toml": readText(cwd, ".codex/config.toml") + moved });
  renameSync(join(cwd, "opencode.json"), join(cwd, ".opencode/opencode.jsonc"));
  await install({ ...options, hosts: ["codex", "opencode"] });
  expect(commandsIn(cwd, ".codex/hooks.json", "Stop")).toEqual([]);
  expect(readText(cwd, ".codex/config.toml")).toContain("; exit 0");
  expect(listTree(cwd)).not.toContain("opencode.json");
  await uninstall(options);
  expect(snapshot(cwd)).toEqual(before);
});

test("a copy that is not on the PATH leaves a team's portable settings as they are", async () => {
  const { options } = setUp();
  await install({ ...options, hosts });
  const result = await install({ ...options, hosts, script: "/home/me/copy/cli.js" });
  expect(changedBy(result)).toEqual([]);
  expect(result.warnings).toEqual([expect.stringContaining("There is no project-map on your PATH")]);
});

test("after install from two copies, each hook stands once, and uninstall leaves nothing", async () => {
  const { cwd, options } = setUp();
  const before = snapshot(cwd);
  for (const script of ["/one/cli.js", "/two's/cli.js"]) await install({ ...options, hosts, script });
  expect(commandsIn(cwd, ".cursor/hooks.json", "preToolUse")).toEqual([expect.stringContaining("/two")]);
  await uninstall(options);
  expect(snapshot(cwd)).toEqual(before);
});

test.each([
  ["project-map", '#!/bin/sh\nexec node  "$basedir/../my tools/cli.js" "$@"\n', true],
  ["project-map.cmd", '@ECHO off\r\n"%_prog%"  "%dp0%\\..\\my tools\\cli.js" %*\r\n', true],
  ["project-map.cmd", '@node  "%~dp0\\..\\my tools\\cli.js" %*\r\n', true],
  ["project-map.ps1", '& "node$exe"  "$basedir/../my tools/cli.js" $args\n', true],
  ["project-map", '#!/bin/sh\nexec node  "$basedir/../another/cli.js" "$@"\n', false],
])("the bare name is written if the shim %s leads to this copy (%#)", async (name, shim, isThisCopy) => {
  const { cwd, home, options } = setUp({}, { [`bin/${name}`]: shim, "my tools/cli.js": "" });
  const { warnings } = await install({ ...options, hosts: ["claude"], script: join(home, "my tools/cli.js") });
  expect(jsonIn(cwd, ".mcp.json").mcpServers["project-map"].command).toBe(
    isThisCopy ? "project-map" : process.execPath,
  );
  expect(warnings).toHaveLength(isThisCopy ? 0 : 1);
});
