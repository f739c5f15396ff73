import { expect, test } from "vitest";
import { outline, resolveAll } from "../../../../test/samples.js";

test("reads declarations inside modules and macros", async () => {
  const text = `
"Shopping carts."
module Carts
using JSON, Dates
using ..Tax: rate
import Base: show
include("item.jl")
export add!

"""
    Cart{T}

Holds items.
"""
mutable struct Cart{T} <: Store
    items::Vector{T}
end
abstract type Store end
Base.@kwdef struct Options end
@enum Size small large
const LIMIT = 10
function add!(cart::Cart{T}, item; count=1)::Int where {T}
end
@inline total(cart) = 1
Base.show(io::IO, c::Cart) = 1
function save end
_check(x) where T = x
macro priced(x) end
end`;
  expect(await outline("cart.jl", text)).toMatchInlineSnapshot(`
    "doc: "Shopping carts"
    import JSON {*}
    import Dates {*}
    import ..Tax {rate}
    import Base {show}
    reexport item.jl {*}
    provides julia:.Carts
    1,2-28 +module Carts | module Carts | Shopping carts
    9,14-16 +class Cart < Store | struct Cart{T} <: Store | Holds items
    17 +type Store | abstract type Store
    18 +class Options | struct Options
    19 +class Size | @enum Size
    20 +constant LIMIT | const LIMIT
    21-22 +function add! | add!(cart::Cart{T}, item; count=…)::Int
    23 +function total | total(cart)
    24 +method Base.show | show(io::IO, c::Cart)
    25 +function save | save
    26 -function _check | _check(x)
    27 +function priced | @priced(x)
    key small
    key large"
  `);
});

test("reads Project.toml", async () => {
  const text = 'name = "Shop"';
  expect(await outline("Project.toml", text)).toMatchInlineSnapshot(`
    "ecosystem: "julia"
    name: "Shop"
    test: {"command":"julia --project -e 'using Pkg; Pkg.test()'"}
    entry src/Shop.jl
    provides julia:Shop"
  `);
});

test("resolves includes, inner modules and the project's own package", async () => {
  const files = {
    "test/runtests.jl": 'using Test, Shop, JSON\nusing Shop.Tax\ninclude("cart.jl")',
    "test/cart.jl": "",
    "Project.toml": 'name = "Shop"',
    "src/Shop.jl": "",
    "src/tax.jl": "module Tax\nend",
  };
  expect(await resolveAll("test/runtests.jl", files)).toEqual({
    Test: "",
    Shop: "src/Shop.jl",
    JSON: "package JSON",
    "Shop.Tax": "src/tax.jl",
    "cart.jl": "test/cart.jl",
  });
});
