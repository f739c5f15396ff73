import { makeRepo, writeFiles } from "@project-map/test-support";
import type { Build } from "./build.js";
import { describeValue } from "./describe-value.js";

const CART = "src/cart.ts";
const SHOP = {
  "package.json": '{ "name": "shop", "private": true, "scripts": { "test": "vitest run" } }\n',
  [CART]: "/** What a customer has chosen. */\nexport class Cart {\n  total(): number {\n    return 1;\n  }\n}\n",
  "src/cart.test.ts": 'import { Cart } from "./cart.js";\n\nnew Cart().total();\n',
  "src/checkout.ts":
    'import { Cart } from "./cart.js";\n\nexport function pay(cart: Cart) {\n  return cart.total();\n}\n',
};

export async function observeQueries({ run, loadLibrary }: Build): Promise<string[]> {
  const lines: string[] = [];
  const cwd = makeRepo(SHOP);
  async function step(title: string, ...args: string[]): Promise<void> {
    const { status, stdout } = await run(cwd, "--json", ...args);
    lines.push(`${title} exits ${status}`, ...describeValue(`${title} prints `, JSON.parse(stdout)));
  }
  await run(cwd, "init");
  await step("context with source", "context", "--source", "--in", "src", "Cart", "total");
  await step("outline", "outline", "--budget", "1000", CART);
  await step("outline of a missing file", "outline", "absent.ts");
  await step("refs", "refs", "--defined-in", CART, "Cart");
  await step("refs of an unknown name", "refs", "absent");
  await step("impact of a file", "impact", CART);
  writeFiles(cwd, { [CART]: SHOP[CART].replace("return 1", "return 2") });
  await step("impact", "impact");
  await step("impact since a branch", "impact", "--base", "main");
  await step("view", "view");
  await step("view to a file", "view", "--out", "map.html");

  const library = await loadLibrary();
  const calls = {
    outline: { files: [CART] },
    refs: { name: "Cart.total", definedIn: "src" },
    impact: { base: "main" },
  };
  for (const [verb, options] of Object.entries(calls))
    lines.push(...describeValue(`${verb}() gives `, await library[verb]({ cwd, ...options })));
  return lines;
}
