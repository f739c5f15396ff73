// The maps read only the head of a test, and queries read the rest.
import { commitAll, makeRepo, readArtifacts, writeFiles } from "@project-map/test-support";
import { expect, it } from "vitest";
import { createPacer } from "../src/base/pacer.js";
import { Cache } from "../src/cache/cache.js";
import { listFiles } from "../src/discovery/list-files.js";
import { openProject } from "../src/discovery/open-project.js";
import { impact, init, outline, patch, refs, validate } from "../src/index.js";
import { UNREAD_BODY_KEY } from "../src/pipeline/link.js";
import { parseEntry } from "../src/pipeline/read-records.js";
import { readTestBodies } from "../src/queries/test-bodies.js";

const goTest = (body) => `package shop\n\nimport "testing"\n\nfunc TestFlow(t *testing.T) {\n\t${body}\n}\n`;
const GO = {
  "go.mod": "module example.com/shop\n",
  "shop/cart.go": "package shop\n\nfunc total() int { return 1 }\n",
  "shop/tax.go": "package shop\n\nfunc rate() int { return 2 }\n",
  "shop/flow_test.go": `${goTest("total()")}\nfunc newCart() int { return 0 }\n`,
  "shop/more_test.go": 'package shop\n\nimport "testing"\n\nfunc TestMore(t *testing.T) { newCart() }\n',
};
const SCRIPTS = {
  "package.json": '{"name":"shop"}',
  "src/cart.ts": "export function total() {}\n",
  "src/tax.ts": "export function rate() {}\n",
  "tests/flow.test.ts":
    'import { total } from "../src/cart";\n\ntest("a", () => total());\n\nfunction makeCart() {}\n\ntest("b", makeCart);\n',
};

const affectedBy = async (cwd, file) => (await impact({ cwd, files: [file] })).affected.map(({ path }) => path);

it.each([
  ["Go", GO, "shop/flow_test.go", "newCart"],
  ["TypeScript", SCRIPTS, "tests/flow.test.ts", "makeCart"],
])("a query sees all that a test in %s declares, with or without init", async (_, files, test, helper) => {
  const [mapped, bare] = [makeRepo(files), makeRepo(files)];
  await init({ cwd: mapped });
  const ask = async (cwd) => ({
    files: (await outline({ cwd, files: [test] })).files,
    ...(await refs({ cwd, name: helper })),
    root: undefined,
  });
  const answer = await ask(mapped);
  expect(answer.definitions.map(({ path }) => path)).toEqual([test]);
  expect(answer.uses.map(({ certain }) => certain)).toEqual([true]);
  expect(answer).toEqual(await ask(bare));
});

it("a Go test is tied to the files whose names its body uses, through edits and patches", async () => {
  const cwd = makeRepo(GO);
  await init({ cwd });
  expect(await affectedBy(cwd, "shop/cart.go")).toContain("shop/flow_test.go");
  expect(await affectedBy(cwd, "shop/tax.go")).toEqual([]);
  writeFiles(cwd, { "shop/flow_test.go": goTest("rate()") });
  commitAll(cwd);
  for (const isPatched of [false, true]) {
    if (isPatched) await patch({ cwd, files: ["shop/flow_test.go"] });
    expect(await affectedBy(cwd, "shop/tax.go")).toEqual(["shop/flow_test.go"]);
    expect(await affectedBy(cwd, "shop/cart.go")).toEqual([]);
  }
});

it("a change reaches a Go test through a helper's file that uses the body of another test", async () => {
  const cwd = makeRepo({
    ...GO,
    "shop/flow_test.go": `${goTest("")}\nfunc newCart() int { return total() }\n`,
    "shop/helpers_test.go": "package shop\n\nfunc wrap() { newCart() }\n",
    "shop/more_test.go": GO["shop/more_test.go"].replace("newCart", "wrap"),
  });
  await init({ cwd });
  expect(await affectedBy(cwd, "shop/cart.go")).toEqual(
    expect.arrayContaining(["shop/helpers_test.go", "shop/more_test.go"]),
  );
});

it("a query reports a syntax error in the body of a test", async () => {
  const cwd = makeRepo({ ...SCRIPTS, "tests/flow.test.ts": `${SCRIPTS["tests/flow.test.ts"]}test("c", (( });\n` });
  await init({ cwd });
  expect(JSON.stringify(await outline({ cwd, files: ["tests/flow.test.ts"] }))).toContain("syntax error at line 8");
});

it("a cancelled query keeps the bodies that it has read", async () => {
  const cwd = makeRepo(GO);
  await init({ cwd });
  const controller = new AbortController();
  const cache = new Cache(cwd);
  const extract = async (...args) => parseEntry(...args).finally(() => controller.abort());
  const { signal } = controller;
  const reading = { root: cwd, signal, pace: createPacer({ signal }), extract };
  const list = await listFiles(await openProject(cwd), ".", createPacer({}));
  await expect(readTestBodies(reading, cache, list, (pace) => cache.save(cache.head, pace))).rejects.toThrow(/abort/i);
  expect(new Cache(cwd).keys.at(UNREAD_BODY_KEY).providers).toEqual(["shop/more_test.go"]);
  expect(await affectedBy(cwd, "shop/cart.go")).toContain("shop/flow_test.go");
});

it("what a query has read of tests reaches no map, and hides no change from the next patch", async () => {
  const edit = { "shop/cart.go": "package shop\n\nfunc total() int { return newCart() }\n\nfunc Sum() {}\n" };
  const [asked, fresh] = [makeRepo(GO), makeRepo({ ...GO, ...edit })];
  await init({ cwd: asked });
  writeFiles(asked, edit);
  await refs({ cwd: asked, name: "total" });
  expect((await validate({ cwd: asked })).findings.map(({ kind }) => kind)).toContain("structural");
  expect(await patch({ cwd: asked })).toMatchObject({ changed: ["shop/cart.go"], reasons: ["export change"] });
  await init({ cwd: fresh });
  expect(readArtifacts(asked)).toEqual(readArtifacts(fresh));
});

it("a query in the same process follows an edit, its patch and its undoing", async () => {
  const cwd = makeRepo(SCRIPTS);
  await init({ cwd });
  const linesOf = async () => (await refs({ cwd, name: "rate" })).definitions.map(({ start }) => start);
  // Until a file's stamp has settled, nothing about it is kept.
  const askAgain = async () => {
    await new Promise((resolve) => setTimeout(resolve, 40));
    return [await linesOf(), await linesOf(), await linesOf()].flat();
  };
  expect(await askAgain()).toEqual([1, 1, 1]);
  writeFiles(cwd, { "src/tax.ts": "\nexport function rate() {}" });
  expect(await askAgain()).toEqual([2, 2, 2]);
  await patch({ cwd });
  expect(await askAgain()).toEqual([2, 2, 2]);
  writeFiles(cwd, { "src/tax.ts": SCRIPTS["src/tax.ts"] });
  expect(await askAgain()).toEqual([1, 1, 1]);
});
