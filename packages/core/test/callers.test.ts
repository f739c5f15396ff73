import { rmSync } from "node:fs";
import { join } from "node:path";
import { writeFiles } from "@project-map/test-support";
import { expect, test } from "vitest";
import { Session } from "../src/host.js";
import { makeMapped } from "./support/fresh.js";

const TAX = "export function taxOn(amount: number) {\n  return amount / 5;\n}\n";
const WITH_RATE = TAX.replace("number", "number, rate: number");
const caller = (name: string) => `import { taxOn } from "./tax";\nexport const ${name} = () => taxOn(1);\n`;
const SHOP = {
  "tax.ts": TAX,
  "cart.ts": caller("total"),
  "cart.test.ts": caller("check"),
  "refund.ts": caller("refund"),
  "index.ts": 'export { taxOn } from "./tax";\n',
};

/** What is said after the last of the edits. Null deletes a file. */
async function remarksAfter(files: Record<string, string>, ...edits: [string, string | null][]) {
  const cwd = await makeMapped(files);
  const transcript = { outgoing: [], history: [] };
  const host = { cwd, transcript, warn: expect.unreachable, supervise: (work) => work({}) };
  const session = new Session();
  await session.beginRequest(host, "Change the tax");
  let remarks: readonly string[] = [];
  for (const [path, text] of edits) {
    if (text === null) rmSync(join(cwd, path));
    else writeFiles(cwd, { [path]: text });
    const call = text === null ? { kind: "shell", command: `rm ${path}` } : { kind: "edit", path };
    ({ remarks } = await session.afterTool(host, { id: path, ...call }, false));
  }
  return remarks;
}

test("a new signature names the callers that were not edited, tests last, and no file that only passes it on", async () => {
  expect(await remarksAfter(SHOP, ["refund.ts", `${caller("refund")}\n`], ["tax.ts", WITH_RATE])).toEqual([
    "project-map: taxOn has a new signature. Callers not yet edited: cart.ts:2 in total, cart.test.ts:2 in check.",
  ]);
});

test.each([
  ["renamed", TAX.replace("taxOn", "vatOn")],
  ["no longer exported", `${TAX.replace("export ", "")}export {};\n`],
  ["deleted with its file", null],
])("a function that is %s is reported wherever it is still named", async (_, text) => {
  const [remark] = await remarksAfter(SHOP, ["tax.ts", text]);
  expect(remark).toMatch(/^project-map: taxOn is (gone|no longer public), but still named at /);
  expect(remark?.match(/[\w.]+(?=:\d)/g)).toEqual(["cart.ts", "index.ts", "refund.ts", "cart.test.ts"]);
});

test.each([
  ["a new body", TAX.replace("5", "4")],
  ["a new layout", TAX.replace("amount: number", "\n  amount: number,\n")],
  ["a new export", `${TAX}export function vatOn() {}\n`],
  ["a file left half edited", `export function half( {\n${TAX}`],
])("%s draws no remark", async (_, text) => {
  expect(await remarksAfter(SHOP, ["tax.ts", text])).toEqual([]);
});

test("a function that moved to another file and is passed on draws no remark", async () => {
  expect(await remarksAfter(SHOP, ["vat.ts", TAX], ["tax.ts", 'export { taxOn } from "./vat";\n'])).toEqual([]);
});

test("of many callers eight are named", async () => {
  const callers = Array.from({ length: 11 }, (_, at) => [`use${at}.ts`, caller("use")]);
  const [remark] = await remarksAfter({ "tax.ts": TAX, ...Object.fromEntries(callers) }, ["tax.ts", WITH_RATE]);
  expect(remark).toMatch(/edited: (use\d+\.ts:2 in use[,.] ){8}3 more files/);
});

test("a search that cannot finish says so", async () => {
  const cwd = await makeMapped(SHOP);
  writeFiles(cwd, { "tax.ts": WITH_RATE });
  // The patch is the first work, and the search the second.
  const options = [{}, { signal: AbortSignal.abort() }];
  const host = {
    cwd,
    transcript: { outgoing: [], history: [] },
    warn: expect.unreachable,
    supervise: (work) => work(options.shift()),
  };
  const session = new Session();
  await session.look(host);
  const { remarks } = await session.afterTool(host, { id: "1", kind: "edit", path: "tax.ts" }, false);
  expect(remarks).toEqual([expect.stringContaining("may break callers of taxOn. The search for them was cut short")]);
});

test("a Python method's callers are found", async () => {
  const cart = "class Cart:\n    def total(self):\n        return 1\n";
  const files = {
    "cart.py": cart,
    "pay.py": "from cart import Cart\n\ndef pay(cart: Cart):\n    return cart.total()\n",
  };
  expect(await remarksAfter(files, ["cart.py", cart.replace("(self)", "(self, rate)")])).toEqual([
    expect.stringMatching(/^project-map: Cart\.total has a new signature\. Callers not yet edited: pay\.py:4 in pay/),
  ]);
});
