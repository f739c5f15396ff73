import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { commitAll, makeRepo, makeTree, writeFiles } from "@project-map/test-support";
import { describe, expect, test } from "vitest";
import { runCli, runJson } from "./support/run-cli.js";

const CART = "def total(items):\n    return sum(items)\n\n\ndef clear():\n    pass\n";
const SHOP = {
  "pyproject.toml": "[tool.pytest.ini_options]\n",
  "shop/cart.py": CART,
  "shop/web.py":
    'from flask import Flask\nfrom shop.cart import total\napp = Flask(__name__)\n@app.get("/carts/<id>")\ndef show(id):\n    return total([id])\n',
  "tests/test_cart.py": "from shop.cart import total\ndef test_total():\n    assert total([]) == 0\n",
};
const EDIT = { "shop/cart.py": CART.replace("sum(items)", "sum(items, 0)") };
const QUERIES = [["outline", "shop/cart.py"], ["refs", "total"], ["impact"]];
/** The default budget, at the most bytes that a token may have. */
const MAX_BYTES = 16_000;

const printed = (...lines: string[]) => ({ status: 0, stdout: `${lines.join("\n")}\n`, stderr: "" });

describe("answers", () => {
  test("outline takes a path from the working directory", async () => {
    const cwd = join(makeRepo(SHOP), "shop");
    expect(await runCli(cwd, "outline", "cart.py")).toEqual(
      printed("shop/cart.py: 6 lines, 2 declarations", "1-2 function total(items)", "5-6 function clear()"),
    );
    expect((await runJson(cwd, "outline", "cart.py")).files).toMatchObject([
      { path: "shop/cart.py", symbols: [{ name: "total", start: 1, end: 2 }, { name: "clear" }] },
    ]);
  });

  test("refs takes a name or a URL", async () => {
    const cwd = makeRepo(SHOP);
    expect(await runCli(cwd, "refs", "total")).toEqual(
      printed(
        "total: 1 definition, 4 uses in 2 files.",
        "shop/cart.py:1-2 function total(items)",
        "",
        "Uses:",
        "shop/web.py",
        " 6 in show: return total([id])",
        "tests/test_cart.py",
        " 3 in test_total: assert total([]) == 0",
      ),
    );
    expect(await runJson(cwd, "refs", "https://shop.example/carts/7?full=1")).toMatchObject({
      routes: [{ path: "shop/web.py", handler: "show" }],
      definitions: [{ name: "show" }],
    });
  });

  test("impact --check prints only what is broken, and then exits with 1", async () => {
    const cwd = makeRepo(SHOP);
    writeFiles(cwd, EDIT);
    expect(await runCli(cwd, "impact", "--check", "--quiet")).toEqual({ status: 0, stdout: "", stderr: "" });
    writeFiles(cwd, { "shop/cart.py": CART.replace("total", "sum_of") });
    const lines = [
      "Broken by this change:",
      "shop/web.py:2 Imports total, which shop/cart.py no longer has, and uses it on line 6.",
      "tests/test_cart.py:1 Imports total, which shop/cart.py no longer has, and uses it on line 3.",
    ];
    expect(await runCli(cwd, "impact", "--check", "--quiet")).toEqual({ ...printed(...lines), status: 1 });
    expect(await runCli(cwd, "impact")).toMatchObject({ status: 0 });
    expect(await runCli(cwd, "impact", "--check", "shop/web.py")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("nothing was checked"),
    });
    commitAll(cwd);
    const { status, stdout } = await runCli(cwd, "impact", "--check", "--json", "--base", "HEAD~1");
    expect([status, JSON.parse(stdout).broken[0]]).toEqual([
      1,
      { path: "shop/web.py", line: 2, kind: "import", message: expect.any(String) },
    ]);
  });

  test("impact takes the working tree's changes, or those since a base", async () => {
    const cwd = makeRepo(SHOP);
    writeFiles(cwd, EDIT);
    expect(await runCli(cwd, "impact")).toEqual(
      printed(
        "Nothing was found broken in imports, calls, implementations, translations, templates or routes.",
        "",
        "May need the same change (guesses, best first):",
        "shop/web.py:6 uses `total` from cart.py",
        "",
        "Tests, best first:",
        "tests/test_cart.py: uses total",
        "",
        "Run, from the root:",
        "python -m pytest tests/test_cart.py",
        "",
        "Changed:",
        "shop/cart.py: total",
        "",
        "Affected:",
        "shop/web.py:6 in show uses total",
      ),
    );
    commitAll(cwd);
    expect(await runCli(cwd, "impact")).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Nothing has/) });
    expect(await runJson(cwd, "impact", "--base", "HEAD~1")).toMatchObject({
      changed: ["shop/cart.py"],
      tests: ["tests/test_cart.py"],
      commands: ["python -m pytest tests/test_cart.py"],
    });
  });
});

describe("bad input", () => {
  test("an unknown name gets the nearest, and an ambiguous one each definition", async () => {
    const cwd = makeRepo({ ...SHOP, "shop/tax.py": "def total():\n    pass\n" });
    expect(await runCli(cwd, "refs", "totl")).toEqual(printed("No declaration of totl was found. Nearest: total."));
    expect((await runCli(cwd, "refs", "total")).stdout).toMatch(
      /^total: 2 definitions.*\nshop\/cart.py:1-2 .*\nshop\/tax.py:1-2 /,
    );
    expect((await runJson(cwd, "refs", "total", "--defined-in", "shop/tax.py")).uses).toEqual([]);
  });

  test.each([
    [["outline"], /missing required argument/],
    [["outline", "cart.py"], /does not exist.*Did you mean shop\/cart\.py/],
    [["outline", "../cart.py"], /outside the mapped root/],
    [["refs", "total", "--budget", "5"], /300 or more/],
    [["refs", "total ".repeat(9000)], /not a name/],
    [["impact", "../cart.py"], /outside the mapped root/],
    [["impact", "--base", "trunk"], /trunk is no commit/],
  ])("exits with 2 and names the cause (%#)", async (args, cause) => {
    expect(await runCli(makeRepo(SHOP), ...args)).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(cause),
    });
  });

  test("5,000 uses and a file of 5 MB stay within the budget, which says what was cut", async () => {
    const user = `from shop.cart import total\n${"total([])\n".repeat(9)}`;
    const users = Array.from({ length: 500 }, (_, at) => [`shop/jobs/nightly_report_${at}.py`, user]);
    const cwd = makeRepo({
      ...SHOP,
      ...Object.fromEntries(users),
      "shop/huge.py": `${`def step():\n${"    # One of many lines that make this file large.\n".repeat(20)}    pass\n`.repeat(5000)}total([])\n`,
    });
    writeFiles(cwd, EDIT);
    for (const [args, cut] of [
      [["refs", "total"], /Cut: .*\d+ uses in \d+ files/],
      [["impact"], /… and \d+ more.*--json has the whole lists: 50\d affected files/s],
      [
        ["outline", "shop/huge.py"],
        /^shop\/huge\.py: 110001 lines, 5000 declarations.*shortest declarations were cut/s,
      ],
    ] as const) {
      const { status, stdout } = await runCli(cwd, ...args);
      expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringMatching(cut) });
      expect(stdout.length).toBeLessThan(MAX_BYTES);
    }
  });

  test("shows nothing of a secret, or of what a link leads to", async () => {
    const cwd = makeRepo(SHOP);
    const outside = makeTree({ "private.py": "def hunter2():\n    total()\n" });
    symlinkSync(join(outside, "private.py"), join(cwd, "shop/link.py"));
    symlinkSync(outside, join(cwd, "linked"));
    writeFiles(cwd, { ".env": "total=hunter2\n", "deploy.key": "total hunter2\n" });
    const named = [[".env", "deploy.key", "shop/link.py"], ["linked/private.py"]];
    const calls = named.flatMap((files) => ["outline", "impact"].map((command) => [command, ...files]));
    for (const args of [...calls, ...QUERIES]) {
      const { status, stdout, stderr } = await runCli(cwd, ...args, "--json");
      expect(status).toBe(args.includes("linked/private.py") ? 2 : 0);
      expect(stdout + stderr).not.toContain("hunter2");
    }
  });

  test("UTF-16 with CRLF gives the answers of clean files", async () => {
    const saved = (files: Record<string, string>) =>
      Object.fromEntries(
        Object.entries(files).map(([path, text]) => [
          path,
          Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"),
        ]),
      );
    const [clean, windows] = [makeRepo(SHOP), makeRepo(saved(SHOP))];
    writeFiles(clean, EDIT);
    writeFiles(windows, saved(EDIT));
    for (const args of QUERIES) expect(await runCli(windows, ...args)).toEqual(await runCli(clean, ...args));
  });
});
