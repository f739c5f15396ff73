import { expect, test } from "vitest";
import { outline, resolveAll } from "../../../../test/samples.js";

test("reads messages, enums and services", async () => {
  const text = `
syntax = "proto3";
import public "shop/item.proto";

// Holds items.
message Cart {
  option deprecated = true;
  string id = 1 [(rules).string = { min_len: 1 }, weight = 2];
  oneof owner { string user = 2; }
  enum Size { SMALL = 0; }
}
// message Old {}

// Sells things.
service Shop {
  // Adds one.
  rpc Add(Item) returns (stream Cart) {
    option (http) = { post: "/carts/{id}" };
  }
  rpc Clear(Cart)
    returns (Cart);
}`;
  expect(await outline("shop.proto", text)).toMatchInlineSnapshot(`
    "doc: "Sells things"
    reexport shop/item.proto {*}
    provides proto:shop.proto
    4,5-10 +class Cart | message Cart(id, user) | Holds items
    9 +class Cart.Size | enum Size
    13,14-21 +class Shop | service Shop | Sells things
    15,16-18 +method Shop.Add | Add(Item): stream Cart | Adds one
    19-20 +method Shop.Clear | Clear(Cart): Cart
    key SMALL"
  `);
});

test("resolves an import to a file whose path ends the same way", async () => {
  const files = {
    "api/shop/cart.proto":
      'import "shop/item.proto";\nimport "google/protobuf/any.proto";\nimport "google/api/http.proto";',
    "api/shop/item.proto": "",
    "old/item.proto": "",
  };
  expect(await resolveAll("api/shop/cart.proto", files)).toEqual({
    "shop/item.proto": "api/shop/item.proto",
    "google/protobuf/any.proto": "",
    "google/api/http.proto": "package google/api",
  });
});
