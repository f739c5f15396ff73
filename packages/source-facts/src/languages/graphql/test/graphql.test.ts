import { expect, test } from "vitest";
import { outline } from "../../../../test/samples.js";

test("reads types, and the fields of root types as operations", async () => {
  const text = `
schema { query: Root }
"""
Holds items.
"""
type Cart implements Node {
  id: ID!
}
type Root {
  # Finds one.
  cart(id: ID! = "secret"): Cart
}
extend type Mutation { clear: Boolean }
input Filter { size: Size }
enum Size { SMALL }
scalar Date
query Carts($first: Int = 1) { ...Parts }
fragment Parts on Cart { id }
{ anonymous }`;
  expect(await outline("shop.graphql", text)).toMatchInlineSnapshot(`
    "2,5-7 +class Cart | type Cart(id) | Holds items
    8-11 +module Root | type Root
    9,10 +function cart | query cart(id: ID!): Cart | Finds one
    12 +module Mutation | type Mutation
    12 +function clear | mutation clear: Boolean
    13 +class Filter | input Filter(size)
    14 +class Size | enum Size(SMALL)
    15 +type Date | scalar Date
    16 +function Carts | query Carts($first: Int)
    17 +type Parts | fragment Parts on Cart"
  `);
});

test("names the line of a syntax error", async () => {
  const text = "type Cart {\n  id: }";
  expect(await outline("bad.graphql", text)).toMatchInlineSnapshot(`"problem: "syntax error at line 2""`);
});

test("finds no fault in a file of comments", async () => {
  const text = "# Nothing here yet.";
  expect(await outline("empty.graphql", text)).toMatchInlineSnapshot(`""`);
});
