import { join } from "node:path";
import { git, makeTree, readText, writeFiles } from "@project-map/test-support";
import { describe, expect, test } from "vitest";
import { codex, DRIVERS, resultIn, startAgent, textOf } from "../src/index.js";

const TOTAL = "export function sumPrices(prices: number[]) { return prices.reduce((a, b) => a + b, 0); }";
const FILES = { "src/cart/total.ts": `${TOTAL}\n` };
const ASK = { mcp: "project_map_context", input: { request: "sumPrices" } };

describe.each(DRIVERS)("$name", (driver) => {
  test("after install alone, the model has the instructions and the tools, and its calls are answered", async () => {
    const agent = await startAgent(driver, FILES);
    await agent.cli("install", driver.name);
    const requests = await agent.run("Explain the total.", [
      ASK,
      { mcp: "project_map_init", input: {} },
      { mcp: "project_map_validate", input: {} },
      { read: "src/cart/.pi-map.md" },
      { mcp: "project_map_impact", input: { files: ["src/cart/total.ts"] } },
    ]);
    expect(textOf(requests[0])).toContain("## Finding code");
    expect(requests[0]?.tools).toContainEqual(expect.stringMatching(/project_map_context$/));
    expect(resultIn(requests[1])).toContain(TOTAL);
    expect(resultIn(requests[1])).not.toContain('"excerpts"');
    expect(resultIn(requests[2])).toContain("Mapped 3 directories");
    expect(resultIn(requests[3])).toContain("Every artifact matches the source.");
    expect(resultIn(requests[4])).toContain("sumPrices(prices: number[])");
    expect(resultIn(requests[5])).toContain("src/cart/total.ts: the whole file");
  });

  test("in strict, context's excerpt counts as a read, and the bypass lifts the gate", async () => {
    const agent = await startAgent(driver, { ...FILES, ".pi-project-map.json": '{ "promptInjectionMode": "strict" }' });
    await agent.cli("install", driver.name);
    await agent.cli("init");
    const edit = { edit: "src/cart/total.ts", from: TOTAL, to: "export const total = 0;" };
    const bypass = { mcp: "project_map_bypass", input: { reason: "One line." } };
    const requests = await agent.run("Fix the total.", [ASK, edit, bypass, edit]);
    expect(resultIn(requests[2])).toContain("First read src/cart/.pi-map.md, then");
    expect(readText(agent.project, "src/cart/total.ts")).toBe("export const total = 0;\n");
  });

  test("after install --user, a new worktree gets its maps, and is the one that is served", async () => {
    const agent = await startAgent(driver, FILES);
    await agent.cli("install", driver.name, "--user");
    await agent.cli("init");
    const worktree = join(makeTree(), "feature");
    git(agent.project, "worktree", "add", "-q", worktree);
    writeFiles(worktree, { "src/cart/refund.ts": "export const refund = () => sumPrices([]);\n" });
    const requests = await agent.run("Explain the total.", [ASK], { cwd: worktree });
    expect(textOf(requests[0])).toMatch(/project-map root-pair=.*refund/s);
    expect(resultIn(requests[1])).toContain("src/cart/refund.ts");
  });
});

test("in Codex's sandbox, where .git is read-only, init gives maps and a warning", async () => {
  const agent = await startAgent(codex, FILES);
  await agent.cli("install", "codex");
  const requests = await agent.run("Map the project.", [{ shell: "project-map init" }]);
  expect(resultIn(requests[1])).toContain("Mapped 3 directories");
  expect(resultIn(requests[1])).toContain("exclude is read-only");
  expect(readText(agent.project, "src/cart/.pi-map.md")).toContain("sumPrices");
  // The hook that follows the command runs outside the sandbox.
  expect(git(agent.project, "status", "--porcelain")).not.toContain(".pi-map");
});
