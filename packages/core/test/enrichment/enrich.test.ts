import { rmSync } from "node:fs";
import { join } from "node:path";
import {
  commitAll,
  git,
  listTree,
  makeRepo,
  makeTree,
  readArtifacts,
  readText,
  writeFiles,
} from "@project-map/test-support";
import { countTokens } from "gpt-tokenizer";
import { expect, test } from "vitest";
import { clean, init, type Progress, patch, tools, validate } from "../../src/index.js";
import { describeWell, manyDirectories, SHOP, setUp } from "./shop.js";

test("a note refines the role, tags, symbol order and workflows, and the parent's line", async () => {
  const { root, run } = await setUp(({ dir }) =>
    JSON.stringify(
      dir === "auth"
        ? {
            role: "Signs shoppers in.",
            symbols: ["verifySession", "hashPassword()"],
            tags: ["Login", "credentials"],
            workflows: [{ task: "change session expiry", read: ["session.ts", "auth/password.ts"] }],
          }
        : { role: "Holds the basket.", tags: null },
    ),
  );
  const { enrichment, warnings } = await run();
  expect(warnings).toEqual([]);
  expect(enrichment).toMatchObject({
    requests: 2,
    enriched: ["auth", "cart"],
    upToDate: 0,
    failures: [],
    abandoned: 0,
  });
  const map = readText(root, "auth/.pi-map.md");
  expect(map).toContain("## role\nSigns shoppers in.\n");
  expect(map).toContain("## tags\nlogin, credentials");
  expect(map).toMatch(/## symbols\n- session\.ts: verifySession/);
  expect(map).toContain("- change session expiry -> read: auth/session.ts, auth/password.ts");
  expect(readText(root, ".pi-map.index.md")).toContain("- auth/: Signs shoppers in");
  expect(git(root, "status", "--porcelain")).toBe("");
});

test("a second run asks nothing, and a changed export asks about its directory alone", async () => {
  const { root, run, requests, asked } = await setUp(describeWell);
  await run();
  requests.length = 0;
  writeFiles(root, { "cart/cart.ts": "export function addItem(sku: string) { return sku; }\n" });
  expect((await run()).enrichment).toMatchObject({ requests: 0, upToDate: 2 });
  expect(asked()).toEqual([]);

  writeFiles(root, { "cart/cart.ts": "export function removeItem(sku: string) {}\n" });
  await patch({ cwd: root, files: ["cart/cart.ts"] });
  expect(readText(root, "cart/.pi-map.md")).not.toContain("Model's view");
  await run();
  expect(asked()).toEqual(["cart"]);
  expect(readText(root, "cart/.pi-map.md")).toContain("Model's view of cart.");
});

test("an enriched tree validates and regenerates offline, with no cache", async () => {
  const { root, run, requests } = await setUp(describeWell);
  await run();
  const enriched = readArtifacts(root);
  rmSync(join(root, ".pi-project-map/cache"), { recursive: true });
  expect((await validate({ cwd: root })).findings).toEqual([]);
  await clean({ cwd: root });
  await init({ cwd: root });
  expect(readArtifacts(root)).toEqual(enriched);
  expect(requests).toHaveLength(2);
});

test("committed notes serve a clone", async () => {
  const { root, run } = await setUp(describeWell, { ...SHOP, ".pi-project-map.json": '{ "gitPolicy": "commit" }' });
  await run();
  commitAll(root);
  const clone = makeTree();
  git(clone, "clone", "-q", "-c", "core.autocrlf=true", root, ".");
  expect((await validate({ cwd: clone })).findings).toEqual([]);
  expect(readText(clone, "auth/.pi-map.md")).toContain("Model's view of auth.");
});

test("a dry run sends and writes nothing, and predicts the real run", async () => {
  const { root, run, requests } = await setUp(describeWell);
  const dry = await run({ dryRun: true });
  expect(requests).toEqual([]);
  expect(listTree(root).filter((path) => !path.startsWith(".pi-project-map/"))).toEqual(Object.keys(SHOP).sort());
  expect(dry.enrichment).toMatchObject({ dryRun: true, requests: 2, enriched: [] });
  expect((await run()).enrichment).toMatchObject({ dryRun: false, requests: 2, tokens: dry.enrichment?.tokens });
  expect(dry.enrichment?.tokens).toBeGreaterThanOrEqual(countTokens(requests.map(({ text }) => text).join("")));
});

test("an interrupted run applies what it had stored, and resumes where it stopped", async () => {
  const controller = new AbortController();
  const { root, run, asked } = await setUp((request, response) =>
    request.dir === "cart" && !controller.signal.aborted
      ? controller.abort(new Error("Stopped"))
      : describeWell(request, response),
  );
  await expect(run({ concurrency: 1 }, controller.signal)).rejects.toThrow("Stopped");
  expect((await validate({ cwd: root })).findings).toEqual([]);
  expect(readText(root, "auth/.pi-map.md")).toContain("Model's view of auth.");
  expect((await run()).enrichment).toMatchObject({ enriched: ["cart"], upToDate: 1 });
  expect(asked()).toEqual(["auth", "cart", "cart"]);
});

test("requests are bounded, report progress, and leave the lock free", async () => {
  const root = makeRepo(manyDirectories(7));
  const progress: Progress[] = [];
  let open = 0;
  let most = 0;
  const complete = async () => {
    most = Math.max(most, ++open);
    await patch({ cwd: root });
    open--;
    return '{"role": "A part."}';
  };
  const enrich = { model: { name: "scripted", complete }, concurrency: 3 };
  const { enrichment } = await init({ cwd: root, enrich, onProgress: (step) => progress.push(step) });
  expect(most).toBe(3);
  expect(enrichment?.failures).toEqual([]);
  expect(progress.filter(({ phase }) => phase === "enrich").map(({ done }) => done)).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  expect((await validate({ cwd: root })).findings).toEqual([]);
});

test.each([500, 1000, 4000])("a contextBudget of %i caps the request for a huge directory", async (contextBudget) => {
  const functions = Array.from(
    { length: 50 },
    (_, n) => `/** 注文を処理する。 */\nexport function step${n}(order: Order) {}`,
  );
  const files = Object.fromEntries(Array.from({ length: 120 }, (_, n) => [`big/stage${n}.ts`, functions.join("\n")]));
  const { run, requests } = await setUp(describeWell, {
    ...files,
    ".pi-project-map.json": JSON.stringify({ contextBudget }),
  });
  const { enrichment } = await run();
  expect(enrichment?.tokens).toBeLessThanOrEqual(contextBudget);
  expect(countTokens(requests[0]?.text ?? "")).toBeLessThanOrEqual(contextBudget);
  expect(requests[0]?.text).toContain('"stage0.ts"');
});

test("a planted secret is in no request", async () => {
  // Joined here, so that no scanner takes this file for a leak.
  const token = ["ghp", "Zq8Lw3Rt7Yu1Io5Pa9Sd2Fg6Hj0Kl4Xc8Vb3"].join("_");
  const { run, requests } = await setUp(describeWell, {
    "app/.env": "DATABASE_PASSWORD=plantedinenv\n",
    "app/deploy.pem": "plantedinkey\n",
    "app/settings.json": '{ "password": "plantedinjson" }',
    "app/README.md": `# Use ${token}\n\nConnect to postgres://shop:plantedinurl@db/shop first.\n`,
    "app/client.ts": `/** Signs in with ${token}. */\nexport const password = "plantedinvalue";\nexport function connect(token = "${token}") { return "plantedinbody"; }\n`,
    "app/client.py": `def connect(password="plantedindefault"):\n    """Uses ${token}."""\n`,
  });
  await run();
  const sent = requests.map(({ text }) => text).join("\n");
  expect(sent).toContain("connect(");
  expect(sent).not.toMatch(/planted|Zq8Lw3/i);
});

test("bad options are refused before anything is written", async () => {
  const { root, run } = await setUp(describeWell);
  await expect(run({ concurrency: 0 })).rejects.toThrow(/concurrency/);
  await expect(run({ model: undefined })).rejects.toThrow(/needs a model/);
  expect(readArtifacts(root)).toEqual({});
  writeFiles(root, { ".pi-project-map.json": '{ "contextBudget": 10 }' });
  await expect(run()).rejects.toThrow(/contextBudget is too small.*Set it to \d+ or more/);
});

test("the init tool enriches only when asked, with the host's model", async () => {
  const { root, model, requests } = await setUp(describeWell);
  const tool = tools.find(({ name }) => name === "project_map_init");
  await tool?.run({}, { cwd: root, model });
  expect(requests).toEqual([]);
  await expect(tool?.run({ enrich: true }, { cwd: root })).rejects.toThrow(/needs a model/);
  expect(await tool?.run({ enrich: true }, { cwd: root, model })).toMatchObject({
    isError: false,
    text: expect.stringContaining("Enriched 2 directories"),
  });
});

test("a model is told of routes, and of scripts without an extension", async () => {
  const { run, requests } = await setUp(describeWell, {
    "bin/deploy": "#!/bin/sh\n# Ships the shop to production.\n",
    "web/app.js": 'import express from "express";\nconst app = express();\napp.get("/cart", () => {});\n',
  });
  await run();
  expect(Object.fromEntries(requests.map(({ dir, text }) => [dir, text]))).toEqual({
    bin: expect.stringContaining('"deploy": Ships the shop to production'),
    web: expect.stringContaining("route GET /cart"),
  });
});
