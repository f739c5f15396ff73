import { expect, test } from "vitest";
import { outline } from "../../../../test/samples.js";

test("reads models and enums, and no connection string", async () => {
  const text = `
datasource db {
  url       = env("DATABASE_URL")
  directUrl = "postgres://me:hunter2@db/shop"
}

/// Holds items.
model Cart {
  id    String @id @default("{")
  // size Size
  items Item[]

  @@map("carts")
}

enum Size {
  SMALL
}`;
  expect(await outline("schema.prisma", text)).toMatchInlineSnapshot(`
    "6,7-13 +class Cart | model Cart(id, items) | Holds items
    15-17 +class Size | enum Size(SMALL)
    env DATABASE_URL
    key carts"
  `);
});
