import { readText } from "@project-map/test-support";
import { describe, expect, test } from "vitest";
import { DRIVERS, opencode, resultIn, startAgent, textOf } from "../src/index.js";

const LIMIT = "src/limit.ts";
const [OLD, NEW] = ["export const limit = 1;", "export const limit = 2;"];
const RULE = "Never push to main.";

describe.each(DRIVERS)("$name", (driver) => {
  test("with the team's settings and no project-map on the PATH, edits and answers, and no hook complains", async () => {
    const agent = await startAgent(driver, { [LIMIT]: `${OLD}\n` });
    await agent.cli("install", driver.name);
    agent.removeCli();
    const requests = await agent.run("Raise the limit.", [
      { shell: "which project-map || expr 40 + 2" },
      { read: LIMIT },
      { edit: LIMIT, from: OLD, to: NEW },
      { say: "The limit is now two." },
    ]);
    expect(requests).toHaveLength(4);
    expect(resultIn(requests[1])).toMatch(/\b42\n/);
    expect(readText(agent.project, LIMIT)).toBe(`${NEW}\n`);
    expect(agent.output.stdout).toContain("The limit is now two.");
    for (const said of [agent.output.stdout, agent.output.stderr, textOf(requests[3])])
      expect(said).not.toMatch(/project-map.*not found|hook.* (failed|blocked)|hook system message/i);
  });
});

test.each([
  ["CLAUDE.md", "AGENTS.md", "codex"],
  ["CONTEXT.md", "CLAUDE.md", "claude"],
])("OpenCode still loads the team's %s after install has made %s for %s", async (team, made, host) => {
  const agent = await startAgent(opencode, { [team]: `${RULE}\n` });
  await agent.cli("install", host, "opencode");
  agent.removeCli();
  const [request] = await agent.run("Go on.");
  expect(readText(agent.project, made)).not.toContain(RULE);
  expect(textOf(request)).toContain(RULE);
});
