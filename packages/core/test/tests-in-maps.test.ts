import { makeRepo, readText, writeFiles } from "@project-map/test-support";
import { expect, test } from "vitest";
import { init, patch } from "../src/index.js";
import { expectFresh, mapOf } from "./support/fresh.js";

const testsOf = (cwd: string) => /^- tests: (.*)/m.exec(readText(cwd, ".pi-map.md"))?.[1];
const commandOf = (cwd: string, dir: string) => /^- test: (.*)/m.exec(readText(cwd, mapOf(dir)))?.[1];
const isTests = (cwd: string, dir: string) => /## role\nTests/.test(readText(cwd, mapOf(dir)));

test("an environment's settings and specifications in prose are no tests, until code joins them", async () => {
  const cwd = makeRepo({
    "src/cart.ts": "export const cart = 1;\n",
    "config/packages/test/doctrine.php": "<?php\nreturn [];\n",
    "config/routes/test/routes.yaml": "a: 1\n",
    "config/test/database.yml": "a: 1\n",
    "deploy/overlays/test/kustomization.yaml": "a: 1\n",
    "openspec/changes/search/specs/spec.md": "# Search\n",
    "specs/001-cart/spec.md": "# Cart\n",
  });
  await init({ cwd });
  const dirs = [
    "config/packages/test",
    "config/routes/test",
    "config/test",
    "deploy/overlays/test",
    "specs",
    "specs/001-cart",
  ];
  expect(dirs.filter((dir) => isTests(cwd, dir))).toEqual([]);
  expect(testsOf(cwd)).toBeUndefined();

  const code = { "specs/cart.js": "it('adds', () => {});\n", "config/test/load.js": "it('loads', () => {});\n" };
  writeFiles(cwd, code);
  await patch({ cwd, files: Object.keys(code) });
  expect(dirs.filter((dir) => isTests(cwd, dir))).toEqual(["config/test", "specs"]);
  await expectFresh(cwd);
});

test("each application's map has the command that its own scripts or the wrapper above give", async () => {
  const scripts = (all: object) => JSON.stringify({ scripts: all });
  const cwd = makeRepo({
    "pnpm-lock.yaml": "",
    "web/package.json": scripts({ "test:e2e": "playwright test", "test:unit": "vitest" }),
    "admin/package.json": scripts({ test: 'echo "no test specified" && exit 1', "test:unit": "vitest" }),
    "site/package.json": scripts({ "test:e2e": "playwright test" }),
    "shop/composer.json": scripts({ tests: "phpunit tests/" }),
    "services/api/build.gradle": "plugins { id 'java' }\n",
    "services/api/src/main/java/Api.java": "class Api {}\n",
  });
  await init({ cwd });
  expect(["web", "admin", "site", "shop", "services/api"].map((dir) => commandOf(cwd, dir))).toEqual([
    "cd web && pnpm run test:unit",
    "cd admin && pnpm run test:unit",
    undefined,
    "cd shop && composer tests",
    undefined,
  ]);
  writeFiles(cwd, { gradlew: "#!/bin/sh\n" });
  await patch({ cwd, files: ["gradlew"] });
  expect(commandOf(cwd, "services/api")).toBe("cd services/api && ../../gradlew test");
  await expectFresh(cwd);
});
