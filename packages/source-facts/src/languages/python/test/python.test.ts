import { expect, test } from "vitest";
import { outline, resolveAll } from "../../../../test/samples.js";

test("reads declarations, also in conditional blocks, without their values", async () => {
  const text = `
# Copyright 2020 Acme
"""Shopping carts. And more."""
import os, json as j
from typing import TYPE_CHECKING
if TYPE_CHECKING:
    from .item import Item
    Key = dict[str, int]
try:
    def fast(): ...
except ImportError:
    def fast(): ...
LIMIT: int = 10
RATES = {"standard": 1, "express": 2}
class Size(Enum):
    SMALL = 1
class Cart(Base, metaclass=Meta):
    """Holds items."""
    def add(self, item: "Item",  # what to add
            note: str = "a, (b", tags=("x", "y")) -> None:
        """Adds one item."""
        from . import tax
    def _check(self): ...
async def _load(): return os.getenv("CART_URL")
if __name__ == "__main__":
    result = fast()
`;
  expect(await outline("shop/cart.py", text)).toMatchInlineSnapshot(`
    "doc: "Shopping carts"
    entry: true
    import os {* as os}
    import json {* as j}
    import typing (TYPE_CHECKING) {TYPE_CHECKING}
    import .item (Item) {Item}
    import . (tax) {tax}
    7 +type Key | type Key
    9 +function fast | fast()
    11 +function fast | fast()
    12 +constant LIMIT | LIMIT: int
    13 +constant RATES | RATES
    14-15 +class Size < Enum | class Size(Enum)
    16-22 +class Cart < Base | class Cart(Base, metaclass=…) | Holds items
    18-21 +method Cart.add | add(item: Item, note: str = …, tags=…) -> None | Adds one item
    22 -method Cart._check | _check()
    23 -function _load | _load()
    key standard
    key express
    key SMALL
    env CART_URL"
  `);
});

test("lets __all__ decide what is public", async () => {
  const text = `
from .cart import Cart, Size
__all__ = ["Cart", "_odd"]
def _odd(): ...
def helper(): ...
`;
  expect(await outline("shop/__init__.py", text)).toMatchInlineSnapshot(`
    "reexport .cart (Cart,Size) {Cart, Size}
    provides python:shop
    1 +reexport Cart | Cart
    3 +function _odd | _odd()
    4 -function helper | helper()"
  `);
});

test("labels commands and flags, but not those in comments", async () => {
  const text = `
@app.get("/items/{id}")
def item(id): ...
@cli.command()
@click.option("-n", "--dry-run")
def sync_all():
    """Copy everything."""
def build(sub):
    sub.add_parser("serve", help="Start the server").add_argument("--port")
    # parser.add_argument("--old")
`;
  expect(await outline("cli.py", text)).toMatchInlineSnapshot(`
    "1,2 +function item | item(id)
    3,5-6 +function sync_all | sync_all() | Copy everything
    7-9 +function build | build(sub)
    command sync-all | Copy everything
    command serve | Start the server
    flag --dry-run
    flag --port"
  `);
});

test("resolves relative and absolute imports in a src layout", async () => {
  const files = {
    "src/shop/__init__.py": "",
    "src/shop/cart.py": "",
    "src/shop/tax.py": "",
    "src/shop/api/__init__.py": "",
    "src/shop/api/yaml.py": "",
    "src/shop/api/views.py":
      "import os.path, yaml, shop.cart, shop.gone\nfrom shop import tax, VERSION\nfrom ..cart import Cart\nfrom ..... import x",
  };
  expect(await resolveAll("src/shop/api/views.py", files)).toEqual({
    "os.path": "",
    yaml: "package yaml",
    "shop.cart": "src/shop/cart.py",
    "shop.gone": "",
    shop: "src/shop/tax.py, src/shop/__init__.py",
    "..cart": "src/shop/cart.py",
    ".....": "",
  });
});

test("resolves a script's neighbours and namespace packages", async () => {
  const files = {
    "tools/run.py": "import helper\nfrom acme.db import models",
    "tools/helper.py": "",
    "src/acme/db/models.py": "",
  };
  expect(await resolveAll("tools/run.py", files)).toEqual({
    helper: "tools/helper.py",
    "acme.db": "src/acme/db/models.py",
  });
});

test("a long block of commented-out code hides nothing after it", async () => {
  const block = Array.from({ length: 3000 }, (_, at) => `# result_${at} = compute(value_${at})`).join("\n");
  expect(await outline("a.py", `\ndef first():\n    pass\n\n${block}\n\ndef last():\n    pass`)).toMatchInlineSnapshot(`
    "1-2 +function first | first()
    3005-3006 +function last | last()"
  `);
});
