import { NO_FACTS } from "@project-map/core-model";
import { expect, test } from "vitest";
import { readSample } from "./read-sample.js";

test("package.json gives no version and no script body", async () => {
  const json = {
    name: "@acme/cart",
    version: "1.2.3",
    description: "<b>🛒 Prices a basket</b>. Fast.",
    bin: "bin/cart.js",
    exports: { ".": { types: "./dist/index.d.ts", default: "./dist/index.js" }, "./package.json": "./package.json" },
    files: ["./dist/", "!**/.pi-map*"],
    scripts: { build: "tsc", test: "vitest run" },
    dependencies: { ajv: "^8.0.0" },
  };
  expect(await readSample("package.json", JSON.stringify(json))).toEqual({
    ...NO_FACTS,
    testSetup: expect.objectContaining({
      invocations: [{ runner: "vitest", env: [], program: ["vitest", "run"], flags: [], filters: [] }],
    }),
    imports: [
      { specifier: "./dist/index.js", entry: true },
      { specifier: "./bin/cart.js", entry: true },
    ],
    provides: ["npm:@acme/cart"],
    manifest: {
      ecosystem: "npm",
      name: "@acme/cart",
      description: "Prices a basket",
      bins: [{ name: "cart", specifier: "./bin/cart.js" }],
      scripts: ["build", "test"],
      runner: "npm run",
      test: { command: "npm test" },
      published: ["dist", "dist/**", "!**/.pi-map*", "!**/.pi-map*/**"],
      resolution: { exports: { ".": ["./dist/index.js", "./dist/index.d.ts"], "./package.json": ["./package.json"] } },
    },
  });
});

test.each([
  [{ name: "a" }, { name: "a", published: ["**"] }],
  [{ name: "a", private: true }, { name: "a" }],
  [{ scripts: { test: 'echo "Error: no test specified" && exit 1' } }, { scripts: ["test"], runner: "npm run" }],
  [
    { packageManager: "pnpm@10.0.0", scripts: { test: "vitest run -c e2e.config.ts" } },
    { scripts: ["test"], runner: "pnpm run", test: { command: "pnpm test" } },
  ],
  [{ name: 5, bin: [1], scripts: "x", exports: 3 }, {}],
  [null, {}],
])("package.json %j", async (json, manifest) => {
  expect((await readSample("package.json", JSON.stringify(json))).manifest).toEqual({ ecosystem: "npm", ...manifest });
});

test("a broken package.json keeps what can be read", async () => {
  const { problem, provides } = await readSample("package.json", '{ "name": "a"', '"private": true }');
  expect({ problem, provides }).toEqual({ problem: "syntax error at line 2: Comma expected", provides: ["npm:a"] });
});

test("tsconfig may have comments and trailing commas", async () => {
  const text =
    '{ // base\n"extends": "./base", "compilerOptions": { "strict": true, "paths": { "@/*": ["src/*"], } } }';
  expect(await readSample("tsconfig.build.json", text)).toEqual({
    ...NO_FACTS,
    manifest: { ecosystem: "tsconfig", resolution: { extends: ["./base"], paths: { "@/*": ["src/*"] } } },
  });
});
