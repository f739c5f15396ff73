import { existsSync } from "node:fs";
import { join } from "node:path";
import { init, validate } from "@project-map/core";
import { makeRepo, readText, writeFiles } from "@project-map/test-support";
import { describe, expect, it } from "vitest";
import { LINES } from "./support/lines.js";
import { EXTENSION_DIR, setUpPi } from "./support/pi.js";
import { call, DONE, edit, FILES, mappedRepo, read } from "./support/project.js";
import { blocksIn, resultsIn, startingWith } from "./support/scripted-model.js";

const CART = "src/cart/cart.ts";
const EDITED = expect.stringMatching(/^Successfully[^\n]*$/);
const REMINDED = expect.stringMatching(/^Successfully.*without reading src\/cart\/\.pi-map\.md, src\/cart\/cart\.ts/s);
const BLOCKED = expect.stringContaining("First read src/cart/.pi-map.md, src/cart/cart.ts, then");
const GENERATED = expect.stringContaining("must not be edited by hand");

describe.each(LINES)("modes in $title", (line) => {
  it.each([
    ["off", { hints: 0, preloaded: 0, afterChange: 0, edits: [EDITED, EDITED], artifact: EDITED }],
    ["advisory", { hints: 1, preloaded: 1, afterChange: 1, edits: [EDITED, EDITED], artifact: GENERATED }],
    [undefined, { hints: 1, preloaded: 1, afterChange: 2, edits: [REMINDED, EDITED], artifact: GENERATED }],
    ["strict", { hints: 1, preloaded: 1, afterChange: 2, edits: [BLOCKED, BLOCKED], artifact: GENERATED }],
  ])("behaves as the table says with promptInjectionMode %s", async (promptInjectionMode, expected) => {
    const config = promptInjectionMode && { ".pi-project-map.json": JSON.stringify({ promptInjectionMode }) };
    const root = makeRepo({ ...FILES, ...config });
    const pi = (await setUpPi(line)).start(root);
    const [unmapped] = await pi.ask("Look around");
    await init({ cwd: root });
    const [mapped] = await pi.ask("Look again");
    writeFiles(root, { "billing/invoice.ts": "export function invoice() {}" });
    const [changed, first, second, third] = await pi.ask(
      "Fix the cart",
      edit(CART, "return 1", "return 2"),
      edit(`./${CART}`, "return 2", "return 3"),
      call("write", { path: "src/.pi-map.md", content: "" }),
      DONE,
    );

    expect({
      hints: startingWith(unmapped, "This project has no maps").length,
      preloaded: blocksIn(mapped).length,
      afterChange: blocksIn(changed).length,
      edits: [first, second].flatMap(resultsIn),
      artifact: resultsIn(third)[0],
    }).toEqual(expected);
    expect(readText(root, CART)).toContain(promptInjectionMode === "strict" ? "return 1" : "return 3");
  });

  it("in strict, counts a read by what it showed, under the path that pi really read", async () => {
    const root = await mappedRepo({ promptInjectionMode: "strict" });
    const source = "export const a = 1;\nexport const b = 2;\nexport const c = 3;\nexport const d = 4;\n";
    const path = "src/cart/men\u2019s rates.ts";
    writeFiles(root, { [path]: source });
    const change = edit(path.replace(" ", "\u00A0"), "a = 1", "a = 5");
    const requests = await (await setUpPi(line))
      .start(root)
      .ask(
        "Fix the rates",
        read("src/cart/.pi-map.md"),
        call("bash", { command: `head -c 1 "${path}"` }),
        call("read", { path, limit: 1 }),
        change,
        read("src/cart/men's rates.ts"),
        change,
        DONE,
      );
    expect([4, 6].flatMap((position) => resultsIn(requests[position]))).toEqual([
      expect.stringContaining(`First read ${path}, then`),
      EDITED,
    ]);
  });

  it("judges and patches the file that pi takes a path with an @ or an unusual space for", async () => {
    const root = await mappedRepo({ promptInjectionMode: "strict" });
    const source = "export const a = 1;\n";
    writeFiles(root, { "@types/g.ts": source, "types/g.ts": source });
    const [taken, other, created] =
      line.name === "new" ? ["@types", "types", "@new/a\u3000b.ts"] : ["types", "@types", "new/a b.ts"];
    const change = edit("@types/g.ts", "const a", "const renamed");
    const requests = await (await setUpPi(line))
      .start(root)
      .ask(
        "Fix the types",
        read(`./${other}/.pi-map.md`, `./${other}/g.ts`),
        change,
        read("@types/.pi-map.md", "@types/g.ts"),
        change,
        call("write", { path: "@new/a\u3000b.ts", content: "export const created = 1;\n" }),
        DONE,
      );
    expect([2, 4].flatMap((position) => resultsIn(requests[position]))).toEqual([
      expect.stringContaining(`First read ${taken}/.pi-map.md, ${taken}/g.ts, then`),
      EDITED,
    ]);
    expect(readText(root, `${taken}/.pi-map.md`)).toContain("renamed");
    expect(readText(root, `${other}/g.ts`)).toBe(source);
    expect(readText(root, created)).toContain("created");
    expect((await validate({ cwd: root })).findings).toEqual([]);
  });

  it("in strict, allows an edit after the reads or a bypass, until someone else changes the directory", async () => {
    const root = await mappedRepo({ promptInjectionMode: "strict" });
    const pi = (await setUpPi(line)).start(root);
    const meanwhile = () => writeFiles(root, { "src/cart/tax.ts": "export function tax() {}" });
    const requests = await pi.ask(
      "Fix the cart",
      edit(CART, "total", "sum"),
      read("src/cart/.pi-map.md", join(root, CART)),
      edit(CART, "total", "sum"),
      edit(CART, "sum", "amount"),
      { ...edit(CART, "amount", "price"), meanwhile },
      call("bash", { command: "cat src/cart/.pi-map.md" }),
      edit(CART, "amount", "price"),
      DONE,
    );
    expect([1, 3, 4, 5, 7].flatMap((position) => resultsIn(requests[position]))).toEqual([
      BLOCKED,
      EDITED,
      EDITED,
      expect.stringContaining("First read src/cart/.pi-map.md (changed since you saw it), then"),
      EDITED,
    ]);

    const write = (path: string) => call("write", { path, content: "export {};" });
    const [, empty, , inside, outside] = await pi.ask(
      "Blank the token file",
      call("project_map_bypass", { reason: " " }),
      call("project_map_bypass", { reason: "It is replaced whole.", paths: ["src/auth"] }),
      write("src/auth/token.ts"),
      write("src/server.ts"),
      DONE,
    );
    const [, nextRequest] = await pi.ask("And the session file", write("src/auth/session.ts"), DONE);
    expect([empty, inside, outside, nextRequest].flatMap(resultsIn)).toEqual([
      expect.stringContaining("needs a reason"),
      EDITED,
      expect.stringContaining("was not changed"),
      expect.stringContaining("was not changed"),
    ]);
    expect(pi.notifications()).toEqual([expect.stringMatching(/bypassed.*src\/auth.*It is replaced whole\./)]);
  });

  it.runIf(line.name === "new")("gates and patches the calls that a codemode script makes", async () => {
    const root = await mappedRepo({ promptInjectionMode: "strict" });
    const pi = (await setUpPi(line)).start(root, "--tools", "+codemode");
    const write = call("codemode", { code: `await tools.write({ path: "${CART}", content: "export let sum;" });` });
    const reads = `for (const path of ["src/cart/.pi-map.md", "${CART}"]) console.log(await tools.read({ path }));`;
    const [, blocked] = await pi.ask("Fix the cart", write, call("codemode", { code: reads }), write, DONE);
    expect(resultsIn(blocked)).toEqual([BLOCKED]);
    expect(readText(root, "src/cart/.pi-map.md")).toContain("sum");
  });

  it("in strict, follows up once on an unverified claim, in print mode too", async () => {
    const { model, run } = await setUpPi(line);
    const claim = { text: "The server layer depends on the auth layer." };
    const question = "How is the shop structured?";
    model.script = [claim, claim, read("src/server.ts"), claim];
    const root = await mappedRepo({ promptInjectionMode: "strict" });
    await run(root, "--model", "mock/m1", "-e", EXTENSION_DIR, "-p", question, question);
    expect(model.requests.map((request) => startingWith(request, "project-map (strict)").length)).toEqual([0, 1, 1, 1]);
  });

  it("offers status, init, validate and mode as a command", async () => {
    const root = makeRepo(FILES);
    const { model, start } = await setUpPi(line);
    const pi = start(root);
    expect(await pi.command("")).toContain("No maps yet");
    expect(await pi.command("mode loud")).toContain("Usage: /project-map");
    await pi.command("init");
    expect(await pi.command("status")).toMatch(/Mode: strong\nPreload: \d+ artifacts.* budget of 15\.0k tokens/);
    writeFiles(root, { "src/pay/pay.ts": "export function pay() {}" });
    expect(await pi.command("validate")).toContain("[missing] src/pay");
    await pi.command("validate --fix");
    expect(existsSync(join(root, "src/pay/.pi-map.md"))).toBe(true);
    await pi.command("mode off");
    expect([pi.statuses().at(-1), model.requests]).toEqual(["map: off", []]);
    expect(blocksIn((await pi.ask("Look around"))[0])).toEqual([]);
  });
});
