import { expect, test } from "vitest";
import { outline, resolveAll } from "../../../../test/samples.js";

test("reads contracts and their members", async () => {
  const text = `
// SPDX-License-Identifier: MIT
pragma solidity ^0.8.0;
import "./Item.sol";
import {ERC20 as Token, Tax} from "@openzeppelin/contracts/ERC20.sol";

/// @title Holds items.
abstract contract Cart is Base(1), Store {
    uint256 public total;
    event Added(address who);
    error Empty();
    struct Line { uint a; }
    enum Size { Small, Large }
    modifier onlyOwner() { _; }
    constructor(uint a) {}
    /// @notice Adds one.
    function add(uint item) external payable returns (bool) {}
    function _check() internal {}
    function hide() private {}
}
interface Store { function save() external; }
library Math {}
type Price is uint128;
uint constant LIMIT = 10;
function twice(uint n) pure returns (uint) {}`;
  expect(await outline("Cart.sol", text)).toMatchInlineSnapshot(`
    "doc: "Holds items"
    import ./Item.sol {*}
    import @openzeppelin/contracts/ERC20.sol {ERC20, Tax}
    6,7-19 +class Cart < Base, Store | contract Cart is Base(1), Store | Holds items
    9 +type Cart.Added | event Added(address who)
    10 +type Cart.Empty | error Empty()
    11 +class Cart.Line | struct Line
    12 +class Cart.Size | enum Size
    13 +method Cart.onlyOwner | modifier onlyOwner()
    14 +method Cart.constructor | constructor(uint a)
    15,16 +method Cart.add | add(uint item) external payable returns (bool) | Adds one
    17 +method Cart._check | _check() internal
    18 -method Cart.hide | hide() private
    20 +type Store | interface Store
    20 +method Store.save | save() external
    21 +class Math | library Math
    22 +type Price | type Price
    23 +constant LIMIT | constant LIMIT
    24 +function twice | twice(uint n) pure returns (uint)
    key total
    key Small
    key Large"
  `);
});

test("reads foundry.toml", async () => {
  const text = "[profile.default]";
  expect(await outline("foundry.toml", text)).toMatchInlineSnapshot(`
    "ecosystem: "foundry"
    build: "forge build"
    test: {"command":"forge test","scoped":"forge test --match-path '{dir}/*'"}
    resolution: {"remappings":[]}"
  `);
});

test("resolves paths and remappings", async () => {
  const files = {
    "test/Cart.t.sol":
      'import "../src/Cart.sol";\nimport "src/Item.sol";\nimport "@shop/Item.sol";\nimport "@openzeppelin/contracts/ERC20.sol";',
    "src/Cart.sol": "",
    "src/Item.sol": "",
    "foundry.toml": '[profile.default]\nremappings = ["@shop/=src/"]',
  };
  expect(await resolveAll("test/Cart.t.sol", files)).toEqual({
    "../src/Cart.sol": "src/Cart.sol",
    "src/Item.sol": "src/Item.sol",
    "@shop/Item.sol": "src/Item.sol",
    "@openzeppelin/contracts/ERC20.sol": "package @openzeppelin/contracts",
  });
});
