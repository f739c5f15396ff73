import { makeRepo, writeFiles } from "@project-map/test-support";
import { expect, test } from "vitest";
import { clean, context, init, inject, patch, type Tool, tools, validate } from "../src/index.js";

const UNKNOWN_KEY = {
  code: "unknown-config-key",
  path: ".pi-project-map.json",
  message: expect.stringContaining("tagcap"),
};

test("every verb and tool gives its warnings as data too", async () => {
  const cwd = makeRepo({ ".pi-project-map.json": '{ "tagcap": 1 }', "src/cart.ts": "export function addItem() {}\n" });
  const results = [];
  for (const verb of [validate, init, patch, validate, inject]) results.push(await verb({ cwd }));
  results.push(await context({ cwd, request: "cart" }));
  for (const [verb, input] of Object.entries({ init: {}, patch: {}, validate: {}, context: { request: "cart" } })) {
    const tool = tools.find(({ name }) => name === `project_map_${verb}`) as Tool;
    results.push((await tool.run(input, { cwd })).data);
  }
  results.push(await clean({ cwd }));
  for (const { warnings, diagnostics } of results) {
    expect(diagnostics).toEqual([UNKNOWN_KEY]);
    expect(warnings).toEqual(diagnostics.map(({ message }) => message));
  }
});

test("a diagnostic names its path unquoted, and only if it is about one", async () => {
  const cwd = makeRepo({ ".pi-project-map.json": '{ "gitPolicy": "commit" }', "src/a b.ts": "export function (\n" });
  const withoutText = ({ diagnostics }: { diagnostics: readonly { code: string; path?: string }[] }) =>
    diagnostics.map(({ code, path }) => [code, path]);
  writeFiles(cwd, { "one.ts": "" });
  expect(withoutText(await init({ cwd }))).toEqual([
    ["parse-error", "src/a b.ts"],
    ["untracked-sources", "one.ts"],
  ]);
  writeFiles(cwd, { "two.ts": "" });
  expect(withoutText(await patch({ cwd, files: ["two.ts", "typo.ts"] }))).toEqual([["path-not-found", "typo.ts"]]);
  expect(withoutText(await validate({ cwd }))).toEqual([["untracked-sources", undefined]]);
});
