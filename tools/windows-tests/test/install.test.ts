import { cpSync, mkdtempSync } from "node:fs";
import { join } from "node:path";
import { listTree, makeTree, readText } from "@project-map/test-support";
import { beforeAll, describe, expect, test } from "vitest";
import { installShims } from "../src/install-shims.js";
import { cliScript, onDriveC, runHelper, runOnLinux, runWindowsNode, SHELLS, toWindows } from "../src/machine.js";
import { makeOnLinux, makeOnWindows, withCrlf } from "../src/projects.js";

const HOSTS = ["claude", "codex", "gemini", "cursor", "opencode"];
const FILES = withCrlf({
  "cart.ts": "export function addItem() {}\n",
  ".pi-project-map.json": '{ "describe": { ".": "Crème brûlée" } }\n',
  "AGENTS.md": "# Rules\n\nRun the tests.\n",
  ".claude/settings.json": '{\n  "model": "large"\n}\n',
});
const SETTINGS = {
  claude: ".claude/settings.json",
  codex: ".codex/hooks.json",
  gemini: ".gemini/settings.json",
  cursor: ".cursor/hooks.json",
};
const FIRST_EVENTS = { gemini: "BeforeAgent", cursor: "sessionStart" };
const SILENCE = { status: 0, stdout: "", stderr: "" };

const readAll = (dir: string) => Object.fromEntries(listTree(dir).map((path) => [path, readText(dir, path)]));

function startCommandOf(dir: string, host: string): string {
  const { hooks } = JSON.parse(readText(dir, SETTINGS[host]));
  return host === "cursor" ? hooks.sessionStart[0].command : hooks.SessionStart[0].hooks[0].command;
}

let conversations = 0;

async function expectBlock(shell: string, { dir, root }, host: string, path: string[] = []) {
  const [id, cwd] = [String(++conversations), shell === "cmd" ? root : dir];
  const event = {
    hook_event_name: FIRST_EVENTS[host] ?? "SessionStart",
    session_id: id,
    conversation_id: id,
    prompt: "Add a cart",
  };
  const { stdout, ...rest } = await SHELLS[shell](startCommandOf(dir, host), {
    cwd: dir,
    path,
    input: JSON.stringify({ ...event, cwd }),
  });
  expect({ ...rest, stdout }, `${host} in ${shell}`).toEqual({
    status: 0,
    stderr: "",
    stdout: expect.stringContaining("root-pair="),
  });
  expect(JSON.stringify(JSON.parse(stdout))).toContain("Crème brûlée");
}

async function expectServer({ dir }, path: string[] = []) {
  const server = JSON.parse(readText(dir, ".mcp.json")).mcpServers["project-map"];
  const input = JSON.stringify({ server, calls: [["project_map_context", { request: "addItem" }]] });
  const { stdout, stderr } = await runHelper("call-tools.mjs", [input], { cwd: dir, path });
  expect(stdout, stderr).toContain("export function addItem");
}

describe("through a package manager's shims", () => {
  let shims: Awaited<ReturnType<typeof installShims>>;
  let project: ReturnType<typeof makeOnWindows>;
  beforeAll(async () => {
    shims = await installShims();
    project = makeOnWindows(FILES);
    await project.ask("init");
    const { bin, script } = shims.npm;
    await runWindowsNode([toWindows(script), "install", ...HOSTS], { cwd: project.dir, path: [bin] });
  });

  test("install writes what it writes on Linux, and uninstall restores the bytes", async () => {
    const [windows, linux] = [makeOnWindows(FILES), makeOnLinux(FILES)];
    const { bin, script } = shims.npm;
    const installed = await SHELLS.cmd(`project-map install ${HOSTS.join(" ")}`, { cwd: windows.dir, path: [bin] });
    expect(installed).toEqual(
      await runOnLinux([process.execPath, script, "install", ...HOSTS], { cwd: linux.dir, path: [bin] }),
    );
    expect(readAll(windows.dir)).toEqual(readAll(linux.dir));
    expect(startCommandOf(windows.dir, "claude")).toMatch(/^project-map hook claude /);
    await windows.ask("uninstall");
    expect(readAll(windows.dir)).toEqual(FILES);
  });

  describe.each(["npm", "pnpm"])("of %s", (manager) => {
    test.each(Object.keys(SHELLS))("each host's hook runs in %s", async (shell) => {
      const bin = shims[manager][shell === "PowerShell" ? "powerShellBin" : "bin"];
      for (const host of Object.keys(SETTINGS)) await expectBlock(shell, project, host, [bin]);
    });

    test("the MCP server's entry starts it", () => expectServer(project, [shims[manager].bin]));
  });

  test.each(Object.keys(SHELLS))("where the command is missing, a hook in %s lets the agent go on", async (shell) => {
    const before = listTree(project.dir);
    const run = (host: string) => SHELLS[shell](startCommandOf(project.dir, host), { cwd: project.dir, input: "{}" });
    // Only Gemini CLI shows what a hook that succeeds has printed as an error.
    for (const host of ["claude", "codex"]) expect(await run(host)).toMatchObject({ status: 0, stdout: "" });
    expect(await run("gemini")).toEqual(SILENCE);
    // Cursor takes 2 for a refusal, and goes on after any other failure.
    expect((await run("cursor")).status).not.toBe(2);
    expect(listTree(project.dir)).toEqual(before);
  });
});

test("a copy that is not on the PATH is run by paths with spaces, in cmd and by an MCP client", async () => {
  const project = makeOnWindows(FILES);
  await project.ask("init");
  await project.ask("install", ...HOSTS);
  expect(startCommandOf(project.dir, "cursor")).toBe(
    'C:/"Program Files/nodejs/node.exe" "C:/My Tools/project-map/apps/cli/dist/cli.js" hook cursor',
  );
  for (const host of ["claude", "cursor"]) await expectBlock("cmd", project, host);
  await expectServer(project);
  expect((await project.ask("install", ...HOSTS)).hosts.flatMap(({ files }) => files)).toEqual([]);

  // The same text finds the programs on Linux, where `C:` is a folder like any other, and to PowerShell no drive.
  const cwd = makeTree();
  cpSync(process.execPath, join(cwd, "C:/Program Files/nodejs/node.exe"));
  cpSync(join(cliScript(), "../.."), join(cwd, "C:/My Tools/project-map/apps/cli"), { recursive: true });
  for (const [shell, prelude] of [
    ["sh", ""],
    ["PowerShell", "Set-Alias 'C:/Program Files/nodejs/node.exe' node; "],
  ]) {
    const input = JSON.stringify({ hook_event_name: "SessionStart", session_id: shell, cwd: project.dir });
    const { stdout, stderr } = await SHELLS[shell](prelude + startCommandOf(project.dir, "claude"), { cwd, input });
    expect(stdout, `${shell}: ${stderr}`).toContain("root-pair=");
  }

  await project.ask("uninstall");
  await project.ask("clean");
  expect(readAll(project.dir)).toEqual(FILES);
});

test("hooks with quoted Windows paths are renewed in place", async () => {
  const command = '"C:\\Program Files\\nodejs\\node.exe" "C:\\old\\project-map\\apps\\cli\\dist\\cli.js" hook claude';
  const project = makeOnWindows({
    [SETTINGS.claude]: JSON.stringify({ hooks: { SessionStart: [{ hooks: [{ type: "command", command }] }] } }),
  });
  await project.ask("install", "claude");
  expect(startCommandOf(project.dir, "claude")).toMatch(/^C:\/"Program Files.*My Tools/);
  expect(readText(project.dir, SETTINGS.claude)).not.toContain("old");
});

test("the user's own settings go to the profile, whatever HOME says", async () => {
  const [profile, home] = [mkdtempSync(onDriveC("Profile ")), mkdtempSync(onDriveC("Home "))];
  // Wine sets both variables itself, so they are changed once it has started.
  const script = `Object.assign(process.env, { USERPROFILE: process.argv[1], HOME: process.argv[2] });
    require("node:child_process").execFileSync(process.execPath, process.argv.slice(3));`;
  const args = [profile, home, cliScript()].map(toWindows);
  expect(
    await runWindowsNode(["-e", script, ...args, "install", "codex", "--user"], { cwd: makeOnWindows({}).dir }),
  ).toMatchObject({ status: 0 });
  expect([listTree(profile), listTree(home)]).toEqual([[".codex/config.toml", ".codex/hooks.json"], []]);
});
