import { expect, test } from "vitest";
import { outline } from "../../../../test/samples.js";

test("reads operations and schemas, and no example value", async () => {
  const text = `
openapi: 3.1.0
info:
  title: Shop API
paths:
  /carts/{id}:
    parameters: [{ name: id, example: alice }]
    get:
      operationId: getCart
      summary: Finds one cart.

    delete: {}
components:
  schemas:
    Cart:
      properties:
        owner: { type: string, example: alice }
      example: { owner: alice }`;
  expect(await outline("openapi.yaml", text)).toMatchInlineSnapshot(`
    "doc: "Shop API"
    7-9 +function getCart | getCart: GET /carts/{id} | Finds one cart
    11 +function DELETE /carts/{id} | DELETE /carts/{id}
    14-17 +type Cart | schema Cart(owner)"
  `);
});

test("reads Swagger in JSON", async () => {
  const text = '{"swagger": "2.0", "paths": {"/carts": {"post": {}}}, "definitions": {"Cart": {}}}';
  expect(await outline("shop.swagger.json", text)).toMatchInlineSnapshot(`
    "1 +function POST /carts | POST /carts
    1 +type Cart | schema Cart"
  `);
});

test("finds nothing in a namesake that is no OpenAPI document", async () => {
  const text = "paths:\n  /carts: { get: {} }";
  expect(await outline("swagger.yaml", text)).toMatchInlineSnapshot(`""`);
});
