import { listTree, makeRepo, readText, writeFiles } from "@project-map/test-support";
import { expect, it } from "vitest";
import { reportImpact } from "../../src/host.js";
import { impact, init } from "../../src/index.js";
import { packageJson } from "./ask.js";

const CART = { ...packageJson({ test: "vitest" }), "src/cart.ts": "export const total = 1;\n" };
const USE = 'import { total } from "../src/cart";\ntotal;\n';
const testsOf = (length: number, text: string): Record<string, string> =>
  Object.fromEntries(Array.from({ length }, (_, at) => [`test/cart${at}.test.ts`, text]));

it("runs every changed test, in commands of a length that any shell takes", async () => {
  const cwd = makeRepo(CART);
  const tests = testsOf(150, "\n");
  writeFiles(cwd, tests);
  const found = await impact({ cwd });
  expect(found.commands.flatMap((command) => command.split(" ").slice(3)).sort()).toEqual(Object.keys(tests).sort());
  expect(found.commands).toHaveLength(3);
  expect(found.furtherTests).toEqual([]);

  const lines = reportImpact(found).split("\n");
  const shown = lines.filter((line) => line.startsWith("npx"));
  expect(shown.length).toBeGreaterThan(0);
  expect(shown).toEqual(found.commands.slice(0, shown.length));
  expect(reportImpact(found, 400)).toContain("… and 3 more commands, without which some tests do not run.");
});

it("says how many tests the commands leave out", async () => {
  const cwd = makeRepo({ ...CART, ...testsOf(13, USE) });
  const found = await impact({ cwd, files: ["src/cart.ts"] });
  expect(found.commands).toEqual([`npx vitest run ${found.tests.slice(0, 10).join(" ")}`]);
  expect(found.furtherTests).toEqual(found.tests.slice(10));
  expect(reportImpact(found)).toContain("first 10 tests and every changed one, and may leave out 3 others.");
});

it("names a test that no command is sure to run", async () => {
  const cwd = makeRepo({ ...CART, ...testsOf(1, USE), ...packageJson({ test: "vitest src" }) });
  const found = await impact({ cwd, files: ["src/cart.ts"] });
  const reason = "no script or config of vitest takes it";
  expect(found).toMatchObject({ commands: [], withoutCommand: [{ path: "test/cart0.test.ts", reason }] });
  expect(reportImpact(found)).toContain(`No command is sure to run:\ntest/cart0.test.ts: ${reason}`);
});

it("keeps no setting of a runner's config, and no secret of a script", async () => {
  const password = "Zx81kQp0vT4m";
  const cwd = makeRepo({
    ...packageJson({ test: `DB_PASSWORD=${password} jest` }),
    Makefile: `test:\n\tDB_PASSWORD=${password} pytest --db-password ${password}\n`,
    "tox.ini": `[pytest]\nenv = DB=${password}\n`,
    "jest.config.json": `{"globals":{"db":"${password}"}}`,
    "phpunit.xml": `<phpunit><php><env name="DB" value="${password}"/></php></phpunit>`,
    "test/a.test.js": "\n",
    "test/test_a.py": "\n",
  });
  await init({ cwd });
  const { commands } = await impact({ cwd, files: ["test"] });
  expect(commands.toSorted()).toEqual(["npm test -- test/a.test.js", "python -m pytest test/test_a.py"]);
  const written = listTree(cwd).filter((path) => path.includes(".pi-"));
  expect(written.filter((path) => readText(cwd, path).includes(password))).toEqual([]);
});
