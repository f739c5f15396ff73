import { existsSync } from "node:fs";
import { join } from "node:path";
import { makeRepo, makeTree, writeFiles } from "@project-map/test-support";
import { expect, test, vi } from "vitest";
import { createPause } from "../src/base/pacer.js";
import { impact, refs } from "../src/index.js";

const USES = 2000;
const CART = "class Cart:\n  def total(self):\n    return 1\n";
const callers = Array.from({ length: USES }, (_, at) => `def f${at}(cart: Cart):\n  cart.total()\n`);
const SHOP = { "cart.py": CART, "web.py": `from cart import Cart\n${callers.join("")}` };

/** A signal that is raised while it is looked at for the given time. */
function abortAt(look: number): AbortSignal {
  const controller = new AbortController();
  const { signal } = controller;
  let looks = 0;
  vi.spyOn(signal, "throwIfAborted").mockImplementation(() => {
    if (++looks === look) controller.abort(new Error("Stopped"));
    if (signal.aborted) throw signal.reason;
  });
  return signal;
}

test.each([
  ["refs", (options) => refs({ ...options, name: "total" }), { uses: { length: USES } }],
  ["impact", (options) => impact(options), { affected: [{ path: "web.py", line: 3, certain: true }] }],
])("%s can be stopped among the uses in one file, and then answers", async (_, ask, answer) => {
  const cwd = makeRepo(SHOP);
  writeFiles(cwd, { "cart.py": CART.replace("1", "2") });
  await expect(ask({ cwd, signal: abortAt(USES / 2) })).rejects.toThrow("Stopped");
  expect(existsSync(join(cwd, ".pi-project-map/cache/lock"))).toBe(false);
  expect(await ask({ cwd })).toMatchObject(answer);
});

test("a loop that pauses lets a timer raise its signal", async () => {
  const controller = new AbortController();
  const pause = createPause(controller.signal);
  setTimeout(() => controller.abort(new Error("Stopped")));
  const loop = async () => {
    for (;;) await pause();
  };
  await expect(loop()).rejects.toThrow("Stopped");
});

test.each([
  ["Cart.kt", "class Cart : Cart.Listener {\n  interface Listener\n  fun total() {}\n  fun pay() { total() }\n}\n"],
  ["cart.py", "class Cart(Cart.Base):\n  class Base: pass\n  def total(self): pass\n  def pay(self): self.total()\n"],
])("refs answers for a class in %s that derives from its own member", async (path, text) => {
  const { uses } = await refs({ cwd: makeTree({ [path]: text }), name: "total" });
  expect(uses).toMatchObject([{ line: 4, in: "Cart.pay", certain: true }]);
});

test("a file of equal lines with many changes counts whole", async () => {
  const write = (every: number) =>
    `def total():\n${Array.from({ length: 20_000 }, (_, at) => (at % every ? "  a\n" : "  b\n")).join("")}`;
  const cwd = makeRepo({ "cart.py": write(2), "web.py": "import cart\n" });
  writeFiles(cwd, { "cart.py": write(3) });
  expect(await impact({ cwd })).toMatchObject({ whole: ["cart.py"], affected: [{ path: "web.py" }] });
});

const filesOf = (count: number, write: (at: number) => [string, string]) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => write(at)));
const barrelOf = (count: number) => Array.from({ length: count }, (_, at) => `export * from "./m${at}";\n`).join("");

/** Each has `count` certain calls of `total`. */
const BARRELS: Record<string, (count: number) => Record<string, string>> = {
  "a barrel whose files import from it": (count) => ({
    ...filesOf(count, (at) => [`m${at}.ts`, 'import { total } from "./index";\ntotal();\n']),
    [`m${count}.ts`]: "export function total() {}\n",
    "index.ts": barrelOf(count + 1),
  }),
  "a barrel that is asked for a name of each file": (count) => ({
    ...filesOf(count, (at) => [`m${at}.ts`, `export class C${at} {\n  total() {}\n}\n`]),
    ...filesOf(count, (at) => [`u${at}.ts`, `import { C${at} } from "./index";\nnew C${at}().total();\n`]),
    "index.ts": barrelOf(count),
  }),
  "a chain of barrels": (count) => ({
    "m0.ts": "export function total() {}\n",
    ...filesOf(count, (at) => [`m${at + 1}.ts`, `export * from "./m${at}";\n`]),
    ...filesOf(count, (at) => [`u${at}.ts`, `import { total } from "./m${at}";\ntotal();\n`]),
  }),
};

test.each(Object.entries(BARRELS))(
  "refs takes four times the steps for four times the files of %s",
  async (_, write) => {
    const stepsFor = async (count: number) => {
      // The signal is looked at each time that a file's facts are.
      const signal = abortAt(Number.POSITIVE_INFINITY);
      const { uses } = await refs({ cwd: makeTree(write(count)), name: "total", signal });
      expect(uses.filter(({ certain, kind }) => certain && kind === "code")).toHaveLength(count);
      return vi.mocked(signal.throwIfAborted).mock.calls.length;
    };
    expect((await stepsFor(120)) / (await stepsFor(30))).toBeLessThan(5);
  },
);

test("a name is found from every side of a cycle of barrels", async () => {
  const cwd = makeTree({
    "a.ts": 'export * from "./b";\nexport * from "./cart";\n',
    "b.ts": 'export * from "./a";\n',
    "cart.ts": "export function total() {}\n",
    "u1.ts": 'import { total } from "./a";\n',
    "u2.ts": 'import { total } from "./b";\n',
  });
  const { uses } = await refs({ cwd, name: "total" });
  expect(uses).toMatchObject([
    { path: "u1.ts", certain: true },
    { path: "u2.ts", certain: true },
  ]);
});

test("a wide barrel gives the first of its files that has the name, also one behind another barrel", async () => {
  const cwd = makeTree({
    ...filesOf(30, (at) => [`m${at}.ts`, `export const x${at} = 1;\n`]),
    "m5.ts": 'export * from "./cart";\n',
    "m9.ts": 'export { pay as settle } from "./cart";\nexport function total() {}\n',
    "cart.ts": "export function total() {}\nexport function pay() {}\n",
    "index.ts": barrelOf(30),
    "web.ts": 'import { total, settle } from "./index";\ntotal();\nsettle();\n',
  });
  const linesOf = async (name: string) =>
    (await refs({ cwd, name, definedIn: "cart.ts" })).uses.flatMap(({ path, line, certain }) =>
      certain && path === "web.ts" ? [line] : [],
    );
  expect([await linesOf("total"), await linesOf("pay")]).toEqual([
    [1, 2],
    [1, 3],
  ]);
});
