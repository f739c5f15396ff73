import { expect, test } from "vitest";
import { impliedEdges } from "./samples.js";

test("Ruby constants lead to the files that are named after them", async () => {
  expect(
    await impliedEdges({
      "app/models/invoice.rb":
        "class Invoice\n  has_many :line_items\n  belongs_to :payer, polymorphic: true\n  Error = Class.new\nend",
      "app/models/line_item.rb": 'class LineItem\n  belongs_to :bill,\n    class_name: "Invoice"\nend',
      "app/models/payer.rb": 'class Payer\n  # Invoice\n  NAMES = { Invoice: "Invoice", a: :Invoice, b: String }\nend',
      "app/models/error.rb": "class Error; end",
      "app/models/invoice/payer.rb": "class Invoice::Payer; end",
      "app/models/invoice/nested.rb": "class Invoice\n  class Nested\n    def run = [Payer, Error]\n  end\nend",
      "app/models/invoice/compact.rb": 'class Invoice::Compact\n  def run = "#{Payer::NAMES}"\nend',
      "app/models/invoice/rooted.rb": "class Invoice\n  class Rooted < ::Error; end\nend",
      "app/models/concerns/taxed.rb": "module Taxed; end",
      "app/jobs/tax_job.rb":
        "class TaxJob\n  include Taxed\n  Invoice = Struct.new(:a)\n  def run = [Invoice, API::Client]\nend",
      "lib/api/client.rb": "module API\n  class Client; end\nend",
      "lib/core_ext/string.rb": "class String; end",
    }),
  ).toEqual({
    "app/jobs/tax_job.rb": ["app/models/concerns/taxed.rb", "lib/api/client.rb"],
    "app/models/invoice.rb": ["app/models/line_item.rb"],
    "app/models/invoice/compact.rb": ["app/models/payer.rb"],
    "app/models/invoice/nested.rb": ["app/models/invoice.rb", "app/models/invoice/payer.rb"],
    "app/models/invoice/rooted.rb": ["app/models/error.rb"],
    "app/models/line_item.rb": ["app/models/invoice.rb"],
  });
});

test("an association names its model by any English plural", async () => {
  expect(
    await impliedEdges({
      "app/models/account.rb": "class Account\n  has_many :statuses\n  has_many :sales_people\nend",
      "app/models/status.rb": "class Status; end",
      "app/models/sales_person.rb": "class SalesPerson; end",
    }),
  ).toEqual({ "app/models/account.rb": ["app/models/sales_person.rb", "app/models/status.rb"] });
});

test("a controller leads to its templates", async () => {
  expect(
    await impliedEdges({
      "app/controllers/admin/bills_controller.rb":
        "class Admin::BillsController\n  def index; end\n  def create = render(:new)\n  private\n  def edit; end\nend",
      "app/views/admin/bills/index.html.erb": "",
      "app/views/admin/bills/new.html.erb": "",
      "app/views/admin/bills/edit.html.erb": "",
      "shop/cart/views.py": '# was: render(r, "cart/old.html")\ndef show(r):\n    return render(r, "cart/show.html")',
      "shop/templates/cart/show.html": "",
      "shop/templates/cart/old.html": "",
      "site/app/Http/Books.php": "<?php\nfunction show() { return view('books.show'); }",
      "site/resources/views/books/show.blade.php": "",
      "src/main/java/Pets.java": 'package a;\n@Controller class Pets { String list() { return "pets/list"; } }',
      "src/main/java/Api.java": 'package a;\n@RestController class Api { String list() { return "pets/list"; } }',
      "src/main/resources/templates/pets/list.html": "",
    }),
  ).toEqual({
    "app/controllers/admin/bills_controller.rb": [
      "app/views/admin/bills/index.html.erb",
      "app/views/admin/bills/new.html.erb",
    ],
    "shop/cart/views.py": ["shop/templates/cart/show.html"],
    "site/app/Http/Books.php": ["site/resources/views/books/show.blade.php"],
    "src/main/java/Pets.java": ["src/main/resources/templates/pets/list.html"],
  });
});

test("a Go file uses its package, but not through a local, a field or a key", async () => {
  expect(
    await impliedEdges({
      "cart/cart.go": "package cart\ntype Cart struct{}\nfunc total() int { return 0 }",
      "cart/call.go": "package cart\nfunc a() int { return total() }",
      "cart/param.go": "package cart\nfunc b(id string, c *Cart) {}",
      "cart/local.go": "package cart\nfunc c() int { x, total := 1, 2; return total + x }",
      "cart/named.go": "package cart\nfunc d(total, tax int) int { return total }",
      "cart/field.go": 'package cart\n// total\nfunc e() { f(o.Cart, T{Cart: "total"}) }',
      "cart/method.go": "package cart\ntype I interface {\n\ttotal() int\n}",
      "other/other.go": "package other\nfunc a() int { return total() }",
    }),
  ).toEqual({ "cart/call.go": ["cart/cart.go"], "cart/param.go": ["cart/cart.go"] });
});

test("Java, Kotlin and PHP files use their package, unless an import says otherwise", async () => {
  expect(
    await impliedEdges({
      "main/Cart.java": "package shop;\nclass Cart { Fake fake; }",
      "main/Order.kt": "package shop\nclass Order(val cart: Cart)",
      "main/Foreign.java":
        'package shop;\nimport lib.Cart;\n/** Order */\nclass Foreign { Cart a; lib.Order b = "Order"; }',
      "test/Fake.java": "package shop;\nclass Fake { Order order; }",
      "other/Far.java": "package other;\nclass Far { Cart cart; }",
      "php/Book.php": "<?php\nnamespace Shop;\nclass Book {}",
      "php/Shelf.php": "<?php\nnamespace Shop;\nclass Shelf { function add(Book $book) {} }",
      "php/Loan.php":
        "<?php\nnamespace Shop;\nuse Lib\\Book;\nclass Loan { function add(Book $a, \\Lib\\Shelf $b) {} }",
    }),
  ).toEqual({
    "main/Order.kt": ["main/Cart.java"],
    "php/Shelf.php": ["php/Book.php"],
    "test/Fake.java": ["main/Order.kt"],
  });
});

test("a C# file uses the types of the namespaces around it, and a property is no type", async () => {
  expect(
    await impliedEdges({
      "Genre.cs": "namespace Shop;\npublic class Genre {}",
      "Music/Album.cs": "namespace Shop.Music;\npublic class Album { List<Genre> genres; }",
      "Music/Song.cs": "namespace Shop.Music;\nclass Song { string Genre { get; } int Size() => Genre.Length; }",
      "Music/Single.cs": "namespace Shop.Music;\nclass Single : Album {}",
      "Shelf.cs": "namespace Shop;\nclass Shelf { Album album; }",
      "Game/Player.cs": "public class Player {}",
      "Game/Enemy.cs": "public class Enemy { void Chase(Player player) {} }",
    }),
  ).toEqual({
    "Game/Enemy.cs": ["Game/Player.cs"],
    "Music/Album.cs": ["Genre.cs"],
    "Music/Single.cs": ["Music/Album.cs"],
  });
});

test("a Swift file uses the types of its own module", async () => {
  expect(
    await impliedEdges({
      "Package.swift": 'let package = Package(name: "Shop", targets: [.target(name: "Shop"), .target(name: "Tool")])',
      "Sources/Shop/Models/Cart.swift": "struct Cart {}",
      "Sources/Shop/Views/CartView.swift": "struct CartView { let cart: Cart }",
      "Sources/Shop/Generic.swift": "func first<Cart>(of all: [Cart]) {}",
      "Sources/Tool/Tool.swift": "struct Tool { let cart: Cart }",
    }),
  ).toEqual({ "Sources/Shop/Views/CartView.swift": ["Sources/Shop/Models/Cart.swift"] });
});

test("components and composables are found by name only where a config turns that on", async () => {
  const page =
    "<template><BaseButton /><lazy-cart-list /><!-- <Logo /> --></template>\n<script setup>useCart()</script>";
  expect(
    await impliedEdges({
      "nuxt/nuxt.config.ts": "export default {}",
      "nuxt/components/base/Button.vue": "",
      "nuxt/components/cart/CartList.vue": "",
      "nuxt/components/Logo.vue": "",
      "nuxt/composables/cart.ts": "export function useCart() {}",
      "nuxt/pages/index.vue": page,
      "nuxt/pages/own.vue": '<template><Logo /></template>\n<script setup>import Logo from "icons"</script>',
      "vite/vite.config.ts": 'import Components from "unplugin-vue-components/vite"',
      "vite/src/components/forms/BaseButton.vue": "",
      "vite/src/App.vue": page,
      "plain/components/BaseButton.vue": "",
      "plain/App.vue": page,
    }),
  ).toEqual({
    "nuxt/pages/index.vue": [
      "nuxt/components/base/Button.vue",
      "nuxt/components/cart/CartList.vue",
      "nuxt/composables/cart.ts",
    ],
    "vite/src/App.vue": ["vite/src/components/forms/BaseButton.vue"],
  });
});

test("a Go local hides a name only in its own scope, and a method hides none", async () => {
  expect(
    await impliedEdges({
      "total.go": "package cart\nfunc total() int { return 0 }",
      "later.go": "package cart\nfunc a(total int) int { return total }\nfunc b() int { return total() }",
      "block.go": "package cart\nfunc c() { if total := 1; total > 0 { print(total) }; total() }",
      "self.go": "package cart\nfunc d() int { total := total(); return total }",
      "method.go": "package cart\nfunc (c C) total() int { return total() }",
      "loop.go": "package cart\nfunc e() { for _, total := range all { print(total) } }",
      "switch.go": "package cart\nfunc f() { switch total := v.(type) { case int: print(total) } }",
      "field.go":
        "package cart\ntype T struct{ total int }\nfunc g() (total int) { var h func(total int); return total }",
    }),
  ).toEqual(Object.fromEntries(["block.go", "later.go", "method.go", "self.go"].map((path) => [path, ["total.go"]])));
});

test("the tree tells a type from a parameter, a case, a label or a function of the same name", async () => {
  expect(
    await impliedEdges({
      "Item.java": "package shop;\nclass Item {}",
      "Generic.java": "package shop;\nclass Generic<Item> { Item first; }",
      "Kind.kt": "package shop\nenum class Kind { Item }",
      "Text.kt": 'package shop\nfun text() = "Item"',
      "Hole.kt": `package shop\nfun hole() = "a \${Item()}"`,
      "Song.cs": "namespace Shop;\nclass Song {}",
      "Cast.cs": "namespace Shop;\nclass Cast { object A(object a) => (Song)a; }",
      "Keyed.cs": "namespace Shop;\nclass Keyed { Dictionary<Song, int> A() => null; }",
      "Or.cs": "namespace Shop;\nclass Or { bool A() { if (this is Song || this is Base) return true; } }",
      "Of.cs": "namespace Shop;\nclass Of<Song> { Song a; }",
      "Member.cs": "namespace Shop;\nclass Member : Base { bool A() => Song > 1; }",
      "Book.php": "<?php\nnamespace Shop;\nclass Book {}",
      "Call.php": "<?php\nnamespace Shop;\nfunction a() { return Book(Book: Book); }",
      "Is.php": "<?php\nnamespace Shop;\nfunction b($a) { return $a instanceof Book; }",
      "app/models/tag.rb": "class Tag; end",
      "app/models/post.rb":
        "class Post\n  has_many :notes # class_name: 'Tag'\n  def a = [Tag(1), b::Tag, %i[Tag], /Tag/]\nend",
      "nuxt.config.ts": "",
      "composables/cart.ts": "export function useCart() {}",
      "pages/text.ts": 'const a = "useCart()"; // useCart()',
      "pages/local.ts": "function a({ useCart }) { return useCart(); }",
    }),
  ).toEqual({
    "Cast.cs": ["Song.cs"],
    "Hole.kt": ["Item.java"],
    "Is.php": ["Book.php"],
    "Keyed.cs": ["Song.cs"],
    "Or.cs": ["Song.cs"],
  });
});
