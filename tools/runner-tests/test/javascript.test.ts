import { it } from "vitest";
import { checkCommands, type TestFile } from "../src/check-commands.js";

/** Only a test that gets the variable from its script can pass. */
const testWith =
  (head: string, variable?: string): TestFile =>
  (passes, message) =>
    `${head}\nit("adds", () => {\n${variable ? `  if (!process.env.${variable}) throw new Error("no variable");\n` : ""}` +
    `  if (!${passes}) throw new Error("failed:" + "${message}");\n});\n`;
const packageJson = (scripts: object, rest: object = {}): Record<string, string> => ({
  "package.json": JSON.stringify({ private: true, scripts, ...rest }),
});
const VITEST = 'import { it } from "vitest";';

it("Vitest with two configs, beside Playwright", () => {
  checkCommands({
    files: {
      ...packageJson(
        {
          "test:unit": "UNIT=1 vitest --dir ./src --passWithNoTests",
          "test:db": "DB=1 vitest -c vitest.db.config.js",
          "test:e2e": "playwright test",
        },
        { type: "module" },
      ),
      "vite.config.js": "export default { test: {} };\n",
      "vitest.db.config.js": 'export default { test: { include: ["db/*.test.js"] } };\n',
      "playwright.config.js": 'export default { testDir: "./e2e" };\n',
    },
    tests: {
      "src/[id]/cart.test.js": testWith(VITEST, "UNIT"),
      "db/store.test.js": testWith(VITEST, "DB"),
      "e2e/(shop)/pay.spec.js": testWith('import { test as it } from "@playwright/test";'),
    },
  });
});

it("Jest with ES modules, and a config of its own for end-to-end tests", () => {
  checkCommands({
    files: {
      ...packageJson(
        {
          test: "NODE_OPTIONS=--experimental-vm-modules jest",
          "test:e2e": 'E2E="$HOME" jest --config ./test/jest-e2e.json',
        },
        { type: "module", jest: { rootDir: "src", transform: {} } },
      ),
      "test/jest-e2e.json": '{"rootDir":".","testRegex":".e2e-spec.cjs$"}',
    },
    tests: {
      "src/[id]/cart.spec.js": testWith('import "node:os";'),
      "test/app.e2e-spec.cjs": testWith("", "E2E"),
    },
  });
});

it("Mocha and Node's own runner", () => {
  checkCommands({
    files: {
      ...packageJson({
        test: "npm run mocha && NODE=1 node --test src",
        mocha: "mocha --require ./setup.js 'test/**/*.js'",
      }),
      "setup.js": 'process.env.SETUP = "1";\n',
    },
    tests: {
      "test/cart.test.js": testWith("", "SETUP"),
      "src/tax.test.js": testWith('const { it } = require("node:test");', "NODE"),
    },
  });
});
