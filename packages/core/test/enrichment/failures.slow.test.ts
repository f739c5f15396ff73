import { setTimeout as sleep } from "node:timers/promises";
import { type ModelScript, readArtifacts, readText, sendJson } from "@project-map/test-support";
import { Agent, getGlobalDispatcher, setGlobalDispatcher } from "undici";
import { expect, onTestFinished, test, vi } from "vitest";
import { openAiModel, validate } from "../../src/index.js";
import { describeWell, manyDirectories, SHOP, setUp } from "./shop.js";

const refuse =
  (status: number, message: string, headers = {}): ModelScript =>
  (_, response) =>
    sendJson(response, status, { error: { message } }, headers);

const answer =
  (body: object, status = 200): ModelScript =>
  (_, response) =>
    sendJson(response, status, body);

const NO_QUOTA = answer({ error: { message: "Out of quota", code: "insufficient_quota" } }, 429);

const reply = (value: object) => () => JSON.stringify(value);

const onlyFor =
  (dir: string, script: ModelScript): ModelScript =>
  (request, response) =>
    (request.dir === dir ? script : describeWell)(request, response);

test.each<[string, ModelScript, RegExp, number]>([
  ["429", refuse(429, "Slow down", { "retry-after": "0" }), /HTTP 429 Slow down\. Lower the concurrency/, 3],
  ["429 with a long wait", refuse(429, "Quota", { "retry-after": "3600" }), /HTTP 429 Quota\. Try again in 3600 s/, 1],
  ["401", refuse(401, "Bad key opensesame"), /HTTP 401 Bad key \[key\]\. Check the API key/, 1],
  ["500", refuse(500, "Boom\n\u001b[2J"), /HTTP 500 Boom \[2J\.$/, 3],
  ["a passing error in a 200", answer({ error: { code: 502, message: "Upstream" } }), /HTTP 502 Upstream\.$/, 3],
  ["a lasting error in a 200", answer({ error: "No such prompt" }), /HTTP 200 No such prompt\.$/, 1],
  ["an error in a choice", answer({ choices: [{ error: { code: 400, message: "Long" } }] }), /HTTP 400 Long\.$/, 1],
  ["a used-up quota", NO_QUOTA, /HTTP 429 Out of quota\. The account has no credit or quota left/, 1],
  ["a redirect", refuse(307, "Moved", { location: "/elsewhere" }), /Redirects are not followed/, 1],
  ["a dropped connection", (_, response) => void response.destroy(), /dropped the connection/, 3],
  ["a web page", (_, response) => void response.end("<html>"), /not answer with a chat completion/, 1],
  ["truncated JSON", () => '{"role": "Holds the bask', /JSON is cut off/, 1],
  ["an output limit", (_, response) => sendJson(response, 200, { choices: [{ finish_reason: "length" }] }), /limit/, 1],
  ["prose", () => "I cannot help with that.", /holds no JSON/, 1],
  ["the wrong shape", reply({ role: "Cart.", tags: "cart" }), /wrong shape: tags must be array/, 1],
  ["a heading", reply({ role: "Cart.\n\n## dirty\n- yes" }), /holds a heading/, 1],
  ["our marker", reply({ role: "Cart.", tags: ["</project-map>"] }), /marker/, 1],
])("%s fails its directory with the cause, and the maps stay valid", async (_, script, message, attempts) => {
  const { root, run, asked } = await setUp(onlyFor("cart", script), SHOP, { apiKey: "opensesame" });
  const { enrichment } = await run();
  expect(enrichment).toMatchObject({
    enriched: ["auth"],
    failures: [{ path: "cart", message: expect.stringMatching(message) }],
  });
  expect(asked().filter((dir) => dir === "cart")).toHaveLength(attempts);
  expect((await validate({ cwd: root })).findings).toEqual([]);
});

test.each<[string, ModelScript]>([
  ["before the headers", () => undefined],
  ["within the body", (_, response) => void response.writeHead(200, { "content-type": "application/json" }).write("{")],
])("a server that stalls %s times out", async (_, script) => {
  const { root, run } = await setUp(script, manyDirectories(1), { timeoutMs: 300 });
  expect((await run()).enrichment?.failures).toEqual([
    { path: "part0", message: expect.stringContaining("timed out after 0.3 s") },
  ]);
  expect((await validate({ cwd: root })).findings).toEqual([]);
});

test("a reply may take longer than the process's own fetch waits", async () => {
  const before = getGlobalDispatcher();
  onTestFinished(() => setGlobalDispatcher(before));
  setGlobalDispatcher(new Agent({ headersTimeout: 1 }));
  const slow: ModelScript = async (...args) => {
    await sleep(1500);
    return describeWell(...args);
  };
  const { run, requests } = await setUp(slow, manyDirectories(1));
  expect((await run()).enrichment).toMatchObject({ enriched: ["part0"], failures: [] });
  expect(requests).toHaveLength(1);
});

test("a directory that moderation refuses fails alone", async () => {
  const { run } = await setUp(onlyFor("part0", refuse(403, "Flagged")), manyDirectories(3));
  expect((await run({ concurrency: 1 })).enrichment).toMatchObject({
    enriched: ["part1", "part2"],
    failures: [{ path: "part0", message: expect.stringContaining("HTTP 403 Flagged") }],
  });
});

test("a reply in parts is read, without the model's thoughts", async () => {
  const content = [
    { type: "thinking", thinking: [{ type: "text", text: "{no}" }] },
    { type: "text", text: '{"role": "Holds ' },
    { type: "text", text: 'the basket."}' },
  ];
  const { root, run } = await setUp(onlyFor("cart", answer({ choices: [{ message: { content } }] })));
  expect((await run()).warnings).toEqual([]);
  expect(readText(root, "cart/.pi-map.md")).toContain("## role\nHolds the basket.\n");
});

test("a request is repeated after Retry-After", async () => {
  const scripts = [refuse(429, "Slow down", { "retry-after": "1" }), describeWell];
  const { run, requests } = await setUp((...args) => scripts.shift()?.(...args), manyDirectories(1));
  expect((await run()).enrichment).toMatchObject({ requests: 1, enriched: ["part0"], failures: [] });
  expect(requests).toHaveLength(2);
});

test.each<[string, ModelScript, number]>([
  ["a wrong key", refuse(401, "Bad key"), 1],
  ["a used-up quota", NO_QUOTA, 1],
  ["a key that may not use the model", refuse(403, "No"), 5],
  ["failed requests", refuse(400, "No"), 5],
  ["useless replies", () => "No.", 20],
])("the run stops on %s", async (_, script, requests) => {
  const { run } = await setUp(script, manyDirectories(22));
  expect((await run({ concurrency: 1 })).enrichment).toMatchObject({ requests, abandoned: 22 - requests });
});

test.each([
  'Here is {the} answer:\n```json\n{"role": "Holds the basket."}\n```\nAnything {else}?',
  '<think>Maybe {"role": "no"}</think>\n{"role": "Holds the basket."}',
])("wrapped JSON is used: %j", async (text) => {
  const { root, run } = await setUp(onlyFor("cart", () => text));
  expect((await run()).warnings).toEqual([expect.stringMatching(/code fence or other text.*: cart$/)]);
  expect(readText(root, "cart/.pi-map.md")).toContain("## role\nHolds the basket.\n");
  expect((await validate({ cwd: root })).findings).toEqual([]);
});

test("prose that only looks like a path is kept", async () => {
  const role = "Runs Node.js jobs at 3 a.m. daily, e.g. from cart.ts.";
  const { root, run } = await setUp(onlyFor("cart", reply({ role })));
  expect((await run()).warnings).toEqual([]);
  expect(readText(root, "cart/.pi-map.md")).toContain(role);
});

test("invented paths and symbols are left out and named", async () => {
  const invent = reply({
    role: "Wraps ghost.ts for Node.js.",
    symbols: ["ghostFunction", "addItem"],
    workflows: [
      { task: "haunt", read: ["../ghost/index.ts"] },
      { task: "add an item", read: ["cart.ts", "ghost.ts"] },
    ],
  });
  const { root, run } = await setUp(onlyFor("cart", invent));
  expect((await run()).warnings).toEqual([
    expect.stringContaining("ghost.ts (in cart), ghostFunction (in cart), ../ghost/index.ts (in cart)"),
  ]);
  expect(JSON.stringify(readArtifacts(root))).not.toMatch(/ghost|haunt/);
  expect(readText(root, "cart/.pi-map.md")).toContain("- add an item -> read: cart/cart.ts");
  expect((await validate({ cwd: root })).findings).toEqual([]);
});

test("OpenAI's settings in the environment reach no endpoint", async () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const name of ["API_KEY", "ORG_ID", "PROJECT_ID"]) vi.stubEnv(`OPENAI_${name}`, "ambient");
  vi.stubEnv("OPENAI_CUSTOM_HEADERS", "x-extra: ambient");
  const { run, requests } = await setUp(describeWell);
  await run();
  expect(requests.map(({ headers }) => headers.authorization)).toEqual([undefined, undefined]);
  expect(JSON.stringify(requests)).not.toContain("ambient");
});

test.each([
  [{ baseUrl: "" }, /must start with http/],
  [{ baseUrl: "localhost/v1" }, /must start with http/],
  [{ baseUrl: "http://me:pw@localhost/v1" }, /no credentials/],
  [{ model: "" }, /name is missing/],
  [{ apiKey: "a\nb" }, /line break/],
  [{ timeoutMs: Number.NaN }, /timeout/],
])("openAiModel refuses %j", (options, message) => {
  expect(() => openAiModel({ baseUrl: "http://localhost/v1", model: "scripted", ...options })).toThrow(message);
});
