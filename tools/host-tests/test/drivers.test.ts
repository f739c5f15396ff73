import { readText } from "@project-map/test-support";
import { describe, expect, test } from "vitest";
import { DRIVERS, resultIn, SUMMARY, startAgent, textOf } from "../src/index.js";

// Nothing of project-map is installed here, so a failure means that a host or its driver has changed.
describe.each(DRIVERS)("$name", (driver) => {
  test("reads, edits, runs a command, compacts and resumes as the script says", async () => {
    const agent = await startAgent(driver, { "src/limit.ts": "export const limit = 1;\n" });
    const requests = await agent.run("Raise the limit.", [
      { read: "src/limit.ts" },
      { edit: "src/limit.ts", from: "export const limit = 1;", to: "export const limit = 2;" },
      { shell: "expr 40 + 2" },
    ]);
    expect(textOf(requests[0])).toContain("Raise the limit.");
    expect(resultIn(requests[1])).toContain("export const limit = 1;");
    expect(readText(agent.project, "src/limit.ts")).toBe("export const limit = 2;\n");
    expect(resultIn(requests[3])).toMatch(/\b42\n/);

    const resumed = await agent.run("Go on.", [{ shell: "true", compact: true }], { resume: true });
    expect(resumed[0]?.messages).toContainEqual({ role: "assistant", text: "Done." });
    expect(resumed.map((request) => textOf(request).includes(SUMMARY))).toEqual([false, true]);
  });
});
