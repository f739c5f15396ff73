import { spawnSync } from "node:child_process";
import { readText, writeFiles } from "@project-map/test-support";
import { expect, test } from "vitest";
import { claudeIn, makeShop } from "./support/hook.js";
import { CLI } from "./support/run-cli.js";

const [FILE, MAP] = ["src/café/crème.ts", "src/café/.pi-map.md"];

test.each([
  ["NFD", "NFC"],
  ["NFC", "NFD"],
])("a file in %s is followed through events that name it in %s", async (stored, written) => {
  const root = await makeShop(
    { promptInjectionMode: "strict" },
    {
      [FILE.normalize(stored)]: "export function whip() {}\n",
      "src/menu.ts": 'import { whip } from "./café/crème";\n\nwhip();\n',
    },
  );
  const [claude, file] = [claudeIn(root), FILE.normalize(written)];
  await claude.start();
  await claude.read(MAP.normalize(written));
  expect((await claude.beforeEdit(file)).hookSpecificOutput.permissionDecision).toBe("deny");
  await claude.read(file);
  expect(await claude.beforeEdit(file)).toBeUndefined();
  writeFiles(root, { [FILE.normalize(stored)]: "export function fold() {}\n" });
  await claude.afterEdit(file);
  expect(readText(root, MAP.normalize(stored))).toContain("fold");
  expect((await claude.answer("Done.")).reason).toMatch(/src\/menu\.ts.*whip/s);
});

test("a hook that has options before it still ignores the argument that its ending adds", async () => {
  const cwd = await makeShop();
  const input = JSON.stringify({ hook_event_name: "Notification", session_id: "1", cwd });
  const args = [CLI, "-q", "hook", "claude", "2", '"'];
  expect(spawnSync(process.execPath, args, { cwd, input, encoding: "utf8" })).toMatchObject({ status: 0, stderr: "" });
});
