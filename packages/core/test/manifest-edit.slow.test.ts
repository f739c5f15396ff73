import { rmSync } from "node:fs";
import { join } from "node:path";
import { makeRepo, writeFiles } from "@project-map/test-support";
import { expect, test } from "vitest";
import { openProject } from "../src/discovery/open-project.js";
import { init, patch } from "../src/index.js";
import { survey } from "../src/pipeline/survey.js";
import { expectFresh } from "./support/fresh.js";

const json = JSON.stringify;
const aliasTo = (dir: string) => json({ compilerOptions: { paths: { "@/*": [`./${dir}/*`] } } });
const PRICES = { name: "prices", exports: "./net/index.ts" };
const FILES = {
  "package.json": json({ private: true }),
  "tsconfig.base.json": aliasTo("mail/text"),
  "prices/package.json": json(PRICES),
  "prices/net/index.ts": "export function price() {}\n",
  "prices/gross/index.ts": "export function price() {}\n",
  "prices/spec/price.test.ts": "export {};\n",
  "shop/tsconfig.json": json({ extends: "../tsconfig.base.json" }),
  "shop/cart/cart.ts": 'import { price } from "prices";\nexport function addItem() {}\n',
  "shop/orders/order.ts": 'import { send } from "@/send";\nexport function checkOut() {}\n',
  "mail/text/send.ts": "export function send() {}\n",
  "mail/html/send.ts": "export function send() {}\n",
};

/** A manifest, its new text if it stays, and the second-level directories that must be modelled again. */
const EDITS: [what: string, path: string, text: string | undefined, reached: string[]][] = [
  ["a new script", "package.json", json({ private: true, scripts: { lint: "biome check" } }), []],
  ["a new description", "prices/package.json", json({ ...PRICES, description: "Prices an order" }), []],
  [
    "a new entry point",
    "prices/package.json",
    json({ ...PRICES, exports: "./gross/index.ts" }),
    ["prices/gross", "prices/net", "shop/cart"],
  ],
  ["a new name", "prices/package.json", json({ ...PRICES, name: "rates" }), ["prices/net", "shop/cart"]],
  [
    "a new test command",
    "prices/package.json",
    json({ ...PRICES, scripts: { test: "vitest run" } }),
    ["prices/gross", "prices/net", "prices/spec"],
  ],
  ["an inherited alias", "tsconfig.base.json", aliasTo("mail/html"), ["mail/html", "mail/text", "shop/orders"]],
  ["a nearer tsconfig", "shop/orders/tsconfig.json", "{}", ["mail/text", "shop/orders"]],
  ["a deleted tsconfig", "shop/tsconfig.json", undefined, ["mail/text", "shop/orders"]],
];

test.each(EDITS)("%s reaches only the directories that depend on it", async (_what, path, text, reached) => {
  const cwd = makeRepo(FILES);
  await init({ cwd });
  if (text === undefined) rmSync(join(cwd, path));
  else writeFiles(cwd, { [path]: text });

  const { renderer } = await survey(await openProject(cwd), { paths: [path] }, {});
  expect([...renderer.renderings.keys()].filter((dir) => dir.includes("/")).sort()).toEqual(reached);
  await patch({ cwd, files: [path] });
  await expectFresh(cwd);
});
