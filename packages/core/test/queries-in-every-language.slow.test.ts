// biome-ignore-all lint/suspicious/noTemplateCurlyInString: Scala and Terraform write them so
import { makeRepo, writeFiles } from "@project-map/test-support";
import { describe, expect, it } from "vitest";
import type { SampleProject } from "../../source-facts/test/sample-project.js";
import { impact, outline, refs } from "../src/index.js";

const PROJECTS = Object.entries<SampleProject>(
  import.meta.glob("../../source-facts/src/languages/*/test/project.ts", { eager: true, import: "default" }),
).map(([path, project]) => [path.split("/").at(-3) as string, project] as const);

const SENTENCE = "the total or the Total of it";

/** How `pay` uses `total` from another directory. It is written where the sample has a function's body. */
const CALLS: Record<string, string> = {
  bash: "$(total 1)",
  c: "total(1)",
  csharp: "field0.Total()",
  dart: "total(id)",
  elixir: "Cart.total(id)",
  go: "core.Total(id)",
  haskell: "(abs . total) []",
  java: "new Cart().total()",
  javascript: "m0.total(id)",
  julia: "total(id)",
  kotlin: "shop.core.total()",
  lua: "cart.total(id)",
  "objective-c": "\n+ (int)sum { return [Cart total:1]; }",
  ocaml: "Cart.total id",
  php: "Cart::total()",
  powershell: "total $Id",
  protobuf: "1; Total total = 2",
  python: "shop.core.cart.total(id)",
  ruby: "Cart.new.total",
  rust: "crate::core::cart::total(id)",
  scala: "Cart.total(id)",
  solidity: "Cart.total(id)",
  swift: "total()",
  terraform: "module.m0.total",
  zig: "m0.total(id)",
};

/** Where the sample's import alone does not make the call legal. */
const ADJUST: Record<string, (text: string) => string> = {
  lua: (text) => text.replace("require(", "local cart = require("),
  "objective-c": (text) => text.replace("@interface", "@implementation"),
};

function createShop(language: string, { home, sources, fileName, manifests, write }: SampleProject) {
  const pathOf = (dir: string, word: string) => `${home}/${sources}/${dir}/${fileName(word)}`;
  const [cart, receipt] = [pathOf("core", "cart"), pathOf("web", "receipt")];
  // Objective-C's sample is of headers, which hold no calls.
  const checkout = pathOf("web", "checkout").replace(/Checkout\.h$/, "Checkout.m");
  const module = (path: string, name: string, imports: string[], body: string) =>
    write({ path, doc: SENTENCE, exports: [name], imports, body: 12345 }).replace("12345", body);
  const files = {
    ...Object.fromEntries(Object.entries(manifests).map(([name, [text]]) => [`${home}/${name}`, text])),
    [cart]: module(cart, "total", [], "1"),
    [checkout]: (ADJUST[language] ?? String)(module(checkout, "pay", [cart], CALLS[language] ?? "")),
    [receipt]: module(
      receipt,
      "note",
      [cart],
      language === "protobuf" ? `1 [json_name = "${SENTENCE}"]` : `"${SENTENCE}"`,
    ),
  };
  return { cwd: makeRepo(files), files, cart, checkout, edited: module(cart, "total", [], "2") };
}

const lineOf = (text: string, part: string) => text.split("\n").findIndex((line) => line.includes(part)) + 1;

it.each(PROJECTS)("outlines, ties a use and follows an edit in %s", async (language, project) => {
  const { cwd, files, cart, checkout, edited } = createShop(language, project);
  const declared = (await outline({ cwd, files: [cart] })).files[0]?.symbols.filter(({ name }) =>
    /^total$/i.test(name),
  );
  expect(declared).toHaveLength(1);
  const [{ name, line, start, end }] = declared;
  expect(line).toBe(lineOf(files[cart].replaceAll(SENTENCE, ""), name));

  const use = { path: checkout, line: lineOf(files[checkout], CALLS[language].trim()), certain: true };
  const found = await refs({ cwd, name });
  expect(found.definitions).toMatchObject([{ path: cart, start, end }]);
  expect(found.uses).toMatchObject([use]);

  writeFiles(cwd, { [cart]: edited });
  expect(await impact({ cwd })).toMatchObject({ changed: [cart], whole: [], affected: [{ ...use, from: cart }] });
});

/** The uses of a name, with `~` after a possible one and `?` after one that matches by name alone. */
async function listUses(name: string, files: Record<string, string>): Promise<string[]> {
  const { uses } = await refs({ cwd: makeRepo(files), name });
  return uses.map(
    ({ path, line, certain, definition }) => `${path}:${line}${certain ? "" : definition === undefined ? "?" : "~"}`,
  );
}

describe("what is particular to a language", () => {
  it.each([
    [
      "Scala's package and an object's imported members",
      "total",
      {
        "src/Cart.scala": "package shop\nobject Cart {\n  def total(): Int = 1\n}\n",
        "src/Pay.scala": 'package shop\nobject Pay {\n  def pay() = s"due: ${Cart.total()}"\n}\n',
        "src/web/Page.scala": "package web\nimport shop.Cart._\nobject Page {\n  def show() = total()\n}\n",
      },
      ["src/web/Page.scala:4", "src/Pay.scala:3~"],
    ],
    [
      "Elixir's import",
      "total",
      {
        "lib/cart.ex": "defmodule Shop.Cart do\n  def total(id), do: id\nend\n",
        "lib/pay.ex": "defmodule Shop.Pay do\n  import Shop.Cart\n  def pay(id), do: total(id)\nend\n",
      },
      ["lib/pay.ex:3"],
    ],
    [
      "a Lua module's own table",
      "total",
      {
        "cart.lua":
          "local M = {}\nfunction M.total() end\n--[[\ntotal()\n]]\nfunction M.pay() M.total() end\nreturn M\n",
      },
      ["cart.lua:6~"],
    ],
    [
      "a Zig method, whose receiver's type is not read",
      "total",
      {
        "cart.zig": "pub const Cart = struct {\n    pub fn total(self: Cart) u8 {\n        return 1;\n    }\n};\n",
        "pay.zig":
          'const Cart = @import("cart.zig").Cart;\nfn pay(cart: *const Cart) u8 {\n    return cart.total();\n}\n',
      },
      ["pay.zig:3?"],
    ],
    [
      "Haskell's qualified names and primes",
      "total",
      {
        "Cart.hs": "module Shop.Cart where\ntotal :: Int -> Int\ntotal 0 = 0\ntotal n = total (n - 1)\n",
        "Pay.hs": "module Pay where\nimport qualified Shop.Cart as C\npay = C.total 1\nother = total' 1\n",
      },
      ["Pay.hs:3", "Cart.hs:4~"],
    ],
    [
      "the files that a Julia package includes",
      "total",
      { "src/cart.jl": "total(x) = 1\n", "src/pay.jl": '#= total(1)\n=#\npay(x) = "due: $(total(x))"\n' },
      ["src/pay.jl:3~"],
    ],
    [
      "a Solidity method, whose receiver's type is not read",
      "total",
      {
        "Cart.sol": "contract Cart {\n  function total() public {}\n}\n",
        "Pay.sol":
          'import {Cart} from "./Cart.sol";\ncontract Pay {\n  Cart public immutable cart;\n  function pay() public { cart.total(); }\n}\n',
      },
      ["Pay.sol:4?"],
    ],
    [
      "a PowerShell module's folders",
      "Get-Total",
      {
        "Private/Get-Total.ps1": "function Get-Total { 1 }\n",
        "Public/Pay.ps1": 'function Pay {\n  <# Get-Total #>\n  "C:\\" + (Get-Total)\n}\n',
      },
      ["Public/Pay.ps1:3~"],
    ],
    [
      "a Terraform resource",
      "aws_s3_bucket.logs",
      {
        "main.tf": 'resource "aws_s3_bucket" "logs" {\n}\n',
        "outputs.tf": 'output "arn" {\n  value = "${aws_s3_bucket.logs.arn}/*"\n}\n',
      },
      ["outputs.tf:2~"],
    ],
    [
      "a Terraform variable",
      "region",
      {
        "variables.tf": 'variable "region" {\n}\n',
        "main.tf": 'provider "aws" {\n  alias = var.region\n  region = 1\n}\n',
      },
      ["main.tf:2~", "main.tf:3?"],
    ],
    [
      "a GraphQL schema in several files",
      "Cart",
      { "cart.graphql": "type Cart {\n  id: ID\n}\n", "user.graphql": "# Cart\ntype User {\n  cart: Cart\n}\n" },
      ["user.graphql:3~"],
    ],
    [
      "a Prisma relation",
      "Cart",
      { "schema.prisma": "model Cart {\n  id Int\n}\nmodel User {\n  // Cart\n  cart Cart\n}\n" },
      ["schema.prisma:6~"],
    ],
    [
      "an SQL table",
      "carts",
      { "schema.sql": "create table carts (id int);\n", "report.sql": "-- carts\nselect * from carts;\n" },
      ["report.sql:2?"],
    ],
  ])("knows %s", async (_, name, files, uses) => {
    expect(await listUses(name, files)).toEqual(uses);
  });

  it("follows an Objective-C implementation to the callers of its interface", async () => {
    const cart = '#import "Cart.h"\n@implementation Cart\n- (int)total {\n  return 1;\n}\n@end\n';
    const cwd = makeRepo({
      "Cart.h": "@interface Cart : NSObject\n- (int)total;\n@end\n",
      "Cart.m": cart,
      "Pay.m": '#import "Cart.h"\nint pay(Cart *cart) {\n  return [cart total];\n}\n',
    });
    writeFiles(cwd, { "Cart.m": cart.replace("1", "2") });
    expect((await impact({ cwd })).affected).toMatchObject([{ path: "Pay.m", line: 3, certain: false }]);
  });
});
