import { expect, test } from "vitest";
import { outline, resolveAll } from "../../../../test/samples.js";

test("follows the export list, and joins a signature to its clauses", async () => {
  const text = `
{-# LANGUAGE GADTs #-}
-- | Shopping carts.
module Shop.Cart (Cart(..), Store, add, (<+>), limit, module Shop.Item) where

import Shop.Item
import qualified Data.Map as Map
import Shop.Tax (rate, Zone(..))

-- | Holds items.
data Cart a = Empty | Cart { items :: [a] } deriving Show
newtype Id = Id Int
type Total = Int
type family Elem a
class Eq a => Store a where
  save :: a -> IO ()
instance Show Id where
  show _ = ""

-- | Adds one.
add :: a
    -> Cart a -> Cart a
add x Empty = Empty
add x c = c

(<+>) :: Int -> Int -> Int
a <+> b = a
limit = 10
check x = x
pattern None :: Cart a`;
  expect(await outline("Cart.hs", text)).toMatchInlineSnapshot(`
    "doc: "Shopping carts"
    reexport Shop.Item {*}
    import Data.Map {* as Map}
    import Shop.Tax {rate, Zone}
    provides haskell:Shop.Cart
    9,10 +class Cart | data Cart a | Holds items
    11 -class Id | newtype Id
    12 -type Total | type Total
    13 -type Elem | type family Elem a
    14-15 +type Store | class Eq a => Store a
    15 +method Store.save | save :: a -> IO ()
    19,20-23 +function add | add :: a -> Cart a -> Cart a | Adds one
    25-26 +function <+> | <+> :: Int -> Int -> Int
    27 +function limit | limit
    28 -function check | check
    29 -function None | None :: Cart a"
  `);
});

test("reads a Cabal file", async () => {
  const text = `
Name: shop
Synopsis: Sells things.

executable till
  main-is: Main.hs
  hs-source-dirs: app

test-suite spec
  main-is: Spec.hs`;
  expect(await outline("shop.cabal", text)).toMatchInlineSnapshot(`
    "ecosystem: "cabal"
    name: "shop"
    description: "Sells things"
    bins: [{"name":"till","specifier":"app/Main.hs"}]
    build: "cabal build"
    test: {"command":"cabal test"}
    entry app/Main.hs"
  `);
});

test("resolves modules by the name in their header", async () => {
  const files = {
    "app/Main.hs": "import Shop.Cart\nimport Data.List\nimport Network.Wai.Handler.Warp",
    "src/Cart.hs": "module Shop.Cart where",
  };
  expect(await resolveAll("app/Main.hs", files)).toEqual({
    "Shop.Cart": "src/Cart.hs",
    "Data.List": "",
    "Network.Wai.Handler.Warp": "package Network.Wai",
  });
});
