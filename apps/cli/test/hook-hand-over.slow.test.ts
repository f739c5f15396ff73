import { rmSync } from "node:fs";
import { join } from "node:path";
import { listTree, makeRepo, PATIENT_ENV, readText, writeFiles } from "@project-map/test-support";
import { beforeEach, expect, test, vi } from "vitest";
import { claudeIn, contextOf, makeShop, SHOP, send, TAX } from "./support/hook.js";

const TOLD = /^project-map: your edits for this request left .*\nsrc\/cart\/total\.ts:1 .*taxOn/;
const REMOVE = { tool_name: "Bash", tool_input: { command: `rm ${TAX}` }, tool_use_id: "1" };

beforeEach(() => void vi.stubEnv("NODE_OPTIONS", PATIENT_ENV.NODE_OPTIONS));

function rename(root: string, from = "taxOn", to = "vatOn") {
  writeFiles(root, { [TAX]: readText(root, TAX).replace(from, to) });
}

async function editTax(claude: ReturnType<typeof claudeIn>, change: () => void) {
  await claude.beforeEdit(TAX);
  change();
  return contextOf(await claude.afterEdit(TAX));
}

test("Claude Code is held back once, even if the follow-up returns as a prompt", async () => {
  const root = await makeShop();
  const claude = claudeIn(root);
  await claude.ask("Rename taxOn");
  expect(await editTax(claude, () => rename(root))).not.toContain("taxOn is gone");
  const reply = await claude.answer("Done.");
  expect(reply).toEqual({ decision: "block", reason: expect.stringMatching(TOLD) });

  await claude.ask(`Stop hook feedback:\n${reply.reason}`);
  await editTax(claude, () => writeFiles(root, { [TAX]: 'import "./missing";\n' }));
  expect(await claude.answer("Done.")).toBeUndefined();
});

test("the parent is told of a subagent's command, and of nothing from an earlier request", async () => {
  const root = await makeShop(undefined, { "a.ts": "export {};\n", "b.ts": 'import "./a";\n' });
  const [parent, subagent] = [claudeIn(root), claudeIn(root, { agent_id: "helper" })];
  await parent.beforeEdit("a.ts");
  rmSync(join(root, "a.ts"));
  await parent.afterEdit("a.ts");
  await parent.ask("Leave that, and remove the tax");
  await subagent.event("PreToolUse", REMOVE);
  rmSync(join(root, TAX));
  await subagent.event("PostToolUse", REMOVE);
  await subagent.ask("Now report");
  const { reason } = await parent.answer("Done.");
  expect(new Set(reason.match(/^\S+(?=:\d)/gm))).toEqual(new Set(["src/cart/total.ts"]));
});

test("a command whose start was not told of is answered with the callers", async () => {
  const root = await makeShop();
  const claude = claudeIn(root);
  await claude.ask("Remove the tax");
  rmSync(join(root, TAX));
  expect(contextOf(await claude.event("PostToolUse", REMOVE))).toContain("taxOn is gone, but still named at");
  expect(await claude.answer("Done.")).toBeUndefined();
});

test("no secret of an uncommitted file is stored, and no copy outlasts the answer", async () => {
  const root = await makeShop();
  const secret = "Summer2024!xq";
  writeFiles(root, {
    [TAX]: `export const draft = 1;\nconst password = "${secret}";\n${SHOP[TAX]}`,
    ".env": `TOKEN=${secret}\n`,
    "settings.yml": `word: ${secret}\n`,
  });
  const findStored = (text: string) =>
    listTree(root, ".pi-project-map/").filter((path) => readText(root, path).includes(text));
  const claude = claudeIn(root);
  const script = { tool_name: "Bash", tool_input: { command: "node rename.js" } };
  await claude.event("PreToolUse", script);
  rename(root);
  await claude.event("PostToolUse", script);
  expect(findStored("amount / 5")).toHaveLength(1);
  expect(findStored(secret)).toEqual([]);
  expect((await claude.answer("Done.")).reason).toMatch(TOLD);
  expect(findStored("amount / 5")).toEqual([]);
});

test("nothing is written or said where nobody ran init", async () => {
  const root = makeRepo(SHOP);
  const claude = claudeIn(root);
  await claude.event("PreToolUse", REMOVE);
  await editTax(claude, () => rename(root));
  expect(await claude.answer("Done.")).toBeUndefined();
  expect(listTree(root)).toEqual(Object.keys(SHOP).sort());
});

test("Cursor gets a follow-up for whichever folder was edited, unless the user aborted", async () => {
  const roots = [await makeShop(), await makeShop()] as const;
  const event = (name: string, fields: object) =>
    send(roots[0], { conversation_id: "c", workspace_roots: roots, hook_event_name: name, ...fields }, "cursor");
  const write = { tool_name: "Write", tool_input: { file_path: join(roots[1], TAX) }, cwd: roots[0] };
  await event("preToolUse", write);
  rename(roots[1]);
  await event("postToolUse", write);
  expect(await event("stop", { status: "aborted", loop_count: 0 })).toBeUndefined();
  const reply = await event("stop", { status: "completed", loop_count: 0 });
  expect(reply).toEqual({ followup_message: expect.stringMatching(TOLD) });
  expect(reply.followup_message).toContain(`This is about the folder ${JSON.stringify(roots[1])}.`);
  expect(await event("stop", { status: "completed", loop_count: 1 })).toBeUndefined();
});
