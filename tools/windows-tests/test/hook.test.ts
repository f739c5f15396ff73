import { readText, writeFiles } from "@project-map/test-support";
import { expect, test } from "vitest";
import { makeOnWindows, type Project, SHOP, withCrlf } from "../src/projects.js";

const VAT = "src/tax rules/vat rate.ts";

async function send(project: Project, host: string, payload: object) {
  // PowerShell puts a BOM before what it pipes.
  const { status, stdout, stderr } = await project.run(["hook", host], {
    input: `\uFEFF${JSON.stringify(payload)}\r\n`,
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toMatch(/^[\n -~]*$/);
  return stdout ? JSON.parse(stdout) : undefined;
}

async function startClaude(config: object) {
  const project = makeOnWindows(withCrlf({ ...SHOP, ".pi-project-map.json": JSON.stringify(config) }));
  await project.ask("init");
  const cwd = project.root.replace("C:", "c:");
  const event = (name: string, fields: object) =>
    send(project, "claude", { hook_event_name: name, session_id: "1", cwd, ...fields });
  const tool = (name: string, tool: string, input: object, response = {}) =>
    event(name, { tool_name: tool, tool_input: input, tool_use_id: JSON.stringify(input), tool_response: response });
  return { project, event, tool, start: await event("SessionStart", { source: "startup" }) };
}

test("a hook gives the block, patches after an edit, and names what the edit broke", async () => {
  const { project, event, tool, start } = await startClaude({ describe: { src: "Crème brûlée" } });
  expect(start.hookSpecificOutput.additionalContext).toMatch(/root-pair=.*Crème brûlée/s);
  const input = { file_path: `${project.root.toLowerCase()}\\SRC\\tax rules\\VAT rate.ts` };
  await tool("PreToolUse", "Edit", input);
  writeFiles(project.dir, withCrlf({ [VAT]: SHOP[VAT].replace("taxOn", "vatOn") }));
  await tool("PostToolUse", "Edit", input);
  expect(readText(project.dir, "src/tax rules/.pi-map.md")).toContain("vatOn");
  expect((await event("Stop", { last_assistant_message: "Done." })).reason).toMatch(/src\/cart\/total\.ts.*taxOn/s);
  const refused = await tool("PreToolUse", "Write", { file_path: `${project.root}\\src\\.PI-MAP.md` });
  expect(refused.hookSpecificOutput.permissionDecision).toBe("deny");
});

test("strict mode counts what PowerShell and Git Bash have read", async () => {
  const { project, tool } = await startClaude({ promptInjectionMode: "strict" });
  const edit = () => tool("PreToolUse", "Edit", { file_path: `${project.root}\\api\\stock.py` });
  const read = (shell: string, command: string, path: string) =>
    tool("PostToolUse", shell, { command }, { stdout: readText(project.dir, path) });
  expect((await edit()).hookSpecificOutput.permissionDecisionReason).toMatch(/api\/stock\.py/);
  await read("PowerShell", "Get-Content -Path .\\api\\stock.py | Select-Object -First 80", "api/stock.py");
  const posixRoot = project.root.replace("C:", "/c").replaceAll("\\", "/");
  await read("Bash", `cat '${posixRoot}/api/.pi-map.md'`, "api/.pi-map.md");
  expect((await edit())?.hookSpecificOutput?.permissionDecision).toBeUndefined();
});

test("Cursor's roots, which it writes as a URL's path, lead to the project", async () => {
  const project = makeOnWindows();
  await project.ask("init");
  const roots = [`/${project.root.replace("C:", "c:").replaceAll("\\", "/")}`];
  const reply = await send(project, "cursor", {
    hook_event_name: "sessionStart",
    conversation_id: "1",
    workspace_roots: roots,
  });
  expect(reply.additional_context).toContain("root-pair=");
});
