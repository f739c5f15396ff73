import { rmSync } from "node:fs";
import { join } from "node:path";
import { inject, tools } from "@project-map/core";
import { HINT } from "@project-map/injection-policy";
import { makeRepo, makeTree, readText, writeFiles } from "@project-map/test-support";
import { describe, expect, it } from "vitest";
import { LINES } from "./support/lines.js";
import { EXTENSION_DIR, setUpPi, WINDOW } from "./support/pi.js";
import { call, DONE, FILES, mappedRepo, read } from "./support/project.js";
import { blocksIn, type Request, resultsIn, startingWith, textOf } from "./support/scripted-model.js";

/** Longer than what a compaction keeps. */
const LONG = "Look at the login. ".repeat(80);

function expectEachToExtendTheLast(requests: readonly Request[]): void {
  const bodies = requests.map(({ tools, messages }) => JSON.stringify([tools, ...messages]).slice(0, -1));
  for (const [i, body] of bodies.slice(0, -1).entries()) expect(bodies[i + 1]?.slice(0, body.length)).toBe(body);
}

function expectRootPair(block: string | undefined, root: string): void {
  for (const path of [".pi-map.index.md", ".pi-map.md"]) expect(block).toContain(readText(root, path).trimEnd());
}

describe.each(LINES)("injection in $title", (line) => {
  it("shows only the hint before init, and the root pair in the request after it", async () => {
    const root = makeRepo(FILES);
    const pi = (await setUpPi(line)).start(root);
    const [before, after] = await pi.ask("What is this project?", call("project_map_init"), DONE);

    expect(startingWith(before, "")).toEqual(["What is this project?", HINT]);
    const ours = before?.tools?.map((tool) => tool.function.name).filter((name) => name.startsWith("project_map_"));
    expect(ours).toEqual([...tools.map(({ name }) => name), "project_map_bypass"]);
    expect(blocksIn(after)).toHaveLength(1);
    expectRootPair(blocksIn(after)[0], root);
    expect(await pi.saved()).toEqual([
      ["hint", true],
      ["block", false],
    ]);
    expect(pi.statuses()[0]).toBe("map: none (/project-map init)");
    expect(pi.statuses().at(-1)).toMatch(/^map: strong, ~[\d.k]+ tokens$/);
    expect(pi.notifications()).toEqual([]);
  });

  it("keeps one block and a stable prefix over ten turns, then appends a changed root pair once", async () => {
    const root = await mappedRepo({ contextExpansion: "full" });
    const { model, start } = await setUpPi(line);
    const pi = start(root);
    const prompts = ["hi", "How does the login work?", "Fix the cart", "thanks", "hmm"];
    for (const prompt of prompts) await pi.ask(prompt);
    for (const prompt of prompts) await pi.ask(prompt, read("src/server.ts"), DONE);
    const { text } = await inject({ cwd: root, window: WINDOW });
    expect(model.requests.map(blocksIn)).toEqual(model.requests.map(() => [text]));
    expect(await pi.saved()).toEqual([["block", false]]);

    writeFiles(root, {
      "billing/invoice.ts": "export function invoice() {}",
      "src/pay/pay.ts": "export const pay = 1;",
    });
    const [trivial] = await pi.ask("Thanks!");
    expect(startingWith(trivial, "").at(-1)).toBe("Thanks!");
    const [changed] = await pi.ask("Where are invoices made?");
    const update = blocksIn(changed)[1];
    expect(update).toContain("billing/.pi-map.index.md");
    expectRootPair(update, root);
    expect(update?.match(/<artifact /g)).toHaveLength(2);
    expect(startingWith(changed, "").at(-1)).toMatch(/out of date.*"src\/\.pi-map\.md"/);

    await pi.ask("And where are they sent?");
    expect((await pi.saved()).map(([kind]) => kind)).toEqual(["block", "block", "outdated"]);
    expectEachToExtendTheLast(model.requests);
  });

  it("has the block in the first request after a compaction, even if the summary quotes it", async () => {
    const root = await mappedRepo();
    writeFiles(root, { "notes.txt": LONG });
    const { model, start } = await setUpPi(line);
    const pi = start(root);
    const [block = ""] = blocksIn((await pi.ask("Look around"))[0]);
    model.answerAside = () => ({ text: block });
    const isCompacted = (request?: Request) => startingWith(request, "Look around").length === 0;

    await pi.ask(LONG);
    await pi.send("compact");
    const [afterManual] = await pi.ask("thanks");
    expect([isCompacted(afterManual), blocksIn(afterManual)]).toEqual([true, [block]]);

    await pi.ask(LONG);
    const overflow = { error: "Your input exceeds the context window of this model" };
    const summaries = model.asides.length;
    const [, , ...midRun] = await pi.ask(LONG, read("src/server.ts"), overflow, read("src/cart/cart.ts"), DONE);
    expect(model.asides.length).toBeGreaterThan(summaries);
    expect(startingWith(midRun[0], "thanks")).toEqual([]);
    const later = await pi.ask("Go on");
    expect([...midRun, ...later].map(blocksIn)).toEqual([[block], [block], [block]]);
    expectEachToExtendTheLast([...midRun.slice(1), ...later]);
    expect(await pi.saved()).toEqual([["block", false]]);
  });

  it.runIf(line.name === "new")("has the block after a compaction between two turns of a run", async () => {
    const { model, start } = await setUpPi(line);
    const pi = start(await mappedRepo());
    await pi.ask("Look around");
    await pi.ask(LONG);
    const [, next] = await pi.ask(LONG, { ...read("src/server.ts"), promptTokens: WINDOW - 100 }, DONE);
    expect(model.asides).not.toEqual([]);
    expect([startingWith(next, "Look around"), blocksIn(next).length]).toEqual([[], 1]);
  });

  it.runIf(line.name === "new")("has the whole block after a compaction that kept only a later root pair", async () => {
    const root = await mappedRepo({ contextExpansion: "full" });
    const { start } = await setUpPi(line);
    const pi = start(root);
    await pi.ask("Look around");
    await pi.ask(LONG);
    writeFiles(root, { "billing/invoice.ts": "export function invoice() {}" });
    await pi.ask("Where are invoices made?");
    await pi.send("compact");
    const [next] = await pi.ask("And where are they sent?");
    const { text } = await inject({ cwd: root, window: WINDOW });
    expect(blocksIn(next)).toEqual([expect.stringContaining("The root pair changed."), text]);
  });

  it("adds no second block after a resume or a fork, and one where a fork lost it", async () => {
    const root = await mappedRepo();
    const { model, start } = await setUpPi(line);
    const first = start(root);
    await first.ask("Look around");
    await first.command("mode strict");
    await first.ask("Look closer");
    await first.stop();

    const pi = start(root, "--continue");
    expect(startingWith((await pi.ask("Fix the cart"))[0], "Look closer")).toHaveLength(1);
    expect(await pi.command("status")).toContain("Mode: strict (for this conversation)");
    for (const position of [1, 0]) {
      const { messages } = await pi.send("get_fork_messages");
      await pi.send("fork", { entryId: messages[position].entryId });
      expect(startingWith((await pi.ask("Try another way"))[0], "Look")).toHaveLength(position);
    }
    expect(model.requests.map((request) => blocksIn(request).length)).toEqual([1, 1, 1, 1, 1]);
  });

  it("puts the block into the payload when a later extension prunes it", async () => {
    const pruner = makeTree({
      "prune.js": `export default (pi) => pi.on("context", (event) => ({ messages: event.messages.filter((m) => m.role !== "custom") }));`,
    });
    const pi = (await setUpPi(line)).start(await mappedRepo(), "-e", join(pruner, "prune.js"));
    const requests = await pi.ask("Look around", read("src/server.ts"), DONE);
    expect(requests.map((request) => blocksIn(request).length)).toEqual([1, 1]);
    expect(blocksIn(requests[0])[0]).toMatch(/<\/project-map>Look around$/);
    expect(await pi.saved()).toEqual([["block", false]]);
  });

  it("gives one notice for a broken config, and one for a deleted root artifact, and goes on", async () => {
    const root = await mappedRepo();
    writeFiles(root, { ".pi-project-map.json": '{ "promptInjectionMode": "loud" }' });
    const pi = (await setUpPi(line)).start(root);
    const write = call("write", { path: "src/new.ts", content: "export const a = 1;" });
    await pi.ask("Add a file", write, DONE);
    const [, broken] = await pi.ask("Add it again", write, DONE);
    expect(resultsIn(broken)).toEqual([expect.stringMatching(/^Successfully wrote[^\n]*$/)]);
    expect(startingWith(broken, "project-map")).toEqual([expect.stringMatching(/paused.*promptInjectionMode/s)]);

    rmSync(join(root, ".pi-project-map.json"));
    rmSync(join(root, ".pi-map.index.md"));
    await pi.ask("Add it again", write, DONE);
    const [deleted, mended] = await pi.ask("Mend the maps", call("project_map_init"), DONE);
    expect(startingWith(deleted, "project-map").slice(1)).toEqual([
      expect.stringMatching(/\.pi-map\.index\.md is missing.*project_map_init/),
    ]);
    expect([blocksIn(deleted).length, blocksIn(mended).length]).toEqual([0, 1]);
    expect(await pi.saved()).toEqual([
      ["notice", true],
      ["notice", true],
      ["block", false],
    ]);
    expect(pi.notifications()).toEqual([]);
  });

  it("loads through `pi install`, and works in print mode from a subdirectory", async () => {
    const root = await mappedRepo();
    const cwd = join(root, "src/cart");
    const { model, run } = await setUpPi(line);
    await run(cwd, "install", EXTENSION_DIR);
    const { text } = await inject({ cwd, window: WINDOW });
    model.script = [call("write", { path: "../auth/logout.ts", content: "export function logout() {}" }), DONE];
    const { stdout, stderr } = await run(cwd, "--model", "mock/m1", "-p", "Add a logout");

    expect({ stdout, stderr }).toEqual({ stdout: "Done.\n", stderr: "" });
    expect(blocksIn(model.requests[0])).toEqual([text]);
    expect(text).toMatch(/^<project-map root-pair="\w+" root="\.\.\/\.\.">.*path="src\/cart\/\.pi-map\.md"/s);
    expect(model.requests[0]?.messages.map(textOf).join()).toContain("skills/project-map/SKILL.md");
    expect(readText(root, "src/auth/.pi-map.md")).toContain("logout");
  });
});
