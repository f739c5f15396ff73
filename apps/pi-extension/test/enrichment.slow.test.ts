import { validate } from "@project-map/core";
import { makeRepo, readText } from "@project-map/test-support";
import { describe, expect, it } from "vitest";
import { LINES } from "./support/lines.js";
import { setUpPi } from "./support/pi.js";
import { call, DONE, FILES } from "./support/project.js";
import { blocksIn, resultsIn } from "./support/scripted-model.js";

const ROLE = "Decides who may enter the shop.";

describe.each(LINES)("enrichment in $title", (line) => {
  it("reports the active model's error, then enriches with it and asks only once", async () => {
    const root = makeRepo(FILES);
    const { model, start } = await setUpPi(line);
    const pi = start(root);
    const enrich = call("project_map_init", { enrich: true });
    model.answerAside = () => ({ error: "Out of credit" });
    const [, failed] = await pi.ask("Map it", enrich, DONE);
    expect(resultsIn(failed)[0]).toContain("Out of credit");

    model.answerAside = () => ({ text: JSON.stringify({ role: ROLE, symbols: [], tags: [], workflows: [] }) });
    const [, enriched] = await pi.ask("Try again", enrich, DONE);
    expect(readText(root, "src/auth/.pi-map.md")).toContain(ROLE);
    expect(blocksIn(enriched).at(-1)).toContain(ROLE);
    expect(model.asides.flatMap(blocksIn)).toEqual([]);

    const asked = model.asides.length;
    await pi.command("init --enrich");
    expect(model.asides).toHaveLength(asked);
  });

  it("stays responsive during a long init, shows progress, and cancels it", async () => {
    const root = makeRepo(FILES);
    const { model, start } = await setUpPi(line);
    const pi = start(root);
    model.answerAside = () => new Promise(() => {});
    const running = pi.command("init --enrich");
    await pi.until((record) => /^map: enriching 0\/\d+ \(Esc cancels\)$/.test(record.statusText));
    await pi.command("cancel");
    expect(await running).toBe("project-map: Cancelled.");
    expect(pi.statuses().at(-1)).not.toContain("Esc");

    await pi.command("init");
    expect((await validate({ cwd: root })).findings).toEqual([]);
  });
});
