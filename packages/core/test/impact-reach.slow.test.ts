import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { makeRepo, makeTree, writeFiles } from "@project-map/test-support";
import { describe, expect, it } from "vitest";
import { impact, init, patch, validate } from "../src/index.js";

type Files = Record<string, string>;

/** Tests that only resemble the change are the business of the ranking, and not of these tests. */
const LIKENESS = /^(has words like|has a path like|is named like)/;

async function reasonsIn(cwd: string, ...files: string[]): Promise<Files> {
  const { reasons } = await impact({ cwd, files });
  return Object.fromEntries(Object.entries(reasons).filter(([, reason]) => !LIKENESS.test(reason)));
}

const testsFor = async (files: Files, path: string): Promise<string[]> =>
  Object.keys(await reasonsIn(makeTree(files), path)).sort();

const affectedIn = async (cwd: string, ...files: string[]): Promise<string[]> =>
  (await impact({ cwd, files })).affected.map(({ path }) => path).sort();

const JS_TEST = 'test("works", () => {});\n';
const fixture = (head: string, body = "return 1", options = ""): string =>
  `@pytest.fixture${options}\ndef ${head}:\n    ${body}\n\n`;

describe("pytest's fixtures", () => {
  const CONFTEST = `import pytest\nfrom depot.storage import open_pool\n\n${fixture("pool()", "return open_pool()")}${fixture("_ledger(pool)", "return pool", '(name="ledger")')}${fixture("clock()")}`;
  const FILES = {
    "depot/__init__.py": "",
    "depot/storage.py": "def open_pool():\n    return [1]\n",
    "tests/conftest.py": CONFTEST,
    "tests/test_a.py": "def test_a(pool):\n    pass\n",
    "tests/test_b.py": "class TestB:\n    def test_b(self, ledger):\n        pass\n",
    "tests/test_c.py": 'import pytest\npytestmark = pytest.mark.usefixtures("pool")\ndef test_c():\n    pass\n',
    "tests/test_d.py": "def test_d(clock, pool=None):\n    pass\n",
    "tests/test_e.py": 'import pytest\n@pytest.mark.parametrize("n,pool", [(1, 2)])\ndef test_e(n, pool):\n    pass\n',
    "tests/fake/conftest.py": `import pytest\n${fixture("pool()")}`,
    "tests/fake/test_f.py": "def test_f(ledger):\n    pass\n",
    "tests/wide/conftest.py": `import pytest\n${fixture("pool(pool)")}${fixture("fill(pool)", "pass", "(autouse=True)")}`,
    "tests/wide/test_g.py": "def test_g():\n    pass\n",
  };

  it("lead to the tests that get them, and not to those that get an override", async () => {
    expect(await reasonsIn(makeTree(FILES), "depot/storage.py")).toEqual({
      "tests/test_a.py": "uses the fixture pool, which uses open_pool",
      "tests/test_b.py": "uses the fixture ledger, and so pool, which uses open_pool",
      "tests/test_c.py": "uses the fixture pool, which uses open_pool",
      "tests/wide/test_g.py": "runs with the autouse fixture fill, and so pool, which uses open_pool",
    });
  });

  it("are told apart in an edited conftest, whose hooks and loose code reach every test below it", async () => {
    const cwd = makeRepo(FILES);
    writeFiles(cwd, { "tests/conftest.py": CONFTEST.replace("return 1", "return 2") });
    expect(await reasonsIn(cwd)).toEqual({ "tests/test_d.py": "uses the fixture clock, which changed" });
    writeFiles(cwd, { "tests/conftest.py": CONFTEST.replace(fixture("clock()"), "") });
    expect(await reasonsIn(cwd)).toEqual({ "tests/test_d.py": "uses the fixture clock, which was removed" });
    writeFiles(cwd, {
      "tests/conftest.py": CONFTEST,
      "tests/fake/conftest.py": `${FILES["tests/fake/conftest.py"]}def pytest_runtest_setup(item):\n    pass\n`,
    });
    expect(await reasonsIn(cwd)).toEqual({
      "tests/fake/test_f.py": "runs with pytest_runtest_setup of tests/fake/conftest.py, which changed",
    });
    expect(Object.keys(await reasonsIn(cwd, "tests/conftest.py"))).toHaveLength(7);
  });

  it.each([
    ['pytest_plugins = ["tests.fixtures.db"]\n', "tests/fixtures/db.py"],
    ["from tests.fixtures.db import *\n", "tests/fixtures/db.py"],
    ['pytest_plugins = "depot.plugin"\n', "depot/plugin.py"],
  ])("are found through %s", async (conftest, plugin) => {
    const { "depot/storage.py": storage, "tests/test_a.py": a, "tests/test_d.py": d } = FILES;
    const files = { "depot/__init__.py": "", "depot/storage.py": storage, "tests/test_a.py": a, "tests/test_d.py": d };
    expect(await testsFor({ ...files, "conftest.py": conftest, [plugin]: CONFTEST }, "depot/storage.py")).toEqual([
      "tests/test_a.py",
    ]);
  });
});

describe("set-up files", () => {
  const SUPPORT = {
    "package.json": "{}",
    "support/boot.js": 'import { canned } from "./canned.js";\nglobalThis.reply = canned;\n',
    "support/canned.js": "export const canned = 1;\n",
    "test/a.test.js": JS_TEST,
  };

  it.each<Files>([
    { "vitest.config.ts": 'export default { test: { setupFiles: resolve(__dirname, "support", "boot") } };\n' },
    { "vite.config.ts": 'const boot = "./support/boot.js";\nexport default { test: { globalSetup: [boot] } };\n' },
    { "jest.config.js": 'module.exports = { setupFilesAfterEnv: ["<rootDir>/support/boot.js"] };\n' },
    { "jest.config.json": '{"setupFiles": ["./support/boot.js"]}' },
    { "package.json": '{"jest": {"setupFiles": ["<rootDir>/support/boot.js"]}}' },
    { "package.json": '{"scripts": {"test": "mocha --require support/boot.js"}}' },
    { ".mocharc.yml": "require:\n  - support/boot.js\n" },
    { ".mocharc.json": '{"require": "./support/boot"}' },
    { ".mocharc.cjs": 'module.exports = { file: ["support/boot.js"] };\n' },
    { "playwright.config.ts": 'export default { testDir: "test", globalSetup: require.resolve("./support/boot") };\n' },
  ])("and their imports reach the tests of %j", async (config) => {
    expect(await reasonsIn(makeTree({ ...SUPPORT, ...config }), "support/canned.js")).toEqual({
      "test/a.test.js": "runs with the set-up file support/boot.js, which loads what changed",
    });
  });

  it("reach no test of another config or runner, and none from a comment", async () => {
    const files = {
      ...SUPPORT,
      "vitest.config.ts": 'export default { test: { setupFiles: ["support/boot.js"], exclude: ["slow/**"] } };\n',
      "slow/b.test.js": JS_TEST,
      "e2e/c.spec.js": `import { test } from "@playwright/test";\n${JS_TEST}`,
      "web/jest.config.js": '// setupFiles: ["../support/boot.js"]\nmodule.exports = {};\n',
      "web/d.test.js": JS_TEST,
    };
    expect(await testsFor(files, "support/boot.js")).toEqual(["test/a.test.js"]);
  });

  it.each<[string, string, Files]>([
    [
      "tests/boot.php",
      "tests/CartTest.php",
      {
        "phpunit.xml": '<phpunit bootstrap="tests/boot.php"/>',
        "tests/boot.php": "<?php\nputenv('A=1');\n",
        "tests/CartTest.php": "<?php\nclass CartTest extends TestCase {}\n",
      },
    ],
    [
      "spec/support/clock.rb",
      "spec/cart_spec.rb",
      {
        ".rspec": "--color\n--require spec_helper\n",
        "spec/spec_helper.rb": 'Dir[File.join(__dir__, "support/**/*.rb")].each { |f| require f }\n',
        "spec/support/clock.rb": "NOW = 1\n",
        "spec/cart_spec.rb": 'describe "x" do\nend\n',
      },
    ],
    [
      "shop/db.go",
      "shop/cart_test.go",
      {
        "go.mod": "module x\n",
        "shop/db.go": "package shop\n\nfunc Open() {}\n",
        "shop/main_test.go": "package shop\n\nfunc TestMain(m *testing.M) { Open() }\n",
        "shop/cart_test.go": "package shop\n\nfunc TestCart(t *testing.T) {}\n",
        "web/page_test.go": "package web\n\nfunc TestPage(t *testing.T) {}\n",
      },
    ],
    [
      "test/test_helper.exs",
      "test/cart_test.exs",
      { "test/test_helper.exs": "ExUnit.start()\n", "test/cart_test.exs": "defmodule CartTest do\nend\n" },
    ],
    [
      "Shop.Tests/Boot.cs",
      "Shop.Tests/CartTests.cs",
      {
        "Shop.Tests/Shop.Tests.csproj": "<Project/>",
        "Shop.Tests/Boot.cs": "static class Boot { [ModuleInitializer] internal static void Start() {} }\n",
        "Shop.Tests/CartTests.cs": "class CartTests { [Fact] public void Adds() {} }\n",
      },
    ],
  ])("lead from %s to %s", async (changed, test, files) => {
    expect(await testsFor(files, changed)).toEqual([test]);
  });
});

describe("mocks", () => {
  const FILES = {
    "package.json": '{"devDependencies": {"jest": "29"}}',
    "__mocks__/axios.js": "exports.get = () => 1;\n",
    "src/radio.js": "exports.listen = () => 1;\n",
    "src/__mocks__/radio.js": "exports.listen = () => 2;\n",
    "src/news.js": 'const axios = require("axios");\nexports.load = () => axios.get();\n',
    "test/a.test.js": `jest.mock("../src/radio");\n${JS_TEST}`,
    "test/b.test.js": `jest.mock("../src/radio", () => ({}));\n${JS_TEST}`,
    "test/c.test.js": `vi.mock(import("../src/radio.js"));\n${JS_TEST}`,
    "test/d.test.js": `// jest.mock("../src/radio");\nconst { load } = require("../src/news");\n${JS_TEST}`,
  };

  it("in __mocks__ reach the tests that load them", async () => {
    const cwd = makeTree(FILES);
    const reason = "loads the mock src/__mocks__/radio.js";
    expect(await reasonsIn(cwd, "src/__mocks__/radio.js")).toEqual({
      "test/a.test.js": reason,
      "test/c.test.js": reason,
    });
    expect((await impact({ cwd, files: ["__mocks__/axios.js"] })).tests).toContain("test/d.test.js");
    expect((await reasonsIn(cwd, "src/radio.js"))["test/b.test.js"]).toBe("mocks src/radio.js");
  });

  it("that Python names in a string follow the changed declaration", async () => {
    const mail = "def send():\n    return 1\n\ndef queue():\n    return 0\n";
    const patching = (name: string): string =>
      `from unittest import mock\n@mock.patch("${name}")\ndef test_x(m):\n    pass\n`;
    const cwd = makeRepo({
      "shop/__init__.py": "",
      "shop/mail.py": mail,
      "tests/test_a.py": patching("shop.mail.send"),
      "tests/test_b.py": patching("shop.mail.queue"),
      "tests/test_c.py": patching("django.core.mail.send"),
    });
    writeFiles(cwd, { "shop/mail.py": mail.replace("send()", "post()") });
    expect(await reasonsIn(cwd)).toEqual({ "tests/test_a.py": "mocks shop.mail.send" });
  });
});

describe("snapshots and data", () => {
  const GO = (body: string): string => `package shop\n\nfunc TestTotal(t *testing.T) { ${body} }\n`;

  it.each([
    ["src/__snapshots__/cart.test.ts.snap", "src/cart.test.ts", JS_TEST],
    ["e2e/cart.spec.ts-snapshots/top-linux.png", "e2e/cart.spec.ts", JS_TEST],
    ["tests/__snapshots__/test_cart.ambr", "tests/test_cart.py", "def test_x(): pass\n"],
    ["tests/test_cart/totals.yml", "tests/test_cart.py", "def test_x(): pass\n"],
    [
      "Shop.Tests/CartTests.Adds.verified.txt",
      "Shop.Tests/CartTests.cs",
      "class CartTests { [Fact] void Adds() {} }\n",
    ],
    ["src/snapshots/shop__cart__tests__adds.snap", "src/cart.rs", "#[test]\nfn adds() {}\n"],
    ["shop/testdata/TestTotal/empty.golden", "shop/cart_test.go", GO("")],
    ["shop/testdata/sums/empty.txt", "shop/cart_test.go", GO('filepath.Glob("testdata/sums/*.txt")')],
    ["shop/testdata/empty.txt", "shop/cart_test.go", GO('os.ReadFile(filepath.Join("testdata", name+".txt"))')],
    ["test/fixtures/orders.json", "test/cart.test.js", `load("orders");\n${JS_TEST}`],
    ["test/fixtures/users.yml", "test/cart_test.rb", 'test "x" do\n  users(:ann)\nend\n'],
    ["test/fixtures/orders.js", "test/cart.test.js", `import "./fixtures/orders";\n${JS_TEST}`],
  ])("lead from %s to %s alone", async (data, test, text) => {
    const others = {
      "web/cart.test.ts": JS_TEST,
      "test/z.test.js": `describe("orders", () => load("fixtures/back-orders.json"));\n${JS_TEST}`,
    };
    expect(await testsFor({ ...others, [data]: "1\n", [test]: text }, data)).toEqual([test]);
  });
});

describe("reasons", () => {
  it("name only the words that a test shares with the change", async () => {
    const others = Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`src/part${n}.ts`, "export {};\n"]));
    const cwd = makeRepo({ ...others, "src/a.ts": "export const a = 1;\n", "e2e/b.spec.ts": `// voucher\n${JS_TEST}` });
    writeFiles(cwd, { "src/a.ts": "export const a = giftVoucherCode;\n" });
    expect((await impact({ cwd })).reasons).toEqual({ "e2e/b.spec.ts": 'has words like "voucher"' });
  });

  it("give no other test for a change to a test alone", async () => {
    const text = 'test("redeems a gift voucher", () => {});\n';
    const cwd = makeRepo({ "e2e/voucher.spec.ts": JS_TEST, "e2e/voucher-list.spec.ts": text });
    writeFiles(cwd, { "e2e/voucher.spec.ts": text });
    expect((await impact({ cwd })).reasons).toEqual({ "e2e/voucher.spec.ts": "changed" });
  });
});

describe("mappers", () => {
  const FILES = {
    "package.json": "{}",
    "engine/money.js": "export const cents = 1;\n",
    "web/basket.js": 'import { cents } from "core/money";\nexport const total = () => cents;\n',
  };

  it.each<Files>([
    { "jest.config.ts": 'export default { moduleNameMapper: { "^(core|ui)/(.*)$": "<rootDir>/engine/$2" } };\n' },
    { "jest.config.json": '{"rootDir": "web", "moduleNameMapper": {"^core/money$": "<rootDir>/../engine/money"}}' },
    { "package.json": '{"jest": {"moduleNameMapper": {"^core(.*)$": ["<rootDir>/none$1", "<rootDir>/engine$1"]}}}' },
    { "babel.config.js": 'module.exports = { plugins: [["module-resolver", { alias: { core: "./engine" } }]] };\n' },
  ])("resolve imports by %j, also after a patch", async (config) => {
    const cwd = makeRepo(FILES);
    await init({ cwd });
    writeFiles(cwd, config);
    await patch({ cwd });
    expect((await validate({ cwd })).findings).toEqual([]);
    expect(await affectedIn(cwd, "engine/money.js")).toEqual(["web/basket.js"]);
  });

  it("do not make the product import a stub", async () => {
    const config = 'module.exports = { moduleNameMapper: { "^core/money$": "<rootDir>/money-stub.js" } };\n';
    const cwd = makeTree({ ...FILES, "jest.config.js": config, "money-stub.js": FILES["engine/money.js"] });
    expect(await affectedIn(cwd, "money-stub.js")).toEqual([]);
  });
});

describe("patterns", () => {
  it.each([
    ["ts", 'import.meta.glob(["./rules/*.ts", "!**/b.ts"]);', "a"],
    ["ts", 'import.meta.glob<Rule>("/src/rules/**/*.ts");', "a b deep/c"],
    ["ts", 'import.meta.glob("@/rules/{a,c}.ts");', "a"],
    ["ts", 'import.meta.glob("./*.ts", { base: "./rules/deep" });', "deep/c"],
    ["js", 'require.context("./rules", false, /a\\.js$|c\\.js$/);', "a"],
    ["js", 'require.context("./rules");', "a b deep/c"],
    ["ts", "export const load = (name) => import(`./rules/$" + "{name}.js`);", "a b"],
    ["js", 'exports.load = (name) => require("./rules/deep/" + name);', "deep/c"],
    ["js", '// import.meta.glob("./rules/*.js");', ""],
    ["rb", 'Dir["#{__dir__}/rules/*.rb"].sort.each { |f| require f }', "a b"],
    ["rb", 'Rails.root.glob("src/rules/**/*.rb").each { |f| require f }', "a b deep/c"],
    ["rb", 'FILES = Dir["src/**/*.rb"]', ""],
    ["php", "<?php foreach (glob(__DIR__ . '/rules/*.php') as $f) { require $f; }", "a b"],
    ["py", 'def load(name):\n    return importlib.import_module(f"src.rules.deep.{name}")', "deep/c"],
    ["py", "found = pkgutil.iter_modules(rules.__path__)", "a b"],
  ])("in .%s, %s loads: %s", async (extension, code, expected) => {
    const names = ["a", "b", "deep/c"];
    const rules = Object.fromEntries(names.map((name) => [`src/rules/${name}.${extension}`, "\n"]));
    const cwd = makeTree({ "package.json": "{}", [`src/engine.${extension}`]: `${code}\n`, ...rules });
    const loaded: string[] = [];
    for (const name of names)
      if ((await affectedIn(cwd, `src/rules/${name}.${extension}`)).length > 0) loaded.push(name);
    expect(loaded.join(" ")).toBe(expected);
  });
});

describe("a whole implementation", () => {
  it.each<Files>([
    {
      "disk.ts": 'import type { Store } from "./store";\nexport class Disk implements Store {\n  save() {}\n}\n',
      "store.ts": "export interface Store {\n  save(): void;\n}\n",
      "app.ts": 'import type { Store } from "./store";\nexport const run = (s: Store) => s.save();\n',
    },
    {
      "disk.go": "package x\n\ntype Disk struct{}\n\nfunc (d Disk) Save() {}\n",
      "store.go": "package x\n\ntype Store interface {\n\tSave()\n}\n",
      "app.go": "package x\n\nfunc Run(s Store) { s.Save() }\n",
      "go.mod": "module x\n",
    },
    {
      "disk.py": "class Disk:\n    def save(self):\n        pass\n",
      "store.py": "from typing import Protocol\nclass Store(Protocol):\n    def save(self): ...\n",
      "app.py": "from store import Store\ndef run(s: Store):\n    s.save()\n",
    },
    {
      "src/disk.rs": "use crate::store::Store;\npub struct Disk;\nimpl Store for Disk {\n    fn save(&self) {}\n}\n",
      "src/store.rs": "pub trait Store {\n    fn save(&self);\n}\n",
      "src/app.rs": "use crate::store::Store;\npub fn run(s: &dyn Store) { s.save() }\n",
      "src/lib.rs": "mod app;\nmod disk;\nmod store;\n",
      "Cargo.toml": '[package]\nname = "x"\n',
    },
    {
      "Disk.cs": "public class Disk : Store {\n  public override void Save() {}\n}\n",
      "Store.cs": "public abstract class Store {\n  public abstract void Save();\n}\n",
      "App.cs": "public class App {\n  void Run(Store s) { s.Save(); }\n}\n",
    },
  ])("reaches the callers of what it implements (%#)", async (files) => {
    const [changed = "", , caller] = Object.keys(files);
    const { affected } = await impact({ cwd: makeTree(files), files: [changed] });
    expect(affected.find(({ path }) => path === caller)?.through?.toLowerCase()).toBe("store.save");
  });
});

describe("a deleted declaration", () => {
  it.each<Files>([
    {
      "src/crumb.ts": "export function parse() {}\n",
      "src/use1.ts": 'import { parse } from "./crumb";\nparse();\n',
      "src/use2.ts": 'import * as c from "./crumb";\nc.parse();\n',
      "src/a.ts": 'export const a = (x) => [JSON.parse("1"), x.parse()];\n',
      "src/b.ts": 'import { parse } from "node:path";\nparse("");\n',
      "src/c.ts": "export const c = (parse) => parse();\n",
    },
    {
      "shop/crumb.py": "def loads():\n    pass\n",
      "shop/use1.py": "from shop.crumb import loads\nloads()\n",
      "shop/use2.py": "from . import crumb\ncrumb.loads()\n",
      "shop/a.py": "import json\njson.loads('1')\n",
      "shop/b.py": "from json import loads\nloads('1')\n",
      "shop/__init__.py": "",
    },
    {
      "crumb/parse.go": "package crumb\n\nfunc Parse() {}\n",
      "crumb/use1.go": "package crumb\n\nfunc a() { Parse() }\n",
      "use2.go": 'package x\n\nimport "x/crumb"\n\nfunc b() { crumb.Parse() }\n',
      "a.go": 'package x\n\nimport "net/url"\n\nfunc c() { url.Parse("") }\n',
      "go.mod": "module x\n",
    },
    {
      "lib/crumb.rb": "module Crumb\n  def self.parse; end\nend\n",
      "lib/use1.rb": "Crumb.parse\n",
      "lib/a.rb": "JSON.parse('1')\n",
    },
  ])("is not used by a namesake's callers (%#)", async (files) => {
    const cwd = makeRepo(files);
    const paths = Object.keys(files);
    rmSync(join(cwd, paths[0] as string));
    expect(await affectedIn(cwd)).toEqual(paths.filter((path) => path.includes("use")).sort());
  });
});

describe("a helper with a test's name", () => {
  it.each([
    ["src/utils.rs", "pub fn double() {}\n", "src/test_utils.rs", "pub fn quiet() {}\n", "#[test]\nfn doubles() {}\n"],
    ["utils.py", "def double(): pass\n", "test_utils.py", "def quiet(): pass\n", "def test_doubles(): pass\n"],
    ["src/utils.ts", "export const a = 1;\n", "src/test-utils.ts", "export const quiet = 1;\n", JS_TEST],
    [
      "utils.go",
      "package x\n\nfunc Double() {}\n",
      "utils_test.go",
      "package x\n\nfunc quiet() {}\n",
      "func TestA(t *testing.T) {}\n",
    ],
  ])("is no test of %s until it has one", async (subject, code, helper, helping, test) => {
    const cwd = makeRepo({ [subject]: code, [helper]: helping });
    await init({ cwd });
    const map = (): string => readFileSync(join(cwd, subject, "../.pi-map.md"), "utf8");
    expect((await impact({ cwd, files: [subject] })).tests).toEqual([]);
    const before = map();
    writeFiles(cwd, { [helper]: helping + test });
    await patch({ cwd });
    expect((await impact({ cwd, files: [subject] })).tests).toEqual([helper]);
    expect((await validate({ cwd })).findings).toEqual([]);
    expect([before, map()].map((text) => text.includes("| test: "))).toEqual([false, true]);
  });
});
