import { appendFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { listTree, makeTree } from "@project-map/test-support";
import { describe, expect, test } from "vitest";
import { claudeIn, contextOf, makeShop, SHOP, TAX, TAX_MAP } from "./support/hook.js";

const STRICT = { promptInjectionMode: "strict" };
const BLOCK = /^<project-map root-pair=/;

test.each([
  ["cd src/billing && cat tax.ts", ".", "src/billing"],
  [`cat ${TAX} && cd src/cart`, ".", "src/cart"],
  ["cd ../billing && cat tax.ts", "src/cart", "src/billing"],
  ["cat tax.ts; cd ../cart", "src/billing", "src/cart"],
  ["cat tax.ts; cd -", "src/billing", "."],
  // The shell was put back, as a subagent's is.
  ["cd src/billing && cat tax.ts", ".", "."],
  // No hook saw the move to the directory in which the command started.
  ["cd billing && cat tax.ts", "src/cart", "src/billing"],
])("`%s` is a read when the last cwd was %s and is now %s", async (command, before, after) => {
  const root = await makeShop(STRICT);
  await claudeIn(join(root, before)).start();
  await claudeIn(join(root, after)).after("Bash", { command }, { stdout: SHOP[TAX] });
  await claudeIn(root).read(TAX_MAP);
  expect(await claudeIn(root).beforeEdit(TAX)).toBeUndefined();
});

test("after a cd, a file of the same name elsewhere is not taken for the one that was shown", async () => {
  const root = await makeShop(STRICT, { "tax.ts": "export const other = 1;\n" });
  await claudeIn(root).start();
  const command = "cd src/billing && cat tax.ts";
  await claudeIn(join(root, "src/billing")).after("Bash", { command }, { stdout: SHOP[TAX] });
  expect(JSON.stringify(await claudeIn(root).beforeEdit("tax.ts"))).toContain("First read tax.ts,");
});

describe("a compaction that names no agent", () => {
  const TURN = { type: "assistant", isSidechain: false, message: { content: 'grep "compact_boundary"' } };
  const BOUNDARY = { type: "system", subtype: "compact_boundary", isSidechain: false };

  /** The parent has read what an edit needs, and has started a subagent. */
  async function delegate(hasTranscript: boolean) {
    const root = await makeShop(STRICT);
    const transcript_path = join(makeTree(), "abc123.jsonl");
    const log = (record: object) => appendFileSync(transcript_path, `\n${JSON.stringify(record)}\n`);
    if (hasTranscript) {
      log(BOUNDARY);
      // A hole, which takes no room on the disk and is too large to load.
      truncateSync(transcript_path, 2 ** 32);
      log(BOUNDARY);
      log(TURN);
    }
    const parent = claudeIn(root, { transcript_path });
    const subagent = claudeIn(root, { transcript_path, agent_id: "a1" });
    await parent.start();
    await Promise.all([parent.read(TAX), parent.read(TAX_MAP)]);
    await subagent.event("SubagentStart", {});
    await Promise.all([subagent.read(TAX), subagent.read(TAX_MAP)]);
    return { parent, subagent, log };
  }

  test.each([true, false])("is a working subagent's (transcript: %s)", async (hasTranscript) => {
    const { parent, subagent, log } = await delegate(hasTranscript);
    expect(contextOf(await parent.start("compact"))).toMatch(BLOCK);
    expect(await subagent.beforeEdit(TAX)).toBeDefined();
    log(TURN);
    expect(await parent.beforeEdit(TAX)).toBeUndefined();
  });

  test("is the parent's once the transcript says so, and the block is not given twice", async () => {
    const { parent, log } = await delegate(true);
    expect(contextOf(await parent.start("compact"))).toMatch(BLOCK);
    log(BOUNDARY);
    log(TURN);
    expect(await parent.read(TAX_MAP)).toBeUndefined();
    expect(await parent.ask("Fix the tax")).toBeUndefined();
    expect(JSON.stringify(await parent.beforeEdit(TAX))).toContain(`First read ${TAX},`);
  });

  test("is the parent's when the subagent has ended", async () => {
    const { parent, subagent } = await delegate(false);
    expect(await subagent.event("SubagentStop", {})).toBeUndefined();
    await subagent.read(TAX);
    await parent.start("compact");
    expect(await parent.beforeEdit(TAX)).toBeDefined();
  });

  test("is the parent's when nothing tells, and the parent was heard from last", async () => {
    const { parent } = await delegate(false);
    await parent.read("package.json");
    await parent.start("compact");
    expect(await parent.beforeEdit(TAX)).toBeDefined();
  });
});

test("of a very long journal the end is recalled, and the block that lies before it is given again", async () => {
  const root = await makeShop(STRICT);
  const claude = claudeIn(root);
  await claude.start();
  const [journal = ""] = listTree(root).filter((path) => path.endsWith(".jsonl"));
  truncateSync(join(root, journal), 2 ** 32);
  expect(contextOf(await claude.read(TAX))).toMatch(BLOCK);
  expect(await claude.read(TAX_MAP)).toBeUndefined();
  expect(await claude.beforeEdit(TAX)).toBeUndefined();
  expect(contextOf(await claude.start("compact"))).toMatch(BLOCK);
});
