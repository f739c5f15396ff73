import { describe } from "vitest";
import { itBreaks } from "./support/broken.js";

describe("Python", () => {
  const TAX = "shop/tax.py";
  const CART = "shop/cart.py";
  const files = {
    "shop/__init__.py": "",
    [TAX]: "def tax_on(amount):\n    return amount\n\ndef rate():\n    return 1\n",
    [CART]:
      "class Cart:\n    def __init__(self, owner):\n        self.owner = owner\n\n    def grand_total(self, vat):\n        return vat\n",
    "shop/bill.py":
      "from shop.tax import tax_on\nfrom shop.cart import Cart\n\ndef bill(n):\n    cart = Cart(n)\n    cart.grand_total(1)\n    return tax_on(n)\n",
    "shop/sums.py": "from shop import tax\n\ndef sums():\n    return tax.rate()\n",
  };
  const calling = (call) => ({
    "shop/new.py": `from shop.tax import tax_on\nfrom shop.cart import Cart\n\ndef new(a, k):\n    return ${call}\n`,
  });
  const MODEL =
    "from django.db import models\n\nclass Order(models.Model):\n    def net_price(self):\n        return 1\n\n    def full_clean(self):\n        super().full_clean()\n\n    def show(self):\n        return self.net_price(), self.full_clean()\n";
  const ABSTRACT = {
    "shop/store.py":
      "from abc import ABC, abstractmethod\n\nclass Store(ABC):\n    @abstractmethod\n    def load(self): ...\n",
    "shop/disk.py": "from shop.store import Store\n\nclass Disk(Store):\n    def load(self):\n        return 1\n",
  };
  itBreaks(files, [
    [
      "a new parameter",
      { [TAX]: ["(amount)", "(amount, country)"] },
      ["shop/bill.py:7 Calls tax_on with 1 argument, but it is declared as tax_on(amount, country) at shop/tax.py:1."],
    ],
    ["a parameter with a default", { [TAX]: ["(amount)", "(amount, country=1)"] }, []],
    ["a parameter that a decorator may give", { [TAX]: ["def tax_on(amount)", "@inject\ndef tax_on(amount, db)"] }, []],
    [
      "a constructor's and a method's parameters",
      { [CART]: files[CART].replace("owner)", "owner, shop)").replace(", vat)", ")") },
      ["shop/bill.py:5 Calls Cart", "shop/bill.py:6 Calls grand_total with 1 argument"],
    ],
    [
      "a renamed function",
      { [TAX]: ["tax_on", "tax_for"] },
      ["shop/bill.py:1 Imports tax_on, which shop/tax.py no longer has, and uses it on line 7."],
    ],
    [
      "a function that is used through its module",
      { [TAX]: ["rate", "level"] },
      ["shop/sums.py:4 Uses rate, which shop/tax.py no longer declares."],
    ],
    ["a function that its module now imports", { [TAX]: ["def rate():\n    return 1", "from rates import rate"] }, []],
    ["a function that its module may make up", { [TAX]: ["def rate()", "def __getattr__(name)"] }, []],
    ["a renamed method", { [CART]: ["grand_total", "total"] }, ["shop/bill.py:6 Uses Cart.grand_total"]],
    ["a method that is now made up", { [CART]: ["grand_total", "__getattr__"] }, []],
    [
      "a renamed method of a library's heir",
      { "shop/order.py": ["def net_price", "def price"] },
      ["shop/order.py:11 Uses Order.net_price"],
      { "shop/order.py": MODEL },
    ],
    [
      "an override of a library's method",
      { "shop/order.py": ["def full_clean", "def check_all"] },
      [],
      { "shop/order.py": MODEL },
    ],
    [
      "a moved module",
      { [TAX]: null, "shop/money/tax.py": files[TAX], "shop/money/__init__.py": "" },
      [
        "shop/bill.py:1 Imports shop.tax, but shop/tax.py has moved to shop/money/tax.py.",
        "shop/sums.py:1 Imports tax, but shop/tax.py has moved",
      ],
    ],
    [
      "an optional import",
      { "shop/fast.py": null },
      [],
      {
        "shop/fast.py": "x = 1\n",
        "shop/opt.py": "try:\n    from shop.fast import x\nexcept ImportError:\n    x = 2\n",
      },
    ],
    [
      "new imports of what does not exist",
      { "shop/new.py": "from shop.vat import vat\nfrom .tax import duty\nimport requests\n" },
      [
        "shop/new.py:1 Imports shop.vat, which does not exist.",
        "shop/new.py:2 Imports duty, which shop/tax.py does not have.",
      ],
    ],
    [
      "a new import of a module that is built",
      { "shop/new.py": "from shop._version import number\nfrom shop import _version\n" },
      [],
      { ".gitignore": "_version.py\n" },
    ],
    [
      "a new call that never fitted",
      calling("tax_on(a, country=1)"),
      ["shop/new.py:5 Calls tax_on with the unknown name country"],
    ],
    ["new calls that fit", calling("tax_on(*a), tax_on(**k), tax_on(amount=1), Cart.grand_total(Cart(1), 2)"), []],
    [
      "a new use of a method that no class has",
      calling("Cart(a).empty_out()"),
      ["shop/new.py:5 Uses empty_out, which Cart in shop/cart.py does not have."],
    ],
    [
      "a new class that is meant to be mixed with another",
      { "shop/new.py": "class Keyed:\n    def pick(self):\n        return self.null_value\n" },
      [],
    ],
    [
      "a call that did not fit before",
      { [TAX]: ["return amount", "return amount * 2"], "shop/old.py": ["+ 1", "+ 2"] },
      [],
      { "shop/old.py": "from shop.tax import tax_on\n\nx = tax_on() + 1\n" },
    ],
    [
      "a test that expects the refusal",
      {
        "tests/test_tax.py":
          "from shop.tax import tax_on\n\ndef test_it():\n    with pytest.raises(TypeError):\n        tax_on()\n",
      },
      [],
    ],
    ["a file that is left with a syntax error", { [TAX]: ["def tax_on(amount):", "def tax_on(amount"] }, []],
    [
      "a new abstract method",
      { "shop/store.py": `${ABSTRACT["shop/store.py"]}\n    @abstractmethod\n    def save(self): ...\n` },
      ["shop/disk.py:3 Disk lacks save(), which Store requires"],
      ABSTRACT,
    ],
  ]);
});

describe("JavaScript and TypeScript", () => {
  const TAX = "src/tax.ts";
  const files = {
    "package.json": '{"name":"shop"}',
    "tsconfig.json": '{"compilerOptions":{"paths":{"@/*":["./src/*"]}}}',
    [TAX]:
      "export function taxOn(amount: number) {\n  return amount;\n}\nexport const rate = (year: number) => year;\nexport enum Kind {\n  Low,\n  High,\n}\n",
    "src/index.ts": 'export * from "./tax";\n',
    "src/bill.ts":
      'import {\n  Kind,\n  rate as level,\n  taxOn,\n} from "./index";\n\nexport const bill = () => taxOn(1);\nexport const yearly = level(2);\nexport const kind = Kind.High;\n',
    "src/store.ts": "export interface Store {\n  load(id: string): string;\n}\n",
    "src/disk.ts":
      'import type { Store } from "./store";\n\nexport class Disk implements Store {\n  load(id: string) {\n    return id;\n  }\n}\nexport const read = (store: Store) => store.load("a");\n',
  };
  const OLD = {
    "lib/a.js": "function one(a) {}\nfunction two() {}\nmodule.exports = { one, two };\n",
    "lib/b.js": 'const { one } = require("./a");\nconst a = require("./a");\none(1);\na.two();\n',
  };
  itBreaks(files, [
    [
      "new parameters",
      { [TAX]: [": number)", ": number, land: string)"] },
      ["src/bill.ts:7 Calls taxOn with 1 argument", "src/bill.ts:8 Calls level"],
    ],
    ["optional parameters", { [TAX]: [": number)", ": number, land?: string, ...more: string[])"] }, []],
    [
      "an overload",
      {
        [TAX]: [
          "export function taxOn(amount: number) {",
          "export function taxOn(a: number): number;\nexport function taxOn(a: number, b: number): number;\nexport function taxOn(amount: number, b?: number) {",
        ],
      },
      [],
    ],
    ["a new parameter in plain JavaScript", { "lib/a.js": ["one(a)", "one(a, b)"] }, [], OLD],
    [
      "a name that is gone from behind a barrel",
      { [TAX]: ["taxOn", "taxFor"] },
      ["src/bill.ts:4 Imports taxOn, which src/index.ts no longer exports, and uses it on line 7."],
    ],
    ["a name that is no longer exported", { [TAX]: ["export function", "function"] }, ["src/bill.ts:4 Imports taxOn"]],
    [
      "a name that a package may now give",
      { [TAX]: ["taxOn", "taxFor"], "src/index.ts": 'export * from "./tax";\nexport * from "taxes";\n' },
      [],
    ],
    ["an enum's member", { [TAX]: ["  High,\n", ""] }, ["src/bill.ts:9 Uses Kind.High"]],
    ["a deleted file behind a barrel", { [TAX]: null }, ["src/index.ts:1 Imports ./tax, but src/tax.ts is gone."]],
    ["a file that has become a folder", { [TAX]: null, "src/tax/index.ts": files[TAX] }, []],
    ["a file that is now generated", { [TAX]: null, ".gitignore": "src/tax.ts\n" }, []],
    [
      "CommonJS",
      { "lib/a.js": "function uno(a) {}\nfunction dos() {}\nmodule.exports = { uno, dos };\n" },
      ["lib/b.js:1 Imports one", "lib/b.js:4 Uses two"],
      OLD,
    ],
    [
      "a function of the file itself",
      { "src/own.js": ["function helper", "function aid"] },
      ["src/own.js:2 Uses helper"],
      { "src/own.js": "function helper() {}\nhelper();\n" },
    ],
    [
      "a stand-in for a global",
      { "src/own.js": "structuredClone(1);\n" },
      [],
      { "src/own.js": "function structuredClone() {}\nstructuredClone(1);\n" },
    ],
    [
      "new imports of what does not exist",
      {
        "src/new.ts":
          'import { a } from "./vat.js";\nimport { b } from "@/duty";\nimport { c } from "@/tax";\nimport "./new.css";\nimport d from "left-pad";\n',
      },
      [
        "src/new.ts:1 Imports ./vat.js, which does not exist.",
        "src/new.ts:2 Imports @/duty",
        "src/new.ts:3 Imports c, which src/tax.ts does not export.",
        "src/new.ts:4 Imports ./new.css",
      ],
    ],
    [
      "new imports of assets and generated files",
      {
        "src/new.ts":
          'import a from "./art/logo.svg";\nimport b from "./gen/api";\nimport c from "./$types";\nimport d from "./tax?raw";\n',
      },
      [],
      { "src/art/logo.svg": "<svg/>", ".gitignore": "gen/\n" },
    ],
    [
      "a moved file whose own import is left behind",
      { "src/disk.ts": null, "src/io/disk.ts": files["src/disk.ts"] },
      ["src/io/disk.ts:1 Imports ./store, which does not exist."],
    ],
    [
      "a moved file with an old fault",
      { "src/old.ts": null, "src/io/old.ts": 'import "../never";\n' },
      [],
      { "src/old.ts": 'import "./never";\n' },
    ],
    [
      "an interface's new method",
      { "src/store.ts": ["}", "  save(id: string): void;\n}"] },
      ["src/disk.ts:3 Disk lacks save(id: string): void, which Store requires (src/store.ts:3)."],
    ],
    ["an interface's new optional method", { "src/store.ts": ["}", "  save?(id: string): void;\n}"] }, []],
    ["an interface's renamed method", { "src/store.ts": ["load", "read"] }, ["src/disk.ts:3 Disk lacks read"]],
    [
      "a new key of a table",
      { "src/new.ts": 'const labels = { cart: "Cart" };\nexport const a = [labels.cart, labels.basket];\n' },
      ["src/new.ts:2 Uses basket, which labels in src/new.ts does not have."],
    ],
    ["an expected error", { "src/new.ts": 'import { taxOn } from "./tax";\n// @ts-expect-error\ntaxOn();\n' }, []],
  ]);
});

describe("PHP", () => {
  const TAX = "app/Money/Tax.php";
  const files = {
    [TAX]:
      "<?php\nnamespace App\\Money;\n\nclass Tax implements Levy\n{\n    public function __construct($land) {}\n    public function amountOn($net) { return $net; }\n}\n",
    "app/Money/Levy.php": "<?php\nnamespace App\\Money;\n\ninterface Levy\n{\n    public function amountOn($net);\n}\n",
    "app/Bill.php":
      "<?php\nnamespace App;\n\nuse App\\Money\\Tax;\n\nclass Bill\n{\n    public function total(Tax $tax)\n    {\n        new Tax('se');\n        return $tax->amountOn(1);\n    }\n}\n",
  };
  itBreaks(files, [
    [
      "a constructor's new parameter",
      { [TAX]: ["($land)", "($land, $year)"] },
      ["app/Bill.php:10 Calls Tax with 1 argument"],
    ],
    [
      "a new trait that calls what its classes have",
      { "app/Keyed.php": "<?php\ntrait Keyed {\n  function pick() { return $this->newQuery(); }\n}\n" },
      [],
    ],
    ["fewer parameters", { [TAX]: ["($land)", "()"] }, []],
    [
      "a renamed method",
      { [TAX]: ["amountOn", "dueOn"], "app/Money/Levy.php": ["amountOn", "dueOn"] },
      ["app/Bill.php:11 Uses Tax.amountOn"],
    ],
    [
      "a moved class",
      { [TAX]: null, "app/Fees/Tax.php": "<?php\nnamespace App\\Fees;\n\nclass Tax {}\n" },
      ["app/Bill.php:4 Imports App\\Money\\Tax, but app/Money/Tax.php has moved to app/Fees/Tax.php."],
    ],
    [
      "a new import of a class that does not exist",
      { "app/Bill.php": ["Tax;\n", "Tax;\nuse App\\Money\\Duty;\nuse Carbon\\Carbon;\n"] },
      ["app/Bill.php:5 Imports App\\Money\\Duty"],
    ],
    [
      "an interface's new method",
      { "app/Money/Levy.php": ["}", "    public function name();\n    public function label();\n}"] },
      ["app/Money/Tax.php:4 Tax lacks"],
    ],
  ]);
});

describe("Ruby", () => {
  const TAX = "lib/tax.rb";
  const files = {
    [TAX]:
      "class Tax\n  def initialize(land)\n  end\n\n  def amount_on(net, rounded: true)\n    net\n  end\n\n  def twice\n    amount_on(2) { 1 }\n  end\nend\n",
    "lib/bill.rb":
      "require_relative 'tax'\n\nclass Bill\n  def total\n    Tax.new('se').amount_on(1, rounded: false)\n  end\nend\n",
  };
  itBreaks(files, [
    [
      "a new keyword",
      { [TAX]: ["rounded: true", "year:, rounded: true"] },
      ["lib/bill.rb:5 Calls amount_on without year", "lib/tax.rb:10 Calls amount_on without year"],
    ],
    ["keywords that become a hash", { [TAX]: ["rounded: true", "options = {}"] }, []],
    ["a constructor's new parameter", { [TAX]: ["(land)", "(land, year)"] }, ["lib/bill.rb:5 Calls Tax"]],
    [
      "a renamed method",
      { [TAX]: ["def amount_on", "def due_on"] },
      ["lib/bill.rb:5 Uses Tax.amount_on", "lib/tax.rb:10 Uses Tax.amount_on"],
    ],
    [
      "a method that is now delegated",
      { [TAX]: ["def amount_on", "delegate :amount_on, to: :rules\n  def due_on"] },
      [],
    ],
    ["a deleted file", { [TAX]: null }, ["lib/bill.rb:1 Imports ./tax"]],
  ]);
});
