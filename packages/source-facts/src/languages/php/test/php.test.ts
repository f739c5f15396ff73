import { expect, test } from "vitest";
import { outline, resolveAll } from "../../../../test/samples.js";

test("reads classes, enums and guarded functions", async () => {
  const text = `
<?php
namespace Acme\\Shop;
use Acme\\Tax\\{Rate, Zone as Z};
/** Holds items. */
final class Cart extends Base {
    public function __construct(private string $name = 'value') {}
    /** Adds one item. */
    #[Route('/items')]
    function add(Item $item): static {}
    private function check() {}
}
enum Size: string { case Small = 'value'; }
if (!function_exists('cart')) {
    function cart(): Cart {}
}
`;
  expect(await outline("src/Cart.php", text)).toMatchInlineSnapshot(`
    "doc: "Holds items"
    import Acme\\Tax\\Rate {Rate}
    import Acme\\Tax\\Zone {Zone as Z}
    provides php:Acme\\Shop\\Cart
    provides php:Acme\\Shop\\Size
    provides php:Acme\\Shop\\cart
    provides php:Acme\\Shop\\*
    4,5-11 +class Cart < Base | class Cart extends Base | Holds items
    6 +method Cart.__construct | __construct(string $name = …)
    7,9 +method Cart.add | add(Item $item): static | Adds one item
    10 -method Cart.check | check()
    12 +class Size | enum Size: string
    14 +function cart | cart(): Cart
    key Small"
  `);
});

test("resolves uses and includes", async () => {
  const files = {
    "src/Rate.php": "<?php namespace Acme\\Tax; class Rate {}",
    "boot.php": "",
    "app.php":
      "<?php use Acme\\Tax\\Rate; use Acme\\Tax; use DateTime; use Symfony\\Component\\Console\\Application; require __DIR__ . '/boot.php';",
  };
  expect(await resolveAll("app.php", files)).toEqual({
    "Acme\\Tax\\Rate": "src/Rate.php",
    "Acme\\Tax": "src/",
    DateTime: "",
    "Symfony\\Component\\Console\\Application": "package Symfony\\Console",
    "./boot.php": "boot.php",
  });
});
