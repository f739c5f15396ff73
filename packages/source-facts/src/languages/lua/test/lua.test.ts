import { expect, test } from "vitest";
import { outline, resolveAll } from "../../../../test/samples.js";

test("exports what the returned table holds", async () => {
  const text = `
--- Shopping carts.

local tax = require("shop.tax")
local M = {}
local Line = {}

--- Adds one item.
---@param item table
function M.add(item, count)
  return require "shop.log".write(item)
end
function M:total() end
M.clear = function(force) end
M.defaults = { limit = 10, currency = "EUR" }
local function check() end
local round = function(n) end
function Line.new() end
function checkout() end
if tax then
  function M.taxed() end
end
return M`;
  expect(await outline("cart.lua", text)).toMatchInlineSnapshot(`
    "doc: "Shopping carts"
    import shop.tax {* as tax}
    import shop.log
    provides lua:cart
    5 -class Line | Line
    7,9-11 +function add | add(item, count) | Adds one item
    12 +function total | total()
    13 +function clear | clear(force)
    14 +constant defaults | defaults
    15 -function check | check()
    16 -function round | round(n)
    17 -method Line.new | new()
    18 +function checkout | checkout()
    20 +function taxed | taxed()
    key limit
    key currency"
  `);
});

test("exports the locals that a returned table names", async () => {
  const text = `
local function rate() end
local function round() end
local late
function late() end
return { rate = rate, zero = function() end }`;
  expect(await outline("tax.lua", text)).toMatchInlineSnapshot(`
    "provides lua:tax
    1 +function rate | rate()
    2 -function round | round()
    4 -function late | late()
    5 +function zero | zero()"
  `);
});

test("reads a rockspec", async () => {
  const text = `
package = "shop"
description = {
  summary = "Sells things.",
}
test = { type = "busted" }`;
  expect(await outline("shop-1.rockspec", text)).toMatchInlineSnapshot(`
    "ecosystem: "luarocks"
    name: "shop"
    description: "Sells things"
    test: {"command":"luarocks test"}"
  `);
});

test("resolves modules wherever their root is", async () => {
  const files = {
    "lua/shop/cart.lua":
      'require "shop"\nrequire("shop.tax")\nrequire("shop.gone")\nrequire("ffi")\nrequire("plenary.path")\nrequire("shop." .. name)',
    "lua/shop/init.lua": "",
    "lua/shop/tax.lua": "",
  };
  expect(await resolveAll("lua/shop/cart.lua", files)).toEqual({
    shop: "lua/shop/init.lua",
    "shop.tax": "lua/shop/tax.lua",
    "shop.gone": "",
    ffi: "",
    "plenary.path": "package plenary",
  });
});
