import type { Files } from "@project-map/test-support";
import { expect, it } from "vitest";
import { commandsFor, packageJson } from "./ask.js";

const TEST = "src/a.test.ts";
const vitestConfig = (test: string): string =>
  `import { defineConfig } from "vitest/config";\nexport default defineConfig({ test: ${test} });\n`;

it.each([
  ["TZ=UTC jest", `TZ=UTC npx jest ${TEST}`],
  ['cross-env NODE_OPTIONS="--a --b" jest --coverage -i', `NODE_OPTIONS='--a --b' npx jest ${TEST} -i`],
  ["export TZ=UTC && tsc && vitest --watch --passWithNoTests", `TZ=UTC npx vitest run ${TEST}`],
  ["vitest run --environment jsdom -t fast src", `npx vitest run ${TEST} --environment jsdom`],
  ["vitest --dir ./src", `npx vitest run --dir ./src ${TEST}`],
  ["dotenv -e .env.test -- jest", `npx dotenv -e .env.test -- jest ${TEST}`],
  [
    "node --experimental-vm-modules node_modules/jest/bin/jest.js",
    `node --experimental-vm-modules node_modules/jest/bin/jest.js ${TEST}`,
  ],
  ["nyc --reporter text mocha -r tsx 'src/**/*.test.ts'", `npx mocha ${TEST} -r tsx`],
  ["node --import tsx --test src/**/*.test.ts", `node --import tsx --test ${TEST}`],
  ["bun test --preload ./setup.ts", `bun test --preload ./setup.ts ./${TEST}`],
  ["react-scripts test --env=jsdom", `npx react-scripts test --watchAll=false ${TEST} --env=jsdom`],
  ['NODE_OPTIONS="$NODE_OPTIONS --a" jest', `npm test -- ${TEST}`],
  ["DATABASE_URL=postgres://shop:Zx81kQp0vT4m@db/shop vitest", `npm test -- --run ${TEST}`],
  ["./run-tests.sh", "npm test"],
  ["tsc && mocha dist/**/*.test.js", "npm test"],
  ["jest lib", "none: no script or config of jest takes it"],
  ["jest --testPathIgnorePatterns src", "none: no script or config of jest takes it"],
  ["jest -c missing.js", "none: only running the config of jest would tell whether it takes this file"],
  ["eslint . && go test ./...", "none: no manifest, config or test target is known to run it"],
  ["pnpm -r test", "none: no manifest, config or test target is known to run it"],
])("the script %s gives %s", async (test, command) => {
  expect(await commandsFor(packageJson({ test }), TEST)).toEqual([command]);
});

it.each<[string, Files, string]>([
  [
    "a script that another starts",
    packageJson({ test: "TZ=UTC npm run unit -- -i", unit: "jest" }),
    `TZ=UTC npx jest ${TEST} -i`,
  ],
  ["the narrower script", packageJson({ test: "jest", "test:db": "DB=1 jest src" }), `DB=1 npx jest ${TEST}`],
  [
    "no script that waits for a person",
    packageJson({ debug: "A=1 vitest --ui", unit: "vitest" }),
    `npx vitest run ${TEST}`,
  ],
  ["the lock file's manager", { ...packageJson({ test: "jest" }), "pnpm-lock.yaml": "" }, `pnpm exec jest ${TEST}`],
  ["a dependency alone", packageJson({}, { devDependencies: { vitest: "4" } }), `npx vitest run ${TEST}`],
  [
    "the runner that it imports",
    { ...packageJson({ test: "jest" }), [TEST]: 'import test from "node:test";\n' },
    `node --test ${TEST}`,
  ],
  ["Deno's task", { "deno.json": '{"tasks":{"test":"deno test -A"}}' }, `deno test -A ${TEST}`],
  [
    "no runner that its config keeps from it",
    {
      ...packageJson({ test: "vitest" }),
      "vite.config.ts": vitestConfig('{ exclude: [...defaultExclude, "src/**"] }'),
    },
    "none: no script or config of vitest takes it",
  ],
  [
    "no runner whose globs are computed",
    { ...packageJson({ test: "vitest" }), "vitest.config.ts": vitestConfig("{ include: findTests() }") },
    "none: only running the config of vitest would tell whether it takes this file",
  ],
  [
    "the script that leaves a variable of its config unset",
    {
      ...packageJson({ test: "BUILD=1 vitest", unit: "vitest" }),
      "vitest.config.ts": vitestConfig('{ exclude: [...(!!process.env.BUILD ? ["src/**"] : [])] }'),
    },
    `npx vitest run ${TEST}`,
  ],
  [
    "the script above a package that only depends on the runner",
    { ...packageJson({ test: "TZ=UTC jest src" }), "src/package.json": '{"devDependencies":{"jest":"30"}}' },
    `TZ=UTC npx jest ${TEST}`,
  ],
  [
    "Playwright if it asks its fixtures for a page",
    {
      ...packageJson({ test: "vitest" }),
      "playwright.config.ts": "export default {};\n",
      [TEST]: 'import { test } from "./fixtures";\ntest("in", async ({ page }) => {});\n',
    },
    `npx playwright test ${TEST}`,
  ],
  [
    "no runner that is merely installed",
    packageJson({ test: "jest lib" }, { devDependencies: { vitest: "4" } }),
    "none: no script or config of jest takes it",
  ],
  [
    "the script of its project",
    {
      ...packageJson({ "test:a": "A=1 vitest --project a", "test:b": "B=1 vitest --project b" }),
      "vitest.config.ts": vitestConfig('{ projects: [{ test: { name: "a", dir: "lib" } }, { test: { name: "b" } }] }'),
    },
    `B=1 npx vitest run ${TEST} --project b`,
  ],
  [
    "the config that a wrapper is given",
    {
      ...packageJson({ test: "jest" }),
      "jest.config.js": 'const own = { roots: ["<rootDir>/lib"] };\nmodule.exports = withNext(own);\n',
      "jest.src.config.js": 'module.exports = { testMatch: ["<rootDir>/src/**/*.test.ts"] };\n',
    },
    `npx jest -c jest.src.config.js ${TEST}`,
  ],
])("a test gets %s", async (_, files, command) => {
  expect(await commandsFor(files, TEST)).toEqual([command]);
});

it("gives each test to the runner and the config that take it", async () => {
  const files = {
    ...packageJson({ test: "vitest" }),
    "browser/login.spec.ts": 'import { test } from "./fixtures";\ntest("in", async ({ page }) => {});\n',
    "playwright.config.ts": 'export default { testDir: "./browser" };\n',
    "cypress.config.ts": 'export default { e2e: { specPattern: "cypress/*.spec.ts" } };\n',
    "vitest.config.ts": vitestConfig("{ include: ['**/*.spec.[tj]s'], exclude: ['./demo/**'] }"),
    "vitest.config.e2e.ts": vitestConfig('{ coverage: { include: ["src/**"] }, include: ["./demo/**/*.spec.[tj]s"] }'),
  };
  const tests = ["browser/login", "cypress/a", "cypress/b", "demo/build", "src/cart"].map((stem) => `${stem}.spec.ts`);
  expect((await commandsFor(files, ...tests)).toSorted()).toEqual([
    "npx cypress run --spec cypress/a.spec.ts,cypress/b.spec.ts",
    "npx playwright test browser/login.spec.ts",
    "npx vitest run -c vitest.config.e2e.ts demo/build.spec.ts",
    "npx vitest run src/cart.spec.ts",
  ]);
});

it("runs a workspace's tests by their own package, or by the root's projects", async () => {
  const files = {
    ...packageJson({ test: "vitest" }),
    "yarn.lock": "",
    "vitest.config.ts": vitestConfig('{ projects: ["packages/*"] }'),
    "apps/api/package.json": '{"scripts":{"test":"jest"}}',
    "packages/tax/package.json": "{}",
    "tools/package.json": "{}",
  };
  const tests = ["apps/api/a.test.ts", "packages/tax/b.test.ts", "tools/c.test.ts"];
  expect((await commandsFor(files, ...tests)).toSorted()).toEqual([
    "(cd apps/api && yarn jest a.test.ts)",
    "none: no script or config of vitest takes it",
    "yarn vitest run packages/tax/b.test.ts",
  ]);
});

it.each([
  ["vitest", "$(reboot).test.ts", "npx vitest run '$(reboot).test.ts'"],
  ["vitest", "it's.test.ts", "npx vitest run 'it'\\''s.test.ts'"],
  ["jest", "app/[id]/a.test.ts", "npx jest 'app/\\[id\\]/a.test.ts'"],
  ["jest", "a  b.test.ts", "none: its path cannot be written on one line"],
])("%s is given %s as one word", async (runner, test, command) => {
  expect(await commandsFor(packageJson({ test: runner }), test)).toEqual([command]);
});
