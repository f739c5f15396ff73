import { rmSync } from "node:fs";
import { join } from "node:path";
import { commitAll, git, makeRepo, makeTree, writeFiles } from "@project-map/test-support";
import { describe, expect, it } from "vitest";
import { reportImpact } from "../src/host.js";
import { impact, init } from "../src/index.js";

const CART =
  "export function total() {\n  return round();\n}\nfunction round() {\n  return 1;\n}\nexport function clear() {\n}\n";
const EDITED = CART.replace("return 1", "return 2");
const FILES = {
  "package.json": JSON.stringify({ name: "shop", scripts: { test: "vitest" } }),
  "src/cart.ts": CART,
  "src/checkout.ts": 'import { total } from "./cart.js";\nexport function pay() {\n  return total();\n}\n',
  "src/server.ts": 'import { pay } from "./checkout.js";\nexport const route = () => pay();\n',
  "src/logout.ts": 'import { clear } from "./cart.js";\nexport const logout = () => clear();\n',
  "src/mail.ts": 'export const mail = () => render("invoice.html");\n',
  "src/invoice.html": "<p>Due</p>\n",
  "test/cart.test.ts": 'import { total } from "../src/cart.js";\ntotal();\n',
  "test/server.test.ts": 'import { route } from "../src/server.js";\nroute();\n',
  "test/mail.test.ts": 'import { mail } from "../src/mail.js";\nmail();\n',
};
const TESTS = ["test/cart.test.ts", "test/server.test.ts"];

const sourcesOf = ({ affected }) =>
  affected.filter(({ path }) => path.startsWith("src/")).map(({ path, via }) => `${path} ${via}`);

describe("what is affected", () => {
  it("follows the changed declarations, and not the rest of their file", async () => {
    const cwd = makeRepo(FILES);
    await init({ cwd });
    expect(reportImpact(await impact({ cwd }))).toMatch(/^Nothing has changed/);
    writeFiles(cwd, { "src/cart.ts": EDITED });
    const result = await impact({ cwd });
    expect(result).toMatchObject({ changed: ["src/cart.ts"], tests: TESTS, cut: false });
    expect(reportImpact(result)).toMatchInlineSnapshot(`
      "Nothing was found broken in imports, calls, implementations, translations, templates or routes.

      May need the same change (guesses, best first):
      src/checkout.ts:3 uses \`total\` from cart.ts
      src/logout.ts:2 names \`clear\`, which stands beside the change at cart.ts:7

      Tests, best first:
      test/cart.test.ts: uses total
      test/server.test.ts: uses route

      Run, from the root:
      npx vitest run test/cart.test.ts test/server.test.ts

      Changed:
      src/cart.ts: round

      Affected:
      src/checkout.ts:3 in pay uses total

      Affected through those:
      src/server.ts:2 in route uses pay"
    `);
    expect(await impact({ cwd: join(cwd, "src"), files: ["cart.ts"] })).toEqual(result);
  });

  it("does not count a method as changed because one that begins alike was added or removed above it", async () => {
    const job = (...names: string[]): string =>
      `class Jobs {\n${names.map((name) => `  @Scheduled\n  void ${name}() {\n    ${name}Now();\n  }\n`).join("\n")}}\n`;
    const cwd = makeRepo({ "Jobs.java": job("mail", "sweep") });
    writeFiles(cwd, { "Jobs.java": job("mail", "bill", "sweep") });
    expect((await impact({ cwd })).declarations).toEqual([{ path: "Jobs.java", name: "Jobs.bill", removed: false }]);
    commitAll(cwd, "Bill");
    writeFiles(cwd, { "Jobs.java": job("mail", "sweep") });
    const { declarations } = await impact({ cwd });
    expect(declarations.map(({ name }) => name)).toContain("Jobs.bill");
    expect(declarations.map(({ name }) => name)).not.toContain("Jobs.sweep");
  });

  it("does not count a method as changed because one that ends alike was added below it", async () => {
    const query = (...names: string[]): string =>
      `class Query {\n${names.map((name) => `  ${name}() {\n    this.parts.push("${name}");\n\n    return this;\n  }\n`).join("\n")}}\n`;
    const cwd = makeRepo({ "query.js": query("where") });
    writeFiles(cwd, { "query.js": query("where", "limit") });
    const names = (await impact({ cwd })).declarations.map(({ name }) => name);
    expect(names).toContain("Query.limit");
    expect(names).not.toContain("Query.where");
  });

  it("takes all of a named file that has not changed, with or without git", async () => {
    for (const cwd of [makeRepo(FILES), makeTree(FILES)]) {
      const result = await impact({ cwd, files: ["src/cart.ts"] });
      expect(sourcesOf(result)).toEqual(["src/checkout.ts total", "src/logout.ts clear", "src/server.ts pay"]);
    }
  });

  it("finds what a removed declaration or a deleted file leaves behind", async () => {
    const cwd = makeRepo(FILES);
    writeFiles(cwd, { "src/cart.ts": CART.replace("clear", "empty") });
    const renamed = await impact({ cwd });
    expect(renamed.declarations).toContainEqual({ path: "src/cart.ts", name: "clear", removed: true });
    expect(sourcesOf(renamed)).toEqual(["src/logout.ts clear"]);
    rmSync(join(cwd, "src/cart.ts"));
    const deleted = await impact({ cwd, files: ["src/cart.ts"] });
    expect(sourcesOf(deleted)).toEqual(["src/checkout.ts total", "src/logout.ts clear", "src/server.ts pay"]);
    expect(deleted.tests).toEqual(TESTS);
  });

  it("finds the code that names a template", async () => {
    const result = await impact({ cwd: makeRepo(FILES), files: ["src/invoice.html"] });
    expect(sourcesOf(result)).toEqual(["src/mail.ts src/invoice.html"]);
    expect(result.tests).toEqual(["test/mail.test.ts"]);
  });

  it("counts a branch's own commits and the working tree, and not what the base gained since", async () => {
    const cwd = makeRepo(FILES);
    git(cwd, "branch", "work");
    writeFiles(cwd, { "src/mail.ts": "" });
    commitAll(cwd);
    git(cwd, "checkout", "-q", "work");
    writeFiles(cwd, { "src/cart.ts": EDITED });
    commitAll(cwd);
    writeFiles(cwd, { "src/new file.ts": "export const a = 1;\n" });
    expect((await impact({ cwd })).changed).toEqual(["src/new file.ts"]);
    expect(await impact({ cwd, base: "main" })).toMatchObject({
      changed: ["src/cart.ts", "src/new file.ts"],
      tests: TESTS,
    });
  });

  it("gives the same answer for UTF-16 and CRLF", async () => {
    const encode = (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
    const cwd = makeRepo({ ...FILES, "src/cart.ts": encode(CART) });
    writeFiles(cwd, { "src/cart.ts": encode(EDITED) });
    expect((await impact({ cwd })).declarations).toEqual([{ path: "src/cart.ts", name: "round", removed: false }]);
  });

  it("follows a constructor to its type's users, and an override to the callers of its base", async () => {
    const disk =
      "from store import Store\nclass Disk(Store):\n    def __init__(self):\n        pass\n    def save(self):\n        return 1\n";
    const cwd = makeRepo({
      "src/store.py": "class Store:\n    def save(self):\n        pass\n",
      "src/disk.py": disk,
      "src/sync.py": "from store import Store\ndef sync(store: Store):\n    store.save()\n",
      "src/main.py": "from disk import Disk\ndef main():\n    Disk()\n",
    });
    writeFiles(cwd, { "src/disk.py": disk.replace("return 1", "return 2") });
    expect(sourcesOf(await impact({ cwd }))).toEqual(["src/sync.py Disk.save"]);
    writeFiles(cwd, { "src/disk.py": disk.replace("pass", "self.a = 1") });
    expect(sourcesOf(await impact({ cwd }))).toEqual(["src/main.py Disk"]);
  });

  it("does not take another subclass, or a key with a method's name, for a user", async () => {
    const subclass = (name: string) =>
      `from base import Base\nclass ${name}(Base):\n    def __init__(self):\n        super().__init__()\n        self.flush()\n    def flush(self):\n        super().flush()\n`;
    const cwd = makeRepo({
      "base.py": "class Base:\n    def __init__(self):\n        pass\n    def flush(self):\n        pass\n",
      "disk.py": subclass("Disk"),
      "cloud.py": subclass("Cloud").replace("        self.flush()\n", ""),
      "log.py": "def log():\n    print(flush=True)\n",
      "app.py": "from disk import Disk\nstore = Disk()\n",
    });
    writeFiles(cwd, { "disk.py": `${subclass("Disk")}        return 1\n` });
    expect((await impact({ cwd })).affected.map(({ path }) => path)).toEqual(["app.py"]);
  });

  it("takes a method of one word by name alone only where its receiver is named like its type", async () => {
    const cwd = makeRepo({
      "log.py": "class AuditLog:\n    def append(self):\n        pass\n",
      "pay.py": "def pay(app):\n    app.log.append()\n",
      "cart.py": "def add(items):\n    items.append()\n",
    });
    writeFiles(cwd, { "log.py": "class AuditLog:\n    def append(self):\n        return 1\n" });
    expect((await impact({ cwd })).affected).toMatchObject([{ path: "pay.py", certain: false }]);
  });
});

describe("tests", () => {
  it("lists a test that imports nothing, if it has changed together with the file", async () => {
    const cwd = makeRepo(FILES);
    for (const round of [1, 2]) {
      writeFiles(cwd, {
        "src/logout.ts": `${FILES["src/logout.ts"]}// ${round}\n`,
        "e2e/account.spec.ts": `visit(${round});\n`,
      });
      commitAll(cwd);
    }
    expect((await impact({ cwd, files: ["src/logout.ts"] })).reasons).toEqual({
      "e2e/account.spec.ts": "changed with logout.ts in 2 commits",
    });
  });

  it("lists a test that imports nothing, if the change names it or shares a rare word with it", async () => {
    const cwd = makeRepo({
      ...Object.fromEntries(Array.from({ length: 30 }, (_, at) => [`e2e/page${at}.spec.ts`, "visit();\n"])),
      "e2e/billing.spec.ts": 'visit("?giftVoucher=1");\n',
      "src/query.ts": "export const read = (url) => url;\n",
      "src/slow.ts": "export const SLOW = [];\n",
    });
    writeFiles(cwd, {
      "src/query.ts": "export const read = (url) => url.giftVoucher;\n",
      "src/slow.ts": 'export const SLOW = ["./e2e/page7.spec.ts"];\n',
    });
    const reasonsFor = async (file: string) => (await impact({ cwd, files: [file] })).reasons;
    expect(await reasonsFor("src/query.ts")).toEqual({ "e2e/billing.spec.ts": "has words like giftVoucher" });
    expect(await reasonsFor("src/slow.ts")).toEqual({ "e2e/page7.spec.ts": "is named in a changed line" });
  });

  it("does not take a module of helpers that is called test for a test", async () => {
    const cwd = makeRepo({
      "shop/cart.py": "def total():\n    pass\n",
      "shop/test.py": "from shop.cart import total\ndef make_cart():\n    total()\n",
      "tests/test_pay.py": "from shop.test import make_cart\ndef test_pay():\n    make_cart()\n",
    });
    expect((await impact({ cwd, files: ["shop/cart.py"] })).tests).toEqual(["tests/test_pay.py"]);
  });

  it("lists the tests within a changed Rust file and within its users, which stay among the affected", async () => {
    const tests = "#[cfg(test)]\nmod tests {\n    #[tokio::test]\n    async fn works() {}\n}\n";
    const cwd = makeRepo({
      "Cargo.toml": '[package]\nname = "shop"\n',
      "src/lib.rs": "pub mod cart;\npub mod mail;\npub mod pay;\npub mod tax;\n",
      "src/cart.rs": `pub fn total() -> u32 {\n    1\n}\n${tests}`,
      "src/mail.rs": "pub fn mail() {\n    crate::cart::total();\n}\n",
      "src/pay.rs": `pub fn pay() {\n    crate::cart::total();\n}\n${tests}`,
      "src/tax.rs": `pub fn tax() {}\n${tests}`,
      "tests/cart.rs": "#[test]\nfn adds() {\n    shop::cart::total();\n}\n",
    });
    writeFiles(cwd, { "src/cart.rs": `pub fn total() -> u32 {\n    2\n}\n${tests}` });
    expect(reportImpact(await impact({ cwd }))).toMatchInlineSnapshot(`
      "Nothing was found broken in imports, calls, implementations, translations, templates or routes.

      May need the same change (guesses, best first):
      src/pay.rs:2 uses \`total\` from src/cart.rs
      src/tax.rs:2 names \`test\`, which stands beside the change at src/cart.rs:4
      src/mail.rs:2 uses \`total\` from src/cart.rs

      Tests, best first:
      src/cart.rs: changed, and holds its own tests
      tests/cart.rs: uses total
      src/pay.rs: uses total, and holds its own tests

      Run, from the root:
      cargo test --lib --test cart

      Changed:
      src/cart.rs: total

      Affected:
      src/mail.rs:2 in mail uses total
      src/pay.rs:2 in pay uses total"
    `);
  });
});

describe("bad input", () => {
  it.each([
    [{ base: "no-such-branch" }, /no-such-branch is no commit.*fetch it/],
    [{ base: "--output=file" }, /is no commit/],
    [{ base: "" }, /The base is empty/],
    [{ files: ["src/nothing.ts"] }, /does not exist/],
    [{ files: ["../cart.ts"] }, /outside the mapped root/],
  ])("refuses %j", async (options, message) => {
    await expect(impact({ cwd: makeRepo(FILES), ...options })).rejects.toMatchObject({
      code: "usage",
      message: expect.stringMatching(message),
    });
  });

  it("asks for files outside git, and takes every file before the first commit", async () => {
    const cwd = makeTree({ "a.ts": "" });
    await expect(impact({ cwd })).rejects.toThrow(/not in a git repository.*Name the files/);
    git(cwd, "init", "-q");
    expect((await impact({ cwd })).changed).toEqual(["a.ts"]);
  });

  it("shows no value of a changed secret", async () => {
    const cwd = makeRepo({ ...FILES, ".env": "KEY=hunter1\n" });
    writeFiles(cwd, { ".env": "KEY=hunter2\n" });
    expect(JSON.stringify(await impact({ cwd }))).not.toMatch(/hunter|KEY/);
  });
});

it("a change of over 2,000 files is refused, and a part of it is followed", async () => {
  const cwd = makeRepo({ "src/cart.ts": "export const total = 1;\n" });
  writeFiles(cwd, Object.fromEntries(Array.from({ length: 2001 }, (_, at) => [`notes/${at}.txt`, ""])));
  await expect(impact({ cwd })).rejects.toMatchObject({
    code: "refused",
    message: expect.stringContaining("2001 files, and impact follows at most 2000. Name fewer files"),
  });
  expect((await impact({ cwd, files: ["src"] })).changed).toEqual(["src/cart.ts"]);
});
