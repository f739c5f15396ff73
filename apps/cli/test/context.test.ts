import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { makeRepo } from "@project-map/test-support";
import { expect, test } from "vitest";

const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
const SHOP = { "cart/cart.py": 'def add_coupon(code):\n    """Honours --force."""\n', "cart/test_cart.py": "" };

function runContext(...args: string[]) {
  const command = [CLI, "-C", makeRepo(SHOP), "context", ...args];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { encoding: "utf8" });
  return { status, stdout, stderr };
}

test("prints the files for an unquoted request, even with --quiet", () => {
  expect(runContext("--quiet", "--no-source", "stack", "coupons")).toEqual({
    status: 0,
    stdout:
      "1. cart/cart.py:1\n   why: text has coupons\n   symbols: add_coupon:1\n   tests: cart/test_cart.py\n\nIn no searched file: stack\n",
    stderr: "",
  });
});

test("prints JSON for a request that starts like a flag", () => {
  expect(JSON.parse(runContext("--json", "--", "--force is ignored").stdout).files).toMatchObject([
    { path: "cart/cart.py", reason: "text has force", symbols: [{ name: "add_coupon", line: 1 }] },
  ]);
});

test("shows source in the text, and in the JSON only when asked", () => {
  expect(runContext("add_coupon", "--in", "cart").stdout).toContain("lines 1-2\n```\ndef add_coupon(code):\n");
  const excerptsOf = (...flags: string[]) =>
    JSON.parse(runContext("--json", ...flags, "coupon").stdout).files[0].excerpts;
  expect(excerptsOf()).toBeUndefined();
  expect(excerptsOf("--source")).toEqual([{ start: 1, end: 2, text: SHOP["cart/cart.py"].trimEnd() }]);
});

test("takes a pattern in place of a request, and a phrase that the shell has unquoted", () => {
  const excerpts = [{ start: 1, end: 2, text: SHOP["cart/cart.py"].trimEnd() }];
  expect(JSON.parse(runContext("--json", "--match", "Hono?urs", "--callers", "1").stdout).files).toMatchObject([
    { excerpts },
  ]);
  expect(runContext("add_coupon", "Honours --force").stdout).toContain('"Honours --force" is on 1 line in 1 file');
});

test("says that nothing matches, which is no failure", () => {
  expect(runContext("sourdough")).toMatchObject({ status: 0, stdout: expect.stringContaining("No file matches") });
});

test.each([
  [[], "The request is empty"],
  [[""], "The request is empty"],
  [["coupon", "--budget", "lots"], "whole number"],
  [["coupon", "--callers", "all"], "whole number of levels"],
  [["--match", "save("], "invalid at character 5"],
  [["coupon", "--in", "basket"], "basket does not exist"],
  [["coupon", "--budget", "3"], "100 or more"],
])("refuses %j", (args, message) => {
  expect(runContext(...args)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});
