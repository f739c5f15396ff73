import { readText, writeFiles } from "@project-map/test-support";
import { expect, test } from "vitest";
import { patch } from "../src/index.js";
import { expectFresh, indexOf, makeMapped, mapOf } from "./support/fresh.js";

const linesOf = (root: string, path: string, pattern: RegExp) =>
  readText(root, path)
    .split("\n")
    .filter((line) => pattern.test(line));

const WEB = { "package.json": '{ "private": true, "scripts": { "test": "vitest", "lint": "eslint" } }', "a.ts": "" };

test.each([
  [["pnpm-lock.yaml"], "pnpm test", "pnpm run"],
  [["yarn.lock"], "yarn test", "yarn run"],
  [["bun.lock", "bun.lockb"], "bun run test", "bun run"],
  [["yarn.lock", "package-lock.json"], "npm test", "npm run"],
])("beside %j the tests are run by %s", async (locks, command, runner) => {
  const cwd = await makeMapped(WEB);
  writeFiles(cwd, Object.fromEntries(locks.map((name) => [name, ""])));
  await patch({ cwd, files: locks });
  expect(linesOf(cwd, mapOf("."), /^- (test|scripts)\b/)).toEqual([
    `- test: ${command}`,
    `- scripts (${runner}): lint`,
  ]);
  await expectFresh(cwd);
});

test("the briefing gives a test command for each ecosystem, and no build script as an entry", async () => {
  const cwd = await makeMapped({
    "Cargo.toml": '[workspace]\nmembers = ["cli"]\n',
    "cli/Cargo.toml": '[package]\nname = "cli"\n',
    "cli/build.rs": "fn main() {}\n",
    "cli/src/main.rs": "fn main() {}\n",
    "web/package.json": WEB["package.json"],
    "web/cart.ts": "export const cart = 1;\n",
  });
  expect(linesOf(cwd, mapOf("."), /\b(test|entry):/)).toEqual([
    "  - cli/: Rust crate with a program | entry: cli/src/main.rs | build: cargo build | test: cargo test --workspace",
    "  - web/: TypeScript package | test: cd web && npm test",
  ]);
  writeFiles(cwd, { "web/package.json": '{ "private": true }' });
  await patch({ cwd, files: ["web/package.json"] });
  await expectFresh(cwd);
});

test("a method that the framework asks of every sibling is not a file's description", async () => {
  const widget = (name: string, more = "") =>
    `class ${name} extends StatelessWidget {\n  Widget build(BuildContext context) => x;\n${more}}\n`;
  const cwd = await makeMapped({
    "pages/cart.dart": widget("Cart", "  void empty() {}\n"),
    "pages/home.dart": `/// This page is responsible for:\n/// - greeting\n${widget("Home")}`,
    "pages/login.dart": widget("Login"),
  });
  expect(linesOf(cwd, mapOf("pages"), /^- \w+\.dart/).sort()).toEqual([
    "- cart.dart | methods: build, empty",
    "- cart.dart: Cart.empty()",
    "- cart.dart: class Cart extends StatelessWidget",
    "- home.dart",
    "- home.dart: class Home extends StatelessWidget",
    "- login.dart",
    "- login.dart: class Login extends StatelessWidget",
  ]);
});

test("a model is known by its methods, and not by its errors or constants", async () => {
  const cwd = await makeMapped({
    "models/import.rb":
      "class Import\n  class TooLongError < StandardError; end\n  LIMIT = 5\n  def publish; end\nend\n",
  });
  expect(linesOf(cwd, mapOf("models"), /\|/)).toEqual(["- import.rb | methods: publish"]);
});

test("the root names an application's settings and templates, and says where it leaves data out", async () => {
  const many = Array.from({ length: 30 }, (_, at) => [`lib/rates/r${at}.json`, "{}"]);
  const cwd = await makeMapped({
    "config/config.exs": "import Config\n",
    "config/dev.exs": "import Config\n",
    "config/runtime.exs": "import Config\n",
    "lib/cart.ex": "defmodule Cart do\nend\n",
    "lib/cart.html.heex": "<p></p>\n",
    "lib/rates/load.ex": "defmodule Load do\nend\n",
    ...Object.fromEntries(many),
  });
  expect(linesOf(cwd, indexOf("."), /index: /).map((line) => line.split(" | ")[0])).toMatchInlineSnapshot(`
    [
      "- lib/ cart.ex rates/load.ex cart.html.heex …",
      "- config/ {config,dev,runtime}.exs",
    ]
  `);
  expect(linesOf(cwd, mapOf("."), /^- config/)).toEqual(["- config: config/"]);
});

test("a Django application below a project that configures pytest has no test command of its own", async () => {
  const cwd = await makeMapped({
    "pyproject.toml": '[project]\nname = "shop"\n',
    "src/manage.py": "from django.core.management import execute_from_command_line\n",
  });
  expect(linesOf(cwd, mapOf("."), /^- test:/)).toEqual(["- test: cd src && python manage.py test"]);
  writeFiles(cwd, { "pyproject.toml": '[project]\nname = "shop"\n[tool.pytest]\n' });
  await patch({ cwd, files: ["pyproject.toml"] });
  expect(linesOf(cwd, mapOf("."), /^- test:/)).toEqual(["- test: python -m pytest"]);
  await expectFresh(cwd);
});

test("the briefing says each place once, and leaves out scripts and stories", async () => {
  const feature = (name: string) => ({
    [`api/${name}/${name}.controller.ts`]: `import { Controller, Get } from "@nestjs/common";\n@Controller("${name}")\nexport class C {\n  @Get()\n  list() {}\n}\n`,
    [`api/${name}/${name}.service.ts`]: "export class S {}\n",
    [`api/${name}/${name}.module.ts`]: "export class M {}\n",
    [`web/${name}.stories.ts`]: 'import { meta } from "@storybook/vue3";\nexport default meta;\n',
  });
  const cwd = await makeMapped({
    ...feature("cart"),
    ...feature("order"),
    ...feature("stock"),
    "web/cart.ts": "export const cart = 1;\n",
    "shop/cart.py": "def total(): ...\n",
    "shop/run.py": 'from .cart import total\nif __name__ == "__main__":\n    total()\n',
    "web/fonts/convert.py": 'if __name__ == "__main__":\n    print(1)\n',
    "store/migration/mysql/LATEST.sql": "CREATE TABLE a (id int);\n",
    "store/migration/mysql/0.1/00__init.sql": "",
    "store/migration/mysql/0.2/00__more.sql": "",
    "docker/entry.sh": "#!/bin/sh\n# Starts the backend\n",
    "docker/Dockerfile": "",
    "docker/compose.yml": "",
    "docker/nginx.conf": "",
  });
  expect(linesOf(cwd, mapOf("."), /^- (most imported|entry|routes|migrations):/)).toEqual([
    "- entry: shop/run.py",
    "- routes: api/**/*.controller.ts",
    "- migrations: store/migration/",
    "- most imported: @nestjs/common",
  ]);
  expect(readText(cwd, indexOf("."))).not.toMatch(/stories|Starts the backend/);
});

test("the root names hand-written served files and a package of models, and no bundler's output", async () => {
  const cwd = await makeMapped({
    "CMakeLists.txt": "project(shop)\nadd_library(warnings INTERFACE)\nadd_executable(till till.c)\n",
    "shop/models/__init__.py": "class Cart: ...\n",
    "shop/static/logo.png": "",
    "shop/static/js/cart.js": "",
    "shop/static/js/charts.bundle.js": "",
    "shop/static/assets/index.1cf73b05.js": "",
    "shop/static/assets/Card-CZ8OEr5k.js": "",
    "shop/static/assets/List-BxyzQfAW.js": "",
  });
  expect(readText(cwd, indexOf(".")).match(/[\w.{},-]+\.js\b/g)).toEqual(["cart.js"]);
  expect(linesOf(cwd, mapOf("."), /^- (scripts|models):/)).toEqual([
    "- scripts: till",
    "- models: shop/models/__init__.py",
  ]);
});

test("a library stays one beside a wide alias or in a folder of its name, and a test is not given to a file that it only imports", async () => {
  const cwd = await makeMapped({
    "tsconfig.json": '{ "compilerOptions": { "paths": { "@*": ["./src/*"] } } }',
    "src/cart.model.ts": 'import "@prisma/client";\nexport const cart = 1;\n',
    "src/cart.checkout.test.ts": 'import { cart } from "./cart.model";\nit("pays", () => cart);\n',
    "py/kafka/consumer.py": "from kafka import KafkaConsumer\n",
  });
  expect(linesOf(cwd, mapOf("src"), /^- (uses|cart\.model\.ts($| \|))/)).toEqual([
    "- cart.model.ts",
    "- uses: @prisma/client",
  ]);
  expect(linesOf(cwd, mapOf("py/kafka"), /^- uses/)).toEqual(["- uses: kafka"]);
});
