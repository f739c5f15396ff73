import { expect, test } from "vitest";
import { readSample } from "./read-sample.js";

async function listImports(path: string, ...lines: string[]): Promise<string[]> {
  const { imports } = await readSample(path, ...lines);
  return imports.map(({ specifier, bindings = [], reexport }) => {
    const names = bindings.map(({ name, as }) => (as ? `${name} as ${as}` : name));
    return `${reexport ? "export" : "import"} ${specifier}: ${names.join(", ")}`;
  });
}

test("a declaration has its lines, from its comment or decorator to its end", async () => {
  const { symbols } = await readSample(
    "store.ts",
    "/** Keeps",
    " * things. */",
    "@Injectable()",
    "export class Store extends mix(lib.Base<string>, Logs) implements io.Closable<Store> {",
    "  // eslint-disable-next-line",
    "  #drop() {",
    "  }",
    "  find(id: string): Thing;",
    "  find(id: unknown) {",
    "  }",
    "}",
    "export const a = 1,",
    "  api = {",
    "    load() {},",
    "  };",
    "interface Closable extends Base<string> {",
    "  close(): void;",
    "}",
  );
  expect(symbols.map(({ name, start, line, end }) => `${name} ${start ?? ""}:${line}:${end}`)).toEqual([
    "Store 1:4:11",
    "#drop 5:6:7",
    "find :8:8",
    "find :9:10",
    "a :12:12",
    "api :13:15",
    "load :14:14",
    "Closable :16:18",
    "close :17:17",
  ]);
  expect(symbols.flatMap(({ bases }) => (bases ? [bases] : []))).toEqual([
    ["mix", "lib.Base", "Logs", "io.Closable"],
    ["Base"],
  ]);
});

test("a component spans its file, and owns the methods of its options", async () => {
  const lines = ["<script>", "export default { methods: {", "  save() {} } };", "</script>", "<template />", ""];
  const { symbols } = await readSample("user-card.vue", ...lines);
  expect(symbols).toMatchObject([
    { name: "UserCard", line: 1, end: 5, default: true },
    { name: "save", owner: "UserCard", line: 3, end: 3 },
  ]);
});

test.each([
  ["export default function go() {}", "go"],
  ["export default class {}", "userCard"],
  ["export default interface Card {}", "Card"],
  ["const a = 1, b = 2; export default b;", "b"],
  ["const a = 1, b = 2; export { a, b as default };", "b"],
  ["function Card() {} export default connect(Card);", "Card"],
  ["function go() {} module.exports = go; exports.other = 1;", "go"],
  ["const app = (module.exports = {});", "app"],
  ["class Card {} export = Card;", "Card"],
])("the default export of %j is %s", async (text, name) => {
  const { symbols } = await readSample("user-card.ts", text);
  expect(symbols.filter((symbol) => symbol.default)).toMatchObject([{ name, exported: true }]);
});

test("ES modules say what they take and what they pass on", async () => {
  const imports = await listImports(
    "index.ts",
    'import a, { b, c as d, type E } from "./a"; import * as f from "./f"; import "./g";',
    'export * from "./h"; export * as i from "./h"; export { default, j as k, default as L } from "./j";',
    'export { d as m }; import n = require("./n"); type O = import("./o").P.Q;',
  );
  expect(imports).toEqual([
    "import ./a: default as a, b, c as d, E",
    "export ./a: c as m",
    "import ./f: * as f",
    "import ./g: ",
    "export ./h: *, * as i",
    "export ./j: default, j as k, default as L",
    "import ./n: * as n",
    "import ./o: P",
  ]);
});

test("so do require and dynamic imports, inside functions too", async () => {
  const imports = await listImports(
    "index.js",
    'const a = require("./a"), { b, c: d, e = 1 } = require("./b"), f = require("./f").g;',
    'async function load() { const { h } = await import("./h"); (await import("./i")).i(); require("./j").j(); }',
    'import("./k").then(({ default: K }) => K); const later = import("./l");',
    'module.exports = { d, m: require("./m").n, ...require("./o") };',
  );
  expect(imports).toEqual([
    "import ./a: * as a",
    "import ./b: b, c as d, e",
    "export ./b: c as d",
    "import ./f: g as f",
    "import ./h: h",
    "import ./i: i",
    "import ./j: j",
    "import ./k: default as K",
    "import ./l: ",
    "import ./m: n",
    "export ./m: n as m",
    "export ./o: *",
  ]);
});
