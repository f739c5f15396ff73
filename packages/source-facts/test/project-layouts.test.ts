import { expect, test } from "vitest";
import { resolveAll } from "./samples.js";

test.each([
  ["vite.config.js", '{ "@cash": path.resolve(__dirname, "src", "money") }'],
  ["vite.config.ts", '{ "@cash": fileURLToPath(new URL("./src/money", import.meta.url)) }'],
  ["vite.config.mts", '[{ find: "@cash", replacement: "/src/money" }]'],
  ["vite.config.ts", '[{ find: /^@cash\\/(.*)/, replacement: "/src/money/$1" }]'],
  ["vitest.config.ts", '{ "@cash/": source + "/money/" }'],
  ["svelte.config.js", '{ "@cash/*": "src/money/*" }'],
  ["build/webpack.base.js", '{ "@cash": path.join(__dirname, "../src/money"), vue$: "vue/dist/vue.js" }'],
])("reads the aliases of %s", async (config, alias) => {
  const files = {
    [config]: `const source = resolve("src");\nexport default defineConfig(() => ({ resolve: { alias: ${alias} } }));`,
    "src/money/format.js": "",
    "src/cart.js": 'import "@cash/format";\nimport "vue";',
  };
  expect(await resolveAll("src/cart.js", files)).toEqual({ "@cash/format": "src/money/format.js", vue: "package vue" });
});

test("an alias holds only below its config, and only if its path is spelled out", async () => {
  const files = {
    "a/vite.config.js": 'export default { alias: { cash: "/../b/money" } }',
    "b/vite.config.js": 'export default { alias: { coin: resolve(elsewhere(), "money") } }',
    "b/money/index.js": "",
    "b/cart.js": 'import "cash";\nimport "coin";',
  };
  expect(await resolveAll("b/cart.js", files)).toEqual({ cash: "package cash", coin: "package coin" });
});

test("the longer of two export patterns wins, and configDir is the extending config's", async () => {
  const files = {
    "kit/package.json": '{ "name": "kit", "exports": { "./*": "./short/*", "./*.js": "./long/*.js" } }',
    "kit/short/a.js": "",
    "kit/long/a.js": "",
    "tsconfig.base.json": `{ "compilerOptions": { "baseUrl": "\${configDir}/src" } }`,
    "app/tsconfig.json": '{ "extends": "../tsconfig.base.json" }',
    "app/src/db.ts": "",
    "app/main.ts": 'import "kit/a.js";\nimport "db";',
  };
  expect(await resolveAll("app/main.ts", files)).toEqual({ "kit/a.js": "kit/long/a.js", db: "app/src/db.ts" });
});

test("follows Cargo's renamed dependencies and a library's own path", async () => {
  const files = {
    "Cargo.toml": '[workspace.dependencies]\nlog = { path = "log", package = "shop-log" }',
    "log/Cargo.toml": '[package]\nname = "shop-log"',
    "log/src/lib.rs": "",
    "store/Cargo.toml": '[package]\nname = "shop-store"',
    "store/src/lib.rs": "",
    "app/Cargo.toml":
      '[package]\nname = "app"\n[lib]\npath = "code/app.rs"\n[dependencies]\nlog.workspace = true\ndb = { path = "../store", package = "shop-store" }',
    "app/code/app.rs": "mod cart;",
    "app/code/tax.rs": "",
    "app/code/cart.rs": "use db::open;\nuse log::warn;\nuse crate::tax::Rate;\nuse super::Shop;",
  };
  expect(Object.values(await resolveAll("app/code/cart.rs", files))).toEqual([
    "store/src/lib.rs",
    "log/src/lib.rs",
    "app/code/tax.rs",
    "app/code/app.rs",
  ]);
  expect(Object.values(await resolveAll("app/code/app.rs", files))).toEqual(["app/code/cart.rs"]);
});

test("a required Go module below our own path is a package", async () => {
  const files = {
    "go.mod": "module github.com/acme/shop\nrequire (\n\tgithub.com/acme/shop/sdk v1.0.0\n)",
    "main.go": 'package main\nimport "github.com/acme/shop/sdk/pay"',
  };
  expect(Object.values(await resolveAll("main.go", files))).toEqual(["package shop/sdk"]);
});

test("a Python service imports its own package, and a namespace package spans projects", async () => {
  const files = {
    "mail/app/__init__.py": "",
    "mail/app/db.py": "",
    "shop/app/db.py": "",
    "libs/tax/pyproject.toml": "",
    "libs/tax/src/acme/tax/__init__.py": "",
    "shop/app/main.py": "import app.db\nfrom acme.tax import rate\nimport acme.other",
  };
  expect(await resolveAll("shop/app/main.py", files)).toEqual({
    "app.db": "shop/app/db.py",
    "acme.tax": "libs/tax/src/acme/tax/__init__.py",
    "acme.other": "package acme",
  });
});

test("a wildcard import does not lead product code to the package's tests", async () => {
  const files = {
    "src/main/cart/Cart.java": "package cart;\npublic class Cart {}",
    "src/test/cart/CartTest.java": "package cart;\nclass CartTest {}",
    "src/main/Shop.java": "package shop;\nimport cart.*;",
  };
  expect(await resolveAll("src/main/Shop.java", files)).toEqual({ "cart.*": "src/main/cart/" });
});
