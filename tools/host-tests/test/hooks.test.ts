import { readText, writeFiles } from "@project-map/test-support";
import { describe, expect, test } from "vitest";
import { DRIVERS, gemini, opencode, type Received, resultIn, SUMMARY, startAgent, textOf } from "../src/index.js";

const TAX = "src/billing/tax.ts";
const TAX_MAP = "src/billing/.pi-map.md";
const OLD = "export function taxOn(amount: number): number {";
const NEW = "export function taxOn(amount: number, rate: number): number {";
const EDIT = { edit: TAX, from: OLD, to: NEW };
const STRICT = { ".pi-project-map.json": '{ "promptInjectionMode": "strict" }' };
const SHOP = {
  "package.json": '{ "name": "shop" }',
  [TAX]: `${OLD}\n  return amount / 5;\n}\n`,
  "src/cart/total.ts":
    'import { taxOn } from "../billing/tax";\n\nexport function total(net: number) {\n  return net + taxOn(net);\n}\n',
};
/** Enough names for a root pair over Codex's default cap on a hook's text. */
const MANY = Object.fromEntries(
  Array.from({ length: 900 }, (_, at) => {
    const [dir, file] = [at % 60, at].map((number) => ((number + 1) * 7919 ** 3).toString(36));
    return [`lib/${dir}/${file}.ts`, "export {};\n"];
  }),
);

const countBlocks = (request: Received | undefined) =>
  textOf(request).split("This project's maps, preloaded").length - 1;
const countTold = (request: Received | undefined) => textOf(request).split("your edits for this request").length - 1;
/** Gemini CLI is given other brackets, because it would escape these. */
const plain = (request: Received | undefined) => textOf(request).replaceAll("‹", "<").replaceAll("›", ">");

describe.each(DRIVERS)("$name", (driver) => {
  async function setUp(files = {}) {
    const agent = await startAgent(driver, { ...SHOP, ...files });
    await agent.cli("install", driver.name);
    await agent.cli("init");
    return agent;
  }

  test("gets the whole block once, also when resumed, and again after a compaction that it signals", async () => {
    const agent = await setUp(MANY);
    const requests = await agent.run("Look at the tax.", [{ read: TAX }, { shell: "expr 1" }]);
    expect(requests.map(countBlocks)).toEqual([1, 1, 1]);
    for (const path of [".pi-map.index.md", ".pi-map.md"]) {
      expect(plain(requests[0])).toContain(readText(agent.project, path).trimEnd());
    }

    const resumed = await agent.run("Go on.", [{ shell: "expr 2", compact: true }], { resume: true });
    expect(textOf(resumed[0])).toContain("Look at the tax.");
    expect(resumed.map((request) => textOf(request).includes(SUMMARY))).toEqual([false, true]);
    expect(resumed.map(countBlocks)).toEqual([1, driver === gemini ? 0 : 1]);
  });

  test("reads a fresh map after an edit and after a shell command", async () => {
    const agent = await setUp();
    const requests = await agent.run("Add a rate.", [
      { read: TAX },
      EDIT,
      { read: TAX_MAP },
      { shell: `cp ${TAX} src/billing/duty.ts` },
      { read: TAX_MAP },
    ]);
    // The other hosts are told before they hand over.
    const callers = "taxOn has a new signature. Callers not yet edited: src/cart/total.ts:4";
    expect(textOf(requests[2]).includes(callers)).toBe(driver === opencode);
    expect(textOf(requests[2])).toContain(`this edit was made without reading ${TAX_MAP}.`);
    expect(resultIn(requests[3])).toMatch(/taxOn\(amount(: number)?, rate/);
    expect(resultIn(requests[5])).toContain("duty.ts");
    expect(await agent.cli("validate")).toContain("Every artifact matches the source.");
  });

  test.runIf(driver !== opencode)("is told once of a caller that it forgot, mends it and ends", async () => {
    const agent = await setUp();
    writeFiles(agent.project, { "src/draft.ts": 'import "./unwritten";\n' });
    const mend = { shell: "sed -i s/taxOn/vatOn/ src/cart/total.ts" };
    const rename = { ...EDIT, to: OLD.replace("taxOn", "vatOn") };
    const requests = await agent.run("Rename taxOn.", [rename, { say: "Renamed." }, mend, { say: "Mended." }]);
    expect(requests.map(countTold)).toEqual([0, 0, 1, 1]);
    expect(textOf(requests[2])).toMatch(/broken\.\nsrc\/cart\/total\.ts:1 .*taxOn/);
    expect(textOf(requests[2])).not.toContain("src/draft.ts:1");
    expect(readText(agent.project, "src/cart/total.ts")).not.toContain("taxOn");

    // An edit through the shell counts too, and an explanation ends the request.
    const steps = [{ shell: `rm ${TAX}` }, { say: "Removed." }, { say: "The cart goes next." }];
    const resumed = await agent.run("Remove the tax.", steps, { resume: true });
    expect(resumed.map((request) => countTold(request) - countTold(resumed[0]))).toEqual([0, 0, 1]);
  });

  test("in strict mode is refused an edit, and allowed it after reading", async () => {
    const agent = await setUp(STRICT);
    let afterRefusal = "";
    const meanwhile = () => {
      afterRefusal = readText(agent.project, TAX);
    };
    const requests = await agent.run("Add a rate.", [
      EDIT,
      { read: TAX_MAP, meanwhile },
      { shell: `head -c 1 ${TAX}` },
      EDIT,
      { shell: `cat ${TAX}` },
      EDIT,
    ]);
    expect(resultIn(requests[1])).toContain(`was not changed. First read ${TAX_MAP}, ${TAX}, then repeat the edit.`);
    expect(resultIn(requests[4])).toContain(`First read ${TAX}, then`);
    expect(afterRefusal).toBe(SHOP[TAX]);
    expect(readText(agent.project, TAX)).toContain(NEW);
  });

  test("in strict mode may edit after a bypass", async () => {
    const agent = await setUp(STRICT);
    await agent.run("Add a rate.", [{ read: TAX }, { mcp: "project_map_bypass", input: { reason: "One line" } }, EDIT]);
    expect(readText(agent.project, TAX)).toContain(NEW);
  });

  test.runIf(driver !== gemini)("gives a subagent the block", async () => {
    const prompt = "Where is the tax?";
    const task = { tool: "task", input: { description: "Find the tax", prompt, subagent_type: "general" } };
    // Codex does not wait for its subagent, so whichever of the two asks first takes the next step.
    const wait = { shell: "sleep 10" };
    const spawn = [{ tool: "spawn_agent", namespace: "multi_agent_v1", input: { message: prompt } }, wait, wait];
    const requests = await (await setUp()).run("Delegate.", driver === opencode ? [task] : spawn);
    const subagent = requests.find((request) => !textOf(request).includes("Delegate."));
    expect(textOf(subagent)).toContain(prompt);
    expect(countBlocks(subagent)).toBe(1);
  });
});
